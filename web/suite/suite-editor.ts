import type { EditedView } from '../../shared/api/schemas/suites.ts';
import type { Edit } from '../../shared/domain/edits.ts';
import { failureOf } from '../../shared/domain/errors.ts';
import type { SuiteRef } from '../../shared/domain/version.ts';
import { saveEdits, undoVersion } from '../api/suite-changes.ts';
import { rereadSuite } from '../api/suites.ts';
import { kept } from '../state/kept.ts';
import { Signal } from '../state/signal.ts';
import { untilSaved } from '../state/warn-before-leaving.ts';
import { t } from '../text/language.ts';
import { showFailure, showSuccess } from '../ui/notices.tsx';

/** The versions that this tab made, the latest last. */
type Trail = Record<'undo' | 'redo', number[]>;

export const NO_TRAIL: Trail = { undo: [], redo: [] };

/** Saves a person's edits one after another, and remembers them for undo. */
export class SuiteEditor {
  private static readonly editors = new Map<string, SuiteEditor>();

  /** Edits that are on their way, which the page shows as if they were saved. */
  readonly pending = new Signal<Edit[][]>([]);
  readonly trailKey: string;
  private queue: Promise<unknown> = Promise.resolve();
  /** From "id@revision" to the revision that our own edit made of it. */
  private readonly successors = new Map<string, number>();

  private constructor(private readonly ref: SuiteRef) {
    this.trailKey = `trail.${ref.projectId}.${ref.id}`;
  }

  /** One for each suite, so that saving goes on when its page is left. */
  static of(ref: SuiteRef): SuiteEditor {
    const key = `${ref.projectId}/${ref.id}`;
    const editor = SuiteEditor.editors.get(key) ?? new SuiteEditor(ref);
    SuiteEditor.editors.set(key, editor);
    return editor;
  }

  /** Resolves with whether they were saved. If not, the user has been told why. */
  save(edits: Edit[], message?: string): Promise<boolean> {
    return this.inTurn(edits, async () => {
      const sent = edits.map((edit) => this.rebased(edit));
      const edited = await saveEdits(this.ref, sent);
      const revisions = new Map(edited.cases.map(({ id, revision }) => [id, revision]));
      for (const edit of sent) {
        if ('revision' in edit && revisions.get(edit.id) === edit.revision + 1) {
          this.successors.set(`${edit.id}@${edit.revision}`, edit.revision + 1);
        }
      }
      this.remember(edited);
      if (message) {
        showSuccess(message);
      }
    });
  }

  /** Makes a change the next one to undo. */
  remember({ changed, version }: EditedView): void {
    if (changed) {
      kept(this.trailKey, NO_TRAIL).update(({ undo }) => ({ undo: [...undo, version], redo: [] }));
    }
  }

  /** Resolves once nothing is on its way, so that an export or an import holds what the page shows. */
  async saved(): Promise<void> {
    await this.queue;
  }

  /** Redoing is undoing an undo. */
  step(direction: keyof Trail): Promise<boolean> {
    return this.inTurn([], async () => {
      const trail = kept(this.trailKey, NO_TRAIL);
      const before = trail.get();
      const last = before[direction].at(-1);
      if (last === undefined) {
        return;
      }
      const rest = { ...before, [direction]: before[direction].slice(0, -1) };
      const { version } = await undoVersion(this.ref, last).catch((error) => {
        // One that others have built on would bar the way to the earlier ones for ever.
        trail.set(failureOf(error).name === 'ConflictError' ? rest : before);
        throw error;
      });
      const back = direction === 'undo' ? 'redo' : 'undo';
      trail.set({ ...rest, [back]: [...rest[back], version] });
      showSuccess(direction === 'undo' ? t('Undone', '已撤销') : t('Redone', '已重做'));
    });
  }

  /** A quick second edit of a case names the revision from before the first. That is no conflict. */
  private rebased(edit: Edit): Edit {
    const next = 'revision' in edit && this.successors.get(`${edit.id}@${edit.revision}`);
    return next ? this.rebased({ ...edit, revision: next }) : edit;
  }

  private inTurn(edits: Edit[], work: () => Promise<void>): Promise<boolean> {
    this.pending.set([...this.pending.get(), edits]);
    const done = this.queue.then(work).then(
      () => true,
      async (error) => {
        showFailure(error);
        if (failureOf(error).name === 'ConflictError') {
          await rereadSuite(this.ref);
        }
        return false;
      },
    );
    this.queue = done;
    return untilSaved(done).finally(() =>
      this.pending.set(this.pending.get().filter((one) => one !== edits)),
    );
  }
}
