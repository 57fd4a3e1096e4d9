import { traceRequirements } from '../domain/coverage.ts';
import { withDerivedViews } from '../domain/derived-views.ts';
import { groupBy } from '../domain/group-by.ts';
import { suiteIdOf } from '../domain/job.ts';
import type { Question } from '../domain/requirement.ts';
import { reviewOfSuite } from '../domain/scoring.ts';
import { FORMAT_VERSION, type Suite } from '../domain/suite.ts';
import { caseId } from '../domain/test-case.ts';
import { readUsage } from '../llm/spend.ts';
import { storedSuite } from '../storage/suite-store.ts';
import { renameDrafts } from './support/rename.ts';
import type { Critiqued } from './support/scratch.ts';
import { jobStep, type Step, type StepContext } from './support/step.ts';
import { assumptionQuestions, summaryOf } from './support/suite-wording.ts';

const IDS_IN_A_WARNING = 20;

/** Puts the cases in the order of their requirements, journeys last, and gives them their lasting ids. */
function numberCases(critiqued: Critiqued): Critiqued {
  const places = new Map(critiqued.requirements.map(({ id }, place) => [id, place]));
  const placeOf = ({ technique, requirementIds }: Critiqued['drafts'][number]): number =>
    technique === 'journey' ? places.size : (places.get(requirementIds[0] ?? '') ?? places.size);
  const drafts = critiqued.drafts.toSorted((a, b) => placeOf(a) - placeOf(b));
  const ids = new Map([
    ...drafts.map(({ id }, index) => [id, caseId(index + 1)] as const),
    ...critiqued.dropped.map(
      ({ draft }, index) => [draft.id, `FO-${String(index + 1).padStart(3, '0')}`] as const,
    ),
  ]);
  return renameDrafts({ ...critiqued, drafts }, (id) => ids.get(id) ?? id);
}

/** Code and a model often ask the same thing of the same requirements. The first to ask is kept. */
function distinctQuestions(questions: Question[]): Question[] {
  const identityOf = ({ kind, requirementIds, quote }: Question): string =>
    JSON.stringify([kind, requirementIds.length > 0 ? requirementIds.toSorted() : quote]);
  return [...groupBy(questions, identityOf).values()].flatMap((same) =>
    same.filter(
      (question, index) => !same.slice(0, index).some(({ quote }) => overlap(quote, question.quote)),
    ),
  );
}

function overlap(first: string, second: string): boolean {
  return first.includes(second) || second.includes(first);
}

function uncoveredWarning(suite: Pick<Suite, 'requirements' | 'cases' | 'dropped'>): string[] {
  const ids = traceRequirements(suite)
    .filter(({ status }) => status === 'needs-model-or-person' || status === 'filtered-out')
    .map(({ requirement }) => requirement.id);
  const listed = ids.slice(0, IDS_IN_A_WARNING).join(', ');
  const more =
    ids.length > IDS_IN_A_WARNING ? ` and ${ids.length - IDS_IN_A_WARNING} more (see the traceability)` : '';
  return ids.length > 0
    ? [`These requirements have no case, and need a model or a person: ${listed}${more}.`]
    : [];
}

async function assemble({ job, services, scratch }: StepContext): Promise<Suite> {
  const [outline, critiqued, usage] = await Promise.all([
    scratch.outline().read(),
    scratch.critiqued().read(),
    readUsage(services.records, job.id),
  ]);
  const { language, style, stage, focus, threshold } = job.options;
  const { requirements, drafts, dropped, losses, ...rest } = numberCases(critiqued);
  const cases = drafts.map((draft) => ({ ...draft, status: 'draft' as const, revision: 1 }));
  const questions = [
    ...distinctQuestions([...outline.questions, ...rest.questions]),
    ...assumptionQuestions(drafts, requirements, language),
  ];
  const content = { engine: job.engine, language, requirements, cases, dropped, questions };
  const warnings = new Set([...losses, ...outline.warnings, ...rest.warnings, ...uncoveredWarning(content)]);
  return withDerivedViews({
    formatVersion: FORMAT_VERSION,
    id: suiteIdOf(job),
    version: 1,
    title: outline.title,
    createdAt: new Date().toISOString(),
    status: losses.length > 0 ? 'partial' : 'complete',
    style,
    stage,
    focus,
    overview: rest.summary,
    summary: summaryOf(content, rest.summary),
    ...content,
    warnings: [...warnings].map((message) => ({ message })),
    findings: rest.findings,
    review: reviewOfSuite(rest.reviews, threshold),
    usage,
    nextCaseNumber: cases.length + 1,
    sections: outline.sections,
    unread: rest.unread,
  });
}

export const format: Step = jobStep(async (state, context) => {
  const suite = await assemble(context);
  await storedSuite(context.services.blobs, context.job).write(suite);
  await context.publish({ type: 'suite-formatted', cases: suite.cases.length });
  return state;
});
