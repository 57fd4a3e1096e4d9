import { isChinese } from '../../test-design/patterns.ts';
import { shortened } from '../../test-design/sentences.ts';
import { upperFirst } from './grammar/statement.ts';

/** About a line of the title's column. A Chinese character is as wide as two letters. */
const LONGEST = { en: 100, zh: 60 };
const ASIDE = / \([^()]*\)(?=.)|（[^（）]*）(?=.)/g;
const ELABORATION =
  /,? (?:so that|in order to|including|such as) |, (?:which|with|e\.g\.) |; |[，；](?:以便|包括|例如)/;
const VARIANT = / \([^()]{1,30}\)$/;

/** Without what only explains or gives examples, and cut short if that is not enough. */
function gist(text: string, length: number): string {
  if (text.length <= length) {
    return text;
  }
  const [main = ''] = text.replace(ASIDE, '').split(ELABORATION);
  return shortened(main, length);
}

/** A title's cause and its effect share the room, since either may be what tells it from the next. */
export function titleOf(text: string): string {
  const whole = upperFirst(text.replace(/\s+/g, ' '));
  const variant = VARIANT.exec(whole)?.[0] ?? '';
  const title = whole.slice(0, whole.length - variant.length);
  const room = LONGEST[isChinese(title) ? 'zh' : 'en'] - variant.length;
  const [, cause, colon, effect] = /^(.+?)(: |：)(.+)$/.exec(title) ?? [];
  if (!cause || !colon || !effect) {
    return gist(title, room) + variant;
  }
  const opening = gist(cause, Math.max(room / 2, room - colon.length - effect.length));
  return opening + colon + gist(effect, room - opening.length - colon.length) + variant;
}
