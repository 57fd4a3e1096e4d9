import { groupBy } from '../../../domain/group-by.ts';
import { leadingId } from '../../passages/ids.ts';
import { obliges } from '../layout/wording.ts';
import { type Box, heightOf, widthOf } from './geometry.ts';
import { type Item, type Page, textOf } from './page.ts';

/** Something near an edge of its page. */
interface Candidate {
  item: Item;
  page: Page;
  edge: 'top' | 'bottom' | 'side';
  /** How far in from that edge it reaches, as a share of the page. */
  depth: number;
}

/** What stands in one place, page after page. */
type Place = [Candidate, ...Candidate[]];

interface Findings {
  recurring: Set<Candidate>;
  /** Those in a place that is usually set off from the body. */
  setOff: Set<Candidate>;
}

const MAX_DEPTH = 0.2;
// The body seldom comes this close to the edge.
const MARGIN_DEPTH = 0.085;
const MIN_STRAY_LENGTH = 24;
const PAGE_NUMBER =
  /^[-–—\s]*(?:page|p\.|第)?\s*(?:(?:[A-Z]-)?\d{1,4}|[ivx]{1,5})\s*页?\s*(?:(?:of|\/|[,，/]?\s*共)\s*\d{1,4}\s*页?)?[-–—\s]*$/i;

/** Drops headers, footers, page numbers, logos and notes along the margin. */
export function withoutRunningText(pages: Page[], bodySize: number): Page[] {
  const candidates = pages.flatMap((page) => page.items.flatMap((item) => candidateOf(item, page) ?? []));
  const places = groupBy(candidates, ({ item, page, edge, depth }) =>
    [item.kind, edge, shapeOf(page), Math.round((depth * heightOf(page)) / 3)].join(),
  );
  const alike = groupBy(pages, shapeOf);
  const recurring = [...places.values()].flatMap((place) =>
    recurringIn(place, alike.get(shapeOf(place[0].page))?.length ?? 0, bodySize),
  );
  const findings = {
    recurring: new Set([...recurring, ...straysOf(candidates, recurring)]),
    setOff: new Set([...places.values()].filter(isSetOff).flat()),
  };
  const edges = groupBy(candidates, ({ page, edge }) => `${page.number} ${edge}`);
  const running = new Set(
    [...edges.values()].flatMap((edge) => runningAlong(edge, findings)).map(({ item }) => item),
  );
  return pages.map((page) => ({ ...page, items: page.items.filter((item) => !running.has(item)) }));
}

function shapeOf(page: Page): number {
  return Math.round(heightOf(page));
}

function candidateOf(item: Item, page: Page): Candidate | undefined {
  if (item.kind === 'line' && item.spans[0]?.turned) {
    return { item, page, edge: 'side', depth: item.left / widthOf(page) };
  }
  const [fromTop, fromBottom] = [item.bottom / heightOf(page), 1 - item.top / heightOf(page)];
  const depth = Math.min(fromTop, fromBottom);
  return depth <= MAX_DEPTH
    ? { item, page, edge: fromTop < fromBottom ? 'top' : 'bottom', depth }
    : undefined;
}

/**
 * A place holds running text if most of what stands there is repeated. The rest of what stands there may be
 * running text too: the title of a chapter that has only one page.
 */
function recurringIn(place: Place, pageCount: number, bodySize: number): Candidate[] {
  const [{ depth, edge }] = place;
  const repeated = repeatedIn(place, bodySize);
  const isUsual = place.length >= 0.3 * pageCount || depth <= MARGIN_DEPTH || edge === 'side';
  if (!isUsual || repeated.size < 0.6 * place.length) return [];
  const isTitle = ({ item }: Candidate): boolean =>
    depth <= MARGIN_DEPTH && item.kind === 'line' && item.size <= bodySize && !obliges(item.text);
  return place.filter((candidate) => repeated.has(candidate) || isTitle(candidate));
}

