import type { Language, Localised } from '../../shared/domain/options.ts';
import { type Names, nameOf } from '../../shared/exporters/names.ts';
import { Signal } from '../state/signal.ts';

const KEY = 'testgen.language';

export const LOCALES: Localised = { en: 'en-US', zh: 'zh-CN' };
export const LANGUAGE_NAMES: Localised = { en: 'English', zh: '中文' };

/** The app is drawn anew when this changes, so the functions below need not be hooks. */
export const language = new Signal<Language>(
  (localStorage.getItem(KEY) ?? navigator.language).startsWith('zh') ? 'zh' : 'en',
);

export function chooseLanguage(chosen: Language): void {
  localStorage.setItem(KEY, chosen);
  language.set(chosen);
}

/** Words stand where they are used, in both languages, so that neither can be missing. */
export function t(en: string, zh: string): string {
  return local({ en, zh });
}

export function local<T>(localised: Localised<T>): T {
  return localised[language.get()];
}

export function named(names: Names, value: string): string {
  return nameOf(names, value, language.get());
}

export interface Choice<K extends string = string> {
  value: K;
  label: string;
}

export function choicesOf<K extends string>(names: Names<K>): Choice<K>[] {
  return (Object.keys(names) as K[]).map((value) => ({ value, label: local(names[value]) }));
}
