/** The Hugging Face hub, or the mirror that `HF_ENDPOINT` names. */
import { fetch } from 'undici';
import { InputError } from '../../platform/errors.ts';
import { causeOf, connection, requireAvailable, withRetries } from '../../platform/network.ts';
import type { ModelFamily } from '../families/family.ts';
import { refusal, UNCOMPRESSED } from './download.ts';
import type { Expected } from './integrity.ts';

interface Published extends Expected {
  readonly commit: string;
}

export interface Revision {
  readonly repository: string;
  readonly revision: string;
}

const MAX_REDIRECTS = 5;

export function hubUrl({ repository, revision }: Revision, name: string): string {
  const hub = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
  return `${hub}/${repository}/resolve/${encodeURIComponent(revision)}/${name}`;
}

/** Sends a HEAD request. It follows redirects within the hub, but not the one to a large file's storage. */
async function head(url: string, signal?: AbortSignal) {
  const dispatcher = connection(url);
  const options = { method: 'HEAD', redirect: 'manual', dispatcher, signal } as const;
  async function ask(at: string) {
    const reply = await fetch(at, { ...options, headers: UNCOMPRESSED });
    requireAvailable(reply);
    return reply;
  }
  try {
    for (let [at, hops] = [url, 0]; ; hops++) {
      const { status, headers } = await withRetries(() => ask(at), { signal });
      const header = (name: string): string => headers.get(name) ?? '';
      const next = header('location') ? URL.parse(header('location'), at) : null;
      const staysHere = next?.origin === new URL(url).origin && !header('x-linked-size');
      if (!staysHere || hops === MAX_REDIRECTS) return { status, header };
      at = next.href;
    }
  } catch (error) {
    signal?.throwIfAborted();
    throw new InputError(url, `the server cannot be reached (${causeOf(error)})`);
  } finally {
    await dispatcher.destroy();
  }
}

/** Gives a file's size and hash, or undefined if the repository has no such file. */
async function lookUp(
  source: Revision,
  name: string,
  signal?: AbortSignal,
): Promise<Published | undefined> {
  const url = hubUrl(source, name);
  const { status, header } = await head(url, signal);
  if (status === 404) return undefined;
  // The hub answers alike for a repository that is private and one that does not exist.
  if (status === 401)
    throw new InputError(source.repository, 'the hub has no public model of this name');
  if (status >= 400) throw refusal(url, status);
  const hash = /\b(?:[0-9a-f]{64}|[0-9a-f]{40})\b/.exec(
    header('x-linked-etag') || header('etag'),
  )?.[0];
  // The length of a redirect is that of its own text.
  const bytes = Number(header('x-linked-size') || (status < 300 && header('content-length')));
  if (!hash || !(bytes > 0))
    throw new InputError(url, 'the server does not give its size and hash');
  return { name, bytes, hash, commit: header('x-repo-commit') || source.revision };
}

/** Lists a repository's files that its family reads, all at one commit. The family must have an importer. */
export async function lookUpModel(
  source: Revision,
  { weightFiles, importer }: ModelFamily,
  signal?: AbortSignal,
): Promise<Published[]> {
  const { title, requiredFiles, optionalFiles } = importer!;
  const config = await lookUp(source, requiredFiles[0]!, signal);
  if (!config) throw new InputError(source.repository, 'the hub has no public model of this name');
  // A branch may move while we ask.
  const pinned = { ...source, revision: config.commit };
  const names = [...requiredFiles.slice(1), ...weightFiles, ...optionalFiles];
  const found = await Promise.all(names.map((name) => lookUp(pinned, name, signal)));
  const files = [config, ...found.filter((file) => file !== undefined)];
  const weights = files.find(({ name }) => weightFiles.includes(name));
  if (!weights || !requiredFiles.every((name) => files.some((file) => file.name === name))) {
    throw new InputError(source.repository, `it lacks the files of a ${title} model`);
  }
  return files.filter((file) => file === weights || !weightFiles.includes(file.name));
}
