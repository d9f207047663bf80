import { setTimeout as sleep } from 'node:timers/promises';
import { getCACertificates } from 'node:tls';
import pRetry from 'p-retry';
import { EnvHttpProxyAgent, type Headers } from 'undici';
import { InputError, messageOf } from './errors.ts';
import { systemProxy } from './proxy.ts';

export const causeOf = (error: unknown): string => messageOf((error as Error).cause ?? error);

/** Makes a dispatcher that uses the user's proxy for this address. The caller destroys it. */
export function connection(url: string | URL): EnvHttpProxyAgent {
  // A company's own authority is in the system's store; an installed app ignores NODE_EXTRA_CA_CERTS.
  const tls = { ca: [...new Set([...getCACertificates(), ...getCACertificates('system')])] };
  const timeouts = { headersTimeout: 60_000, bodyTimeout: 60_000 };
  const proxy = systemProxy(new URL(url));
  const proxies = proxy && { httpProxy: proxy, httpsProxy: proxy };
  return new EnvHttpProxyAgent({ ...timeouts, ...proxies, connect: tls, requestTls: tls });
}

/** Reads Retry-After, which is a number of seconds or a date. */
export const pauseAskedBy = (header: string): number =>
  (/^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0;

/** A reply that asks for another try later. */
class Unavailable extends Error {
  askedMs = 0;
}

/** Throws what `withRetries` waits for, if the reply is of that kind. */
export function requireAvailable({ status, headers }: { status: number; headers: Headers }): void {
  if (status < 500 && status !== 429 && status !== 408) return;
  // The hub's RateLimit has the seconds until the allowance is renewed: "resolvers";r=0;t=55
  const renewal = status === 429 && /\bt\s*=\s*(\d+)/.exec(headers.get('ratelimit') ?? '')?.[1];
  const askedMs = pauseAskedBy(headers.get('retry-after') ?? (renewal || ''));
  throw Object.assign(new Unavailable(`the server answered ${status}`), { askedMs });
}

/** The hub counts requests in windows of five minutes. */
const MAX_WAIT_MS = 330_000;

interface Retries {
  readonly signal?: AbortSignal | undefined;
  /** Whether the server has answered before, so that the network is probably only interrupted. */
  readonly wasReached?: boolean;
}

/**
 * Makes an attempt until it succeeds or throws an InputError, with growing pauses for 40 seconds,
 * besides those that the server asks for. A server that was never reached is given up within a second.
 */
export function withRetries<T>(
  attempt: () => Promise<T>,
  { signal, wasReached = false }: Retries,
): Promise<T> {
  let waitedMs = 0;
  return pRetry(attempt, {
    retries: 7,
    minTimeout: 300,
    signal,
    onFailedAttempt: () => signal?.throwIfAborted(),
    async shouldRetry({ error, retriesConsumed }) {
      if (error instanceof InputError) return false;
      if (!(error instanceof Unavailable)) return wasReached || retriesConsumed < 2;
      const pause = Math.max(0, error.askedMs);
      return (waitedMs += pause) <= MAX_WAIT_MS && sleep(pause, true, { signal });
    },
  });
}
