import type { Format } from '../../domain/options.ts';
import type { Suite } from '../../domain/suite.ts';
import type { ExportFile } from '../../exporters/export-file.ts';
import { exportFormat } from '../../exporters/export-suite.ts';
import type { Template } from '../../exporters/template/fill-template.ts';

async function zipped(name: string, files: ExportFile[]): Promise<ExportFile> {
  const zip = new (await import('jszip')).default();
  for (const file of files) {
    zip.file(file.name, file.bytes);
  }
  const bytes = await zip.generateAsync({ type: 'uint8array', compression: 'DEFLATE' });
  return { name, bytes, contentType: 'application/zip' };
}

/** One file for a browser to save. A format that has several, as Gherkin does, comes as a zip. */
export async function exportAsOneFile(
  suite: Suite,
  format: Format,
  template?: Template,
): Promise<ExportFile> {
  const files = template
    ? await (await import('../../exporters/template/fill-template.ts')).fillTemplate(suite, template)
    : await exportFormat(suite, format);
  const [first] = files;
  return first && files.length === 1 ? first : zipped(`${format}.zip`, files);
}
