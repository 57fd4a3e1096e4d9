import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Form } from 'react-aria-components/Form';
import type { Failure } from '../../shared/domain/errors.ts';
import { Brand } from '../app/brand.tsx';
import { LanguageButton } from '../app/language-button.tsx';
import { t } from '../text/language.ts';
import { Button } from '../ui/button.tsx';
import { FailureNote } from '../ui/note.tsx';
import { useTitle } from '../ui/page.tsx';
import { TextField } from '../ui/text-field.tsx';
import { session } from './session.ts';

export function SignInPage({ failure }: { failure?: Failure }): ReactNode {
  const { mode, signIn } = session.get();
  const [token, setToken] = useState('');
  const signingIn = useMutation({ mutationFn: signIn });
  useTitle(t('Sign in', '登录'));
  return (
    <main className="sign-in">
      <Form
        className="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          signingIn.mutate(token);
        }}
      >
        <div className="row spread">
          <Brand />
          <LanguageButton />
        </div>
        <h1>{t('Sign in', '登录')}</h1>
        <p className="muted">
          {t('From a specification to a reviewed test suite.', '从需求规格到经过评审的测试套件。')}
        </p>
        {failure && <FailureNote failure={failure} />}
        {mode === 'token' && (
          <TextField
            label={t('Token or sign-in link', '令牌或登录链接')}
            description={t(
              'Whoever runs this server can make one with “testgen token”.',
              '服务器的运维人员可以用“testgen token”生成。',
            )}
            type="password"
            value={token}
            onChange={setToken}
            isRequired
          />
        )}
        <Button type="submit" look="primary" isPending={signingIn.isPending}>
          {t('Sign in', '登录')}
        </Button>
      </Form>
    </main>
  );
}
