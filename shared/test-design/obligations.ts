import type { Language } from '../domain/options.ts';
import type { Requirement } from '../domain/requirement.ts';
import type { Technique } from '../domain/test-case.ts';
import { findLimits } from './find-limits.ts';

export interface Obligation {
  id: string;
  requirementId: string;
  technique: Technique;
  description: string;
  value?: string;
}

export function withFoundLimits(requirement: Requirement): Requirement {
  const { facts, text } = requirement;
  return facts.limits.length > 0
    ? requirement
    : { ...requirement, facts: { ...facts, limits: findLimits(text) } };
}

export function obligationsFor({ id, facts }: Requirement, language: Language): Obligation[] {
  return facts.limits.flatMap((limit) =>
    [limit.value, limit.value + (limit.bound === 'max' ? limit.step : -limit.step)].map((value) => ({
      id: `${id}/${value}`,
      requirementId: id,
      technique: 'boundary',
      description: `${language === 'zh' ? '验证' : 'Try'} ${value} ${limit.unit}`,
      value: `${value} ${limit.unit}`,
    })),
  );
}
