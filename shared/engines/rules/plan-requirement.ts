import type { Language } from '../../domain/options.ts';
import type { Requirement } from '../../domain/requirement.ts';
import type { Field, Passage } from '../../domain/section.ts';
import { isGridRow } from '../../test-design/limits/rows.ts';
import { plain, sentencesOf } from '../../test-design/sentences.ts';
import { isBinding, isScenario } from '../../test-design/wording.ts';
import { splitRules } from './grammar/english.ts';
import { isInChinese, isListItem, withoutListMark } from './grammar/read-sentence.ts';
import { withoutEndMark } from './grammar/statement.ts';
import { CHINESE } from './phrases/chinese.ts';
import { ENGLISH } from './phrases/english.ts';
import type { Plan, Setting } from './plan.ts';
import { apiPlans } from './plans/api.ts';
import { questionPlans, scenarioPlans } from './plans/scenarios.ts';
import { sentencePlans } from './plans/sentences.ts';
import { readStory, storyPlans, storyScene } from './plans/stories.ts';
import { rowPlans } from './plans/tables.ts';
import { useCasePlans } from './plans/use-cases.ts';

/** What stands around a requirement in its section. */
export interface Surroundings {
  /** The rows of its table, its own included. */
  table: Passage[];
  /** The text of the user story that it is a criterion of. */
  story?: string;
  /** The priority that the document gives its feature. */
  priority?: string;
  /** Whether its id extends that of another requirement, as 4.2.1 does 4.2. */
  isSubordinate: boolean;
}

export interface Planning {
  setting: Setting;
  plans: Plan[];
  /** Whether a binding sentence of it got no plan. */
  isPartial: boolean;
}

export const CRITERIA = /acceptance (?:criteri|scenario|test)|验收(?:标准|准则|条件|场景)/i;
export const ASIDE =
  /^(?:why this priority|independent test|rationale|notes?|examples?|input|source|理由|注|例如)\s?[:：,，]/i;
const BUT_NOT =
  /^((.{2,60}?) (?:can|may) .{2,300}?),? but (?:cannot|can't|may not|must not|do(?:es)? not have the ability to) (.+)/;
const GENERIC_HEADING =
  /^(?:(?:(?:non-?)?functional |detailed |general )?requirements?|description.*|stimulus.*|edge cases|measurable outcomes|success criteria|.{2,4}需求|(?:相关)?功能(?:需求|描述)|特征描述|刺激.*)$/i;

function withoutNumber(heading: string): string {
  return heading
    .replace(
      /^(?:requirement |user story )?[A-Z]{0,3}-?\d[\d.]*[\s:：、-]*(?=\D)| ?\((?:priority|mandatory)[^)]*\)/gi,
      '',
    )
    .trim();
}

/** The nearest heading that names a feature: "User Login", not "Acceptance Criteria". */
export function featureOf(headings: string[]): string | undefined {
  return headings
    .map(withoutNumber)
    .findLast((name) => name && !GENERIC_HEADING.test(name) && !CRITERIA.test(name));
}

/** A list that ends a sentence ("shall show: - a - b") is joined to it. Other lines stand alone. */
function statementsOf(text: string): string[] {
  const lines: string[] = [];
  let isListOpen = false;
  for (const line of text.split('\n').filter((each) => each.trim() !== '')) {
    const own = withoutListMark(line);
    if (isListOpen && isListItem(line) && !isBinding(own)) {
      const lead = lines.pop() ?? '';
      lines.push(`${lead}${/[:：]$/.test(lead) ? ' ' : ', '}${withoutEndMark(own)}`);
    } else {
      lines.push(own);
      isListOpen = /[:：]$/.test(own) && isBinding(own);
    }
  }
  return lines
    .filter((line) => !ASIDE.test(line))
    .flatMap((line) => sentencesOf(line.replace(/[.。] ?(?=otherwise|否则)/i, ', ')))
    .flatMap(clausesOf)
    .flatMap(splitRules);
}

/** A semicolon parts two rules, and so does "can … but cannot …". */
function clausesOf(sentence: string): string[] {
  const [, granted, actor, denied] = BUT_NOT.exec(sentence) ?? [];
  if (granted) {
    return [granted, `${actor} cannot ${denied}`];
  }
  const clauses = sentence.split(/; (?!otherwise)|；(?!否则)/i);
  return clauses.length > 1 && clauses.every((clause) => clause.length > 12) ? clauses : [sentence];
}

