import type { ReactNode } from 'react';
import type { Localised } from '../../shared/domain/options.ts';
import type { Proposal, TestCase } from '../../shared/domain/test-case.ts';
import { useProject } from '../app/project.ts';
import { useIsSaving, useSuite } from '../suite/open-suite.tsx';
import { local, t } from '../text/language.ts';
import { Button } from '../ui/button.tsx';
import { CaseDifference } from './case-difference.tsx';
import { seen } from './case-edits.ts';

const HEADLINES: Record<Proposal['action'], Localised> = {
  revise: { en: 'A revision is proposed', zh: '建议修订' },
  retire: { en: 'Retiring it is proposed', zh: '建议废弃' },
  check: { en: 'Check that it still holds', zh: '请确认是否仍然成立' },
};

export function ProposalView({ testCase, proposal }: { testCase: TestCase; proposal: Proposal }): ReactNode {
  const { canEdit } = useProject();
  const { editor } = useSuite();
  const isDeciding = useIsSaving(testCase.id);
  const isCheck = proposal.action === 'check';
  const decide = (action: 'accept-proposal' | 'reject-proposal'): unknown =>
    editor.save([{ action, ...seen(testCase) }]);
  return (
    <div className="proposal stack">
      <p className="lines">
        <strong>{local(HEADLINES[proposal.action])}</strong>
        <span className="muted">{proposal.reason}</span>
      </p>
      {proposal.revised && <CaseDifference before={testCase} after={proposal.revised} />}
      {canEdit && (
        <div className="row">
          <Button look="primary" isDisabled={isDeciding} onPress={() => decide('accept-proposal')}>
            {isCheck ? t('It still holds', '仍然成立') : t('Accept', '接受')}
          </Button>
          {!isCheck && (
            <Button isDisabled={isDeciding} onPress={() => decide('reject-proposal')}>
              {t('Reject', '拒绝')}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
