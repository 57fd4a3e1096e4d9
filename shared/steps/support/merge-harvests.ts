import { renameRequirements } from './rename.ts';
import type { Harvest } from './scratch.ts';

/** Ids in text are made unique when it is read. Ids that a model read from pictures can collide until here. */
function withUniqueRequirementIds(harvests: Harvest[]): Harvest[] {
  const timesSeen = new Map<string, number>();
  return harvests.map((harvest) => {
    const qualified = new Map<string, string>();
    for (const { id } of harvest.requirements) {
      const times = (timesSeen.get(id) ?? 0) + 1;
      timesSeen.set(id, times);
      if (times > 1) {
        qualified.set(id, `${id}#${times}`);
      }
    }
    return qualified.size > 0 ? renameRequirements(harvest, (id) => qualified.get(id) ?? id) : harvest;
  });
}

export function mergeHarvests(sections: Harvest[]): Harvest {
  const harvests = withUniqueRequirementIds(sections);
  return {
    requirements: harvests.flatMap(({ requirements }) => requirements),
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
