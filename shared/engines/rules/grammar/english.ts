import { everywhere, oneOf, pattern } from '../../../test-design/patterns.ts';
import { ABLE_TO, abilityIn, type MainClause } from './english-abilities.ts';
import { splitJoined } from './english-alternatives.ts';
import { conditionOf, isPerson, passiveVerb, splitClause, thingIn } from './english-clauses.ts';
import {
  baseForm,
  fromGerund,
  isHandsOn,
  isPlural,
  isVerb,
  presentTense,
  splitVerb,
} from './english-verbs.ts';
import { type Condition, lowerFirst, type Statement, withoutEndMark } from './statement.ts';

const MODAL_WORD = oneOf`shall, must, should, will, may, can, (?:needs?|has|have|(?:is|are) required) to`;
const MODAL = pattern`(?<!\b(?:that|which|who|they)) (${MODAL_WORD})( not| never)? `;
const EVENT_WORD = oneOf`when(?:ever)?, if, once, after, as soon as, (?:each|every|the first) time, upon, in case(?: of)?,
  in the event (?:of|that)`;
const STATE_WORD = oneOf`while, where, during, given, as long as, provided that`;
const LEADS = pattern`^(?:${EVENT_WORD}|${STATE_WORD}|on|at|for|before|unless) `;
const NEXT_CONDITION = pattern`(?:,| and|, and) (?=(?:${EVENT_WORD}|${STATE_WORD}) )`;
const TRAILS = pattern`(?<!\b(?:even|except|as|least|most|than|at|after|before|to (?:determine|decide|see))),? (only )?(?=(?:(?!where|given)(?:${EVENT_WORD}|${STATE_WORD})|unless) 
  |(?:on|at) (?:start-?up|shutdown|first \w+|login|logout|failure|success|submit|save)\b)`;
const KEYWORD = pattern`^(?:${STATE_WORD}|${EVENT_WORD}|on|at|for) `;
const HOLDS = pattern`^(?:${STATE_WORD}|on|at|for) `;
const SHOUTED = /\b(?:WHEN|WHILE|WHERE|IF|THEN|THE|AND|SHALL|MUST|SHOULD|MAY|NOT)\b(?! logic)/g;
/** "Detect when the camera fails": the clause is the verb's object, and also its trigger. */
const TAKES_A_CLAUSE = /^(?:detect|identify|determine|recogni[sz]e|check|know|indicate|verify)$/;
/** "When queried" and "if possible" have no subject to act on. */
const ELLIPSIS =
  /^(?:when|if|once|after|while) (?:(?:\w+ly |not )?(?:\w+ed(?: by| in| on| beforehand|$)|possible|necessary|applicable|available|missing|any$)|the first time)/i;
