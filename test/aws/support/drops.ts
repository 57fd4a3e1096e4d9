import { shortHash } from '../../../shared/domain/hash.ts';
import { findJob } from '../../../shared/storage/job-store.ts';
import { blobs, eventually, outputs, records, s3, textAt } from './deployment.ts';

/** Puts a file under inbox/. `ended()` waits for its exports, or for the reason that there are none. */
export async function drop(path, contents) {
  const Body = Buffer.from(contents);
  const { VersionId: version } = await s3.putObject({ Bucket: outputs.Bucket, Key: `inbox/${path}`, Body });
  const folder = `exports/${path}/${version}/`;
  const job = () => findJob(records, shortHash([path, version], 32));
  async function ended(seconds) {
    const isOver = async () => (await job())?.files.length > 0 || (await blobs.size(`${folder}error.txt`));
    await eventually(isOver, seconds);
    const suite = await textAt(`${folder}suite.json`);
    return {
      job: await job(),
      suite: suite && JSON.parse(suite),
      reason: await textAt(`${folder}error.txt`),
    };
  }
  return { version, folder, job, ended };
}

export async function outcomeOfDrop(path, bytes, seconds) {
  return (await drop(path, bytes)).ended(seconds);
}
