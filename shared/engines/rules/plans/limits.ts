import { factsSchema, limitSchema } from '../../../domain/facts.ts';
import { type Aim, aimsFor } from '../../../test-design/aims.ts';
import { limitInWords } from '../../../test-design/boundary-values.ts';
import { REFUSAL } from '../../../test-design/limits/meaning.ts';
import type { StatedLimit } from '../../../test-design/limits/stated-limit.ts';
import { familyOf } from '../../../test-design/limits/units.ts';
import { anyWord, pattern } from '../../../test-design/patterns.ts';
import { isPerson } from '../grammar/english-clauses.ts';
import { isVerb } from '../grammar/english-verbs.ts';
import { isInChinese, readCondition, resultOfCommand } from '../grammar/read-sentence.ts';
import { lowerFirst, type Statement, withoutEndMark } from '../grammar/statement.ts';
import type { Plan, Setting } from '../plan.ts';
import { probeFor } from './probes.ts';
import { actorSetup, intentOf, type Scene, sceneOf } from './scene.ts';

type BoundaryAim = Extract<Aim, { kind: 'boundary' }>;

/** One value beside a limit, with the sentence that states the limit, if there is one. */
interface Trial {
  limit: StatedLimit;
  value: string;
  inside: boolean;
  sentence: string;
  statement?: Statement;
  setting: Setting;
}

