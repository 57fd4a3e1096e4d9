import { shownData } from '../../domain/shown-data.ts';
import { type CaseStep, PRIORITIES } from '../../domain/test-case.ts';
import { HEADINGS } from '../../exporters/headings.ts';
import { readGrid, readInline } from '../../exporters/markdown/syntax.ts';
import { AUTOMATION_NAMES, CASE_STATUS_NAMES, TYPE_NAMES, valueNamed } from '../../exporters/names.ts';
import { textAfterLabel } from '../../exporters/text/labelled.ts';
import { readIds } from '../../exporters/text/lists.ts';
import type { NewLibraryCase } from '../library-case.ts';

const { preconditions, steps, expectedResult, assumed } = HEADINGS;
const PARTS = { preconditions, steps, expectedResult, assumed };

function stepOf(item: string): CaseStep {
  const [action = '', ...details] = item.split(/\n +- /).map(readInline);
  const [data] = details.flatMap((detail) => textAfterLabel(detail, 'data') ?? []).map(shownData.read);
  const [expected] = details.flatMap((detail) => textAfterLabel(detail, 'expected') ?? []);
  return { action, data, expected };
}

function caseOf(markdown: string, place: string): NewLibraryCase[] {
  const [heading = '', facts = '', ...blocks] = markdown.split('\n\n').map((block) => block.trimEnd());
  const [, externalId, title = '', mark = ''] = /^(\S+) (.*?)(?: · \*\*(.+)\*\*)?$/.exec(heading) ?? [];
  const [priority, type = '', automated = '', requirementIds = ''] = readGrid(facts)[1] ?? [];
  const part = (name: keyof typeof PARTS): string => {
    const at = blocks.findIndex(
      (block) => valueNamed(PARTS, /^\*\*(.+)\*\*$/.exec(block)?.[1] ?? '') === name,
    );
    return at < 0 ? '' : (blocks[at + 1] ?? '');
  };
  const examples = blocks.find((block) => block.startsWith('|'));
  const [module = '', feature = module] = readInline(place).split(' › ');
  const testCase: NewLibraryCase = {
    externalId,
    module,
    feature,
    title: readInline(title),
    preconditions: readInline(part('preconditions')),
    steps: `\n${part('steps')}`
      .split(/\n\d+\. ?/)
      .slice(1)
      .map(stepOf),
    examples: examples ? readGrid(examples).map((row) => row.map(shownData.read)) : undefined,
    expectedResult: readInline(part('expectedResult')),
    assumptions: `\n${part('assumed')}`.split('\n- ').slice(1).map(readInline),
    priority: PRIORITIES.find((known) => known === priority),
    type: valueNamed(TYPE_NAMES, type) ?? type,
    automated: valueNamed(AUTOMATION_NAMES, automated) ?? automated,
    requirementIds: readIds(requirementIds),
  };
  return testCase.priority && valueNamed(CASE_STATUS_NAMES, mark) !== 'obsolete' ? [testCase] : [];
}

/** The cases of our own test-cases.md. Any other Markdown gives none. */
export function readOwnMarkdown(text: string): NewLibraryCase[] {
  const chapter = text
    .split(/^## /m)
    .find((part) => valueNamed(HEADINGS, part.split('\n', 1)[0] ?? '') === 'cases');
  return (chapter ?? '').split(/^### /m).flatMap((feature) => {
    const [place = '', ...cases] = feature.split(/^#### /m);
    return cases.flatMap((markdown) => caseOf(markdown, place.trim()));
  });
}
