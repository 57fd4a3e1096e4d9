import { Compass, Lock } from 'lucide-react';
import { type ReactNode, useEffect, useMemo } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import type { Me } from '../../shared/api/schemas/service.ts';
import { JobPage } from '../jobs/job-page.tsx';
import { JobsPage } from '../jobs/jobs-page.tsx';
import { LibraryPage } from '../library/library-page.tsx';
import { SettingsPage } from '../settings/settings-page.tsx';
import { SuitePage } from '../suite/suite-page.tsx';
import { SuitesPage } from '../suite/suites-page.tsx';
import { t } from '../text/language.ts';
import { LinkButton } from '../ui/button.tsx';
import { Empty, Page } from '../ui/page.tsx';
import { NewSuitePage } from '../wizard/new-suite-page.tsx';
import { ResultPage } from '../wizard/result-page.tsx';
import { CrashGuard } from './crash-guard.tsx';
import { pagePath } from './page-path.ts';
import { type OpenProject, ProjectContext, rememberProject, withRights } from './project.ts';
import { TopBar } from './top-bar.tsx';

function NoSuchPage({ project }: { project: OpenProject }): ReactNode {
  return (
    <Page title={t('Page not available', '页面不可用')}>
      <Empty
        icon={Compass}
        title={t('There is no such page for you here', '没有可供你访问的此页面')}
        text={t(
          'The link may be wrong, or your role or the project’s settings may not allow it. A project admin can help.',
          '链接可能有误，或者你的角色、项目设置不允许访问。可联系项目管理员。',
        )}
      >
        <LinkButton href={pagePath(project.id)}>{t('See the suites', '查看套件')}</LinkButton>
      </Empty>
    </Page>
  );
}

function NoSuchProject(): ReactNode {
  return (
    <Page title={t('Project not available', '项目不可用')}>
      <Empty
        icon={Lock}
        title={t('You have no role in this project', '你在此项目中没有角色')}
        text={t(
          'Choose another project above, or ask an admin to add you.',
          '请在上方选择其他项目，或请管理员添加你。',
        )}
      />
    </Page>
  );
}

function Pages({ project }: { project: OpenProject }): ReactNode {
  const root = pagePath(project.id);
  useEffect(() => rememberProject(project.id), [project.id]);
  return (
    <Switch>
      <Route path={root} component={SuitesPage} />
      {project.canStartJobs && <Route path={`${root}/new`} component={NewSuitePage} />}
      <Route path={`${root}/jobs`} component={JobsPage} />
      <Route path={`${root}/jobs/:id`}>{({ id }) => <JobPage key={id} id={id} movesOn />}</Route>
      <Route path={`${root}/jobs/:id/progress`}>{({ id }) => <JobPage key={id} id={id} />}</Route>
      <Route path={`${root}/jobs/:id/result`}>{({ id }) => <ResultPage key={id} jobId={id} />}</Route>
      <Route path={`${root}/suites/:id/:view?`}>
        {({ id, view }) => <SuitePage key={id} id={id} view={view} />}
      </Route>
      <Route path={`${root}/library`} component={LibraryPage} />
      {project.isAdmin && <Route path={`${root}/settings`} component={SettingsPage} />}
      <Route>
        <NoSuchPage project={project} />
      </Route>
    </Switch>
  );
}

export function ProjectPages({ me, projectId }: { me: Me; projectId?: string }): ReactNode {
  const found = me.projects.find(({ id }) => id === projectId);
  const project = useMemo(() => found && withRights(found), [found]);
  const [path] = useLocation();
  // biome-ignore lint/correctness/useExhaustiveDependencies: each page begins at its top.
  useEffect(() => void window.scrollTo(0, 0), [path]);
  return (
    <ProjectContext value={project}>
      <TopBar me={me} project={project} />
      <main>
        <CrashGuard path={path}>{project ? <Pages project={project} /> : <NoSuchProject />}</CrashGuard>
      </main>
    </ProjectContext>
  );
}
