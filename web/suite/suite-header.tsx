import { FileUp, Library, MessageSquareText, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SuiteView } from '../../shared/api/schemas/suites.ts';
import { STAGE_GUIDES } from '../../shared/domain/stages.ts';
import { useProject } from '../app/project.ts';
import { useAddress } from '../state/use-address.ts';
import { dotted, number, plural, score } from '../text/format.ts';
import { local, t } from '../text/language.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { useSuite } from './open-suite.tsx';
import { NewVersionDialog, RefineDialog } from './revise-dialogs.tsx';
import { UndoButtons } from './undo-buttons.tsx';
import { Warnings } from './warnings.tsx';

function factsOf(suite: SuiteView): string {
  const { counts } = suite;
  const [ready, covered, testable] = [counts.ready, counts.covered, counts.testable].map(number);
  const approved = number(counts.byStatus.approved);
  return dotted(
    t(`Version ${suite.version}`, `版本 ${suite.version}`),
    local(STAGE_GUIDES[suite.stage]).name,
    t(`${covered} of ${testable} requirements covered`, `已覆盖 ${covered}/${testable} 条需求`),
    t(`${approved} of ${ready} cases approved`, `已批准 ${approved}/${ready} 条用例`),
  );
}

/** How far the suite can be trusted: what wrote it, how it scored, and whether it is whole. */
export function Standing({ suite: { engine, review, status } }: { suite: SuiteView }): ReactNode {
  const verdict = review.passed ? t('passed', '通过') : t('not passed', '未通过');
  return (
    <>
      {status === 'partial' && <Badge tone="bad">{t('Partial', '部分完成')}</Badge>}
      {review.score === null ? (
        <Badge>{engine === 'rules' ? t('Rules engine', '规则引擎') : t('Not reviewed', '未评审')}</Badge>
      ) : (
        <Badge tone={review.passed ? 'good' : 'warning'}>
          {t(`Scored ${score(review.score)}, ${verdict}`, `评分 ${score(review.score)}，${verdict}`)}
        </Badge>
      )}
    </>
  );
}

function Actions(): ReactNode {
  const { canStartJobs } = useProject();
  const [dialog, open] = useAddress('dialog');
  const close = (): void => open(undefined);
  return (
    <div className="row suite-actions">
      <UndoButtons />
      {canStartJobs && (
        <>
          <Button icon={MessageSquareText} onPress={() => open('refine')}>
            {t('Refine', '调整')}
          </Button>
          <Button icon={FileUp} onPress={() => open('version')}>
            {t('New version', '上传新版本')}
          </Button>
          {dialog === 'refine' && <RefineDialog onClose={close} />}
          {dialog === 'version' && <NewVersionDialog onClose={close} />}
        </>
      )}
      <Button look="primary" icon={Library} onPress={() => open('import')}>
        {t('Import to library', '导入用例库')}
      </Button>
      {dialog === 'import' && <ImportDialog onClose={close} />}
    </div>
  );
}

export function SuiteHeader(): ReactNode {
  const { canEdit } = useProject();
  const { suite } = useSuite();
  const [dialog, open] = useAddress('dialog');
  const { warnings } = suite.counts;
  return (
    <div className="suite-header">
      <div className="grow">
        <div className="row">
          <h1>{suite.title}</h1>
          <Standing suite={suite} />
          {warnings > 0 && (
            <button type="button" className="badge tone-warning" onClick={() => open('warnings')}>
              <TriangleAlert />
              {t(plural(warnings, 'warning'), `${warnings} 条警告`)}
            </button>
          )}
        </div>
        <small>{factsOf(suite)}</small>
      </div>
      {canEdit && <Actions />}
      {dialog === 'warnings' && (
        <FormDialog title={t('Warnings', '警告')} onClose={() => open(undefined)}>
          <Warnings />
        </FormDialog>
      )}
    </div>
  );
}
