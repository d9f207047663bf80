/**
 * The only way to a translation server. The client libraries write requests and read replies, but
 * send through this, so no header, address, proxy or redirect of their choosing is ever used.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { Agent, request } from 'undici';
import { connection, pauseAskedBy } from '../../../platform/network.ts';
import { type Fault, ServerError } from './errors.ts';
import { addressOf, isThisComputer, type Server } from './server.ts';

export interface Patience {
  /** For one attempt, up to the reply's last byte. */
  readonly timeoutMs: number;
  readonly retries: number;
  /** The pause before the first retry. Each later one is twice as long. */
  readonly pauseMs: number;
}

export interface Connection {
  readonly host: string;
  /** Gives the body of a successful reply. Rejects with a `ServerError` or the signal's reason. */
  send(path: string, body?: string | URLSearchParams, signal?: AbortSignal): Promise<string>;
  close(): Promise<void>;
}

const MAX_REPLY_BYTES = 2 ** 21;
const MAX_PAUSE_MS = 60_000;
const RETRIED: readonly Fault[] = ['absent', 'busy', 'failed'];
/** The codes of a connection that was made, and then broke. */
const BROKEN = /^(?:ECONNRESET|EPIPE|UND_ERR_SOCKET|UND_ERR_RES_|HPE_)/;

/** A failure's status, the words in its body, and its fault. The first row that fits counts. */
const STATUSES: readonly (readonly [RegExp, RegExp | null, Fault])[] = [
  [/^3/, null, 'redirect'],
  [/402|456/, null, 'quota'],
  [/429/, /insufficient_quota/, 'quota'],
  [/401|403/, null, 'key'],
  [/400/, /\bapi[ _]key\b/i, 'key'],
  [/429|503|529/, null, 'busy'],
  [/413|414/, null, 'too-long'],
  [/400|500/, /context[ _](?:size|length|window)/i, 'too-long'],
  [/404/, /\bmodel/i, 'model'],
  [/400/, /model_not_found|model[^\n]{0,200}not (?:found|exist)|(?:valid|no) models?\b/i, 'model'],
  [/400/, /(?:source|target)_lang/, 'language'],
  [/404|405/, null, 'address'],
  [/408|^5/, null, 'failed'],
];

const faultOf = (status: number, body: string): Fault =>
  STATUSES.find(([code, words]) => code.test(`${status}`) && (words?.test(body) ?? true))?.[2] ??
  'rejected';

/** This computer is reached directly, and any other through the user's proxy, if there is one. */
export function connect(server: Server, { timeoutMs, retries, pauseMs }: Patience): Connection {
  const address = addressOf(server);
  const { host } = address;
  const key = server.key?.trim() ?? '';
  if (/[^!-~]/.test(key) || (!key && server.kind === 'deepl')) throw new ServerError(host, 'key');
  const scheme = server.kind === 'deepl' ? 'DeepL-Auth-Key' : 'Bearer';
  const dispatcher = isThisComputer(address) ? new Agent() : connection(address);

  async function attempt(path: string, body?: string | URLSearchParams, signal?: AbortSignal) {
    const timeout = AbortSignal.timeout(timeoutMs);
    const type = typeof body === 'string' ? 'json' : 'x-www-form-urlencoded';
    try {
      const reply = await request(address.href.replace(/\/$/, '') + path, {
        dispatcher,
        method: body ? 'POST' : 'GET',
        body: body?.toString(),
        headers: {
          'user-agent': 'Intarsia',
          ...(body && { 'content-type': `application/${type}` }),
          ...(key && { authorization: `${scheme} ${key}` }),
        },
        signal: AbortSignal.any(signal ? [signal, timeout] : [timeout]),
        headersTimeout: 0,
        bodyTimeout: 0,
      });
      const chunks: Buffer[] = [];
      let bytes = 0;
      for await (const chunk of reply.body) {
        if ((bytes += chunk.length) > MAX_REPLY_BYTES) throw new ServerError(host, 'endless');
        chunks.push(chunk);
      }
      const [status, text] = [reply.statusCode, Buffer.concat(chunks).toString()];
      if (status < 300) return { text };
      const fault = faultOf(status, text.slice(0, 2000));
      // A refusal of a key may quote a part of it.
      const detail = fault === 'key' ? '' : key ? text.replaceAll(key, '…') : text;
      return {
        error: new ServerError(host, fault, `status ${status}`, detail.slice(0, 500)),
        askedMs: pauseAskedBy(`${reply.headers['retry-after']}`),
      };
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof ServerError) throw error;
      if (timeout.aborted) throw new ServerError(host, 'slow');
      const { code = '' } = error as NodeJS.ErrnoException;
      return { error: new ServerError(host, BROKEN.test(code) ? 'failed' : 'absent', code) };
    }
  }

  return {
    host,
    async send(path, body, signal) {
      for (let retry = 0; ; retry++) {
        const { text, error, askedMs = 0 } = await attempt(path, body, signal);
        if (!error) return text;
        if (retry >= retries || askedMs > MAX_PAUSE_MS || !RETRIED.includes(error.fault))
          throw error;
        const pause = Math.max(askedMs, pauseMs * 2 ** retry);
        await sleep(pause, null, { signal }).catch(() => signal?.throwIfAborted());
      }
    },
    close: () => dispatcher.destroy(),
  };
}
