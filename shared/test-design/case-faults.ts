import type { Localised } from '../domain/options.ts';
import type { RubricItem } from '../domain/rubric.ts';
import { type StepKeyword, splitKeyword } from '../domain/step-keywords.ts';
import type { CaseStep, Draft } from '../domain/test-case.ts';
import { oneOf, pattern } from './patterns.ts';

export interface Fault {
  item: RubricItem;
  text: Localised;
}

const VAGUE_ACTION = pattern`${oneOf`
  ^(?:test|check|verify|validate|try) (?:the |this )?(?:\w+ )?(?:feature|function(?:ality)?|requirement|system)\.?$,
  ^(?:verify|check|ensure|confirm) that .{0,80}\b(?:shall|must)\b,
  \b(?:perform|do|take|complete) (?:the |some |any )?(?:necessary|appropriate|relevant|required|usual) (?:steps?|actions?|operations?),
  \band so on\b, \betc\.?$, 进行(?:相关|相应|必要)的?操作, ^(?:测试|验证|检查)(?:该|此|相关)?.{0,4}功能。?$`}`;
const VAGUE_DATA = pattern`${oneOf`
  \b(?:enter|type|input|submit|provide)s? (?:some |any |an? )?(?:some|any|valid|invalid|appropriate|suitable|random) (?:data|values?|input|text)\.?$,
  输入(?:一些|任意|合适的?|适当的?|有效的?|无效的?)(?:数据|内容|值)。?$`}`;
const EMPTY_RESULT = pattern`^(?:the |it |everything |all )?(?:\w+ ){0,3}?${oneOf`
  (?:work|behave|function|respond|operate|perform)s? (?:correctly|properly|as expected|as intended|as specified|normally|fine|well),
  (?:is|are) (?:handled (?:correctly|properly|appropriately|gracefully)|as expected|ok|fine)`}\.?$
  |^(?:success(?:ful)?|pass(?:ed)?|ok|as expected|correct|n/a|tbd)\.?$
  |^(?:系统|功能|结果|一切)?(?:运行|工作|显示|处理)?(?:正常|正确|符合预期|成功|通过)(?:运行|工作|处理)?。?$`;
const HTML_TAG = /^(?:script|img|svg|iframe|b|i|p|a|div|br|h1)\b/i;
const NO_PRECONDITION = /^(?:|-|n\/a|tbd)\.?$/i;

function keywordsOf(draft: Draft): (StepKeyword | undefined)[] {
  // 当前 and 当天 are words of their own, though they open like the keyword 当.
  return draft.steps.map(({ action }) =>
    /^当[前天日月次]/.test(action) ? undefined : splitKeyword(action).keyword,
  );
}

function isVague({ action, data }: CaseStep): boolean {
  const { text } = splitKeyword(action);
  return text.trim() === '' || VAGUE_ACTION.test(text) || (!data && VAGUE_DATA.test(text));
}

function vagueSteps({ steps }: Draft): Fault[] {
  if (steps.length === 0) {
    return [{ item: 'concreteSteps', text: { en: 'It has no steps.', zh: '用例没有步骤。' } }];
  }
  const numbers = steps.flatMap((step, index) => (isVague(step) ? [index + 1] : [])).join(', ');
  const text = {
    en: `Step ${numbers} does not say what to do, or with which data.`,
    zh: `第 ${numbers} 步没有说明具体操作或数据。`,
  };
  return numbers ? [{ item: 'concreteSteps', text }] : [];
}

function unverifiableResult({ expectedResult, steps }: Draft): Fault[] {
  // A summary may be loose when a step says exactly what is seen.
  const asserted = steps.flatMap(({ action, expected }) => {
    const { keyword } = splitKeyword(action);
    return keyword === 'then' || keyword === 'assert' ? [action] : (expected ?? []);
  });
  const results = [expectedResult, ...asserted.slice(-1)].map((result) => splitKeyword(result.trim()).text);
  const text = {
    en: 'The expected result names nothing that a tester can observe.',
    zh: '预期结果没有给出可观察的现象。',
  };
  return results.every((result) => result === '' || EMPTY_RESULT.test(result))
    ? [{ item: 'verifiable', text }]
    : [];
}

function missingPreconditions(draft: Draft): Fault[] {
  const setsUp = keywordsOf(draft).some((keyword) => keyword === 'given' || keyword === 'arrange');
  const text = {
    en: 'It does not say what must be in place before it starts.',
    zh: '没有说明开始前必须具备的条件。',
  };
  return !setsUp && NO_PRECONDITION.test(draft.preconditions.trim()) ? [{ item: 'preconditions', text }] : [];
}

const SHAPES: { marks: StepKeyword[]; order: RegExp; text: Localised }[] = [
  {
    marks: ['arrange', 'act', 'assert'],
    order: /^(?:arrange |and )*(?:act (?:act |arrange |and )*assert (?:assert |arrange |and )*)+$/,
    text: {
      en: 'Each step must open with Arrange, Act or Assert, in that order.',
      zh: '每一步须依次以“准备”“执行”“断言”开头。',
    },
  },
  {
    marks: ['given', 'when', 'then'],
    order: /^(?:given (?:given |and |but )*)?(?:when (?:when |and |but )*then (?:then |and |but )*)+$/,
    text: {
      en: 'Each step must open with a Gherkin keyword: Given, then When, then Then.',
      zh: '每一步须以 Gherkin 关键字开头，顺序为“假如”“当”“那么”。',
    },
  },
];

/** A plain step may happen to open with "When", so a case counts as keyworded only if most of its steps are. */
function wrongShape(draft: Draft): Fault[] {
  const keywords = keywordsOf(draft);
  const marked = keywords.filter((keyword) => keyword !== undefined);
  const shape = SHAPES.find(({ marks }) => marked.some((keyword) => marks.includes(keyword)));
  if (!shape || marked.length < 2 || marked.length * 2 <= keywords.length) {
    return [];
  }
  return shape.order.test(keywords.map((keyword) => `${keyword} `).join(''))
    ? []
    : [{ item: 'stepOrder', text: shape.text }];
}

function brokenExamples({ examples, steps, expectedResult, title, preconditions }: Draft): Fault[] {
  const [columns, ...rows] = examples ?? [];
  if (!columns) {
    return [];
  }
  const written = [
    title,
    preconditions,
    expectedResult,
    ...steps.flatMap((step) => Object.values(step)),
  ].join('\n');
  const isUsed = columns.some((column) => written.includes(`<${column}>`));
  const placeholders = steps.flatMap(({ action }) => [...action.matchAll(/<([\w \u4e00-\u9fff-]{1,30})>/g)]);
  const isDefined = placeholders.every(([, name = '']) => columns.includes(name) || HTML_TAG.test(name));
  const isWhole = rows.length > 0 && rows.every((row) => row.length === columns.length);
  const text = {
    en: 'Its examples need a header, full rows, and a column for each <placeholder> in the steps.',
    zh: '示例表须有表头和完整的行，且步骤中的每个 <占位符> 都有对应的列。',
  };
  return isUsed && isDefined && isWhole ? [] : [{ item: 'concreteSteps', text }];
}

/** What is wrong with a case in itself. Each check errs towards silence, since a fault costs a round of revision. */
export function faultsOf(draft: Draft): Fault[] {
  return [vagueSteps, unverifiableResult, missingPreconditions, wrongShape, brokenExamples].flatMap((check) =>
    check(draft),
  );
}
