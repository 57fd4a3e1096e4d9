import { CheckCheck, Plus, X } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { CaseView } from '../../shared/api/schemas/suites.ts';
import { useProject } from '../app/project.ts';
import { CaseDetails } from '../cases/case-details.tsx';
import { addCase } from '../cases/case-editor.tsx';
import { approveDrafts } from '../cases/case-edits.ts';
import { CaseLine } from '../cases/case-marks.tsx';
import { changeAddress } from '../state/use-address.ts';
import { useSuite } from '../suite/open-suite.tsx';
import { number } from '../text/format.ts';
import { t } from '../text/language.ts';
import { Button } from '../ui/button.tsx';
import { VirtualList } from '../ui/virtual-list.tsx';
import { PassageNotes } from './passage-notes.tsx';
import type { PlacedPassage } from './specification.ts';

/** A passage's notes scroll with its cases, as the list's first item. */
type Item = CaseView | PlacedPassage;

function keyOf(item: Item): string {
  return 'passage' in item ? item.passage.id : item.id;
}

function CaseCard({ testCase, isSelected }: { testCase: CaseView; isSelected: boolean }): ReactNode {
  return (
    <div className="case-card" data-selected={isSelected || undefined}>
      <button
        type="button"
        aria-expanded={isSelected}
        onClick={() => changeAddress({ case: isSelected ? undefined : testCase.id })}
      >
        <CaseLine id={testCase.id} testCase={testCase} />
      </button>
      {isSelected && <CaseDetails testCase={testCase} />}
    </div>
  );
}

function PassageActions({ placed, cases }: { placed: PlacedPassage; cases: CaseView[] }): ReactNode {
  const { editor } = useSuite();
  const neediest = placed.requirements.find(({ status }) => status !== 'covered') ?? placed.requirements[0];
  return (
    <>
      {cases.some(({ status }) => status === 'draft') && (
        <Button look="quiet" icon={CheckCheck} onPress={() => approveDrafts(editor, cases)}>
          <span className="wide-only">{t('Approve these', '批准这些用例')}</span>
        </Button>
      )}
      {neediest && (
        <Button look="quiet" icon={Plus} onPress={() => addCase(neediest.id)}>
          <span className="wide-only">{t('Add a case', '添加用例')}</span>
        </Button>
      )}
    </>
  );
}

export function CasesPane({ placed, selected }: { placed?: PlacedPassage; selected?: CaseView }): ReactNode {
  const { canEdit } = useProject();
  const all = useSuite().cases;
  const cases = useMemo(() => (placed ? all.filter(({ id }) => placed.caseIds.has(id)) : all), [all, placed]);
  const items: Item[] = useMemo(() => (placed ? [placed, ...cases] : cases), [cases, placed]);
  const title = placed ? t('Cases for this passage', '此段落的用例') : t('All cases', '全部用例');
  return (
    <div className="pane cases-pane">
      <div className="pane-head">
        <h2 className="grow">
          {title} <span className="count">{number(cases.length)}</span>
        </h2>
        {placed && canEdit && <PassageActions placed={placed} cases={cases} />}
        {placed && (
          <Button
            look="quiet"
            icon={X}
            onPress={() => changeAddress({ passage: undefined, requirement: undefined })}
          >
            <span className="wide-only">{t('Show all', '显示全部')}</span>
          </Button>
        )}
      </div>
      <VirtualList
        key={placed?.passage.id}
        label={title}
        items={items}
        keyOf={keyOf}
        height={48}
        reveal={selected && items.indexOf(selected)}
      >
        {(item) =>
          'passage' in item ? (
            <PassageNotes placed={item} />
          ) : (
            <CaseCard testCase={item} isSelected={item === selected} />
          )
        }
      </VirtualList>
    </div>
  );
}
