import { setTimeout as sleep } from 'node:timers/promises';
import { getCACertificates } from 'node:tls';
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
 * Makes an attempt until it succeeds or throws an InputError, with growing pauses for 40 seconds or
 * as long as the server asks. A server that was never reached is given up within a second.
 */
export async function withRetries<T>(
  attempt: () => Promise<T>,
  { signal, wasReached }: Retries,
): Promise<T> {
  for (let [retry, waited] = [0, 0]; ; retry++) {
    try {
      return await attempt();
    } catch (error) {
      signal?.throwIfAborted();
      const isUnavailable = error instanceof Unavailable;
      const pause = Math.max(isUnavailable ? error.askedMs : 0, 300 * 2 ** retry);
      const retries = error instanceof InputError ? 0 : isUnavailable || wasReached ? 7 : 2;
      if (retry >= retries || (waited += pause) > MAX_WAIT_MS) throw error;
      await sleep(pause, null, { signal });
    }
  }
}
