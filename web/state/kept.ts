import { Signal, useSignal } from './signal.ts';
import { warnBeforeLeaving } from './warn-before-leaving.ts';

/** The 1 is the format's version. */
const PREFIX = 'testgen.1.';
const signals = new Map<string, Signal<unknown>>();

/** Unfinished work, which the tab keeps through a reload or a new sign-in. */
export interface Kept<T> {
  get(): T;
  set(value: T): void;
  /** Works from the latest value: one click can end one field's edit and make another's before a redraw. */
  update(change: (latest: T) => T): void;
  clear(): void;
}

function signalOf<T>(key: string): Signal<T | undefined> {
  let signal = signals.get(key);
  if (!signal) {
    signal = new Signal(JSON.parse(sessionStorage.getItem(PREFIX + key) ?? 'null') ?? undefined);
    signals.set(key, signal);
  }
  return signal as Signal<T | undefined>;
}

export function kept<T>(key: string, initial: T): Kept<T> {
  const signal = signalOf<T>(key);
  const self: Kept<T> = {
    get: () => signal.get() ?? initial,
    update: (change) => self.set(change(self.get())),
    set(value) {
      signal.set(value);
      try {
        sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
        warnBeforeLeaving(key, false);
      } catch {
        // It is over the browser's quota, so only this page has it.
        warnBeforeLeaving(key, true);
      }
    },
    clear() {
      signal.set(undefined);
      sessionStorage.removeItem(PREFIX + key);
      warnBeforeLeaving(key, false);
    },
  };
  return self;
}

export function useKept<T>(key: string, initial: T): [T, Kept<T>] {
  return [useSignal(signalOf<T>(key)) ?? initial, kept(key, initial)];
}
