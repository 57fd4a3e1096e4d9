import type { Requirement } from '../../domain/requirement.ts';
import type { Harvest } from '../../revisions/plan.ts';
import { renameRequirements } from '../../revisions/rename.ts';

/** Ids in text are made unique when it is read. Ids that a model read from pictures can collide until here. */
function withUniqueRequirementIds(harvests: Harvest[], kept: Requirement[]): Harvest[] {
  const taken = new Set(kept.map(({ id }) => id));
  return harvests.map((harvest) => {
    const own = new Set(harvest.requirements.map(({ id }) => id));
    const qualified = new Map<string, string>();
    for (const id of own) {
      let unique = id;
      for (let times = 2; taken.has(unique) || (unique !== id && own.has(unique)); times++) {
        unique = `${id}~${times}`;
      }
      taken.add(unique);
      if (unique !== id) {
        qualified.set(id, unique);
      }
    }
    return qualified.size > 0 ? renameRequirements(harvest, (id) => qualified.get(id) ?? id) : harvest;
  });
}

/** `kept` are the requirements that an update carries over, whose ids are taken. */
export function mergeHarvests(sections: Harvest[], kept: Requirement[]): Harvest {
  const harvests = withUniqueRequirementIds(sections, kept);
  return {
    requirements: harvests.flatMap(({ requirements }) => requirements),
    descents: harvests.flatMap(({ descents }) => descents),
    drafts: harvests.flatMap(({ drafts }) => drafts),
    dropped: harvests.flatMap(({ dropped }) => dropped),
    questions: harvests.flatMap(({ questions }) => questions),
    unread: harvests.flatMap(({ unread }) => unread),
    warnings: harvests.flatMap(({ warnings }) => warnings),
    losses: harvests.flatMap(({ losses }) => losses),
    findings: harvests.flatMap(({ findings }) => findings),
    reviews: harvests.flatMap(({ reviews }) => reviews),
  };
}
