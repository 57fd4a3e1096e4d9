import { type Limit, limitSchema } from '../domain/facts.ts';
import type { Language } from '../domain/options.ts';
import type { Requirement } from '../domain/requirement.ts';
import type { Technique } from '../domain/test-case.ts';
import { type Aim, aimsFor } from './aims.ts';
import { describeAim } from './describe-aim.ts';
import { limitsOf } from './limits/rows.ts';
import { convert } from './limits/units.ts';

/** Something that a suite must try for a requirement. */
export interface Obligation {
  /** Unique in a job, and the same whenever the requirement's facts are. */
  id: string;
  requirementId: string;
  technique: Technique;
  /** One short line: what to try, and what should happen. */
  description: string;
  /** A boundary value with its unit, as it goes into a step's data. */
  value?: string;
  aim: Aim;
}

const MOST_PER_REQUIREMENT = 40;

const TECHNIQUE: Record<Aim['kind'], Technique> = {
  boundary: 'boundary',
  class: 'equivalence',
  combination: 'equivalence',
  decision: 'decision-table',
  transition: 'state-transition',
  permission: 'role-action',
};

export function techniqueOf(aim: Aim): Technique {
  return aim.kind === 'combination' && aim.pairwise ? 'pairwise' : TECHNIQUE[aim.kind];
}

/** Two readings of one number: "under 21" and "at most 20" count too, as do "2 hours" and "120 minutes". */
function isSameLimit(known: Limit, found: Limit): boolean {
  const isNeighbour =
    known.inclusive !== found.inclusive && Math.abs(known.value - found.value) <= found.step;
  return (
    known.value === found.value || isNeighbour || convert(known.value, known.unit, found.unit) === found.value
  );
}

/** Adds the limits that code finds in a requirement's words to those that its facts already hold. */
export function withFoundLimits(requirement: Requirement): Requirement {
  const { facts } = requirement;
  const missed = limitsOf(requirement)
    .filter((found) => !facts.limits.some((known) => isSameLimit(known, found)))
    .map((found) => limitSchema.parse(found));
  const distinct = new Map(missed.map((limit) => [JSON.stringify(limit), limit]));
  return { ...requirement, facts: { ...facts, limits: [...facts.limits, ...distinct.values()] } };
}

export function obligationsFor(requirement: Requirement, language: Language): Obligation[] {
  const aims = new Map(aimsFor(requirement.facts).map((aim) => [describeAim(aim, language), aim]));
  return [...aims].slice(0, MOST_PER_REQUIREMENT).map(([description, aim], index) => ({
    id: `${requirement.id}#${index + 1}`,
    requirementId: requirement.id,
    technique: techniqueOf(aim),
    description,
    value: aim.kind === 'boundary' ? aim.side.text : undefined,
    aim,
  }));
}
