import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Failure, failureOf } from '../../shared/domain/errors.ts';
import { Signal, useSignal } from '../state/signal.ts';
import { t } from '../text/language.ts';
import { IconButton } from './button.tsx';
import { FailureNote, Note } from './note.tsx';

const SUCCESS_MS = 5000;

const failures = new Signal<Failure[]>([]);
const success = new Signal('');
let successTimer: number | undefined;

/** It stays until it is dismissed. */
export function showFailure(error: unknown): void {
  const failure = failureOf(error);
  const isShown = failures
    .get()
    .some(({ name, message }) => name === failure.name && message === failure.message);
  // The sign-in page tells of a refused token.
  if (!isShown && failure.name !== 'UnauthorizedError') {
    failures.set([...failures.get(), failure]);
  }
}

export function showSuccess(message: string): void {
  success.set(message);
  window.clearTimeout(successTimer);
  successTimer = window.setTimeout(() => success.set(''), SUCCESS_MS);
}

export function Notices(): ReactNode {
  const shown = useSignal(failures);
  const message = useSignal(success);
  return (
    // The attribute keeps them within reach while a dialog is open.
    <section className="notices" aria-label={t('Notices', '通知')} data-react-aria-top-layer="true">
      {shown.map((failure) => (
        <FailureNote
          key={failure.name + failure.message}
          failure={failure}
          action={
            <IconButton
              icon={X}
              label={t('Dismiss', '关闭提示')}
              onPress={() => failures.set(shown.filter((other) => other !== failure))}
            />
          }
        />
      ))}
      <div role="status">{message && <Note tone="good">{message}</Note>}</div>
    </section>
  );
}