const MESSAGE = /(?:message|error|shows?|displays?|提示|显示|报错)[^"“]{0,12}("[^"]{2,200}"|“[^”]{2,200}”)/i;
const LOAD = anyWord`concurrent(?:ly)?, simultaneous(?:ly)?, per second, [qtr]ps, 并发量?, 同时在线`;
const RESOURCE = anyWord`memory, ram, disk, storage, 内存, 磁盘, 硬盘`;
const COMPUTED = anyWord`fees?, fines?, penalty, surcharge, interest, 评分, 得分, 手续费, 罚[金款], 利息`;
const PRODUCES = /^(?:show|display|list|return|keep|retry|显示|展示|返回|重试)$/;
const KEEPS_ITS_CUE = pattern`^(?:after|for|within|every|连续|累计|每)|(?:内|后|times|次)$`;

/** The text with the value in the limit's place: "the total exceeds $50" → "the total is $50.01". */
function withValue(text: string, { limit, value }: Trial): string {
  const at = text.indexOf(limit.phrase);
  if (at < 0 || KEEPS_ITS_CUE.test(limit.phrase)) {
    return text.replace(limit.amount, () => value);
  }
  const before = text.slice(0, at);
  const lastWord = before.trim().split(' ').at(-1) ?? '';
  const followsNoun =
    /^(?:over|above|under|below|exceeding|\w+er than)/.test(limit.phrase) &&
    !/^(?:is|are|be|to|for|of)$/.test(lastWord) &&
    !isVerb(lastWord);
  const english = /^(?:exceeds?|reach(?:es)?) /.test(limit.phrase)
    ? 'is '
    : 'of '.repeat(Number(followsNoun));
  return before + (isInChinese(text) ? '为' : english) + value + text.slice(at + limit.phrase.length);
}

function mentions(text: string, { amount }: StatedLimit): boolean {
  return text.includes(amount);
}

/** The rule's own trigger or action, with the value put in if it stands there. */
function sceneFor(trial: Trial): Scene | undefined {
  const { statement, limit, setting, value } = trial;
  if (!statement || statement.conditions.length === 0) {
    return undefined;
  }
  const conditions = statement.conditions.map((condition) =>
    mentions(condition.text, limit) ? readCondition(withValue(condition.text, trial)) : condition,
  );
  const scene = sceneOf({ ...statement, conditions }, setting);
  const isTried = statement.conditions.some(({ text }) => mentions(text, limit));
  return {
    ...scene,
    actions: scene.actions.map((action) => (isTried ? { ...action, data: value } : action)),
  };
}

/** What a person does with the value: "hold 4 reservations", or failing that "submit the name with 21 characters". */
function inputScene(trial: Trial, name: string): Scene {
  const { statement, limit, value, setting } = trial;
  const { say } = setting;
  const scene = sceneFor(trial);
  if (scene?.actions.some(({ data }) => data === value)) {
    return scene;
  }
  const actor = statement?.ability?.actor ?? statement?.subject ?? '';
  const deed = statement?.ability?.command ?? (isPerson(actor) ? statement?.predicate : undefined);
  const context = statement?.conditions.map(({ text }) => text) ?? [];
  if (!deed || !mentions(deed, limit) || (isInChinese(deed) && !deed.includes(limit.phrase))) {
    return {
      setup: [...context, say.restValid],
      actions: [{ command: say.submit(name, value), data: value }],
    };
  }
  // "Be 17 years old to register" is tried by registering.
  const tried = withValue(deed, trial).replace(/^be (.+?) to (\w.*)/, '$2 when $1');
  return {
    setup: [...actorSetup(actor, setting), ...context],
    actions: [{ command: say.attempt(tried), data: value }],
  };
}

/** Nobody enters a fee or a page's number of results: the system keeps them within the limit. */
function capPlan({ limit, value, inside, setting: { say } }: Trial): Plan {
  const name = lowerFirst(limit.subject) || say.theAmount;
  const outcome = say.measured(name, inside ? value : limitInWords(limit));
  const command = say.drive(name, value);
  return {
    title: say.title(command, outcome),
    setup: [],
    actions: [{ command, data: value }],
    outcomes: [outcome],
    intent: 'success',
  };
}

function inputPlan(trial: Trial): Plan {
  const { limit, value, inside, sentence, setting } = trial;
  const { say } = setting;
  const name = lowerFirst(limit.subject);
  const scene = inputScene(trial, name);
  const message = MESSAGE.exec(sentence)?.[1];
  const verdict = inside ? say.accepted : say.refused;
  const refusal = message ? say.message(message) : say.unchanged;
  return {
    title:
      name && !isPerson(name)
        ? verdict(say.valued(name, value))
        : say.title(scene.actions.at(-1)?.command ?? value, verdict(say.theAttempt)),
    ...scene,
    outcomes: [verdict(say.theValue), inside ? say.noError : refusal],
    intent: inside ? 'success' : 'refusal',
  };
}

/** A lock or a validity that lasts for a time is looked at just before its end, and at it. */
function durationPlan(trial: Trial): Plan {
  const { statement, sentence, limit, value, inside, setting } = trial;
  const { say } = setting;
  const effect = statement?.outcome ?? withoutEndMark(sentence);
  const start = sceneFor(trial) ?? {
    setup: [],
    actions: [{ command: say.cause(effect), narration: effect }],
  };
  const lasting = (text: string): string => text.replace(` ${limit.phrase}`, '').replace(limit.amount, '');
  const state = resultOfCommand(lasting(statement?.predicate ?? '')) || lasting(effect);
  const outcome = inside ? say.stillHolds(state) : say.hasEnded(state);
  return {
    title: say.title(say.after(value), outcome),
    setup: start.setup,
    actions: [...start.actions, { command: say.wait(value), data: value }],
    outcomes: [outcome],
    intent: inside ? 'success' : 'absence',
  };
}

function triggerPlan(trial: Trial): Plan {
  const { statement, sentence, limit, value, inside, setting } = trial;
  const { say } = setting;
  const scene = sceneFor(trial);
  const isOwn = scene?.actions.some(({ data }) => data === value);
  const reached = say.valued(lowerFirst(limit.subject), value);
  const effect = statement?.outcome ?? withoutEndMark(sentence);
  const isTime = familyOf(limit.unit) === 'time' && limit.subject === '';
  const reach = { command: isTime ? say.wait(value) : say.cause(reached), data: value };
  const opposite = statement?.opposite && !mentions(effect, limit) ? statement.opposite : say.absent(effect);
  const outcome = inside ? effect : opposite;
  return {
    title: say.title(isOwn ? (scene?.actions.at(-1)?.narration ?? value) : reached, outcome),
    setup: scene?.setup ?? [],
    actions: [...(scene?.actions ?? []), ...(isOwn ? [] : [reach])],
    outcomes: [outcome],
    intent: inside ? intentOf(effect) : 'absence',
  };
}

function measuredName({ limit, setting: { say } }: Trial): string {
  if (/^(?:every|每)/i.test(limit.phrase)) {
    return say.theInterval;
  }
  const namesAMeasure = /time|latency|rate|时间|耗时|延迟|率/i.test(limit.subject);
  if (familyOf(limit.unit) === 'time' && limit.bound === 'max' && !namesAMeasure) {
    return say.theTime;
  }
  return lowerFirst(limit.subject) || say.theResult;
}

function targetPlan(trial: Trial): Plan {
  const { statement, sentence, limit, value, setting } = trial;
  const { say, feature } = setting;
  const title = statement?.outcome ?? withoutEndMark(sentence);
  const common = { title, intent: 'measure' as const, setup: [say.measurable] };
  if (limit.bound === 'min' && LOAD.test(sentence) && familyOf(limit.unit) !== 'time') {
    return {
      ...common,
      actions: [{ command: say.load(value), data: value }],
      outcomes: [say.sustained(value), title],
    };
  }
  if (limit.bound === 'min' && familyOf(limit.unit) === 'size' && RESOURCE.test(limit.subject)) {
    return {
      ...common,
      actions: [{ command: say.provide(limit.subject, value), data: value }],
      outcomes: [say.runs],
    };
  }
  const exercised = limit.subject.replace(/ ?(?:times?|时间|耗时)$/, '');
  const deed = statement?.ability?.command ?? (statement && probeFor(statement, setting)?.command);
  const command =
    withoutEndMark(deed?.replace(limit.phrase, '').replace('  ', ' ') ?? '') ||
    say.exercise(exercised || feature);
  const scene = sceneFor(trial) ?? { setup: [], actions: [{ command }] };
  const name = measuredName(trial);
  const measured = say.measured(name, limitInWords(limit));
  return {
    ...common,
    setup: [...common.setup, ...scene.setup],
    actions: [...scene.actions, { command: say.measure(name), data: value }],
    outcomes: statement && !/[<>≤≥]/.test(title) ? [measured, title] : [measured],
  };
}

function planFor(trial: Trial): Plan {
  if (trial.limit.kind === 'trigger') {
    return trial.limit.lasts ? durationPlan(trial) : triggerPlan(trial);
  }
  if (trial.limit.kind === 'target') {
    return targetPlan(trial);
  }
  const { limit, sentence, statement } = trial;
  const isComputed =
    COMPUTED.test(limit.subject) || (PRODUCES.test(statement?.verb ?? '') && !statement?.ability);
  return isComputed && !REFUSAL.test(sentence) ? capPlan(trial) : inputPlan(trial);
}

/** The boundary values of a limit, each with the facts that make it an obligation. */
export function boundariesOf(limit: StatedLimit): { aim: BoundaryAim; facts: Plan['facts'] }[] {
  const facts = { limits: [limitSchema.parse(limit)] };
  return aimsFor(factsSchema.parse(facts))
    .filter((aim) => aim.kind === 'boundary')
    .map((aim) => ({ aim, facts }));
}

/** A plan for the value on each side of a limit, or one that measures a target. */
export function limitPlans(
  limit: StatedLimit,
  sentence: string,
  statement: Statement | undefined,
  setting: Setting,
): Plan[] {
  const outline = setting.say.atLimit(limit.subject || setting.feature, limit.phrase);
  return boundariesOf(limit).map(({ aim, facts }) => {
    const { text: value, inside } = aim.side;
    const plan = planFor({ limit, value, inside, sentence, statement, setting });
    return { ...plan, aim, facts, variant: { of: outline, value } };
  });
}
