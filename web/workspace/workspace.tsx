import { ArrowDown } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { TestCase } from '../../shared/domain/test-case.ts';
import { changeAddress, useAddress } from '../state/use-address.ts';
import { useList, useSuite } from '../suite/open-suite.tsx';
import { number } from '../text/format.ts';
import { t } from '../text/language.ts';
import { Button } from '../ui/button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { VirtualList } from '../ui/virtual-list.tsx';
import { CasesPane } from './cases-pane.tsx';
import { PassageBlock } from './passage-block.tsx';
import { isGap, layOut, type PlacedPassage } from './specification.ts';

function keyOf({ passage }: PlacedPassage): string {
  return passage.id;
}

function quotesOf({ requirements }: PlacedPassage, testCase: TestCase | undefined): string[] {
  return requirements.filter(({ id }) => testCase?.requirementIds.includes(id)).map(({ text }) => text);
}

function select(placed: PlacedPassage | undefined): void {
  changeAddress({ passage: placed?.passage.id, requirement: undefined, case: undefined });
}

function NextGap({ passages, after }: { passages: PlacedPassage[]; after: number }): ReactNode {
  const gaps = passages.filter(isGap);
  const next = passages.slice(after + 1).find(isGap) ?? gaps[0];
  return (
    next && (
      <Button look="quiet" icon={ArrowDown} onPress={() => select(next)}>
        {t('Next gap', '下一处缺口')} <span className="count tone-warning">{number(gaps.length)}</span>
      </Button>
    )
  );
}

function Panes({ passages }: { passages: PlacedPassage[] }): ReactNode {
  const { casesById } = useSuite();
  const [passageId] = useAddress('passage');
  const testCase = casesById.get(useAddress('case')[0]);
  const [requirementId] = useAddress('requirement');
  const selected = passages.findIndex(
    ({ passage, requirements }) =>
      passage.id === passageId || requirements.some(({ id }) => id === requirementId),
  );
  const inView =
    selected >= 0 ? selected : passages.findIndex((placed) => quotesOf(placed, testCase).length > 0);
  const title = t('Specification', '需求规格');
  return (
    <div className="workspace">
      <div className="pane specification-pane">
        <div className="pane-head">
          <h2 className="grow">{title}</h2>
          <NextGap passages={passages} after={inView} />
        </div>
        <VirtualList label={title} items={passages} keyOf={keyOf} height={64} reveal={inView} align="center">
          {(placed) => {
            const isSelected = placed === passages[selected];
            return (
              <PassageBlock
                placed={placed}
                quotes={quotesOf(placed, testCase)}
                isSelected={isSelected}
                onSelect={() => select(isSelected ? undefined : placed)}
              />
            );
          }}
        </VirtualList>
      </div>
      <CasesPane placed={passages[selected]} selected={testCase} />
    </div>
  );
}

/** The specification beside its cases. Selecting on either side shows what answers to it on the other. */
export function Workspace(): ReactNode {
  const [sections, requirements, unread] = [useList('sections'), useList('requirements'), useList('unread')];
  const passages = useMemo(
    () =>
      sections.data &&
      requirements.data &&
      unread.data &&
      layOut(sections.data, requirements.data, unread.data),
    [sections.data, requirements.data, unread.data],
  );
  const { error, refetch } = [requirements, unread].find(({ isError }) => isError) ?? sections;
  return <Loaded query={{ data: passages, error, refetch }}>{(all) => <Panes passages={all} />}</Loaded>;
}
