import { groupBy } from '../../domain/group-by.ts';
import type { Passage, Section } from '../../domain/section.ts';
import { limitsInSentence } from '../../test-design/find-limits.ts';
import { isGridRow } from '../../test-design/limits/rows.ts';
import { anyWord } from '../../test-design/patterns.ts';
import { plain, sentencesOf } from '../../test-design/sentences.ts';
import {
  isAboutTheDocument,
  isBackground,
  isBinding,
  isScenario,
  isStory,
  withoutQuotations,
} from '../../test-design/wording.ts';
import { isListItem, readSentence } from './grammar/read-sentence.ts';
import { ASIDE, CRITERIA, featureOf, type Surroundings } from './plan-requirement.ts';
import { NEXT_SCENARIO } from './plans/scenarios.ts';

/** A passage, or a part of one, that may be a requirement. */
export interface Candidate {
  passage: Passage;
  quote: string;
  /** Its wording alone does not tell: it is a requirement only if a case can be made of it. */
  isDoubtful: boolean;
}

/** What kind of passages a passage stands among. Beside requirements with ids, loose wording is commentary. */
interface Company {
  amongLabelled: boolean;
  amongEssays: boolean;
}

/** Chapters that tell a story about the product, in which "can" and "will" demand nothing. */
const NARRATIVE = anyWord`introduction, overview, summary, scope, journey, personas?, stakeholders?, characteristics, perspective,
  architecture, design, strateg(?:y|ies), approach, trade-?offs?, context, motivation, goals?, risks?, roadmap, future, appendix, entities, history, open questions,
  引言, 概述, 简介, 总体描述, 范围, 背景, 目标, 用户特征, 架构, 附录, 变更控制`;