function repeatedIn(place: Place, bodySize: number): Set<Candidate> {
  const spellings = place.flatMap((candidate) =>
    spellingsOf(candidate, bodySize).map((key) => ({ key, candidate })),
  );
  const shared = [...groupBy(spellings, ({ key }) => key).values()].filter(
    (same) => same[0].candidate.page !== same.at(-1)?.candidate.page,
  );
  return new Set(shared.flat().map(({ candidate }) => candidate));
}

/** The text as it is, and with each of its numbers in turn taken for the page's number. */
function spellingsOf({ item, page, depth }: Candidate, bodySize: number): string[] {
  if (item.kind === 'figure') return [`${Math.round(item.left)} ${Math.round(item.right)} ${item.labels}`];
  const text = textOf(item).replace(/\b[ivx]{1,5}$/, '');
  const isHeading = item.kind === 'line' && depth > MARGIN_DEPTH && (item.bold || item.size > 1.1 * bodySize);
  if (isHeading || obliges(text) || leadingId(text)?.setOff) return [text];
  const counted = [...text.slice(0, 400).matchAll(/\d+/g)].map(({ 0: digits, index }) =>
    [text.slice(0, index), Number(digits) - page.number, text.slice(index + digits.length)].join('#'),
  );
  return [text, ...counted];
}

/** Running text in another place, as it is on a lone page that lies on its side. */
function straysOf(candidates: Candidate[], recurring: Candidate[]): Candidate[] {
  const lookOf = ({ item }: Candidate): string =>
    item.kind === 'line' ? `${Math.round(item.size)} ${item.bold} ${item.text.replace(/\P{L}/gu, '')}` : '';
  const known = new Set(recurring.map(lookOf).filter((look) => look.length > MIN_STRAY_LENGTH));
  return candidates.filter((candidate) => known.has(lookOf(candidate)));
}

/** From the edge inwards, as far as the last running item that is set off from the body. */
function runningAlong(edge: Place, { recurring, setOff }: Findings): Candidate[] {
  const isRunning = (candidate: Candidate): boolean => recurring.has(candidate) || isMarked(candidate);
  if (edge[0].edge === 'side') return edge.filter(isRunning);
  const inwards = edge.toSorted((a, b) => a.depth - b.depth);
  const end = inwards.findIndex(
    (candidate, index) => !isRunning(candidate) && !(index === 0 && isPageNumber(candidate)),
  );
  const outer = end < 0 ? inwards : inwards.slice(0, end);
  const last = outer.findLastIndex((candidate) => setOff.has(candidate) || isMarked(candidate));
  return outer.slice(0, last + 1);
}

function isMarked({ item, depth, edge }: Candidate): boolean {
  // A table's repeated header is marked too, and is needed to tell that the table goes on.
  const isOuter = depth < 0.14 || edge !== 'top';
  return isOuter && item.kind === 'line' && item.spans.every(({ artifact }) => artifact);
}

function isPageNumber(candidate: Candidate): boolean {
  const { item, depth } = candidate;
  return item.kind === 'line' && depth < 0.14 && PAGE_NUMBER.test(item.text);
}

function isSetOff(place: Place): boolean {
  return place.filter(standsClear).length >= place.length / 3;
}

/** A table's header repeats at the top of each page too, but its rows, or their borders, follow closely. */
function standsClear({ item, page, edge, depth }: Candidate): boolean {
  if (item.kind !== 'line') return true;
  const isWithin = (other: Box, lines: number): boolean => {
    const gap = edge === 'top' ? other.top - item.bottom : item.top - other.bottom;
    return gap > -0.5 * item.size && gap < lines * item.size;
  };
  if (depth <= MARGIN_DEPTH) return !page.items.some((other) => isWithin(other, 0.5));
  const isOverBorder =
    edge === 'top' && page.rules.some((rule) => rule.joints.length > 0 && isWithin(rule, 4));
  return !isOverBorder && !page.items.some((other) => isWithin(other, 1.3));
}
