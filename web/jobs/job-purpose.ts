import type { JobView } from '../../shared/api/schemas/jobs.ts';
import { t } from '../text/language.ts';

/** A dropped file's first job names its suite too, so the id alone does not tell. */
export function isRevision({ id, suiteId, suiteVersion }: JobView): boolean {
  return suiteId !== id && suiteVersion !== 1;
}

export function purposeOf(job: JobView): string {
  if (job.instructions) {
    return t(`Refine: ${job.instructions}`, `调整：${job.instructions}`);
  }
  return isRevision(job) ? t('Update a suite', '更新套件') : t('Generate a suite', '生成套件');
}
