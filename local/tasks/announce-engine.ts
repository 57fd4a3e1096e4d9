import type { Settings } from '../../shared/domain/settings.ts';
import { describeSlots } from '../../shared/llm/slots.ts';

/** Says where the specification is about to go, before any of it does. */
export function announceEngine(settings: Settings, say: (text: string) => void, isHostModel = false): void {
  const slots = describeSlots(settings).filter(({ used }) => used);
  if (slots.length === 0) {
    say('No model is configured, so the rules engine drafts the cases and nothing leaves this machine.');
  }
  for (const { name, host } of slots) {
    say(isHostModel ? `Using ${name}` : `Using ${name} at ${host}`);
  }
}
