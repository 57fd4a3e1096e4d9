import { groupBy } from '../../../domain/group-by.ts';
import { obliges } from '../layout/wording.ts';
import { heightOf, widthOf } from './geometry.ts';
import { type Item, type Page, textOf } from './page.ts';

/** Something near an edge of its page. */
interface Candidate {
  item: Item;
  page: Page;
  edge: 'top' | 'bottom' | 'side';
  /** How far in from that edge it reaches, as a share of the page. */
  depth: number;
}

const MAX_DEPTH = 0.2;
// The body seldom comes this close to the edge.
const MARGIN_DEPTH = 0.085;
const MIN_STRAY_LETTERS = 20;
const PAGE_NUMBER =
  /^[-–—\s]*(?:page|p\.|第)?\s*(?:(?:[A-Z]-)?\d{1,4}|[ivx]{1,5})\s*页?\s*(?:(?:of|\/|[,，/]?\s*共)\s*\d{1,4}\s*页?)?[-–—\s]*$/i;

/** Drops headers, footers, page numbers, logos and notes along the margin. */
export function withoutRunningText(pages: Page[], bodySize: number): Page[] {
  const candidates = pages.map((page) => page.items.flatMap((item) => candidateOf(item, page) ?? []));
  const recurring = findRecurring(candidates.flat(), pages, bodySize);
  for (const stray of straysOf(candidates.flat(), recurring, bodySize)) recurring.add(stray);
  return pages.map((page, index) => {
    const at = (edge: Candidate['edge']): Candidate[] =>
      (candidates[index] ?? [])
        .filter((candidate) => candidate.edge === edge)
        .sort((a, b) => a.depth - b.depth);
    const running = new Set([
      ...at('side').flatMap((side) => (recurring.has(side) || isMarked(side) ? [side.item] : [])),
      ...band(at('top'), recurring),
      ...band(at('bottom'), recurring),
    ]);
    return { ...page, items: page.items.filter((item) => !running.has(item)) };
  });
}

/** Running text in another place, as it is on a lone page that lies on its side. */
function straysOf(candidates: Candidate[], recurring: Set<Candidate>, bodySize: number): Candidate[] {
  const lettersOf = ({ item }: Candidate): string => textOf(item).replace(/\P{L}/gu, '');
  const known = new Set(
    [...recurring].map(lettersOf).filter((letters) => letters.length > MIN_STRAY_LETTERS),
  );
  return candidates.filter((candidate) => {
    const { item } = candidate;
    return item.kind === 'line' && item.size <= bodySize && !item.bold && known.has(lettersOf(candidate));
  });
}

function candidateOf(item: Item, page: Page): Candidate | undefined {
  if (item.kind === 'line' && item.spans[0]?.turned)
    return { item, page, edge: 'side', depth: item.left / widthOf(page) };
  const [fromTop, fromBottom] = [item.bottom / heightOf(page), 1 - item.top / heightOf(page)];
  const depth = Math.min(fromTop, fromBottom);
  return depth <= MAX_DEPTH
    ? { item, page, edge: fromTop < fromBottom ? 'top' : 'bottom', depth }
    : undefined;
}

/**
 * A place on the page holds running text if most of what stands there, page after page, is repeated. The rest of
 * what stands there is running text too: the title of a chapter that has only one page.
 */
function findRecurring(candidates: Candidate[], pages: Page[], bodySize: number): Set<Candidate> {
  const shapeOf = (page: Page): number => Math.round(heightOf(page));
  const pagesByShape = groupBy(pages, shapeOf);
  const places = groupBy(candidates, ({ item, page, edge, depth }) =>
    [item.kind, edge, shapeOf(page), Math.round((depth * heightOf(page)) / 3)].join(),
  );
  const recurring = [...places.values()].flatMap((place) => {
    const repeated = repeatedIn(place, bodySize);
    const [first] = place;
    if (!first || repeated.size < 0.6 * place.length) return [];
    const isUsual = place.length >= 0.3 * (pagesByShape.get(shapeOf(first.page))?.length ?? 0);
    if (!isUsual && first.depth > MARGIN_DEPTH && first.edge !== 'side') return [];
    const isTitle = ({ item, depth }: Candidate): boolean =>
      depth <= 1.3 * MARGIN_DEPTH && item.kind === 'line' && item.size <= bodySize && !obliges(item.text);
    return place.filter((candidate) => repeated.has(candidate) || isTitle(candidate));
  });
  return new Set(recurring);
}

function repeatedIn(place: Candidate[], bodySize: number): Set<Candidate> {
  const spellings = place.flatMap((candidate) =>
    spellingsOf(candidate, bodySize).map((key) => ({ key, candidate })),
  );
  const shared = [...groupBy(spellings, ({ key }) => key).values()].filter(
    (same) => same[0]?.candidate.page !== same.at(-1)?.candidate.page,
  );
  return new Set(shared.flat().map(({ candidate }) => candidate));
}

/** The text as it is, and with each of its numbers in turn taken for the page's number. */
function spellingsOf({ item, page, depth }: Candidate, bodySize: number): string[] {
  if (item.kind === 'figure') return [`${Math.round(item.left)} ${Math.round(item.right)} ${item.labels}`];
  const text = textOf(item).replace(/\b[ivx]{1,5}$/, '');
  const isHeading = item.kind === 'line' && depth > MARGIN_DEPTH && (item.bold || item.size > 1.1 * bodySize);
  if (isHeading || obliges(text)) return [text];
  const counted = [...text.slice(0, 400).matchAll(/\d+/g)].map(
    ({ 0: digits, index }) =>
      `${text.slice(0, index)}#${Number(digits) - page.number}${text.slice(index + digits.length)}`,
  );
  return [text, ...counted];
}

/** From the edge inwards, as far as the last running item that is in the margin or stands clear of the body. */
function band(inwards: Candidate[], recurring: Set<Candidate>): Item[] {
  const isRunning = (candidate: Candidate, index: number): boolean =>
    recurring.has(candidate) || isMarked(candidate) || (index === 0 && isPageNumber(candidate));
  const end = inwards.findIndex((candidate, index) => !isRunning(candidate, index));
  const outer = end < 0 ? inwards : inwards.slice(0, end);
  const last = outer.findLastIndex(
    (candidate, index) =>
      candidate.depth <= MARGIN_DEPTH ||
      isMarked(candidate) ||
      isPageNumber(candidate) ||
      standsClear(candidate.item, inwards[index + 1]?.item),
  );
  return outer.slice(0, last + 1).map(({ item }) => item);
}

function isMarked({ item }: Candidate): boolean {
  return item.kind === 'line' && item.spans.every(({ artifact }) => artifact);
}

function isPageNumber({ item, depth }: Candidate): boolean {
  return item.kind === 'line' && depth < 0.14 && PAGE_NUMBER.test(item.text);
}

function standsClear(item: Item, next: Item | undefined): boolean {
  if (!next || item.kind !== 'line') return true;
  return Math.max(next.top - item.bottom, item.top - next.bottom) > 1.3 * item.size;
}
