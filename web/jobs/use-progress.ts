import { useEffect, useMemo, useState } from 'react';
import type { JobView } from '../../shared/api/schemas/jobs.ts';
import type { JobEvent } from '../../shared/domain/events.ts';
import { followJob } from '../api/follow-job.ts';
import { rereadJob } from '../api/jobs.ts';
import { type JobProgress, progressOf } from './progress.ts';

export function useProgress({ projectId, id, attempt }: JobView): { progress: JobProgress; isLive: boolean } {
  const [events, setEvents] = useState<JobEvent[]>([]);
  const [isLive, onConnection] = useState(true);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new attempt goes on after the log has ended.
  useEffect(() => {
    const leaving = new AbortController();
    const seen: JobEvent[] = [];
    function onEvents(arrived: JobEvent[]): void {
      seen.push(...arrived);
      setEvents([...seen]);
    }
    const job = { projectId, id };
    followJob(job, { signal: leaving.signal, onEvents, onConnection }).then(() => rereadJob(job));
    return () => leaving.abort();
  }, [projectId, id, attempt]);

  return { progress: useMemo(() => progressOf(events, attempt), [events, attempt]), isLive };
}
