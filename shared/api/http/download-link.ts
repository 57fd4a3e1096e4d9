import contentDisposition from 'content-disposition';
import type { Context } from 'hono';
import type { ApiPorts } from '../ports.ts';
import type { Download } from '../schemas/common.ts';

const DOWNLOAD_SECONDS = 300;

/** S3 refuses a header that is not Latin-1, so other names go in `filename*` beside an ASCII stand-in. */
export function attachment(name: string): string {
  const whole = Buffer.from(name)
    .toString()
    .replace(/[/\\\p{Cc}]/gu, '_');
  return contentDisposition(whole, { fallback: whole.replace(/[^ -~]/g, '_') });
}

export function inSeconds(seconds: number): string {
  return new Date(Date.now() + seconds * 1000).toISOString();
}

/** A host may give a bare path for a link to itself. */
export function absoluteUrl(context: Context, link: string): string {
  return URL.canParse(link) ? link : new URL(link, context.req.url).href;
}

/** A short-lived link to a blob, which a browser saves as `name`. Sign on each request; never store one. */
export async function downloadLink(
  { ports, context }: { ports: ApiPorts; context: Context },
  key: string,
  name: string,
): Promise<Download> {
  const link = await ports.links.signDownload({
    key,
    disposition: attachment(name),
    seconds: DOWNLOAD_SECONDS,
  });
  return { name, url: absoluteUrl(context, link), expiresAt: inSeconds(DOWNLOAD_SECONDS) };
}