const ORDER = /^[a-z]+ (?:(?:an?|the|all|it|them|to|their|this|that|any|after)\b|["“A-Z\d])/;
const PREVENTS =
  /(?<=(?:shall|must|should|will) )(?:prevent|prohibit|block|stop) ([^,]{2,50}?) from ([a-z]+ing)/;
/** An account that is not locked is not locked for any time: the denial leaves the duration out. */
const BEYOND_THE_DEED = /,? and | for \d+ (?:second|minute|hour|day|week|month)s?$/;
const NEXT_DEED =
  /,? and (?=([a-z]+) (?:an?|the|it|them|all|up to|at (?:least|most)) )|, and (?=[^,]+ (?:when|if) )/g;
const LATER_MODAL = everywhere(pattern`\b(and|but|or) (?:shall|must|should|will)( not)? (\w+)`);

function normalised(sentence: string): string {
  return sentence
    .replace(SHOUTED, (word) => word.toLowerCase())
    .replace(/\b(?:cannot|can't)\b/g, 'can not')
    .replace(/\b(?:to|for) CRUD(?: manage)? /, 'to create, view, update or delete ')
    .replace(PREVENTS, (whole, actor: string, doing: string) => {
      const deed = fromGerund(doing);
      return deed ? `not allow ${actor} to ${deed}` : whole;
    })
    .replace(/^neither (.{2,50}?) nor (.{2,50}?) (can|may|shall|must) /i, '$1 or $2 $3 not ')
    .replace(/\b(?:nobody|no[ -]one)(?= (?:can|may|shall|must|should) )/i, 'no user')
    .replace(/\bwon't\b/g, 'will not')
    .replace(/\b(should|must)n't\b/g, '$1 not')
    .replace(
      /^(?:however|also|additionally|in addition|at (?:a )?minimum|typically|note that|by default|then|note),? /i,
      '',
    );
}

/** "Pressing Escape closes the dialog" → "Upon pressing Escape, the system closes the dialog". */
function withTrigger(sentence: string): string {
  const first = (sentence.split(' ')[0] ?? '').toLowerCase();
  const deed = fromGerund(first);
  if (!deed || !isHandsOn(deed)) {
    return sentence;
  }
  const modal = MODAL.exec(sentence);
  const subject = modal ? sentence.slice(0, modal.index) : splitClause(sentence)?.subject;
  // "Booking details are shown" opens with a noun.
  const acts =
    subject?.includes(' ') &&
    !/^ (?:is|are|has|have|(?:\w+ )?be) /.test(sentence.slice(subject.length)) &&
    /^\w+ (?:(?:an?|the|on|in|out)\b|["“`A-Z])/.test(subject);
  return subject && acts
    ? `Upon ${first}${subject.slice(first.length)}, the system${sentence.slice(subject.length)}`
    : sentence;
}

/** Parts "When X, the system shall Y" after X. The comma is often left out. */
function splitLead(sentence: string): [lead: string, main: string] {
  if (!LEADS.test(sentence)) {
    return ['', sentence];
  }
  const then = /,? then /.exec(sentence);
  if (then) {
    return [sentence.slice(0, then.index), sentence.slice(then.index + then[0].length)];
  }
  const modals = [...sentence.matchAll(everywhere(MODAL))];
  const binding = modals.filter(([, word]) => !/^(?:can|may)$/.test(word ?? ''));
  const firstComma = sentence.indexOf(',');
  // In "If the file can be read, show it" the only modal is the condition's.
  const permitting = modals.findLast(({ index }) => index > firstComma);
  const modal = binding.find(({ index }) => index > firstComma) ?? binding[0] ?? permitting;
  const breaks = [...sentence.slice(0, modal?.index).matchAll(/, (?!and |or |when |if |while )/g)];
  const comma = modal
    ? breaks.at(-1)
    : (breaks.find(
        ({ index }) => splitClause(sentence.slice(index + 2)) ?? ORDER.test(sentence.slice(index + 2)),
      ) ?? breaks[0]);
  const cut = comma?.index ?? (modal ? sentence.lastIndexOf(' the ', modal.index) : -1);
  return cut > 0 ? [sentence.slice(0, cut), sentence.slice(cut + 1).trim()] : ['', sentence];
}

/** A bare order is given to the system: "Lock the account", "If it fails, show an error". */
function orderIn(main: string, hasLead: boolean): string | undefined {
  const order = main.replace(/^[A-Z]/, (letter) => letter.toLowerCase());
  const verb = order.split(' ')[0] ?? '';
  if (!isVerb(verb) || MODAL.test(main) || !ORDER.test(order)) {
    return undefined;
  }
  // On their own, "Click the button" instructs a reader and "Report A is printed" opens with a noun.
  const isOther = isHandsOn(verb) || splitClause(main.split(TRAILS)[0] ?? '') !== undefined;
  return hasLead || !isOther ? order : undefined;
}

function splitMain(main: string, hasLead: boolean): (MainClause & { negated: boolean }) | undefined {
  const order = orderIn(main, hasLead);
  if (order) {
    return { subject: 'the system', modal: 'shall', negated: false, predicate: order };
  }
  const modal = MODAL.exec(main);
  if (modal) {
    const predicate = main
      .slice(modal.index + modal[0].length)
      .replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());
    return { subject: main.slice(0, modal.index), modal: modal[1] ?? '', negated: !!modal[2], predicate };
  }
  const clause = splitClause(main);
  if (!clause) {
    return undefined;
  }
  const positive = clause.predicate.replace(/^(?:do|does) not |^never |(?<=^(?:is|are) )(?:not|never) /, '');
  const negated = positive !== clause.predicate;
  return { subject: clause.subject, modal: '', negated, predicate: baseForm(positive) };
}

function conditionAfter(keyword: string, clause: string): Condition {
  const condition = conditionOf(clause);
  const whole = lowerFirst(keyword + clause);
  if (keyword === '' || ELLIPSIS.test(whole)) {
    return { text: whole, kind: 'context' };
  }
  if (/^(?:during|on|at) /i.test(keyword) && !/^an? /.test(clause)) {
    return { text: clause, kind: 'occasion' };
  }
  if (HOLDS.test(keyword)) {
    return condition.kind === 'occasion' ? { text: whole, kind: 'context' } : { text: clause, kind: 'state' };
  }
  const isFirst = /first time/i.test(keyword) && condition.command;
  return isFirst ? { ...condition, command: `${condition.command} for the first time` } : condition;
}

function conditionsIn(phrases: string[]): Pick<Statement, 'conditions' | 'needs'> {
  const read = phrases.map((phrase) => {
    const keyword = KEYWORD.exec(phrase)?.[0] ?? '';
    const clause = phrase.slice(keyword.length);
    const { parts, needs } =
      phrases.length === 1 ? splitJoined(clause) : { parts: [clause], needs: 'all' as const };
    return { conditions: parts.map((part) => conditionAfter(keyword, part)), needs };
  });
  const conditions = read.flatMap((each) => each.conditions);
  const needs = read[0]?.needs ?? 'all';
  // Beside what a person does, "the order is paid" is how things stand.
  const isActed = needs === 'all' && conditions.some(({ actor }) => actor);
  const settled = (condition: Condition): Condition =>
    isActed && condition.command && !condition.actor ? { text: condition.text, kind: 'state' } : condition;
  return { conditions: conditions.map(settled), needs };
}

function said(subject: string, predicate: string, negated: boolean): string {
  const plural = isPlural(subject);
  const helper = plural ? 'do not' : 'does not';
  const whole = predicate
    .replace(LATER_MODAL, (_, join: string, not: string | undefined, verb: string) => {
      const denied = verb === 'be' ? `${presentTense(verb, plural)} not` : `${helper} ${verb}`;
      return `${join} ${not ? denied : presentTense(verb, plural)}`;
    })
    .replace(
      /(\S+) (?:shall|must) (?!not )(\w+)/g,
      (_, noun: string, verb: string) => `${noun} ${presentTense(verb, isPlural(noun)).trim()}`,
    );
  if (!negated) {
    return `${subject} ${presentTense(whole, plural)}`;
  }
  return whole.startsWith('be ')
    ? `${subject} ${presentTense('be', plural).trim()} not ${whole.slice(3)}`
    : `${subject} ${helper} ${whole}`;
}

/** Whom or what "they" or "it" stands for, in a condition that follows the predicate. */
function referent(pronoun: string, predicate: string, subject: string): string {
  const person = predicate.split(' ').findLast((word) => isPerson(word) && isPlural(word));
  const thing = thingIn(splitVerb(predicate.replace(ABLE_TO, '')).rest);
  if (pronoun === 'they' && person) {
    return person;
  }
  return (/^\d/.test(thing) ? subject : thing) || pronoun;
}

function splitTrail(predicate: string, subject = ''): { own: string; trail: string; only: boolean } {
  const masked = predicate.replace(/"[^"]*"|“[^”]{0,300}”|\([^()]*\)/g, (aside) => '_'.repeat(aside.length));
  const found = TRAILS.exec(masked);
  if (!found || ELLIPSIS.test(predicate.slice(found.index + found[0].length))) {
    return { own: predicate, trail: '', only: false };
  }
  const own = predicate.slice(0, found.index);
  const trail = predicate
    .slice(found.index + found[0].length)
    .replace(/(?<=^\w+ )(?:they|it)(?= )/, (word) => referent(word, own, subject));
  // "Within 5 s after the crash" and "2 days after delivery" are measures, and keep their ends.
  const keepsIt = TAKES_A_CLAUSE.test(own) || (/^after \D/.test(trail) && /\d \w+$/.test(own));
  return { own: keepsIt ? predicate : own, trail, only: Boolean(found[1]) || /^only /.test(own) };
}

/**
 * Takes a second deed out of the condition before it: "shall lock it after a day and send a mail". With a number or a
 * condition of its own, that deed is another rule.
 */
export function splitRules(sentence: string): string[] {
  const modal = MODAL.exec(sentence);
  const opening = sentence.slice(0, modal ? modal.index + modal[0].length : 0);
  const predicate = sentence.slice(opening.length);
  const { own, trail, only } = splitTrail(predicate);
  // After a plural subject the verb may be the condition's: "when users sign in and open the cart".
  const isPluralClause = isPlural(splitClause(trail.replace(KEYWORD, ''))?.subject ?? '');
  const next = [...trail.matchAll(NEXT_DEED)].find(([, verb]) => !verb || (isVerb(verb) && !isPluralClause));
  if (!modal || modal[2] || !next || own === predicate || !sentence.endsWith(trail)) {
    return [sentence];
  }
  const rest = trail.slice(next.index + next[0].length);
  const first = sentence.slice(0, next.index - trail.length);
  if (MODAL.test(rest) || (!next[1] && splitClause(rest.split(TRAILS)[0] ?? ''))) {
    return [first, rest];
  }
  if (next[1] && !/\d|up to|at (?:least|most)/.test(rest) && !TRAILS.test(rest)) {
    return [
      `${opening}${own} and ${withoutEndMark(rest)} ${only ? 'only ' : ''}${trail.slice(0, next.index)}`,
    ];
  }
  const second = isVerb(splitVerb(rest).verb) ? rest : `${splitVerb(predicate).verb} ${rest}`;
  return [first, opening + second];
}

/** Takes apart a sentence with a modal or in the present tense. */
export function readEnglish(sentence: string): Statement | undefined {
  const [lead, main] = splitLead(withTrigger(normalised(sentence)));
  const clause = splitMain(main, lead !== '');
  // With its condition still in it, the condition's verb would be taken for the rule's.
  if (!clause || clause.subject === '' || /^(?:when(?:ever)?|if|while) /i.test(main)) {
    return undefined;
  }
  const subject = lowerFirst(clause.subject);
  const { own, trail, only } = splitTrail(clause.predicate, subject);
  const predicate = own.replace(ABLE_TO, '').replace(/^be capable of /, 'support ');
  const passive = passiveVerb(predicate);
  const active = splitVerb(predicate);
  const phrases = [...lead.split(NEXT_CONDITION), trail].filter(Boolean);
  // "Unless" turns the rule round: the condition is tried, and the opposite is expected.
  const unless = phrases.length === 1 && /^unless /i.test(phrases[0] ?? '');
  const negated = clause.negated !== unless;
  const cut = clause.predicate.length - own.length;
  const ability = abilityIn({ ...clause, predicate: own });
  return {
    ...conditionsIn(unless ? phrases.map((phrase) => phrase.replace(/^unless/i, 'if')) : phrases),
    exclusive: only || unless,
    subject: passive ? '' : subject,
    verb: passive?.verb ?? active.verb,
    object: passive ? subject + passive.rest : active.rest.trim(),
    predicate,
    negated: negated !== /^no /i.test(subject),
    outcome:
      clause.modal === '' && !unless
        ? lowerFirst(main.slice(0, main.length - cut))
        : said(subject, predicate, negated),
    opposite: /(?:^| )no(?: |thing)/i.test(`${subject} ${predicate}`)
      ? ''
      : said(subject, predicate.split(BEYOND_THE_DEED)[0] ?? '', !negated),
    ability,
  };
}
