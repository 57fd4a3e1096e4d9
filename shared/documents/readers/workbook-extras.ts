import JSZip from 'jszip';

/** What a workbook holds beside its cells and pictures. None of it is read, so the user is told. */
export async function unreadExtras(bytes: Uint8Array): Promise<string[]> {
  const zip = await JSZip.loadAsync(bytes);
  const drawings = await Promise.all(
    zip.file(/^xl\/drawings\/[^/]+\.xml$/).map((part) => part.async('text')),
  );
  const present = {
    comments: zip.file(/^xl\/(comments|threadedComments)/).length > 0,
    charts: zip.file(/^xl\/charts\//).length > 0,
    'text in shapes': drawings.some((xml) => xml.includes('<a:t>')),
  };
  return Object.entries(present).flatMap(([name, isPresent]) => (isPresent ? [name] : []));
}
