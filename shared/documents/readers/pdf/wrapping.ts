import { idShape, leadingId } from '../../passages/ids.ts';
import { endsSentence, isCaption } from '../layout/wording.ts';
import { widthOf } from './geometry.ts';
import { type Line, UNSPACED } from './lines.ts';
import { listMarker, startsWithClauseNumber } from './markers.ts';

/** What is known of the place where one line follows another. */
export interface Break {
  /** Where lines had to wrap. */
  margin: number;
  /** The usual step from line to line inside a paragraph, in font sizes. Absent across a page or a column. */
  leading?: number | undefined;
}

const DANGLING =
  /(\b(the|an?|of|to|in|on|for|and|or|with|by|from|as|at|is|are|be|see|than|that|per|shall|must)|[,，、(（])$/;
const FIELD = /^(\p{Lu}[\p{L} -]{1,24}:\s|\p{Script=Han}{2,6}\s?[：:])/u;
const DOUBLE_SPACING = 2.5;

/** Whether the first word of `next` would not have fitted on `line`. */
export function isFull(line: Line, next: Line, margin: number): boolean {
  const [first] = next.spans;
  const word = /^\S+/.exec(next.text)?.[0] ?? '';
  const unspacedAt = word.search(UNSPACED);
  const letterWidth = first ? widthOf(first) / first.text.length : 0;
  // A Chinese character takes its punctuation with it to the next line.
  const needed =
    unspacedAt === 0 ? 1.6 * next.size : (unspacedAt > 0 ? unspacedAt : word.length) * letterWidth * 1.2;
  return line.right + needed + 0.5 * line.size > margin;
}

/** Whether `next` goes on with the paragraph of `line`. */
export function wraps(line: Line, next: Line, { margin, leading }: Break): boolean {
  const step = (next.baseline - line.baseline) / Math.max(line.size, next.size);
  const isResized = Math.abs(line.size - next.size) > 0.1 * line.size;
  if (isResized || (leading !== undefined && (step > DOUBLE_SPACING || step <= 0))) return false;

  const full = isFull(line, next, margin);
  const isClose = leading !== undefined && step <= leading + 0.17;
  const isEnded = endsSentence(line.text);
  if (startsItem(next, line, full && !isEnded)) return false;
  if (!isEnded && (/^\p{Ll}/u.test(next.text) || DANGLING.test(line.text))) {
    // In a table's cell, short lines in lower case are a list of values.
    return full || DANGLING.test(line.text) || (line.bold === next.bold && line.text.length > 40);
  }
  if (!full || line.bold !== next.bold || FIELD.test(next.text) || isCaption(next.text)) return false;
  if (leading === undefined) return !isEnded;
  const isIndented = next.left > line.left + 0.8 * line.size && !hangs(line);
  return isClose && !(isEnded && (isIndented || /[:：]$/.test(line.text)));
}

function hangs({ text }: Line): boolean {
  return listMarker(text) !== undefined || leadingId(text) !== undefined || startsWithClauseNumber(text);
}

/** A sentence may wrap just before a number or an id that it mentions, so those need more to go by than a bullet. */
function startsItem(next: Line, line: Line, isMidSentence: boolean): boolean {
  const marked = listMarker(next.text);
  if (marked && marked.marker === undefined)
    return !(isMidSentence && /^[–—]/.test(next.text) && !hangs(line));
  const id = leadingId(next.text);
  if (!marked && !id && !startsWithClauseNumber(next.text))
    return idShape(next.text) === 'dotted' && !isMidSentence;
  if (/^\S+\t/.test(next.text) || !isMidSentence) return true;
  if (DANGLING.test(line.text)) return marked !== undefined && /[,;] (and|or)$|,$/.test(line.text);
  const isInside = next.left > line.left + 0.8 * line.size;
  return !isInside && (id === undefined || id.setOff || hangs(line));
}
