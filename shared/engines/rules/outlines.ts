import type { Plan } from './plan.ts';
import { type Voice, type Wording, worded } from './styles.ts';

/** The plan with a placeholder wherever its setup and actions hold its value. */
function withPlaceholder(plan: Plan, placeholder: string): Pick<Plan, 'setup' | 'actions'> {
  const value = plan.variant?.value ?? '';
  // The last mention is the value: in "send /v1/items with size = 1" the first is part of the path.
  const open = (text: string): string => {
    const at = value ? text.lastIndexOf(value) : -1;
    return at < 0 ? text : text.slice(0, at) + placeholder + text.slice(at + value.length);
  };
  const isShared = (state: string): boolean => state.includes(' /') || state.includes('{"');
  return {
    setup: plan.setup.map((state) => (isShared(state) ? state : open(state))),
    actions: plan.actions.map(({ command, narration, data }) => ({
      command: open(command),
      narration: narration && open(narration),
      data: data && open(data),
    })),
  };
}

/** One Scenario Outline for plans that differ only in a value and its outcome; undefined if they differ in more. */
export function asOutline(plans: [Plan, ...Plan[]], voice: Voice): Wording | undefined {
  const { say } = voice;
  const [first] = plans;
  const placeholder = `<${say.valueColumn}>`;
  const template = withPlaceholder(first, placeholder);
  const isShared = plans.every(
    (plan) => JSON.stringify(withPlaceholder(plan, placeholder)) === JSON.stringify(template),
  );
  if (plans.length < 2 || !first.variant || !isShared) {
    return undefined;
  }
  const rows = plans.map((plan) => [plan.variant?.value ?? '', plan.outcomes.join(say.and)]);
  const outline = { ...first, ...template, title: first.variant.of, outcomes: [`<${say.outcomeColumn}>`] };
  return {
    ...worded(outline, 'bdd', voice),
    expectedResult: rows.map((row) => row.join(' → ')).join('\n'),
    examples: [[say.valueColumn, say.outcomeColumn], ...rows],
  };
}
