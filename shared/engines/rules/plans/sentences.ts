import { factsSchema } from '../../../domain/facts.ts';
import { aimsFor } from '../../../test-design/aims.ts';
import { limitsInSentence } from '../../../test-design/find-limits.ts';
import { VAGUE } from '../../../test-design/find-questions.ts';
import { isMachine } from '../grammar/english-clauses.ts';
import { readSentence } from '../grammar/read-sentence.ts';
import { type Ability, type Condition, type Statement, withoutEndMark } from '../grammar/statement.ts';
import type { Plan, Setting } from '../plan.ts';
import { limitPlans } from './limits.ts';
import { withEachOption } from './options.ts';
import { permissionPlans } from './permissions.ts';
import { probeFor } from './probes.ts';
import { actorSetup, intentOf, literalIn, sceneOf } from './scene.ts';

const CHANGES_STATE =
  /\bfrom ["“]?([A-Z][\w ]{1,24}?)["”]? to ["“]?[A-Z]|[由从]["“]?([^，,"”]{2,8})["”]?[变改转][为成]/;

function abilityPlan(statement: Statement, { actor, command, result }: Ability, setting: Setting): Plan {
  const { say } = setting;
  const { negated, conditions } = statement;
  const tried = { command: negated ? say.attempt(command) : command, data: literalIn(command) };
  const scene = conditions.length > 0 ? sceneOf(statement, setting, tried) : { setup: [], actions: [] };
  const title = (negated ? say.denied : say.allowed)(actor, command);
  return {
    title: conditions[0] ? say.title(conditions.map(({ text }) => text).join(say.and), title) : title,
    setup: [...actorSetup(actor, setting), ...scene.setup],
    actions: scene.actions.includes(tried) ? scene.actions : [...scene.actions, tried],
    outcomes: negated
      ? [say.refused(say.theAttempt), say.unchanged]
      : [result || say.succeeds(command), say.noError],
    intent: negated ? 'refusal' : 'success',
  };
}

function triggeredPlan(statement: Statement, setting: Setting): Plan {
  const { conditions, outcome, verb } = statement;
  // In a state, "refuse new orders" is tried by ordering; "show a warning" has no action of its own.
  const isTried = /^(?:reject|refuse|deny|block|prevent|allow|accept|拒绝|阻止)$/.test(verb);
  const probe = isTried ? probeFor(statement, setting) : undefined;
  const scene = sceneOf(statement, setting, probe && { command: probe.command });
  const cause = conditions.map(({ text }) => text).join(setting.say.and);
  const from = CHANGES_STATE.exec(outcome)?.slice(1).join('');
  return {
    title: /^(?:the )?receipt of \w+ ?\w*$/.test(cause) ? outcome : setting.say.title(cause, outcome),
    setup: from ? [...scene.setup, setting.say.inState(from)] : scene.setup,
    actions: scene.actions,
    outcomes: [outcome],
    intent: intentOf(cause, outcome),
    technique: from ? 'state-transition' : undefined,
  };
}

function mainPlan(statement: Statement, setting: Setting): Plan | undefined {
  if (statement.ability) {
    return abilityPlan(statement, statement.ability, setting);
  }
  if (statement.conditions.length > 0) {
    return triggeredPlan(statement, setting);
  }
  const probe = VAGUE.test(statement.outcome) ? undefined : probeFor(statement, setting);
  if (!probe) {
    return undefined;
  }
  const { command, title = statement.outcome, ...rest } = probe;
  return { ...rest, title, actions: [{ command, data: literalIn(command) }] };
}

/** The row of a decision table in which the outcome must not occur. */
function absencePlan(
  statement: Statement,
  holding: Condition[],
  failing: Condition[],
  setting: Setting,
): Plan {
  const { say } = setting;
  const { ability, opposite, outcome, exclusive, negated } = statement;
  const unmet = failing.map(({ text }) => say.not(text));
  const attempt = ability && { command: say.attempt(ability.command) };
  const scene = sceneOf(
    { ...statement, conditions: holding },
    setting,
    attempt ?? { command: say.use(setting.feature) },
  );
  const result = ability && !negated ? say.refused(say.theAttempt) : opposite || say.absent(outcome);
  return {
    title: say.title(unmet.join(say.and), result),
    setup: [...scene.setup, ...unmet],
    actions: scene.actions,
    outcomes: [result],
    intent: 'absence',
    assumptions: exclusive ? [] : [say.assumedOnly],
  };
}

/** Each condition is shown to decide the outcome alone. An event that does not happen is nothing to try. */
function decisionPlans(statement: Statement, setting: Setting): Plan[] {
  const { conditions, needs, outcome, exclusive } = statement;
  const facts = { decisions: [{ conditions: conditions.map(({ text }) => text), needs, outcome }] };
  return aimsFor(factsSchema.parse(facts))
    .filter((aim) => aim.kind === 'decision')
    .flatMap((aim) => {
      const holding = conditions.filter((_, index) => aim.conditions[index]?.holds);
      const failing = conditions.filter((condition) => !holding.includes(condition));
      if (aim.happens) {
        const plan = mainPlan({ ...statement, conditions: holding }, setting);
        return plan ? [{ ...plan, aim, facts }] : [];
      }
      const isTelling = exclusive || (needs === 'all' && failing.every(({ kind }) => kind === 'state'));
      return isTelling ? [{ ...absencePlan(statement, holding, failing, setting), aim, facts }] : [];
    });
}

function behaviourPlans(statement: Statement, setting: Setting): Plan[] {
  const { ability, conditions, exclusive } = statement;
  if (ability?.only && conditions.length === 0) {
    const { actor, command } = ability;
    return permissionPlans(
      { action: command, allowed: [actor], denied: [setting.say.anyoneBut(actor)] },
      setting,
    );
  }
  const decided = conditions.length > 1 || exclusive ? decisionPlans(statement, setting) : [];
  const plan = mainPlan(statement, setting);
  return decided.length > 0 || !plan ? decided : withEachOption(plan);
}

/** A criterion with no action of its own is what the tester sees after doing what its story asks. */
function criterionPlans(sentence: string, statement: Statement | undefined, { story }: Setting): Plan[] {
  const outcome = statement?.outcome ?? withoutEndMark(sentence);
  if (!story || VAGUE.test(sentence)) {
    return [];
  }
  return [
    {
      title: outcome,
      setup: story.setup,
      actions: [story.action],
      outcomes: [outcome],
      intent: intentOf(outcome),
    },
  ];
}

/** The plans for one `plain` sentence; none if it gives no action or no outcome. */
export function sentencePlans(sentence: string, setting: Setting): Plan[] {
  const statement = readSentence(sentence);
  const limits = limitsInSentence(sentence);
  const atLimits = limits.flatMap((limit) => limitPlans(limit, sentence, statement, setting));
  // The values beside a limit already show the behaviour, unless the limit is only a part of what happens.
  const isShown = limits.some(
    ({ kind, amount }) =>
      kind !== 'input' ||
      !statement?.conditions.length ||
      statement.conditions.some(({ text }) => text.includes(amount)),
  );
  const hasOwnAction = statement && (statement.ability || statement.conditions.length > 0 || !setting.story);
  const own = hasOwnAction && !isShown ? behaviourPlans(statement, setting) : [];
  const plans = [...own, ...atLimits];
  const unit = statement && isMachine(statement.subject) ? statement.subject : undefined;
  return plans.length > 0
    ? plans.map((plan) => ({ ...plan, unit }))
    : criterionPlans(sentence, statement, setting);
}
