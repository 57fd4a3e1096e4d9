import { isChinese } from '../../test-design/patterns.ts';
import { shortened } from '../../test-design/sentences.ts';
import { isMachine, splitClause } from './grammar/english-clauses.ts';
import { upperFirst } from './grammar/statement.ts';

/** About a line of the title's column. A Chinese character is as wide as two letters. */
const LONGEST = { en: 100, zh: 60 };
const ASIDE = / \([^()]*\)(?=.)|（[^（）]*）(?=.)/g;
const ELABORATION =
  /,? (?:so that|in order to|including|such as) |, (?:which|with|e\.g\.) |; |[，；](?:以便|包括|例如)/;
const LOOSE_END = /(?: (?:an?|the|and|or|of|to|in|on|for|with|without|from|by|that|is|are))+…$/;
/** Where a title can end and still be true: before a second deed, or before how the first is done. */
const FURTHER_PART =
  /,? and (?=[a-z]+s (?:an?|the|to|it|them|all|their) )| (?:using|via|as defined|according to) |: /g;
const VARIANT = / \([^()]{1,30}\)$/;

/** Without what only explains or gives examples, and cut short if that is not enough. */
function gist(text: string, length: number): string {
  if (text.length <= length) {
    return text;
  }
  const [main = ''] = text.replace(ASIDE, '').split(ELABORATION);
  const stop = [...main.matchAll(FURTHER_PART)].findLast(
    ({ index }) => index <= length && index > length / 3,
  );
  return main.length > length && stop
    ? main.slice(0, stop.index)
    : shortened(main, length).replace(LOOSE_END, '…');
}

/** That it is the product which acts goes without saying. */
function withoutProduct(effect: string): string {
  const { subject = '', predicate = '' } = splitClause(effect) ?? {};
  return isMachine(subject) && /^(?!is |has )[a-z]+s /.test(predicate) ? predicate : effect;
}

/** A title's cause and its effect share the room, since either may be what tells it from the next. */
export function titleOf(text: string): string {
  const whole = upperFirst(text.replace(/\s+/g, ' '));
  const variant = VARIANT.exec(whole)?.[0] ?? '';
  const title = whole.slice(0, whole.length - variant.length);
  const room = LONGEST[isChinese(title) ? 'zh' : 'en'] - variant.length;
  const [, cause, colon, stated] = /^(.+?)(: |：)(.+)$/.exec(title) ?? [];
  if (!cause || !colon || !stated) {
    return gist(title, room) + variant;
  }
  const effect = title.length > room ? withoutProduct(stated) : stated;
  const opening = gist(cause, Math.max(room / 2, room - colon.length - effect.length));
  return opening + colon + gist(effect, room - opening.length - colon.length) + variant;
}
