import { VAGUE } from '../../../test-design/find-questions.ts';
import { resultOf } from '../grammar/english-clauses.ts';
import { withoutEndMark } from '../grammar/statement.ts';
import type { Plan, Setting } from '../plan.ts';
import { actorSetup } from './scene.ts';

interface Story {
  actor: string;
  /** "the first time I launch the app". */
  occasion: string;
  /** What the actor does. Empty when they only want something to be so. */
  deed: string;
  wish: string;
}

const ENGLISH =
  /\bas (?<actor>(?:an?|the) [^,]{2,80}?),? (?:(?<occasion>[^.]{4,120}?), )?I (?:want|need|would like|can|should)(?: to)?(?: be able to)? (?<wish>.+?)(?:,? so (?:that|I)\b|,? in order to\b|\.?$)/im;
const CHINESE =
  /作为(?:一[名个位])?(?<actor>[^，,]{1,20})[，,]? ?我(?:希望|想要?|需要|可以)(?:能够?|可以)?(?<wish>.+?)(?:[，,]? ?(?:以便|从而|这样)|。|$)/m;
const NOT_A_DEED = /^(?:be|have|receive|get|it|an?|the|my|all|\w+s)\b(?<!access|process)/;

export function readStory(text: string): Story | undefined {
  const { actor, occasion = '', wish } = (ENGLISH.exec(text) ?? CHINESE.exec(text))?.groups ?? {};
  if (!actor || !wish) {
    return undefined;
  }
  const own = withoutEndMark(wish)
    .replace(/\bmy\b/g, 'their')
    .replace(/^have access to /, 'open ');
  return { actor, occasion, wish: own, deed: NOT_A_DEED.test(own) ? '' : own };
}

/** What the tester does before looking at one of the story's criteria. */
export function storyScene(
  { actor, occasion, deed, wish }: Story,
  setting: Setting,
): NonNullable<Setting['story']> {
  const { say } = setting;
  const setup = actorSetup(actor, setting);
  if (deed) {
    return { setup: occasion ? [...setup, occasion] : setup, action: { command: deed } };
  }
  const when = occasion || (/\b(?:when|as soon as|if) (.+)/.exec(wish)?.[1] ?? '');
  const event = when.replace(/^(?:if|when) /, '');
  return {
    setup,
    action: event ? { command: say.cause(event), narration: event } : { command: say.use(setting.feature) },
  };
}

/** The story's own goal, for one that has no criteria. */
export function storyPlans(story: Story, setting: Setting): Plan[] {
  const { say } = setting;
  if (!story.deed || VAGUE.test(story.deed)) {
    return [];
  }
  const { setup, action } = storyScene(story, setting);
  const outcomes = [resultOf(story.deed) || say.succeeds(story.deed), say.noError];
  return [
    { title: say.allowed(story.actor, story.deed), setup, actions: [action], outcomes, intent: 'success' },
  ];
}
