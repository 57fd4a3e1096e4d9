import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { chooseLanguage, LANGUAGE_NAMES, LOCALES, language } from '../text/language.ts';
import { Button } from '../ui/button.tsx';

export function LanguageButton(): ReactNode {
  const other = language.get() === 'en' ? 'zh' : 'en';
  return (
    <Button look="quiet" icon={Languages} onPress={() => chooseLanguage(other)}>
      <span lang={LOCALES[other]} className="wide-only">
        {LANGUAGE_NAMES[other]}
      </span>
    </Button>
  );
}
