import type { Slot } from './slots.ts';
import { familyOf } from './vendors.ts';

const RETIRED: [id: RegExp, fate: string, successor: string][] = [
  [/^claude-opus-4-5$/, 'has its end of life on 2027-01-22', 'claude-opus-5-6'],
  [/^gpt-4o$/, 'has its end of life on 2027-01-14', 'gpt-6.2-sol'],
  [/^deepseek-chat$/, 'was retired on 2026-07-24', 'deepseek-flash'],
  [/^gemini-2\.0-flash$/, 'was retired on 2026-06-01', 'gemini-3.8-flash'],
  [/^moonshot-v1-/, 'was retired on 2026-08-31', 'kimi-k3'],
  [/^MiniMax-Text-01$/, 'is no longer listed by its vendor', 'MiniMax-M3'],
  [/^qwen-max$/, 'has had its snapshots withdrawn', 'qwen3.8-max'],
  [/^glm-4$/, 'is no longer listed by its vendor', 'glm-5.3'],
];

/** What to tell the owner of a slot whose model is gone or going. We never swap a model for them. */
export function retirementOf(slot: Slot): string | undefined {
  const retired = RETIRED.find(([id]) => id.test(familyOf(slot.model)));
  // A server of one's own may keep any model for as long as it likes.
  if (!retired || slot.vendor === 'custom') {
    return undefined;
  }
  const [, fate, successor] = retired;
  return `${slot.model} ${fate}; its successor is ${successor}.`;
}
