import { QueryClientProvider, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { I18nProvider } from 'react-aria-components/I18nProvider';
import { Redirect, Route, Switch } from 'wouter';
import type { Me } from '../../shared/api/schemas/service.ts';
import { useMe } from '../api/projects.ts';
import { queryClient } from '../api/query-client.ts';
import { openSession } from '../auth/open-session.ts';
import { signedOut } from '../auth/session.ts';
import { SignInPage } from '../auth/sign-in-page.tsx';
import { useSignal } from '../state/signal.ts';
import { LOCALES, language } from '../text/language.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Notices } from '../ui/notices.tsx';
import { pagePath } from './page-path.ts';
import { lastProjectOf } from './project.ts';
import { ProjectPages } from './project-pages.tsx';

function Routes({ me }: { me: Me }): ReactNode {
  const home = lastProjectOf(me);
  return (
    <Switch>
      <Route path="/projects/:projectId/*?">
        {({ projectId }) => <ProjectPages key={projectId} me={me} projectId={projectId} />}
      </Route>
      <Route>{home ? <Redirect to={pagePath(home.id)} replace /> : <ProjectPages me={me} />}</Route>
    </Switch>
  );
}

function SignedIn(): ReactNode {
  return <Loaded query={useMe()}>{(me) => <Routes me={me} />}</Loaded>;
}

function Gate(): ReactNode {
  const opening = useQuery({
    queryKey: ['session'],
    queryFn: openSession,
    staleTime: 'static',
    gcTime: Infinity,
  });
  const out = useSignal(signedOut);
  return <Loaded query={opening}>{() => (out ? <SignInPage failure={out.failure} /> : <SignedIn />)}</Loaded>;
}

export function App(): ReactNode {
  const locale = LOCALES[useSignal(language)];
  useEffect(() => {
    document.documentElement.lang = locale;
  }, [locale]);
  return (
    <QueryClientProvider client={queryClient}>
      <I18nProvider key={locale} locale={locale}>
        <Gate />
        <Notices />
      </I18nProvider>
    </QueryClientProvider>
  );
}
