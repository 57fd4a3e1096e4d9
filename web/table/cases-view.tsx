import { Lightbulb, Plus, SearchX } from 'lucide-react';
import { type ReactNode, type RefObject, useEffect, useMemo, useRef } from 'react';
import { ToggleButton } from 'react-aria-components/ToggleButton';
import { useSearch } from 'wouter/use-browser-location';
import type { TestCase } from '../../shared/domain/test-case.ts';
import { CASE_STATUS_NAMES, TYPE_NAMES } from '../../shared/exporters/names.ts';
import { useProject } from '../app/project.ts';
import { addCase } from '../cases/case-editor.tsx';
import { changeAddress, useAddress } from '../state/use-address.ts';
import { useSuite } from '../suite/open-suite.tsx';
import { type Choice, choicesOf, named, t } from '../text/language.ts';
import { PRIORITY_NAMES } from '../text/names.ts';
import { Button } from '../ui/button.tsx';
import { Filter } from '../ui/choice-fields.tsx';
import { Empty } from '../ui/page.tsx';
import { SearchField, useSearchWords } from '../ui/search-field.tsx';
import { CaseGrid } from './case-grid.tsx';
import { CasePanel } from './case-panel.tsx';
import { FILTER_FIELDS, type Filters, findCases, prepareSearch, sortCases } from './find-cases.ts';
import { TableFoot } from './table-foot.tsx';
import { useSelection } from './use-selection.ts';

function useFilters(words: string): Filters {
  const {
    status = '',
    priority = '',
    type = '',
    module = '',
    assuming = '',
  } = Object.fromEntries(new URLSearchParams(useSearch()));
  return useMemo(
    () => ({ status, priority, type, module, assuming, words }),
    [status, priority, type, module, assuming, words],
  );
}

function useSlashToFocus(): RefObject<HTMLInputElement | null> {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (
        event.key === '/' &&
        event.target instanceof Element &&
        !event.target.closest('input:not([type=checkbox]), textarea, [role=dialog]')
      ) {
        event.preventDefault();
        input.current?.focus();
      }
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
  return input;
}

function filterChoices(cases: TestCase[]): Record<(typeof FILTER_FIELDS)[number], [string, Choice[]]> {
  const used = (field: 'type' | 'module'): string[] =>
    [...new Set(cases.map((one) => one[field]))].filter(Boolean);
  return {
    status: [t('Any status', '全部状态'), choicesOf(CASE_STATUS_NAMES)],
    priority: [t('Any priority', '全部优先级'), choicesOf(PRIORITY_NAMES)],
    type: [
      t('Any type', '全部类型'),
      used('type').map((value) => ({ value, label: named(TYPE_NAMES, value) })),
    ],
    module: [t('Any module', '全部模块'), used('module').map((value) => ({ value, label: value }))],
  };
}

function Toolbar({ filters, onSearch }: { filters: Filters; onSearch(words: string): void }): ReactNode {
  const { cases } = useSuite();
  const choices = useMemo(() => filterChoices(cases), [cases]);
  return (
    <div className="toolbar">
      <SearchField
        label={t('Search cases', '搜索用例')}
        value={filters.words}
        onChange={onSearch}
        inputRef={useSlashToFocus()}
      />
      {FILTER_FIELDS.map((field) => (
        <Filter
          key={field}
          label={choices[field][0]}
          choices={choices[field][1]}
          value={filters[field]}
          onChange={(value) => changeAddress({ [field]: value })}
        />
      ))}
      <ToggleButton
        className="button filter"
        isSelected={filters.assuming !== ''}
        onChange={(isOn) => changeAddress({ assuming: isOn ? 'yes' : undefined })}
      >
        <Lightbulb />
        {t('With assumptions', '含假设')}
      </ToggleButton>
      <span className="grow" />
      {useProject().canEdit && (
        <Button icon={Plus} onPress={() => addCase()}>
          {t('Add a case', '添加用例')}
        </Button>
      )}
    </div>
  );
}

export function CasesView(): ReactNode {
  const { cases, casesById } = useSuite();
  const [words, setWords] = useSearchWords();
  const filters = useFilters(words);
  const [sort] = useAddress('sort');
  const sorted = useMemo(() => sortCases(cases, sort), [cases, sort]);
  const shown = useMemo(() => findCases(sorted, filters), [sorted, filters]);
  const selection = useSelection(shown);
  const opened = casesById.get(useAddress('case')[0]);
  useEffect(() => {
    const afterDrawing = setTimeout(() => prepareSearch(cases), 50);
    return () => clearTimeout(afterDrawing);
  }, [cases]);

  function clearFilters(): void {
    setWords('');
    changeAddress(Object.fromEntries([...FILTER_FIELDS, 'assuming'].map((name) => [name, undefined])));
  }

  return (
    <div className="cases-view">
      <Toolbar filters={filters} onSearch={setWords} />
      <div className="cases-body">
        {shown.length > 0 ? (
          <CaseGrid cases={shown} selection={selection} />
        ) : (
          <Empty icon={SearchX} title={t('No case matches', '没有匹配的用例')}>
            {cases.length > 0 && <Button onPress={clearFilters}>{t('Clear the filters', '清除筛选')}</Button>}
          </Empty>
        )}
        {opened && <CasePanel testCase={opened} />}
      </div>
      <TableFoot shown={shown.length} selection={selection} />
    </div>
  );
}
