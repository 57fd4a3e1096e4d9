import type { Context } from 'hono';
import type { EstimateRequest, JobEstimate } from '../jobs/estimate-sources.ts';
import type { JobServices } from '../ports.ts';
import type { Caller } from './auth/caller.ts';
import type { FormFiles } from './http/form-files.ts';
import type { SignIn } from './schemas/service.ts';

/** An OpenID Connect issuer, such as a Cognito user pool. */
export interface Issuer {
  url: string;
  /** The client id, which a token must carry as `aud` or `client_id`. */
  audience: string;
  /** Found through the issuer's discovery document when absent. */
  jwksUrl?: string;
  /** The claim that lists grants such as "shop:developer". By default `cognito:groups` or `groups`. */
  groupsClaim?: string;
  /** Where a browser signs in. Also discovered when absent. */
  signIn?: SignIn;
}

/** `open` makes every caller an admin, and is only for a server that nobody else can reach. */
export type AuthSettings = 'open' | { secret?: string; issuer?: Issuer };

/** Links that carry their own proof, so that files need not pass through the API. Either may be a bare path. */
export interface FileLinks {
  /** The client posts `fields`, then its file as `file`. A file over `maxBytes` must be refused. */
  signUpload(upload: {
    key: string;
    maxBytes: number;
    seconds: number;
  }): Promise<{ url: string; fields: Record<string, string> }>;
  /** `disposition` is a whole Content-Disposition header, in ASCII. */
  signDownload(download: { key: string; disposition: string; seconds: number }): Promise<string>;
}

export interface HostLimits {
  /** The largest body that the host carries. A larger request gets a 413 that points to upload URLs. */
  bodyBytes: number;
  /** How long a response may stream, and how long it may keep a client waiting for its first byte. */
  streamMs?: number;
  silenceMs?: number;
  /** For each caller. 0 turns a limit off. */
  requestsPerMinute?: number;
  jobsPerTenMinutes?: number;
}

/** One request's outcome. `route` is the pattern, since a URL can hold a ticket or a file name. */
export interface RequestLog {
  method: string;
  route: string;
  status: number;
  milliseconds: number;
}

/** What a host gives to the HTTP app. */
export interface ApiPorts extends JobServices {
  auth: AuthSettings;
  links: FileLinks;
  limits: HostLimits;
  /** The WebSocket's address: a wss:// URL, or a path on this server. */
  socketUrl: string;
  /** `estimateSources`, run wherever the host keeps its document readers. */
  estimate(request: EstimateRequest): Promise<JobEstimate>;
  log(entry: RequestLog): void;
  /** An error that we did not foresee. The client gets only the reference. */
  logFault(fault: { route: string; reference: string; error: unknown }): void;
  /** Where one request's form puts its files. Without it they stay in memory. */
  formFiles?(): FormFiles;
  /** Whom to count a request against when it has no valid token. */
  clientAddress?(context: Context): string | undefined;
  /** Calls `wake` whenever the job logs an event, until told to stop. Without it the log is only polled. */
  watch?(jobId: string, wake: () => void): () => void;
  /** Answers a `heavy` route somewhere else, so that this process stays quick. */
  offload?(request: Request, caller: Caller): Promise<Response>;
  /** Set where offloaded requests arrive: the caller that came with this one, whose token is already verified. */
  offloadedCaller?(context: Context): Caller;
}
