import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { TESTGEN } from '../support/cli.ts';
import { startFakeModel } from '../support/fake-model/server.ts';
import { workload } from '../support/workload.ts';
import { costOf } from './model-use.ts';
import { medianMs, timedNode, weighedNode } from './processes.ts';
import { verdict } from './report.ts';

async function helpTime() {
  const bare = await medianMs(15, () => timedNode(['-e', '0']));
  const help = await medianMs(15, () => timedNode([TESTGEN, '--help']));
  return verdict('`testgen --help`', help / bare, 3, '× `node -e 0`');
}

/** One requirement in fifty gets another limit, so that no two changes share a section. */
function withChanges(specification) {
  return specification.replace(
    /^(REQ-\d[27]5: .* at most )(\d+)/gm,
    (_, start, limit) => `${start}9${limit}`,
  );
}

/** The CLI with a model that answers at once. Also gives the paths of a suite and of one ten times its size. */
export async function benchCommands(folder) {
  const model = await startFakeModel();
  const run = async (...args) => {
    const measured = await weighedNode([TESTGEN, ...args, '--max-cost', '1000'], folder);
    return { ...measured, cost: costOf(model.calls.splice(0)) };
  };
  try {
    await writeFile(join(folder, 'testgen.config.json'), JSON.stringify({ models: [model.slot()] }));
    await writeFile(join(folder, 'spec.md'), workload(500));
    const first = await run('generate', 'spec.md', '--out', 'large');
    await writeFile(join(folder, 'spec.md'), withChanges(workload(500)));
    const update = await run('update', 'large/suite.json', 'spec.md', '--out', 'updated');
    await writeFile(join(folder, 'spec.md'), workload(50));
    await run('generate', 'spec.md', '--out', 'small');
    return {
      suites: ['small', 'large'].map((name) => join(folder, name, 'suite.json')),
      targets: [
        await helpTime(),
        verdict('Our own time, 500 requirements', first.ms / 1000, 10, 's'),
        verdict('Our own memory, 500 requirements', first.megabytes, 500, 'MB'),
        verdict(
          'Updating 2% of 500 requirements',
          (100 * update.cost) / first.cost,
          5,
          '% of the first cost',
        ),
      ],
    };
  } finally {
    await model.close();
  }
}
