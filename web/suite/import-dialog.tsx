import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Imported } from '../../shared/api/schemas/library.ts';
import type { TestCase } from '../../shared/domain/test-case.ts';
import { importSuiteCases } from '../api/library.ts';
import { importSummary } from '../library/import-summary.ts';
import { caseCount, number, plural } from '../text/format.ts';
import { t } from '../text/language.ts';
import { ChoiceCards } from '../ui/choice-fields.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { showSuccess } from '../ui/notices.tsx';
import { useSuite } from './open-suite.tsx';

export function importLabel(count: number): string {
  return t(`Import ${plural(count, 'test')}`, `导入 ${number(count)} 条用例`);
}

export function currentCases(cases: TestCase[]): TestCase[] {
  return cases.filter(({ status }) => status === 'draft' || status === 'approved');
}

export function useImport(): UseMutationResult<Imported, Error, TestCase[]> {
  const { ref, editor } = useSuite();
  return useMutation({
    async mutationFn(cases) {
      await editor.saved();
      return importSuiteCases(
        ref,
        cases.map(({ id }) => id),
      );
    },
    onSuccess: (imported) => showSuccess(importSummary(imported)),
  });
}

export function ImportDialog({ onClose }: { onClose(): void }): ReactNode {
  const { cases } = useSuite();
  const groups = {
    approved: cases.filter(({ status }) => status === 'approved'),
    all: currentCases(cases),
  };
  const [group, setGroup] = useState<keyof typeof groups>(groups.approved.length > 0 ? 'approved' : 'all');
  const importing = useImport();
  const chosen = groups[group];
  return (
    <FormDialog
      title={t('Import to the library', '导入用例库')}
      onClose={onClose}
      submit={{
        label: importLabel(chosen.length),
        run: () => importing.mutate(chosen, { onSuccess: onClose }),
        isPending: importing.isPending,
        isDisabled: chosen.length === 0,
      }}
    >
      <ChoiceCards<typeof group>
        label={t('Which cases?', '导入哪些用例？')}
        value={group}
        onChange={setGroup}
        choices={[
          {
            value: 'approved',
            label: t('The approved', '仅已批准'),
            hint: caseCount(groups.approved.length),
          },
          { value: 'all', label: t('Drafts too', '包括草稿'), hint: caseCount(groups.all.length) },
        ]}
      />
      <p className="muted">
        {t(
          'Later suites leave out what the library already has. Importing a case again updates its copy.',
          '之后生成的套件会略去用例库中已有的用例。再次导入会更新库中的副本。',
        )}
      </p>
    </FormDialog>
  );
}
