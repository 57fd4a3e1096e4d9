import { obliges } from '../layout/wording.ts';
import {
  areaOf,
  type Box,
  boxAround,
  clustersOf,
  heightOf,
  holdsCentreOf,
  touches,
  widened,
  widthOf,
} from './geometry.ts';
import { linesOf } from './lines.ts';
import type { Figure } from './page.ts';
import type { Graphics } from './page-graphics.ts';
import type { Span } from './page-text.ts';

// Half an inch: anything smaller both ways is an icon or a bullet.
const ICON_SIDE = 36;
const MIN_SIDE = 14;
// The parts of one drawing lie this close, and so do the labels around it.
const REACH = 14;
const MIN_PARTS = 4;
const MAX_LABEL_LENGTH = 60;
// Anything larger is the page's background or border.
const MAX_PART_SHARE = 0.6;

interface Surroundings {
  page: Box;
  tables: Box[];
}

/** The images and drawings of a page, and the text that is not their labels. */
export function findFigures(
  graphics: Graphics,
  spans: Span[],
  around: Surroundings,
): { figures: Figure[]; rest: Span[] } {
  const images = clustersOf(graphics.images, 2).filter(
    (image) => isLarge(image) && !isBackdrop(image, spans),
  );
  const drawings = drawingsOf(graphics, spans, around);
  let rest = spans;
  const figures = clustersOf([...images, ...drawings], 0).map((cluster): Figure => {
    const isDrawn = cluster.members.some((member) => drawings.includes(member));
    const inside = isDrawn ? rest.filter((span) => holdsCentreOf(widened(cluster, 4), span)) : [];
    const labels = holdsProse(inside) ? [] : inside;
    rest = rest.filter((span) => !labels.includes(span));
    const texts = linesOf(labels).flatMap(({ text }) => text.split('\t'));
    return { kind: 'figure', role: 'figure', ...boxAround([cluster, ...labels]), labels: texts.join('; ') };
  });
  return { figures, rest };
}

function isLarge(box: Box): boolean {
  const sides = [widthOf(box), heightOf(box)];
  return Math.max(...sides) >= ICON_SIDE && Math.min(...sides) >= MIN_SIDE;
}

/** An image with running text over it is a watermark or a letterhead. */
function isBackdrop(image: Box, spans: Span[]): boolean {
  return proseIn(spans.filter((span) => holdsCentreOf(image, span))).length >= 3;
}

/** Shapes, with the boxes and lines that they join. One or two around a text only decorate it. */
function drawingsOf(
  { shapes, rules, panels }: Graphics,
  spans: Span[],
  { page, tables }: Surroundings,
): Box[] {
  const isPart = (box: Box): boolean =>
    areaOf(box) < MAX_PART_SHARE * areaOf(page) &&
    !tables.some((table) => holdsCentreOf(widened(table, 2), box));
  const shaped = new Set(shapes.filter(isPart));
  if (shaped.size === 0) return [];
  const straight = [...rules, ...panels].filter((box) => isPart(box) && widthOf(box) < 0.65 * widthOf(page));
  return clustersOf([...shaped, ...straight], REACH).filter((cluster) => {
    const curved = cluster.members.filter((member) => shaped.has(member));
    // A column of round bullets or tick boxes is as narrow as one of them.
    const isWide = widthOf(cluster) >= 2 * ICON_SIDE && heightOf(cluster) >= MIN_SIDE;
    if (curved.length === 0 || cluster.members.length < MIN_PARTS || !isWide) return false;
    const text = spans.filter((span) => touches(cluster, span));
    return proseIn(text).length < Math.max(1, linesOf(text).length / 3);
  });
}

function proseIn(spans: Span[]): string[] {
  const phrases = linesOf(spans).flatMap(({ text }) => text.split('\t'));
  return phrases.filter((phrase) => phrase.length > MAX_LABEL_LENGTH || obliges(phrase));
}

/** Sentences stay in the text even inside a drawing, so that they are read with no vision model. */
function holdsProse(spans: Span[]): boolean {
  return proseIn(spans).length > 0;
}