/** A table inside a requirement's text: a line of column names, then its rows. */
function innerRows(text: string): { text: string; fields: Field[] }[] {
  const [header, ...lines] = text.split('\n').filter((line) => line.includes(' | '));
  const names = header?.split(' | ') ?? [];
  return lines.map((line) => ({
    text: line,
    fields: line.split(' | ').map((value, index) => ({ name: names[index] ?? '', value })),
  }));
}

function prosePlanning(text: string, criteria: string[], outer: Setting): Omit<Planning, 'setting'> {
  const story = readStory(text);
  const setting = story ? { ...outer, story: storyScene(story, outer) } : outer;
  const blocks = [text, ...criteria];
  const sentences = blocks
    .flatMap((block) => (isScenario(block) ? block.split('\n').filter(isBindingLine) : [block]))
    .flatMap(statementsOf)
    .filter((sentence) => !sentence.includes(' | ') && !readStory(sentence) && !isLeadIn(sentence));
  const planned = sentences.map((sentence) => ({ sentence, plans: sentencePlans(sentence, setting) }));
  const plans = [
    ...blocks.flatMap((block) => scenarioPlans(block, setting)),
    ...planned.flatMap((each) => each.plans),
  ];
  return {
    plans: story && plans.length === 0 ? storyPlans(story, setting) : plans,
    isPartial: planned.some((each) => each.plans.length === 0 && isBinding(each.sentence)),
  };
}

/** A rule that stands beside a scenario and is no step of it. */
function isBindingLine(line: string): boolean {
  return (
    isBinding(line) &&
    !/^\W*(?:given|when|then|and|but|response|假如|当|那么|而且|并且|刺激|响应)/i.test(line)
  );
}

function isLeadIn(sentence: string): boolean {
  return /[:：?？]$/.test(sentence) || (CRITERIA.test(sentence) && sentence.length < 30);
}

/**
 * Reads a requirement in whichever form it is written. Nothing is translated, so a Chinese requirement gets Chinese
 * cases whatever the suite's language.
 */
export function planRequirement(
  requirement: Requirement,
  around: Surroundings,
  language: Language,
): Planning {
  const text = plain(requirement.text);
  const fields = (requirement.fields ?? []).map(({ name, value }) => ({ name, value: plain(value) }));
  const say = language === 'zh' || isInChinese(text) ? CHINESE : ENGLISH;
  const bare = { say, feature: requirement.feature };
  const story = readStory(plain(around.story ?? ''));
  const setting = story ? { ...bare, story: storyScene(story, bare) } : bare;

  const whole = [...apiPlans(fields, setting), ...questionPlans(text, setting)];
  if (whole.length > 0) {
    return { setting, plans: whole, isPartial: false };
  }
  const table = around.table.map((row) => ({ text: row.text, fields: row.fields ?? [] }));
  const inCells = rowPlans({ text, fields }, table, setting);
  const flows = inCells.some(({ aim }) => aim?.kind === 'transition')
    ? []
    : useCasePlans(text, fields, setting);
  const rows = isGridRow(requirement) ? [] : innerRows(text);
  const inRows = rows.flatMap((row) => {
    const own = rowPlans(row, rows, setting);
    return own.length > 0 ? own : useCasePlans(row.text, row.fields, setting);
  });
  const criteria = fields.filter(({ name }) => CRITERIA.test(name)).map(({ value }) => value);
  const cellRules = fields
    .map(({ value }) => value)
    .filter((value) => isBinding(value) && inCells.length === 0);
  const prose = prosePlanning(isGridRow(requirement) ? cellRules.join('\n') : text, criteria, setting);
  // A flow already walks what its sentences say, apart from their limits.
  const inProse = flows.length > 0 ? prose.plans.filter(({ aim }) => aim?.kind === 'boundary') : prose.plans;
  return {
    setting,
    plans: [...flows, ...inProse, ...inCells, ...inRows],
    isPartial: flows.length === 0 && prose.isPartial,
  };
}
