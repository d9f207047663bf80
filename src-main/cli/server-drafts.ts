/** `translate --drafts-from`. Naming a server on the command line is the consent to use it. */
import { existsSync, rmSync } from 'node:fs';
import type { LanguagePair } from '../text/language.ts';
import type { Assistant } from '../workbench/assist/bitext.ts';
import type { DraftEngine } from '../workbench/drafting/engine.ts';
import { ServerError } from '../workbench/drafting/servers/errors.ts';
import { openServerEngine, type ServerEngine } from '../workbench/drafting/servers/index.ts';
import { withJournal } from '../workbench/drafting/servers/journal.ts';
import { repairedDrafts } from '../workbench/drafting/servers/repaired.ts';
import { hostForConsent, type Server } from '../workbench/drafting/servers/server.ts';
import { installedAligner } from '../workbench/translators.ts';
import { UsageError } from './arguments.ts';
import { installedModel } from './installed-model.ts';
import { say } from './output.ts';

export const DRAFTS_FLAGS = {
  'drafts-from': { type: 'string' },
  'drafts-model': { type: 'string' },
} as const;

export const DRAFTS_USAGE = `  --drafts-from URL    take drafts from an OpenAI-compatible server; its key is INTARSIA_API_KEY
  --drafts-model NAME  the model on that server
  --drafts-from deepl  take drafts from DeepL; its key is DEEPL_AUTH_KEY`;

interface Flags {
  readonly 'drafts-from'?: string | undefined;
  readonly 'drafts-model'?: string | undefined;
  readonly engine: string;
  readonly offline: boolean;
}

function namedServer({ 'drafts-from': from, 'drafts-model': model }: Flags): Server | undefined {
  const { DEEPL_AUTH_KEY, DEEPL_SERVER_URL, INTARSIA_API_KEY } = process.env;
  if (from === undefined || from.toLowerCase() === 'deepl') {
    if (model !== undefined) throw new UsageError('--drafts-model goes with --drafts-from URL');
    if (from === undefined) return undefined;
    if (!DEEPL_AUTH_KEY?.trim()) throw new Error('set DEEPL_AUTH_KEY to your key for DeepL’s API');
    return { kind: 'deepl', key: DEEPL_AUTH_KEY, url: DEEPL_SERVER_URL };
  }
  if (!/^https?:\/\//i.test(from))
    throw new UsageError('--drafts-from takes deepl, or a URL such as http://localhost:11434/v1');
  if (!model) throw new UsageError('--drafts-from URL needs --drafts-model');
  return { kind: 'openai', url: from, model, key: INTARSIA_API_KEY };
}

/** The server that the flags name, if any. Nothing is sent. */
export function serverFrom(flags: Flags): Server | undefined {
  const server = namedServer(flags);
  if (server && flags.engine !== 'intrus')
    throw new UsageError('--drafts-from and --engine both name where drafts come from');
  const host = server && hostForConsent(server);
  if (host && flags.offline) throw new UsageError(`--offline forbids sending text to ${host}`);
  return server;
}

export interface ServerDrafts extends DraftEngine {
  /** The models that help with repairs. */
  readonly assistant: Assistant;
  /** Whether the server had a fault that would meet every segment. */
  readonly hasStopped: boolean;
  /** Throws that fault, and says how to go on. */
  requireRunning(): void;
  /** The document is written whole, so nothing is left to resume. */
  finish(): void;
  close(): Promise<void>;
}

/**
 * The installed models help with the repairs, and none is downloaded. For a document, whose copy is
 * `out`, the replies are kept beside it, and nothing more is sent once the server has stopped.
 */
export async function openServerDrafts(
  server: Server,
  pair: LanguagePair,
  { model, out }: { model: string | undefined; out: string | undefined },
): Promise<ServerDrafts> {
  const connected = await openServerEngine(server, pair);
  const own = await installedModel(pair, model);
  const aligner = installedAligner();
  const assistant = { pair, translate: own?.translate.bind(own), aligner };
  const journal = out && `${out}.drafts.jsonl`;
  const host = hostForConsent(server);
  if (host) say(`The text is sent to ${host}.`);

  let fault: ServerError | undefined;
  const watched: Pick<ServerEngine, 'translate'> = {
    async translate(request) {
      if (fault && journal) throw fault;
      return connected.translate(request).catch((error: unknown) => {
        if (error instanceof ServerError && error.stopsRun) fault ??= error;
        throw error;
      });
    },
  };
  const engine = journal ? withJournal(watched, journal, server, pair) : watched;
  return {
    ...repairedDrafts(server, engine, () => assistant),
    assistant,
    get hasStopped() {
      return fault !== undefined;
    },
    requireRunning() {
      if (!fault) return;
      const resuming = `\nThe drafts so far are in ${journal}. The same command goes on from there.`;
      throw new Error(fault.message + (journal && existsSync(journal) ? resuming : ''));
    },
    finish: () => void (journal && rmSync(journal, { force: true })),
    close: async () =>
      void (await Promise.all([connected.close(), own?.close(), aligner?.close()])),
  };
}
