import { type Trace, traceRequirements } from './coverage.ts';
import { groupBy } from './group-by.ts';
import type { Language, Localised } from './options.ts';
import { locationOf } from './requirement.ts';
import type { Passage, Section } from './section.ts';
import type { AccountEntry, Suite, Unread } from './suite.ts';

type Accountable = Pick<Suite, 'sections' | 'requirements' | 'cases' | 'dropped' | 'unread' | 'language'>;
type Outcome = Pick<AccountEntry, 'status' | 'reason'>;
type Part = Pick<AccountEntry, 'kind' | 'id' | 'title'> & { passages: Passage[] };

const NO_REQUIREMENT: Localised = { en: 'No requirement was found here.', zh: '此处未发现需求。' };
const WITHOUT_CASE: Localised<(missing: number, total: number) => string> = {
  en: (missing, total) => `No case yet for ${missing} of its ${total} testable requirements.`,
  zh: (missing, total) => `${total} 条可测需求中有 ${missing} 条尚无用例。`,
};
const PICTURE: Localised = { en: 'Picture', zh: '图片' };

function outcomeOf(traces: Trace[], unread: Unread[], language: Language): Outcome {
  const failed = [...unread, ...traces].find(({ status }) => status === 'failed');
  if (failed) {
    return { status: 'failed', reason: failed.reason };
  }
  const testable = traces.filter(({ status }) => status !== 'not-testable');
  const missing = testable.filter(({ status }) => status !== 'covered').length;
  if (missing > 0) {
    return { status: 'uncovered', reason: WITHOUT_CASE[language](missing, testable.length) };
  }
  if (testable.length > 0) {
    return { status: 'covered' };
  }
  if (unread[0]) {
    return { status: 'unreadable', reason: unread[0].reason };
  }
  return { status: 'not-testable', reason: traces[0]?.reason ?? NO_REQUIREMENT[language] };
}

/** The section itself, then each table and picture in it. */
function partsOf(section: Section, language: Language): Part[] {
  const parts: Part[] = [
    { kind: 'section', id: section.id, title: section.title, passages: section.passages },
  ];
  for (const passages of groupBy(section.passages, ({ table }) => table?.id).values()) {
    const { table } = passages[0];
    if (table) {
      parts.push({ kind: 'table', ...table, passages });
    }
  }
  for (const passage of section.passages.filter(({ kind }) => kind === 'picture')) {
    parts.push({
      kind: 'picture',
      id: passage.id,
      title: passage.text || PICTURE[language],
      passages: [passage],
    });
  }
  return parts;
}

/** What became of every section, table and picture, so that nothing is lost silently. */
export function accountOf(suite: Accountable): AccountEntry[] {
  const traces = groupBy(traceRequirements(suite), ({ requirement }) => requirement.passageId);
  const unread = groupBy(suite.unread, ({ passageId }) => passageId);
  return suite.sections.flatMap((section) =>
    partsOf(section, suite.language).map(({ passages, ...part }) => ({
      ...part,
      source: passages[0]
        ? { ...locationOf(section, passages[0]), picture: undefined }
        : { file: section.file },
      ...outcomeOf(
        passages.flatMap(({ id }) => traces.get(id) ?? []),
        passages.flatMap(({ id }) => unread.get(id) ?? []),
        suite.language,
      ),
    })),
  );
}
