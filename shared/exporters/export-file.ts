export interface ExportFile {
  /** A relative path with "/" between folders. */
  name: string;
  bytes: Uint8Array;
  contentType: string;
}

export function textFile(name: string, mediaType: string, text: string): ExportFile {
  return { name, bytes: new TextEncoder().encode(text), contentType: `${mediaType}; charset=utf-8` };
}

export function workbookFile(bytes: Uint8Array): ExportFile {
  const contentType = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
  return { name: 'test-cases.xlsx', bytes, contentType };
}
