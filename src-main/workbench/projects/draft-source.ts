import { messageOf } from '../../platform/errors.ts';
import type { DraftSource } from '../../store/projects/settings.ts';
import type { Assistant } from '../assist/bitext.ts';
import type { DraftEngine } from '../drafting/engine.ts';
import { ServerError } from '../drafting/servers/errors.ts';
import { openServerEngine, type ServerEngine } from '../drafting/servers/index.ts';
import { repairedDrafts } from '../drafting/servers/repaired.ts';
import { addressOf, hostForConsent, nameOf, type Server } from '../drafting/servers/server.ts';
import { agreedHost, setAgreedHost } from './consents.ts';
import type { OpenProject } from './project.ts';

/** Where the open project's drafts come from. `host` is the other computer that gets its text, if any. */
export type DraftsStatus =
  | { readonly state: 'own' }
  | { readonly state: 'file' }
  | { readonly state: 'ready' | 'unagreed'; readonly name: string; readonly host?: string }
  | {
      readonly state: 'stopped';
      readonly name: string;
      readonly host?: string;
      readonly message: string;
    };

/** The server that a project's source of drafts names, with the user's key for it. */
export function serverOf(source: DraftSource, key: string | undefined): Server | undefined {
  if (source.kind === 'openai')
    return { kind: 'openai', url: source.url, model: source.model, key };
  // A project may come from anyone, so it has no say in where the key for DeepL goes.
  const url = process.env.DEEPL_SERVER_URL;
  return source.kind === 'deepl' ? { kind: 'deepl', key: key ?? '', url } : undefined;
}

/** A server on this computer is recorded too, so that no project from a file can call one unasked. */
const recordedHost = (server: Server): string => hostForConsent(server) ?? addressOf(server).host;

/**
 * Records that the user chose this server, or none, for a project. One on another computer counts
 * only if `shownHost`, which the user agreed to, is the host that would get the text.
 */
export function agreeTo(projectId: string, server: Server | undefined, shownHost?: string): void {
  const isAgreed = server && [undefined, shownHost].includes(hostForConsent(server));
  setAgreedHost(projectId, isAgreed ? recordedHost(server) : undefined);
}

export interface ProjectDrafts {
  status(): DraftsStatus;
  /** Undefined unless the status is `ready`. Nothing else ever takes the server's place. */
  server(): DraftEngine['translate'] | undefined;
  /** Starts afresh if the source has changed, or pre-translation was paused or resumed. */
  follow(): void;
  /** Cancels what is pending, forgets any fault, and reads the consent and the key again. */
  restart(): void;
  close(): void;
}

interface DraftsOptions {
  keyFor(source: DraftSource): string | undefined;
  assistant(): Assistant;
  onStatus(status: DraftsStatus): void;
}

function statusOf(projectId: string, server: Server): DraftsStatus {
  const name = nameOf(server);
  if (server.kind === 'deepl' && !server.key)
    return { state: 'stopped', name, message: 'DeepL needs your key, in the project’s settings' };
  try {
    const isAgreed = agreedHost(projectId) === recordedHost(server);
    return { state: isAgreed ? 'ready' : 'unagreed', name, host: hostForConsent(server) };
  } catch (error) {
    return { state: 'stopped', name, message: messageOf(error) };
  }
}

/** Nothing is sent until a segment is asked for, and then only to the host that was agreed to. */
export function startProjectDrafts(
  project: OpenProject,
  { keyFor, assistant, onStatus }: DraftsOptions,
): ProjectDrafts {
  let status: DraftsStatus;
  let drafts: DraftEngine | undefined;
  let closing = new AbortController();
  let followed = '';
  const wanted = (): string =>
    JSON.stringify([project.settings.drafts, project.settings.pretranslate]);

  function connect(server: Server, signal: AbortSignal): DraftEngine {
    let opening: Promise<ServerEngine> | undefined;
    signal.addEventListener('abort', () => void opening?.then((engine) => engine.close(), String));
    const translate: ServerEngine['translate'] = async (request) => {
      signal.throwIfAborted();
      if (status.state === 'stopped') throw new Error(status.message);
      try {
        const engine = await (opening ??= openServerEngine(server, project.settings.pair));
        return await engine.translate({ ...request, signal });
      } catch (error) {
        signal.throwIfAborted();
        if (error instanceof ServerError && error.stopsRun && status.state === 'ready')
          onStatus((status = { ...status, state: 'stopped', message: error.message }));
        throw error;
      }
    };
    return repairedDrafts(server, { translate }, assistant);
  }

  function restart(): void {
    closing.abort();
    [closing, followed] = [new AbortController(), wanted()];
    const source = project.settings.drafts;
    const server = serverOf(source, keyFor(source));
    const state = source.kind === 'file' ? 'file' : 'own';
    status = server ? statusOf(project.id, server) : { state };
    drafts = server && status.state === 'ready' ? connect(server, closing.signal) : undefined;
    onStatus(status);
  }

  restart();
  return {
    status: () => status,
    server: () => (status.state === 'ready' ? drafts?.translate : undefined),
    follow: () => void (followed !== wanted() && restart()),
    restart,
    close: () => closing.abort(),
  };
}
