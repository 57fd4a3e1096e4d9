import type { Context } from 'hono';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { RateLimitError } from './errors.ts';

/** Counts one request against `client`, and throws once there have been too many. */
export type RateLimit = (context: Context, client: string) => Promise<void>;

export function rateLimit(what: string, limit: number, seconds: number): RateLimit {
  if (limit === 0) {
    return async () => undefined;
  }
  const limiter = new RateLimiterMemory({ points: limit, duration: seconds });
  return async (context, client) => {
    const used = await limiter.consume(client).catch((refusal: RateLimiterRes) => refusal);
    const reset = Math.ceil(used.msBeforeNext / 1000);
    context.header('RateLimit-Policy', `${limit};w=${seconds}`);
    context.header('RateLimit', `limit=${limit}, remaining=${used.remainingPoints}, reset=${reset}`);
    if (used.consumedPoints > limit) {
      context.header('Retry-After', String(reset));
      throw new RateLimitError(`Too many ${what}. Try again in ${reset} seconds.`);
    }
  };
}
