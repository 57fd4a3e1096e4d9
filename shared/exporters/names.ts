import type { Trace } from '../domain/coverage.ts';
import type { Language, Localised, Style } from '../domain/options.ts';
import type { Question } from '../domain/requirement.ts';
import type { StopReason } from '../domain/review.ts';
import type { AccountEntry, AccountStatus } from '../domain/suite.ts';
import type { AUTOMATION, CASE_TYPES, Dropped, Technique, TestCase } from '../domain/test-case.ts';

/** What readers see in place of the values that a suite stores. */
export type Names<K extends string = string> = Record<K, Localised>;

export const TYPE_NAMES: Names<(typeof CASE_TYPES)[number]> = {
  Functional: { en: 'Functional', zh: '功能测试' },
  Boundary: { en: 'Boundary', zh: '边界测试' },
  Exception: { en: 'Exception', zh: '异常测试' },
  Performance: { en: 'Performance', zh: '性能测试' },
  Compatibility: { en: 'Compatibility', zh: '兼容性测试' },
  Security: { en: 'Security', zh: '安全测试' },
  Usability: { en: 'Usability', zh: '易用性测试' },
  Regression: { en: 'Regression', zh: '回归测试' },
  Smoke: { en: 'Smoke', zh: '冒烟测试' },
};

export const AUTOMATION_NAMES: Names<(typeof AUTOMATION)[number]> = {
  Yes: { en: 'Yes', zh: '是' },
  No: { en: 'No', zh: '否' },
  TBD: { en: 'TBD', zh: '待定' },
};

export const TECHNIQUE_NAMES: Names<Technique> = {
  scenario: { en: 'Scenario', zh: '场景法' },
  boundary: { en: 'Boundary value', zh: '边界值' },
  equivalence: { en: 'Equivalence class', zh: '等价类' },
  'decision-table': { en: 'Decision table', zh: '判定表' },
  'state-transition': { en: 'State transition', zh: '状态迁移' },
  'role-action': { en: 'Role and action', zh: '角色权限' },
  pairwise: { en: 'Pairwise', zh: '两两组合' },
  'error-guessing': { en: 'Error guessing', zh: '错误推测' },
  journey: { en: 'Journey', zh: '端到端流程' },
};

export const CASE_STATUS_NAMES: Names<TestCase['status']> = {
  draft: { en: 'Draft', zh: '草稿' },
  approved: { en: 'Approved', zh: '已批准' },
  'needs-review': { en: 'Needs review', zh: '待复核' },
  obsolete: { en: 'Obsolete', zh: '已废弃' },
};

export const STYLE_NAMES: Names<Style> = {
  procedural: { en: 'Procedural', zh: '步骤式' },
  bdd: { en: 'BDD (Given, When, Then)', zh: 'BDD（假如、当、那么）' },
  tdd: { en: 'TDD (arrange, act, assert)', zh: 'TDD（准备、执行、断言）' },
};

export const COVERAGE_NAMES: Names<Trace['status'] | AccountStatus> = {
  covered: { en: 'Covered', zh: '已覆盖' },
  uncovered: { en: 'Not fully covered', zh: '未完全覆盖' },
  'not-testable': { en: 'Not testable', zh: '不可测' },
  'needs-model-or-person': { en: 'Needs a model or a person', zh: '需要模型或人工编写' },
  'filtered-out': { en: 'Its cases were filtered out', zh: '用例均被过滤' },
  unreadable: { en: 'Unreadable', zh: '无法读取' },
  failed: { en: 'Failed', zh: '处理失败' },
};

export const PART_NAMES: Names<AccountEntry['kind']> = {
  section: { en: 'Section', zh: '章节' },
  table: { en: 'Table', zh: '表格' },
  picture: { en: 'Picture', zh: '图片' },
};

export const QUESTION_NAMES: Names<Question['kind']> = {
  ambiguous: { en: 'Ambiguous', zh: '有歧义' },
  untestable: { en: 'Untestable', zh: '不可测' },
  incomplete: { en: 'Incomplete', zh: '不完整' },
  contradictory: { en: 'Contradictory', zh: '相互矛盾' },
  assumption: { en: 'Assumption to confirm', zh: '假设待确认' },
};

export const DROP_NAMES: Names<Dropped['kind']> = {
  duplicate: { en: 'Duplicate', zh: '重复' },
  'in-library': { en: 'Already in the library', zh: '用例库中已有' },
  invented: { en: 'Not in the specification', zh: '无需求依据' },
  untestable: { en: 'Untestable', zh: '不可测' },
  withdrawn: { en: 'Withdrawn in review', zh: '评审中撤回' },
};

export const STOP_NAMES: Names<StopReason> = {
  threshold: { en: 'Stopped at the threshold', zh: '达到阈值后停止' },
  'no-new-issues': { en: 'Stopped with no new issue', zh: '无新问题后停止' },
  'max-rounds': { en: 'Stopped at the last round', zh: '达到最大轮次后停止' },
  interrupted: { en: 'The review was interrupted', zh: '评审中断' },
};

/** A value that a person made up is shown as they wrote it. */
export function nameOf(names: Names, value: string, language: Language): string {
  return (Object.hasOwn(names, value) && names[value]?.[language]) || value;
}

/** The value that `name` stands for, in either language and any letter case. */
export function valueNamed<K extends string>(names: Names<K>, name: string): K | undefined {
  const wanted = name.trim().toLowerCase();
  return (Object.keys(names) as K[]).find((value) =>
    [value, names[value].en, names[value].zh].some((spelling) => spelling.toLowerCase() === wanted),
  );
}

/** A table of words in one language. */
export function inLanguage<K extends string>(names: Names<K>, language: Language): Record<K, string> {
  const entries = Object.entries<Localised>(names).map(([key, name]) => [key, name[language]]);
  return Object.fromEntries(entries);
}
