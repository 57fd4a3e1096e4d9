import type { JobEvent } from '../../domain/events.ts';

const LABELS = {
  1: 'Reading document…',
  2: 'Generating test drafts…',
  3: 'Reviewing for accuracy…',
  4: 'Formatting test cases…',
};
type StageNumber = keyof typeof LABELS;

export interface StageProgress {
  stage: StageNumber;
  label: string;
  /** Requirements found, then drafts written, then cases kept. */
  count: number;
  jobId: string;
}

/** Makes a function that retells a job's events as four stages. Sections overlap, but a stage never goes back. */
export function stageProgress(): (event: JobEvent) => StageProgress | undefined {
  const requirements = new Map<number, number>();
  const drafts = new Map<number, number>();
  const total = (bySection: Map<number, number>): number =>
    [...bySection.values()].reduce((sum, one) => sum + one, 0);

  function stageOf(event: JobEvent): [StageNumber, number] | undefined {
    switch (event.type) {
      case 'job-started':
        return [1, 0];
      case 'section-analysed':
        return [1, total(requirements.set(event.section, event.requirements))];
      case 'cases-drafted':
        return [2, total(drafts.set(event.section, event.cases))];
      case 'critique-started':
        return [3, event.drafts];
      case 'critique-ended':
        return [3, event.ready];
      case 'suite-formatted':
        return [4, event.cases];
      default:
        return undefined;
    }
  }

  let reached = 1;
  return (event) => {
    const [stage, count = 0] = stageOf(event) ?? [];
    if (!stage || stage < reached) {
      return undefined;
    }
    reached = stage;
    return { stage, label: LABELS[stage], count, jobId: event.jobId };
  };
}
