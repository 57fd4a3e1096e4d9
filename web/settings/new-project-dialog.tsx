import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { createProject } from '../api/projects.ts';
import { pagePath } from '../app/page-path.ts';
import { useKept } from '../state/kept.ts';
import { t } from '../text/language.ts';
import { FormDialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/text-field.tsx';

const BLANK: { name: string; id?: string } = { name: '' };

function idFrom(name: string): string {
  return (name.toLowerCase().match(/[a-z0-9]+/g) ?? []).join('-').slice(0, 63);
}

export function NewProjectDialog({ onClose }: { onClose(): void }): ReactNode {
  const [, navigate] = useLocation();
  const [draft, keptDraft] = useKept('project', BLANK);
  const { name, id = idFrom(name) } = draft;
  const creating = useMutation({
    mutationFn: () => createProject({ id, name }),
    onSuccess(project) {
      navigate(pagePath(project.id));
      keptDraft.clear();
    },
  });
  return (
    <FormDialog
      title={t('New project', '新建项目')}
      onClose={onClose}
      submit={{ label: t('Create', '创建'), run: creating.mutate, isPending: creating.isPending }}
    >
      <TextField
        label={t('Name', '名称')}
        autoFocus
        isRequired
        value={name}
        onChange={(typed) => keptDraft.set({ ...draft, name: typed })}
      />
      <TextField
        label="ID"
        description={t(
          'Lower-case letters, digits, “-” and “_”. Addresses and roles use it, so it cannot change.',
          '可用小写字母、数字、“-”和“_”。地址和角色会用到它，创建后不可更改。',
        )}
        isRequired
        value={id}
        onChange={(typed) => keptDraft.set({ ...draft, id: typed })}
      />
    </FormDialog>
  );
}
