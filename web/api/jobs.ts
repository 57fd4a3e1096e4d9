import {
  type InfiniteData,
  skipToken,
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from '@tanstack/react-query';
import type { Estimate, JobPage, JobStatus, JobView, NewJob } from '../../shared/api/schemas/jobs.ts';
import { queryClient } from './query-client.ts';
import { get, post, projectPath, send } from './request.ts';

export type JobRef = Pick<JobView, 'projectId' | 'id'>;

const POLL_MS = 2000;

export function isUnderWay(job: Pick<JobView, 'status'> | undefined): boolean {
  return job?.status === 'queued' || job?.status === 'running';
}

export function hasSuite({ status }: JobView): boolean {
  return status === 'complete' || status === 'partial';
}

export function jobPath({ projectId, id }: JobRef, ...parts: string[]): string {
  return projectPath(projectId, 'jobs', id, ...parts);
}

/** Events do not carry the cost so far, so a job is read again while it runs. */
export function useJob(job: JobRef): UseQueryResult<JobStatus> {
  return useQuery({
    queryKey: ['job', job.projectId, job.id],
    queryFn: () => get<JobStatus>(jobPath(job)),
    refetchInterval: ({ state }) => isUnderWay(state.data) && POLL_MS,
    // The progress view says by itself that the connection is down.
    meta: { isQuiet: true },
  });
}

export function rereadJob({ projectId, id }: JobRef): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ['job', projectId, id] });
}

export function useJobs(projectId: string): UseInfiniteQueryResult<InfiniteData<JobPage>> {
  return useInfiniteQuery({
    queryKey: ['jobs', projectId],
    queryFn: ({ pageParam }) => get<JobPage>(projectPath(projectId, 'jobs'), { after: pageParam }),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    refetchInterval: ({ state }) => Boolean(state.data?.pages[0]?.jobs.some(isUnderWay)) && POLL_MS,
  });
}

export function useEstimate(projectId: string, job: NewJob | undefined): UseQueryResult<Estimate> {
  return useQuery({
    queryKey: ['estimate', projectId, job],
    queryFn: job ? () => post<Estimate>(projectPath(projectId, 'estimates'), job) : skipToken,
    staleTime: Infinity,
  });
}

let unanswered: { request: string; key: string } | undefined;

/** A request that is repeated because its answer was lost keeps its key, and so starts no second job. */
export async function startJob(path: string, body: unknown): Promise<JobView> {
  const request = JSON.stringify([path, body]);
  if (unanswered?.request !== request) {
    // randomUUID is missing from pages that are served over plain HTTP.
    unanswered = { request, key: crypto.getRandomValues(new Uint32Array(4)).join('-') };
  }
  const job = await send<JobView>('POST', path, body, { 'idempotency-key': unanswered.key });
  unanswered = undefined;
  return job;
}

export function submitJob(projectId: string, job: NewJob): Promise<JobView> {
  return startJob(projectPath(projectId, 'jobs'), job);
}

export async function cancelJob(job: JobRef): Promise<void> {
  await post(jobPath(job, 'cancel'));
  await rereadJob(job);
}

export async function resumeJob(job: JobRef, maxCostUsd?: number): Promise<void> {
  await post(jobPath(job, 'resume'), { maxCostUsd });
  await rereadJob(job);
}
