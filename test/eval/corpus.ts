import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';

function labelFiles(folder, suffix) {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names
    .filter((name) => name.endsWith(suffix))
    .map((name) => ({
      stem: basename(name, suffix),
      labels: JSON.parse(readFileSync(join(folder, name), 'utf8')),
    }));
}

/**
 * The labelled specifications of a folder: specs/NAME.expect.json beside specs/NAME.*, and gold/NAME.gold.json,
 * whose `spec` names its document. Each comes with `expected`, `gold` or both.
 */
export function labelledSpecifications(root) {
  const byPath = new Map();
  const add = (path, labels) =>
    byPath.set(path, { path, name: basename(path), ...byPath.get(path), ...labels });

  const specs = resolve(root, 'specs');
  for (const { stem, labels } of labelFiles(specs, '.expect.json')) {
    const documents = readdirSync(specs).filter(
      (name) => name.startsWith(`${stem}.`) && !name.endsWith('.expect.json'),
    );
    for (const name of documents) {
      add(join(specs, name), { expected: labels });
    }
  }
  for (const { labels } of labelFiles(resolve(root, 'gold'), '.gold.json')) {
    add(resolve(root, 'gold', labels.spec), { gold: labels.behaviours });
  }
  return [...byPath.values()];
}
