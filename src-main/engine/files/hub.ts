/** The Hugging Face hub, or the mirror that `HF_ENDPOINT` names. */
import { fetch } from 'undici';
import { InputError } from '../../platform/errors.ts';
import type { ModelFamily } from '../families/family.ts';
import { causeOf, connection, refusal, UNCOMPRESSED } from './download.ts';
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
  const dispatcher = connection();
  const options = { method: 'HEAD', redirect: 'manual', dispatcher, signal } as const;
  try {
    for (let [at, hops] = [url, 0]; ; hops++) {
      const { status, headers } = await fetch(at, { ...options, headers: UNCOMPRESSED });
      const location = headers.get('location') ?? '';
      const staysHere = /^\/(?!\/)/.test(location) && hops < MAX_REDIRECTS;
      if (!staysHere) return { status, header: (name: string) => headers.get(name) ?? '' };
      at = new URL(location, at).href;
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
  const bytes = Number(header('x-linked-size') || header('content-length'));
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