const DEMANDS = anyWord`requirements?, rules?, criteria, constraints?, features?, functionality, behaviou?r, edge cases, 需求, 规则, 要求, 约束, 功能`;
const ADVISES =
  /\b(?:should|needs? to|ha(?:s|ve) to|cannot|can't|may not|(?:is|are) not allowed)\b|不能|不可|需要?(?!求)|只[能有]|仅/i;
const GOES_ON =
  /^(?:otherwise|if not|it|this|that|these|they|in (?:that|this) case|else)\b|^(?:否则|此时|该|其)/i;
/** A story told in prose, which its scenarios then state exactly. */
const RETELLS = /^user story \d.*priority/i;
const META =
  /\b(?:requirements|SRS|this (?:document|section|appendix)|(?:an?|each|every|one|the) requirement)\b/;
const STATED_PRIORITY =
  /(?:^|\n|\()(?:priority|优先级) ?[:：=] ?([^\s)）]{1,10})|\bis (?:an? |of )?(high|medium|low)[ -]priority/i;
/** With this share of essays among its paragraphs, a section is one too. */
const ESSAY_SHARE = 0.3;

function isNarrative({ headings }: Passage): boolean {
  const nearest = headings.findLast((heading) => NARRATIVE.test(heading) || DEMANDS.test(heading)) ?? '';
  return NARRATIVE.test(nearest) && !DEMANDS.test(nearest);
}

/** Sentences such as "Otherwise it is refused" stay with the one before. Each group is a verbatim part of the text. */
function sentenceGroups(text: string): string[] {
  const spans: { start: number; end: number }[] = [];
  let from = 0;
  for (const sentence of sentencesOf(text)) {
    const start = text.indexOf(sentence, from);
    const last = spans.at(-1);
    const continues = GOES_ON.test(sentence) || /[?？]$/.test(text.slice(from - 1, from));
    from = start + sentence.length;
    if (last && continues) {
      last.end = from;
    } else {
      spans.push({ start, end: from });
    }
  }
  return spans.map(({ start, end }) => text.slice(start, end));
}

/** Wording that is weaker than "shall": a limit, a trigger with its result, or something that a person can do. */
function describesBehaviour(sentence: string): boolean {
  const statement = readSentence(sentence);
  const isTriggered = statement?.conditions.some(({ kind }) => kind !== 'occasion') ?? false;
  return limitsInSentence(sentence).length > 0 || isTriggered || statement?.ability !== undefined;
}

/** How firmly a sentence is worded, from 0 (not at all) to 3 ("shall"). */
function firmness(quote: string): number {
  const sentences = sentencesOf(plain(quote)).filter((sentence) => !isAboutTheDocument(sentence));
  const binding = sentences.filter(isBinding);
  if (binding.length > 0) {
    return binding.some((sentence) => /\bshall\b/i.test(sentence) || /MUST/.test(sentence)) ? 3 : 2;
  }
  return Number(sentences.some((sentence) => ADVISES.test(withoutQuotations(sentence))));
}

/** An essay has long paragraphs that seldom demand anything, or talks about requirements instead of stating them. */
function isEssay(text: string, levels: number[]): boolean {
  const firm = levels.filter((level) => level > 0).length;
  return META.test(text) || (text.length > 400 && !text.includes('\n') && firm * 2 < levels.length);
}

function proseCandidates(passage: Passage, { amongLabelled, amongEssays }: Company): Candidate[] {
  const { text } = passage;
  const lines = text.split('\n');
  const isLeadAndList =
    lines.length > 1 && isBinding(plain(lines[0] ?? '')) && lines.slice(1).every(isListItem);
  const quotes = (isLeadAndList ? [text] : sentenceGroups(text)).filter(
    (quote) => !ASIDE.test(quote) && !/[:：]$/.test(quote),
  );
  const levels = quotes.map(firmness);
  const isLoose = amongEssays || isEssay(text, levels);
  const takesWeakWording =
    !isLoose && !isNarrative(passage) && !ASIDE.test(text) && !RETELLS.test(passage.headings.at(-1) ?? '');
  const isListed = quotes.length === 1 && DEMANDS.test(passage.headings.at(-1) ?? '');
  return quotes.flatMap((quote, index): Candidate[] => {
    const level = levels[index] ?? 0;
    if (level >= (isLoose ? 3 : 2) || (level > 0 && takesWeakWording)) {
      return [{ passage, quote, isDoubtful: false }];
    }
    const mayBeOne = takesWeakWording && !amongLabelled && (isListed || describesBehaviour(plain(quote)));
    return mayBeOne && !isAboutTheDocument(quote) ? [{ passage, quote, isDoubtful: true }] : [];
  });
}

function candidatesIn(passage: Passage, { story }: Surroundings, company: Company): Candidate[] {
  const whole = { passage, quote: passage.text, isDoubtful: false };
  if (passage.refersTo !== undefined || passage.kind === 'picture') {
    return [];
  }
  if (passage.label !== undefined) {
    return [whole];
  }
  const text = plain(passage.text);
  if (isBackground(passage)) {
    return [];
  }
  if (/^(?:what happens|how does)[^?]*\? \S/i.test(text)) {
    return [{ ...whole, isDoubtful: true }];
  }
  if (isScenario(text)) {
    const scenarios = passage.text.split(NEXT_SCENARIO).filter(isScenario);
    return scenarios.map((quote) => ({ ...whole, quote: quote.trim() }));
  }
  if (passage.kind === 'code' || (CRITERIA.test(text) && text.length < 30)) {
    return [];
  }
  if (isStory(text) || story !== undefined) {
    return [whole];
  }
  if (passage.kind === 'row') {
    const isStated = firmness(text) >= (isGridRow(passage) ? 3 : 1);
    return isStated || !company.amongEssays ? [{ ...whole, isDoubtful: !isStated }] : [];
  }
  return proseCandidates(passage, company);
}

/** The story that each acceptance criterion belongs to, by the criterion's passage id. */
function storiesOf(passages: Passage[]): Map<string, Passage> {
  const stories = new Map<string, Passage>();
  let story: Passage | undefined;
  let isUnderLeadIn = false;
  for (const passage of passages) {
    const heading = passage.headings.at(-1) ?? '';
    const isBeside = heading === (story?.headings.at(-1) ?? '');
    if (isStory(plain(passage.text))) {
      story = passage;
      isUnderLeadIn = false;
    } else if (!isBeside && !CRITERIA.test(heading)) {
      story = undefined;
    }
    isUnderLeadIn ||= passage !== story && CRITERIA.test(passage.text.slice(0, 30));
    if (story && passage !== story && (isUnderLeadIn || CRITERIA.test(heading))) {
      stories.set(passage.id, story);
    }
  }
  return stories;
}

/** Looks up what stands around each passage of a section. */
export function surroundingsIn({ passages }: Section): (passage?: Passage) => Surroundings {
  const tables = groupBy(passages, ({ table }) => table?.id);
  const stories = storiesOf(passages);
  const labels = new Set(passages.map(({ label }) => label));
  const priorities = new Map(
    passages.flatMap(({ text, headings }) => {
      const stated = STATED_PRIORITY.exec(`${text}\n${headings.join('\n')}`)
        ?.slice(1)
        .join('');
      return stated ? [[featureOf(headings), stated] as const] : [];
    }),
  );
  return (passage) => {
    const parent = passage?.label?.replace(/\.[^.]*$/, '');
    return {
      table: (passage?.table && tables.get(passage.table.id)) || [],
      story: passage && stories.get(passage.id)?.text,
      priority: priorities.get(featureOf(passage?.headings ?? [])),
      isSubordinate: parent !== passage?.label && labels.has(parent),
    };
  };
}

/** What may be a requirement in a section. A story with criteria of its own is their heading, unless it has an id. */
export function findCandidates(section: Section): Candidate[] {
  const around = surroundingsIn(section);
  const parents = new Set(storiesOf(section.passages).values());
  const chapterOf = ({ headings }: Passage): string => headings.join('\n');
  const labelledChapters = new Set(section.passages.filter(({ label }) => label).map(chapterOf));
  const prose = section.passages.filter(({ kind, label }) => kind === 'text' && !label);
  const essays = prose.filter(({ text }) => META.test(text)).length;
  const amongEssays = essays >= 3 && essays > prose.length * ESSAY_SHARE;
  return section.passages
    .filter((passage) => passage.label !== undefined || !parents.has(passage))
    .flatMap((passage) =>
      candidatesIn(passage, around(passage), {
        amongLabelled: labelledChapters.has(chapterOf(passage)),
        amongEssays,
      }),
    );
}
