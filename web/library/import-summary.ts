import type { Imported } from '../../shared/api/schemas/library.ts';
import { number } from '../text/format.ts';
import { t } from '../text/language.ts';

export function importSummary(imported: Imported): string {
  const [added, updated, unchanged] = [imported.added, imported.updated, imported.unchanged].map(number);
  return t(
    `Library: ${added} added, ${updated} updated, ${unchanged} already there.`,
    `用例库：新增 ${added} 条，更新 ${updated} 条，已存在 ${unchanged} 条。`,
  );
}
