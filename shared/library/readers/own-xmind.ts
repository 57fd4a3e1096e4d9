import JSZip from 'jszip';
import { z } from 'zod';
import { checkArchive } from '../../documents/archive-guard.ts';
import { InputError } from '../../domain/errors.ts';
import { shownData } from '../../domain/shown-data.ts';
import { type CaseStep, PRIORITIES } from '../../domain/test-case.ts';
import { TYPE_NAMES, valueNamed } from '../../exporters/names.ts';
import { type Label, textAfterLabel } from '../../exporters/text/labelled.ts';
import { readExamples } from '../../exporters/text/lists.ts';
import type { NewLibraryCase } from '../library-case.ts';

const topicSchema = z.object({
  title: z.string().default(''),
  labels: z.array(z.string()).default([]),
  get children() {
    return z.object({ attached: z.array(topicSchema).optional() }).optional();
  },
});
type Topic = z.infer<typeof topicSchema>;

const STEP_NUMBER = /^\d+\. /;

const childrenOf = (topic: Topic): Topic[] => topic.children?.attached ?? [];

function labelled(topic: Topic, label: Label): string[] {
  return childrenOf(topic).flatMap(({ title }) => textAfterLabel(title, label) ?? []);
}

function stepOf(topic: Topic): CaseStep {
  const [data] = labelled(topic, 'data').map(shownData.read);
  return { action: topic.title.replace(STEP_NUMBER, ''), data, expected: labelled(topic, 'expected')[0] };
}

/** A case is a topic whose first label is a priority. The topics above it are its module and feature. */
function casesUnder(topic: Topic, path: string[]): NewLibraryCase[] {
  const [first, type = '', ...requirementIds] = topic.labels;
  const priority = PRIORITIES.find((known) => known === first);
  if (!priority) {
    return childrenOf(topic).flatMap((child) => casesUnder(child, [...path, topic.title]));
  }
  const [, externalId, title = topic.title] = /^(\S+) (.+)/s.exec(topic.title) ?? [];
  const [, module = '', feature = module] = path;
  const testCase = {
    ...{ externalId, module, feature, title, priority, requirementIds },
    type: valueNamed(TYPE_NAMES, type) ?? type,
    preconditions: labelled(topic, 'preconditions')[0],
    steps: childrenOf(topic)
      .filter((child) => STEP_NUMBER.test(child.title))
      .map(stepOf),
    examples: readExamples(labelled(topic, 'examples')[0]),
    expectedResult: labelled(topic, 'expectedResult')[0],
    assumptions: labelled(topic, 'assumptions'),
  };
  return [testCase];
}

/** The cases of our own test-cases.xmind. Any other map gives none. */
export async function readOwnXmind(file: string, bytes: Uint8Array): Promise<NewLibraryCase[]> {
  await checkArchive(file, bytes);
  try {
    const content = await (await JSZip.loadAsync(bytes)).file('content.json')?.async('string');
    const sheets = z.array(z.object({ rootTopic: topicSchema })).parse(JSON.parse(content ?? '[]'));
    return sheets.flatMap(({ rootTopic }) => casesUnder(rootTopic, []));
  } catch (cause) {
    throw new InputError(`${file} is a damaged mind map. Open it in XMind and save it again.`, { cause });
  }
}
