import type { ComponentType, ReactNode } from 'react';
import { Link, Redirect } from 'wouter';
import type { SuiteView } from '../../shared/api/schemas/suites.ts';
import type { Localised } from '../../shared/domain/options.ts';
import { CaseEditor } from '../cases/case-editor.tsx';
import { CasesView } from '../table/cases-view.tsx';
import { dotted, number } from '../text/format.ts';
import { local, t } from '../text/language.ts';
import { useTitle } from '../ui/page.tsx';
import { ChangesView } from '../views/changes-view.tsx';
import { ExportView } from '../views/export-view.tsx';
import { FilteredView } from '../views/filtered-view.tsx';
import { HistoryView } from '../views/history-view.tsx';
import { QuestionsView } from '../views/questions-view.tsx';
import { ReviewView } from '../views/review-view.tsx';
import { TraceabilityView } from '../views/traceability-view.tsx';
import { Workspace } from '../workspace/workspace.tsx';
import { useSuite, WithSuite } from './open-suite.tsx';
import { SuiteHeader } from './suite-header.tsx';

interface View {
  path: string;
  name: Localised;
  Content: ComponentType;
  count?(counts: SuiteView['counts']): number;
}

const VIEWS: View[] = [
  { path: '', name: { en: 'Workspace', zh: '工作台' }, Content: Workspace },
  {
    path: 'cases',
    name: { en: 'Cases', zh: '用例' },
    Content: CasesView,
    count: ({ ready, byStatus }) => ready + byStatus.obsolete,
  },
  { path: 'traceability', name: { en: 'Traceability', zh: '需求追溯' }, Content: TraceabilityView },
  {
    path: 'questions',
    name: { en: 'Questions', zh: '待澄清问题' },
    Content: QuestionsView,
    count: ({ questions }) => questions,
  },
  { path: 'review', name: { en: 'Review', zh: '评审' }, Content: ReviewView },
  {
    path: 'changes',
    name: { en: 'Changes', zh: '变更' },
    Content: ChangesView,
    count: ({ byStatus }) => byStatus['needs-review'],
  },
  {
    path: 'filtered',
    name: { en: 'Filtered out', zh: '已过滤' },
    Content: FilteredView,
    count: ({ filteredOut, deleted }) => filteredOut + deleted,
  },
  { path: 'history', name: { en: 'History', zh: '历史' }, Content: HistoryView },
  { path: 'export', name: { en: 'Export', zh: '导出' }, Content: ExportView },
];

/** On a phone the tabs scroll sideways. */
function reveal(tab: HTMLElement | null): void {
  tab?.scrollIntoView({ block: 'nearest', inline: 'center' });
}

function Tabs({ current }: { current: View }): ReactNode {
  const { suite, viewPath } = useSuite();
  return (
    <nav className="tabs" aria-label={t('Suite', '套件')}>
      {VIEWS.map((view) => {
        const count = view.count?.(suite.counts) ?? 0;
        const isCurrent = view === current;
        return (
          <Link
            key={view.path}
            href={viewPath(view.path)}
            aria-current={isCurrent ? 'page' : undefined}
            ref={isCurrent ? reveal : undefined}
          >
            {local(view.name)} {count > 0 && <span className="count">{number(count)}</span>}
          </Link>
        );
      })}
    </nav>
  );
}

function SuiteFrame({ path }: { path: string }): ReactNode {
  const { suite, viewPath } = useSuite();
  const view = VIEWS.find((one) => one.path === path);
  useTitle(dotted(view && local(view.name), suite.title));
  if (!view) {
    return <Redirect to={viewPath()} replace />;
  }
  return (
    <div className="suite">
      <SuiteHeader />
      <Tabs current={view} />
      <div className="suite-view" key={view.path}>
        <view.Content />
      </div>
      <CaseEditor />
    </div>
  );
}

export function SuitePage({ id, view = '' }: { id: string; view?: string }): ReactNode {
  return (
    <WithSuite id={id}>
      <SuiteFrame path={view} />
    </WithSuite>
  );
}
