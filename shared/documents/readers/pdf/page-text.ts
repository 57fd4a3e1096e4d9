import { type PageViewport, type PDFPageProxy, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { TextContent, TextItem } from 'pdfjs-dist/types/src/display/api.js';
import { decodeSymbols, withoutRadicals } from '../layout/characters.ts';
import { type Box, boxAround, type Matrix } from './geometry.ts';

/** A run of text in one font. */
export interface Span extends Box {
  text: string;
  baseline: number;
  size: number;
  font: string;
  bold: boolean;
  /** Its place in the order in which the page was drawn. */
  order: number;
  /** It does not run from left to right, like a note along the margin. */
  turned: boolean;
  /** The PDF's maker marked it as no part of the content. */
  artifact: boolean;
  /** It was drawn apart from the text before it, with no space between, as a table's next cell is. */
  apart?: boolean;
}

const BOLD = /bold|black|heavy|demi|-medi$|\b(cm|ec|sf)(ss)?bx|\bcmb\d/i;
const SYMBOL_FONT = /symbol|dings/i;
// The share of a font's size that letters take above the baseline, and below it.
const ASCENT = 0.8;
const DESCENT = 0.2;
const WATERMARK_SIZE = 24;

/** The view in which most of the text is upright, as it is not when a wide table lies on its side. */
export function uprightView(page: PDFPageProxy, { items }: TextContent): PageViewport {
  const amounts = [0, 0, 0, 0];
  for (const item of items) {
    if (!('str' in item)) continue;
    const quarters = (Math.round(Math.atan2(item.transform[1], item.transform[0]) / (Math.PI / 2)) + 4) % 4;
    amounts[quarters] = (amounts[quarters] ?? 0) + item.str.length;
  }
  const most = Math.max(...amounts);
  // A line or two along the edge of a picture says nothing of which way up the picture is.
  const isSettled = most > 300 || (most > 0 && amounts[page.rotate / 90] === 0);
  return page.getViewport({ scale: 1, rotation: isSettled ? amounts.indexOf(most) * 90 : page.rotate });
}

/** Call it once the page's operators are loaded, since the fonts' names come with them. */
export function spansOf(page: PDFPageProxy, { items }: TextContent, view: PageViewport): Span[] {
  const spans: Span[] = [];
  const tags: unknown[] = [];
  for (const item of items) {
    if ('str' in item) {
      const place = item.str.trim() === '' ? undefined : placeOf(item, view);
      const artifact = tags.includes('Artifact');
      if (place) spans.push({ ...place, ...letteringOf(item, page), order: spans.length, artifact });
    } else if (item.type === 'endMarkedContent') {
      tags.pop();
    } else {
      tags.push('tag' in item && item.tag);
    }
  }
  return spans;
}

function letteringOf(
  { str, fontName }: TextItem,
  { commonObjs }: PDFPageProxy,
): Pick<Span, 'text' | 'font' | 'bold'> {
  const name: string = (commonObjs.has(fontName) && commonObjs.get(fontName)?.name) || '';
  const mayBeSymbols = SYMBOL_FONT.test(name) || str.length === 1;
  return {
    text: withoutRadicals(mayBeSymbols ? decodeSymbols(str, name) : str),
    font: fontName,
    bold: BOLD.test(name),
  };
}

type Place = Box & Pick<Span, 'baseline' | 'size' | 'turned'>;

/** Undefined for a watermark: large text set at a slant. */
function placeOf({ transform, width }: TextItem, view: PageViewport): Place | undefined {
  const [a, b, c, d, x, y] = Util.transform(view.transform, transform) as Matrix;
  const angle = Math.atan2(b, a);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const size = Math.abs(d * cos - c * sin);
  const isSlanted = Math.abs(Math.sin(2 * angle)) > 0.3;
  if (!(size > 0) || (isSlanted && size >= WATERMARK_SIZE)) return undefined;
  const corner = (along: number, up: number): Box => {
    const [left, top] = [x + along * cos + up * sin, y + along * sin - up * cos];
    return { left, top, right: left, bottom: top };
  };
  const box = boxAround([corner(0, -DESCENT * size), corner(width, ASCENT * size)]);
  return { ...box, baseline: y, size, turned: Math.abs(angle) > 0.15 };
}

/** The span's words, each with the part of the span that it takes if all letters are equally wide. */
export function wordsOf(span: Span): Span[] {
  const at = (index: number): number => span.left + ((span.right - span.left) * index) / span.text.length;
  return [...span.text.matchAll(/\p{Script=Han}|[^\s\p{Script=Han}]+/gu)].map(({ 0: text, index }) => ({
    ...span,
    text,
    left: at(index),
    right: at(index + text.length),
  }));
}
