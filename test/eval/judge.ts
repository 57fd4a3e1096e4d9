import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { fullText } from '../../shared/domain/section.ts';
import { showCase } from '../../shared/engines/model/prompts/material.ts';
import { resolveOptions } from '../../shared/jobs/submit-job.ts';
import { openModels } from '../../shared/llm/open-models.ts';

const SYSTEM =
  'You audit a generated test suite for a study. Be strict and literal: give credit only for what a case really does and checks. Reply with compact JSON only.';

const MATCH = `Below are numbered targets. For each, give the ids of up to three cases that would fail if the product lacked that behaviour. A case that merely touches the topic does not count. Give an empty list when none does.`;

const AUDIT = `Name the cases with these faults, each with a short reason:
- unsupported: it expects a behaviour, value or message that the specification neither states nor clearly implies, and does not declare that under "assumes". Test data is not an expectation.
- duplicate: an earlier case checks the same behaviour under the same conditions. Another boundary value, role or outcome is no duplicate.
- vague: a tester could not carry out its steps or tell pass from fail.`;

const QUESTIONS = `Below are defects that were planted in the specification, and the questions that a tool asked its author. For each defect, give the ids of the questions that raise it. Then list as false alarms the questions that raise no planted defect and no other real gap that a tester would need closed.`;

const matchesSchema = z.array(z.object({ target: z.number(), ids: z.array(z.string()) }));
const faultsSchema = z.array(z.object({ id: z.string(), reason: z.string() }));

const numbered = (targets) => targets.map((target, index) => `${index + 1}. ${target}`).join('\n');

function showSpecification(suite) {
  const sections = suite.sections.map(({ title, passages }) =>
    [`# ${title}`, ...passages.map(fullText)].join('\n'),
  );
  return `Specification:\n${sections.join('\n\n')}`;
}

function showCases(suite) {
  return `Cases:\n${suite.cases.map(showCase).join('\n')}`;
}

/** Only ids that exist count, so a judge cannot raise a figure by making one up. */
function recallOf(targets, matches, ids) {
  const isMatched = (index) =>
    matches.some((match) => match.target === index + 1 && match.ids.some((id) => ids.includes(id)));
  return { missed: targets.filter((_, index) => !isMatched(index)), total: targets.length };
}

/** A judge on the generator slot of the runtime's settings. */
export function openJudge(runtime) {
  const job = {
    id: randomUUID(),
    attempt: 1,
    projectId: 'default',
    options: resolveOptions(runtime.settings),
  };
  const models = openModels(job, { ...runtime, signal: new AbortController().signal }, 'critique');
  const ask = async (name, shape, shared, request) => {
    const prompt = { system: SYSTEM, shared, request };
    return (await models.askFor({ name, role: 'generator', prompt, schema: z.object(shape) })).value;
  };

  return {
    async match(suite, targets) {
      const { matches } = await ask(
        'match',
        { matches: matchesSchema },
        showCases(suite),
        `${MATCH}\n\n${numbered(targets)}`,
      );
      return recallOf(
        targets,
        matches,
        suite.cases.map(({ id }) => id),
      );
    },

    audit(suite) {
      const shape = { unsupported: faultsSchema, duplicate: faultsSchema, vague: faultsSchema };
      return ask('audit', shape, `${showSpecification(suite)}\n\n${showCases(suite)}`, AUDIT);
    },

    async questions(suite, defects) {
      const ids = suite.questions.map((_, index) => `Q${index + 1}`);
      const asked = suite.questions.map(
        ({ kind, requirementIds, text }, index) => `[${ids[index]}] ${kind}, ${requirementIds}: ${text}`,
      );
      const request = `${QUESTIONS}\n\nDefects:\n${numbered(defects)}\n\nQuestions:\n${asked.join('\n')}`;
      const shape = { matches: matchesSchema, falseAlarms: faultsSchema };
      const { matches, falseAlarms } = await ask('questions', shape, showSpecification(suite), request);
      return { ...recallOf(defects, matches, ids), falseAlarms, asked: asked.length };
    },
  };
}
