import type { Localised } from './options.ts';

export const DIMENSIONS = ['coverage', 'logicIntegrity', 'executability', 'clarity', 'security'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

export const DIMENSION_NAMES: Record<Dimension, Localised> = {
  coverage: { en: 'Coverage', zh: '覆盖度' },
  logicIntegrity: { en: 'Logic integrity', zh: '逻辑完整性' },
  executability: { en: 'Executability', zh: '可执行性' },
  clarity: { en: 'Clarity', zh: '清晰度' },
  security: { en: 'Security', zh: '安全性' },
};

export const RUBRIC_ITEMS = [
  'happyPaths',
  'errorBranches',
  'boundaries',
  'stepOrder',
  'preconditions',
  'concreteSteps',
  'verifiable',
  'titles',
  'unambiguous',
  'permissions',
  'injection',
  'errorHandling',
] as const;
export type RubricItem = (typeof RUBRIC_ITEMS)[number];

/** The maxima add up to 100. */
export const RUBRIC: Record<RubricItem, { dimension: Dimension; max: number; name: Localised }> = {
  happyPaths: { dimension: 'coverage', max: 10, name: { en: 'Happy paths', zh: '正常流程' } },
  errorBranches: { dimension: 'coverage', max: 10, name: { en: 'Error branches', zh: '异常分支' } },
  boundaries: { dimension: 'coverage', max: 10, name: { en: 'Boundary values', zh: '边界值' } },
  stepOrder: { dimension: 'logicIntegrity', max: 10, name: { en: 'Step order', zh: '步骤顺序' } },
  preconditions: { dimension: 'logicIntegrity', max: 10, name: { en: 'Preconditions', zh: '前置条件' } },
  concreteSteps: { dimension: 'executability', max: 10, name: { en: 'Concrete steps', zh: '步骤具体' } },
  verifiable: { dimension: 'executability', max: 10, name: { en: 'Verifiable results', zh: '结果可验证' } },
  titles: { dimension: 'clarity', max: 5, name: { en: 'Accurate titles', zh: '标题准确' } },
  unambiguous: { dimension: 'clarity', max: 10, name: { en: 'Unambiguous wording', zh: '描述无歧义' } },
  permissions: { dimension: 'security', max: 5, name: { en: 'Permission tests', zh: '权限测试' } },
  injection: { dimension: 'security', max: 5, name: { en: 'Injection and XSS', zh: '注入与 XSS' } },
  errorHandling: { dimension: 'security', max: 5, name: { en: 'Error handling', zh: '错误处理' } },
};

/** Points by rubric item. An item that does not apply is absent. */
export type SubScores = Partial<Record<RubricItem, number>>;

function itemsOf(dimension: Dimension): RubricItem[] {
  return RUBRIC_ITEMS.filter((item) => RUBRIC[item].dimension === dimension);
}

function maxOf(items: readonly RubricItem[]): number {
  return items.reduce((sum, item) => sum + RUBRIC[item].max, 0);
}

export function dimensionMax(dimension: Dimension): number {
  return maxOf(itemsOf(dimension));
}

/** The points for `items`, rescaled as if those that do not apply had scored like the rest. */
function rescaled(scores: SubScores, items: readonly RubricItem[]): number | null {
  const applicable = items.filter((item) => scores[item] !== undefined);
  if (applicable.length === 0) {
    return null;
  }
  const points = applicable.reduce((sum, item) => sum + (scores[item] ?? 0), 0);
  return (points * maxOf(items)) / maxOf(applicable);
}

export function totalScore(scores: SubScores): number | null {
  return rescaled(scores, RUBRIC_ITEMS);
}

export function dimensionScore(scores: SubScores, dimension: Dimension): number | null {
  return rescaled(scores, itemsOf(dimension));
}
