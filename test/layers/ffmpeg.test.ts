import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import JSZip from 'jszip';
import { createTar } from 'nanotar';
import { ownFiles, pinnedFiles, writeLayer } from '../../layers/ffmpeg/build-layer.ts';
import { LOCK_FILE, lockSchema } from '../../layers/ffmpeg/lock.ts';
import { afterFile, temporaryFolder } from '../support/stores.ts';

/** A Zstandard frame of one block that is stored as it is. */
function zstdFrame(content) {
  const header = Buffer.from('28b52ffd0038000000', 'hex');
  header.writeUIntLE((content.length << 3) | 1, 6, 3);
  return Buffer.concat([header, content]);
}

async function channelWithPackage() {
  const tar = createTar([
    { name: 'bin/ffmpeg', data: 'program' },
    { name: 'lib/libavcodec.so.1.2', data: 'library' },
    { name: 'share/manual', data: 'manual' },
  ]);
  const archive = await new JSZip()
    .file('pkg-ffmpeg.tar.zst', zstdFrame(tar))
    .generateAsync({ type: 'nodebuffer' });
  const server = createServer((_, response) => response.end(archive)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  afterFile(() => server.close());
  const entry = {
    archive: 'ffmpeg.conda',
    sha256: createHash('sha256').update(archive).digest('hex'),
    files: { 'bin/ffmpeg': 'bin/ffmpeg', 'lib/libavcodec.so.1': 'lib/libavcodec.so.1.2' },
  };
  return { entry, channel: `http://127.0.0.1:${server.address().port}` };
}

test('lays out only the pinned files, under the names by which they are loaded', async () => {
  const { entry, channel } = await channelWithPackage();
  const layer = join(temporaryFolder(), 'layer');
  await writeLayer(await pinnedFiles([entry], channel), layer);
  expect(readdirSync(layer)).toEqual(['bin', 'lib']);
  expect(readFileSync(join(layer, 'lib/libavcodec.so.1'), 'utf8')).toBe('library');
  expect(statSync(join(layer, 'bin/ffmpeg')).mode & 0o100).not.toBe(0);
});

test('refuses a package that does not match its checksum', async () => {
  const { entry, channel } = await channelWithPackage();
  await expect(pinnedFiles([{ ...entry, sha256: '0'.repeat(64) }], channel)).rejects.toThrow(
    'pinned checksum',
  );
});

test("takes the user's ffmpeg only if Lambda can run it", async () => {
  const path = join(temporaryFolder(), 'ffmpeg');
  const given = (content) => {
    writeFileSync(path, content);
    return ownFiles(path);
  };
  const linuxHeader = `${'\x7fELF'.padEnd(18, '\0')}\x3e\0`;
  await expect(given('MZ')).rejects.toThrow('not a program for Linux');
  await expect(given(`${linuxHeader}libavcodec.so.59`)).rejects.toThrow('static build');
  expect([...(await given(linuxHeader)).keys()]).toEqual(['bin/ffmpeg']);
});

test('the lock holds ffmpeg, and each file once', () => {
  const paths = lockSchema
    .parse(JSON.parse(readFileSync(LOCK_FILE, 'utf8')))
    .flatMap(({ files }) => Object.keys(files));
  expect(paths).toContain('bin/ffmpeg');
  expect(new Set(paths).size).toBe(paths.length);
});
