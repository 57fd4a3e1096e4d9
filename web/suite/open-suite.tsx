import type { UseQueryResult } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useMemo } from 'react';
import type { CaseView } from '../../shared/api/schemas/suites.ts';
import type { Edit } from '../../shared/domain/edits.ts';
import { groupBy } from '../../shared/domain/group-by.ts';
import type { SuiteRef } from '../../shared/domain/version.ts';
import { type StoredSuite, type SuiteLists, useStoredSuite, useVersionList } from '../api/suites.ts';
import { pagePath } from '../app/page-path.ts';
import { useProject } from '../app/project.ts';
import { useSignal } from '../state/signal.ts';
import { Loaded } from '../ui/loaded.tsx';
import { SuiteEditor } from './suite-editor.ts';

interface OpenSuite extends StoredSuite {
  ref: SuiteRef;
  editor: SuiteEditor;
  casesById: Map<string, CaseView>;
  /** The address of one of its views. The workspace is the one with no name. */
  viewPath(view?: string, query?: Record<string, string>): string;
}

const SuiteContext = createContext<OpenSuite | undefined>(undefined);

export function useSuite(): OpenSuite {
  const open = use(SuiteContext);
  if (!open) {
    throw new Error('No suite is open.');
  }
  return open;
}

/** Whether an edit of this case is on its way. */
export function useIsSaving(id: string): boolean {
  return useSignal(useSuite().editor.pending).some((edits) =>
    edits.some((edit) => 'id' in edit && edit.id === id),
  );
}

const UNTOUCHED_BY_EDITS = /^(sections|unread|reviews|changes)/;

export function useList<Name extends keyof SuiteLists>(name: Name): UseQueryResult<SuiteLists[Name]> {
  const { ref, suite, readAt } = useSuite();
  return useVersionList(ref, name, UNTOUCHED_BY_EDITS.test(name) ? readAt : suite.version);
}

function foreseen(testCase: CaseView, edit: Edit): CaseView {
  if (edit.action === 'change') {
    return { ...testCase, ...edit.fields };
  }
  return edit.action === 'set-status' ? { ...testCase, status: edit.status } : testCase;
}

/** Shows what is quick to foresee of the edits that are still on their way. */
function withPending(cases: CaseView[], edits: Edit[]): CaseView[] {
  const byCase = groupBy(edits, (edit) => ('id' in edit ? edit.id : undefined));
  return cases.map((one) => byCase.get(one.id)?.reduce(foreseen, one) ?? one);
}

function Provider({ stored, children }: { stored: StoredSuite; children: ReactNode }): ReactNode {
  const projectId = useProject().id;
  const editor = SuiteEditor.of({ projectId, id: stored.suite.id });
  const pending = useSignal(editor.pending);
  const open = useMemo((): OpenSuite => {
    const { suite } = stored;
    const cases = withPending(stored.cases, pending.flat());
    return {
      ...stored,
      cases,
      editor,
      ref: { projectId, id: suite.id },
      casesById: new Map(cases.map((testCase) => [testCase.id, testCase])),
      viewPath: (view, query) =>
        pagePath(projectId, 'suites', suite.id, ...(view ? [view] : [])) +
        (query ? `?${new URLSearchParams(query)}` : ''),
    };
  }, [stored, pending, editor, projectId]);
  return <SuiteContext value={open}>{children}</SuiteContext>;
}

/** Loads a suite for the components inside it. */
export function WithSuite({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const query = useStoredSuite({ projectId: useProject().id, id });
  return <Loaded query={query}>{(stored) => <Provider stored={stored}>{children}</Provider>}</Loaded>;
}
