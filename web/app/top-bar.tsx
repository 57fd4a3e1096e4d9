import { Check, ChevronsUpDown, CircleUserRound, LogOut, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import type { Me } from '../../shared/api/schemas/service.ts';
import { session, signOut } from '../auth/session.ts';
import { NewProjectDialog } from '../settings/new-project-dialog.tsx';
import { useAddress } from '../state/use-address.ts';
import { dotted } from '../text/format.ts';
import { local, t } from '../text/language.ts';
import { ROLE_NAMES } from '../text/names.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { type Action, ActionMenu } from '../ui/menu.tsx';
import { Brand } from './brand.tsx';
import { LanguageButton } from './language-button.tsx';
import { pagePath } from './page-path.ts';
import type { OpenProject } from './project.ts';

interface Props {
  me: Me;
  project?: OpenProject;
}

function ProjectMenu({ me, project }: Props): ReactNode {
  const [, navigate] = useLocation();
  const [dialog, openDialog] = useAddress('dialog');
  const actions: Action[] = me.projects.map(({ id, name }) => ({
    id,
    label: name,
    icon: id === project?.id ? Check : undefined,
    run: () => navigate(pagePath(id)),
  }));
  if (me.canCreateProjects) {
    actions.push({
      id: '+',
      label: t('New project', '新建项目'),
      icon: Plus,
      run: () => openDialog('project'),
    });
  }
  return (
    <div className="project-menu">
      {actions.length > 0 && (
        <ActionMenu actions={actions}>
          <Button look="quiet">
            <span className="visually-hidden">{t('Project:', '项目：')}</span>
            <span className="clipped">{project?.name ?? t('Choose a project', '选择项目')}</span>
            <ChevronsUpDown />
          </Button>
        </ActionMenu>
      )}
      {me.canCreateProjects && dialog === 'project' && (
        <NewProjectDialog onClose={() => openDialog(undefined)} />
      )}
    </div>
  );
}

function Sections({ project }: { project: OpenProject }): ReactNode {
  const [path] = useLocation();
  const current = path.split('/')[3] || 'suites';
  const sections = {
    suites: t('Suites', '套件'),
    jobs: t('Jobs', '任务'),
    library: t('Library', '用例库'),
    ...(project.isAdmin && { settings: t('Settings', '设置') }),
  };
  return (
    <nav aria-label={t('Project', '项目')}>
      {Object.entries(sections).map(([name, label]) => (
        <Link
          key={name}
          href={name === 'suites' ? pagePath(project.id) : pagePath(project.id, name)}
          aria-current={name === current ? 'page' : undefined}
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}

export function TopBar({ me, project }: Props): ReactNode {
  return (
    <header className="top-bar">
      <Link href="/">
        <Brand />
      </Link>
      <ProjectMenu me={me} project={project} />
      {project && <Sections project={project} />}
      <div className="top-bar-end">
        <LanguageButton />
        {session.get().mode !== 'none' && (
          <ActionMenu actions={[{ id: 'out', label: t('Sign out', '退出登录'), icon: LogOut, run: signOut }]}>
            <Button look="quiet" icon={CircleUserRound}>
              <span className="wide-only clipped">
                {dotted(me.name, project && local(ROLE_NAMES[project.role]))}
              </span>
            </Button>
          </ActionMenu>
        )}
        {project?.canStartJobs && (
          <LinkButton href={pagePath(project.id, 'new')} icon={Plus}>
            <span className="wide-only">{t('New suite', '新建套件')}</span>
          </LinkButton>
        )}
      </div>
    </header>
  );
}
