import type { Upload } from '../../shared/api/schemas/jobs.ts';
import { untilSaved } from '../state/warn-before-leaving.ts';
import { t } from '../text/language.ts';
import { post, projectPath, RequestError, refusal, unreachable } from './request.ts';

export type Uploaded = Pick<Upload, 'uploadId' | 'name'>;
type OnProgress = (fraction: number) => void;

/** Unlike fetch, XMLHttpRequest tells how far an upload has come. */
function postForm(url: string, form: FormData, onProgress?: OnProgress): Promise<void> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
    request.onerror = () => reject(unreachable());
    request.onload = () =>
      request.status < 300 ? resolve() : reject(refusal(request.status, request.responseText));
    request.open('POST', url);
    request.send(form);
  });
}

export async function upload(projectId: string, file: File, onProgress?: OnProgress): Promise<Uploaded> {
  if (file.size === 0) {
    throw new RequestError('InputError', t(`${file.name} is empty.`, `${file.name} 是空文件。`));
  }
  const { uploadId, name, url, fields } = await post<Upload>(projectPath(projectId, 'uploads'), {
    name: file.name,
    bytes: file.size,
  });
  const form = new FormData();
  for (const [field, value] of Object.entries(fields)) {
    form.append(field, value);
  }
  // S3 ignores whatever follows the file.
  form.append('file', file);
  await untilSaved(postForm(url, form, onProgress));
  return { uploadId, name };
}
