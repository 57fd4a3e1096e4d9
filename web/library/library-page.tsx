import { useMutation } from '@tanstack/react-query';
import { Library, SearchX, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { LibraryCase } from '../../shared/library/library-case.ts';
import { deleteLibraryCase, importLibraryFile, useLibrary } from '../api/library.ts';
import { pagePath } from '../app/page-path.ts';
import { useProject } from '../app/project.ts';
import { CaseBody, Part } from '../cases/case-body.tsx';
import { CaseLine } from '../cases/case-marks.tsx';
import { useAddress } from '../state/use-address.ts';
import { dotted } from '../text/format.ts';
import { t } from '../text/language.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { Fold, NextPage } from '../ui/lists.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Note } from '../ui/note.tsx';
import { Empty, Page } from '../ui/page.tsx';
import { SearchField, useSearchWords } from '../ui/search-field.tsx';
import { importSummary } from './import-summary.ts';

function RemoveButton({ testCase }: { testCase: LibraryCase }): ReactNode {
  const projectId = useProject().id;
  const [isAsking, setAsking] = useState(false);
  const removing = useMutation({ mutationFn: () => deleteLibraryCase(projectId, testCase.id) });
  const label = t('Remove', '移除');
  return (
    <>
      <Button icon={Trash2} onPress={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <FormDialog
          title={t('Remove it from the library?', '从用例库中移除？')}
          onClose={() => setAsking(false)}
          submit={{ label, run: removing.mutate, isPending: removing.isPending, isDangerous: true }}
        >
          <strong>{testCase.title}</strong>
          <p className="muted">
            {t('It comes back only if it is imported again.', '移除后只能通过再次导入恢复。')}
          </p>
        </FormDialog>
      )}
    </>
  );
}

function Entry({ testCase }: { testCase: LibraryCase }): ReactNode {
  const project = useProject();
  const { externalId, module, feature, description, tags, origin, stale } = testCase;
  const summary = (
    <>
      <CaseLine id={externalId} testCase={testCase} />
      {stale && <Badge tone="warning">{t('Out of date', '已过时')}</Badge>}
    </>
  );
  return (
    <Fold summary={summary}>
      <div className="stack">
        <CaseBody content={testCase}>
          <Part name={t('Notes', '备注')}>{description}</Part>
        </CaseBody>
        <div className="row">
          <small className="grow">{dotted(...new Set([module, feature, ...tags]))}</small>
          {origin && (
            <Link
              href={`${pagePath(project.id, 'suites', origin.suiteId)}?${new URLSearchParams({ case: origin.caseId })}`}
            >
              {t('Open its origin', '打开来源用例')}
            </Link>
          )}
          {project.canEdit && <RemoveButton testCase={testCase} />}
        </div>
      </div>
    </Fold>
  );
}

function NothingFound({ isSearch }: { isSearch: boolean }): ReactNode {
  return isSearch ? (
    <Empty icon={SearchX} title={t('No case matches', '没有匹配的用例')} />
  ) : (
    <Empty
      icon={Library}
      title={t('The library is empty', '用例库为空')}
      text={t(
        'It takes cases from a suite, from a sheet, or from a test manager’s export.',
        '可从套件、表格或测试管理工具的导出文件中导入用例。',
      )}
    />
  );
}

export function LibraryPage(): ReactNode {
  const project = useProject();
  const [words, setWords] = useSearchWords();
  const [search] = useAddress('q');
  const query = useLibrary(project.id, search);
  const importing = useMutation({ mutationFn: (file: File) => importLibraryFile(project.id, file) });
  const actions = (
    <>
      <SearchField label={t('Search the library', '搜索用例库')} value={words} onChange={setWords} />
      {project.canEdit && (
        <FileButton isPending={importing.isPending} onFile={importing.mutate}>
          {t('Import a file', '导入文件')}
        </FileButton>
      )}
    </>
  );
  return (
    <Page
      title={t('Library', '用例库')}
      lead={t(
        'The project’s accepted cases. New suites leave out what is here.',
        '项目已采纳的用例。新套件会略去这里已有的用例。',
      )}
      actions={actions}
    >
      {importing.data && <Note tone="good" title={importSummary(importing.data)} />}
      <Loaded query={query}>
        {({ pages }) =>
          pages[0]?.cases.length ? (
            <div className="list">
              {pages.flatMap(({ cases }) =>
                cases.map((testCase) => <Entry key={testCase.id} testCase={testCase} />),
              )}
              <NextPage query={query} />
            </div>
          ) : (
            <NothingFound isSearch={search !== ''} />
          )
        }
      </Loaded>
    </Page>
  );
}
