/** What names a translation server, and what it is asked. Nothing here uses the network. */
import type { Segment } from '../../../text/segment.ts';
import type { EngineRequest } from '../engine.ts';
import { ServerError } from './errors.ts';

export interface ChatServer {
  readonly kind: 'openai';
  /** It usually ends in `/v1`. */
  readonly url: string;
  readonly model: string;
  readonly key?: string | undefined;
}

export interface DeepLServer {
  readonly kind: 'deepl';
  readonly key: string;
  /** Without it, the key says whether DeepL's free or its paid server is meant. */
  readonly url?: string | undefined;
}

export type Server = ChatServer | DeepLServer;

export interface ServerRequest extends EngineRequest {
  /** The nearest memory matches, the best first. */
  readonly matches?: readonly { readonly source: Segment; readonly target: Segment }[] | undefined;
  /** The source text before and after the segment. */
  readonly neighbours?: { readonly before?: string; readonly after?: string } | undefined;
  readonly signal?: AbortSignal | undefined;
}

const NEIGHBOUR_CHARACTERS = 500;

/** As much of the neighbours as is sent. */
export const neighboursOf = ({ neighbours }: ServerRequest): { before: string; after: string } => ({
  before: (neighbours?.before ?? '').slice(-NEIGHBOUR_CHARACTERS).toWellFormed(),
  after: (neighbours?.after ?? '').slice(0, NEIGHBOUR_CHARACTERS).toWellFormed(),
});

/** The form of address to ask for, if any. An impersonal draft is made here, from a formal one. */
export const formalityOf = ({ guidance }: ServerRequest): 'formal' | 'informal' | undefined =>
  guidance?.address && (guidance.address === 'informal' ? 'informal' : 'formal');

/** Throws a `ServerError` for a bad address, without quoting it: it may hold a password. */
export function addressOf({ kind, url, key }: Server): URL {
  const deepl = `https://api${key?.trim().endsWith(':fx') ? '-free' : ''}.deepl.com`;
  const address = URL.parse(url || (kind === 'deepl' ? deepl : ''));
  if (!address || !/^https?:$/.test(address.protocol))
    throw new ServerError('The address', 'address', 'it must begin with http:// or https://');
  if (address.username || address.password || address.search || address.hash)
    throw new ServerError(address.host, 'address', 'it must hold no user, password or query');
  return address;
}

/** Whether a URL names this computer beyond doubt. No name is looked up. */
export function isThisComputer(url: string | URL): boolean {
  const name = URL.parse(`${url}`)?.hostname ?? '';
  return /^(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(name);
}

/** Ollama passes the requests for such a model on to its makers' computers. */
export const isCloudModel = (model: string): boolean => /[:-]cloud$/i.test(model);

/** The host to name in the user's consent, or undefined if the text stays on this computer. */
export function hostForConsent(server: Server): string | undefined {
  const address = addressOf(server);
  if (!isThisComputer(address)) return address.host;
  return server.kind === 'openai' && isCloudModel(server.model) ? 'ollama.com' : undefined;
}

/** What a server is called in the window and in a segment's record. It names no address. */
export const nameOf = (server: Server): string =>
  server.kind === 'deepl' ? 'DeepL' : server.model.split(/[/\\]/).at(-1) || server.model;
