/** Drafts from a server. The network's libraries are loaded only when one of these is called. */
import type { Translation } from '../../../decoding/translator.ts';
import { locateTerms } from '../../../terms/locate.ts';
import type { LanguagePair } from '../../../text/language.ts';
import { type Segment, trimmed, withEdges } from '../../../text/segment.ts';
import { spacedText } from '../../../text/words.ts';
import type { DraftEngine } from '../engine.ts';
import type { Patience } from './connection.ts';
import { ServerError } from './errors.ts';
import { faultOf, warningsOf } from './guards.ts';
import { hasSoundTags, placeTags } from './markup.ts';
import { queueFor } from './queue.ts';
import { hostForConsent, isCloudModel, type Server, type ServerRequest } from './server.ts';

export interface ServerEngine extends DraftEngine {
  /**
   * The translation has every tag, but may lack terms. Rejects with a `ServerError`, or with the
   * signal's reason. Any number of requests may be pending.
   */
  translate(request: ServerRequest): Promise<Translation>;
  /** Cancels what is pending. */
  close(): Promise<void>;
}

const PATIENCE: Patience = { timeoutMs: 180_000, retries: 4, pauseMs: 500 };
const MAX_CHARACTERS = 20_000;
const MAX_TAGS = 1000;

function withPlacedTags({ source, terms }: ServerRequest, reply: Segment, pair: LanguagePair) {
  const { found } = locateTerms(terms, reply.text, pair);
  const anchors = terms.flatMap((term, at) =>
    found[at] ? [{ source: term, target: found[at] }] : [],
  );
  return placeTags(source, reply, anchors);
}

/**
 * Sends nothing until a segment is asked for. The caller has the user's consent, if
 * `hostForConsent` names a host. Rejects with a `ServerError` if the address or key is malformed.
 */
export async function openServerEngine(
  server: Server,
  pair: LanguagePair,
  options: Partial<Patience> & { readonly concurrency?: number } = {},
): Promise<ServerEngine> {
  const connection = (await import('./connection.ts')).connect(server, { ...PATIENCE, ...options });
  const protocol =
    server.kind === 'deepl'
      ? (await import('./deepl.ts')).deeplProtocol(connection, pair)
      : (await import('./chat.ts')).chatProtocol(connection, server.model, pair);
  const { host } = connection;
  const closing = new AbortController();
  const concurrency = options.concurrency ?? (hostForConsent(server) ? 4 : 2);
  const ask = queueFor(protocol, { host, concurrency, closed: closing.signal });

  return {
    async translate(request) {
      const { source, prefix, keep } = request;
      if (prefix || keep?.length) throw new ServerError(host, 'dictated');
      if (!/\p{L}/u.test(source.text)) return { target: source, warnings: [], doubts: [] };
      if (source.text.length > MAX_CHARACTERS || source.tags.length > MAX_TAGS)
        throw new ServerError(host, 'too-long');

      const reply = trimmed(await ask(request));
      const [from, to] = [spacedText(source).trim(), spacedText(reply).trim()];
      const exchange = { source: from, reply: to, request, pair };
      const fault = faultOf(exchange);
      if (fault) throw new ServerError(host, fault);
      const warnings = warningsOf(exchange, server.kind === 'openai');
      let target = withEdges(reply, source);
      if (!hasSoundTags(source, target)) {
        target = withPlacedTags(request, target, pair);
        const message = 'The server lost, doubled or crossed tags. Check where they now stand.';
        warnings.push({ kind: 'machine', message });
      }
      return { target, warnings, doubts: warnings.map(({ message }) => message) };
    },
    async close() {
      closing.abort();
      await connection.close();
    },
  };
}

/** The names of an OpenAI-compatible server's models. Rejects with a `ServerError`. */
export async function listModels(
  { url, key }: { readonly url: string; readonly key?: string | undefined },
  { signal, timeoutMs = 10_000 }: { signal?: AbortSignal; timeoutMs?: number } = {},
): Promise<string[]> {
  const [{ connect }, { modelsOf }] = [await import('./connection.ts'), await import('./chat.ts')];
  const patience = { ...PATIENCE, timeoutMs, retries: 0 };
  const connection = connect({ kind: 'openai', url, key, model: '' }, patience);
  return modelsOf(connection, signal).finally(() => connection.close());
}

export interface LocalServer {
  /** The program whose usual port it has. */
  readonly name: string;
  readonly url: string;
  /** Those that write text on this computer. */
  readonly models: readonly string[];
  /** It lists its models only to somebody who has its key. */
  readonly needsKey: boolean;
}

const USUAL_PORTS = { 'llama.cpp': [9931, 8080], Ollama: [11434], 'LM Studio': [1234] };

/** Asks these ports of this computer for their models, and sends nothing else. */
export async function findLocalServers(
  ports: Readonly<Record<string, readonly number[]>> = USUAL_PORTS,
  timeoutMs = 3000,
): Promise<LocalServer[]> {
  async function look(name: string, port: number): Promise<LocalServer[]> {
    const url = `http://127.0.0.1:${port}/v1`;
    try {
      const all = await listModels({ url }, { timeoutMs });
      const models = all.filter((model) => !isCloudModel(model) && !/embed/i.test(model));
      return [{ name, url, models, needsKey: false }];
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      return error.fault === 'key' ? [{ name, url, models: [], needsKey: true }] : [];
    }
  }
  const looks = Object.entries(ports).flatMap(([name, all]) => all.map((port) => look(name, port)));
  return (await Promise.all(looks)).flat();
}
