import type { PassageView, RequirementView, SectionView } from '../../shared/api/schemas/suites.ts';
import { groupBy } from '../../shared/domain/group-by.ts';
import type { Unread } from '../../shared/domain/suite.ts';

/** `context` is text that states no testable requirement. */
type Standing = 'covered' | 'uncovered' | 'unread' | 'context';

export interface PlacedPassage {
  passage: PassageView;
  /** Set on the first passage of each file. */
  file?: string;
  /** The headings that begin just above it. The outermost has depth 0. */
  headings: { text: string; depth: number }[];
  opensPage: boolean;
  standing: Standing;
  requirements: RequirementView[];
  unread?: Unread;
  caseIds: Set<string>;
}

function standingOf(requirements: RequirementView[], unread: Unread | undefined): Standing {
  const testable = requirements.filter(({ status }) => status !== 'not-testable');
  if (unread) {
    return 'unread';
  }
  if (testable.length === 0) {
    return 'context';
  }
  return testable.every(({ status }) => status === 'covered') ? 'covered' : 'uncovered';
}

function newHeadings(headings: string[], before: string[]): PlacedPassage['headings'] {
  const first = headings.findIndex((text, depth) => text !== before[depth]);
  return first < 0 ? [] : headings.map((text, depth) => ({ text, depth })).slice(first);
}

export function isGap({ standing }: PlacedPassage): boolean {
  return standing === 'uncovered' || standing === 'unread';
}

/** The specification in reading order, each passage with what became of it. */
export function layOut(
  sections: SectionView[],
  traced: RequirementView[],
  notRead: Unread[],
): PlacedPassage[] {
  const statedIn = groupBy(traced, ({ passageId }) => passageId);
  const unreadOf = new Map(notRead.map((unread) => [unread.passageId, unread]));
  const all = sections.flatMap(({ file, passages }) => passages.map((passage) => ({ file, passage })));
  return all.map(({ file, passage }, index) => {
    const before = all[index - 1]?.file === file ? all[index - 1]?.passage : undefined;
    const requirements = statedIn.get(passage.id) ?? [];
    const unread = unreadOf.get(passage.id);
    return {
      passage,
      file: before ? undefined : file,
      headings: newHeadings(passage.headings, before?.headings ?? []),
      opensPage: passage.page !== before?.page || passage.seconds !== before?.seconds,
      standing: standingOf(requirements, unread),
      requirements,
      unread,
      caseIds: new Set(requirements.flatMap(({ caseIds }) => caseIds)),
    };
  });
}

/** Cuts a text at the edges of its quotes. A quote that is not a stretch of it, such as a row's, marks it all. */
export function splitAtQuotes(
  text: string,
  quotes: string[],
): { start: number; text: string; isQuoted: boolean }[] {
  const spans = quotes.map((quote): [number, number] => {
    const start = text.indexOf(quote);
    return start < 0 ? [0, text.length] : [start, start + quote.length];
  });
  const edges = [...new Set([0, text.length, ...spans.flat()])].sort((a, b) => a - b);
  return edges.slice(0, -1).map((start, index) => ({
    start,
    text: text.slice(start, edges[index + 1]),
    isQuoted: spans.some(([from, to]) => from <= start && start < to),
  }));
}
