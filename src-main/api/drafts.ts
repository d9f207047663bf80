import { z } from 'zod';
import type { LocalServer } from '../workbench/drafting/servers/index.ts';
import type { DraftsStatus } from '../workbench/projects/draft-source.ts';
import { request } from './request.ts';

const url = z.string().trim().max(2000);

export const draftSource = z.union([
  z.object({ kind: z.enum(['own', 'file', 'deepl']) }),
  z.object({ kind: z.literal('openai'), url, model: z.string().trim().max(500) }),
]);

/** A key that was just typed. An empty one stands for the one that is kept. No answer holds a key. */
const key = z.string().trim().max(10_000);

/** What choosing a server would mean. */
export interface ServerFacts {
  /** The other computer that would get the text, if any. */
  readonly host: string | undefined;
  readonly isEncrypted: boolean;
  /** Whether the open project may send to that host already. */
  readonly isAgreed: boolean;
  readonly hasKey: boolean;
  readonly canStoreKeys: boolean;
}

/** Where a project's drafts come from. */
export const draftsRequests = {
  'drafts.status': request(z.void()).answers<DraftsStatus>(),
  /** Sends nothing, and answers null for a source that is no server. */
  'drafts.describe': request(z.object({ source: draftSource, key })).answers<ServerFacts | null>(),
  'drafts.findServers': request(z.void()).answers<LocalServer[]>(),
  'drafts.listModels': request(z.object({ url, key })).answers<string[]>(),
  /** Sets the open project's source. `agreedHost` is the one that the user saw and agreed to. */
  'drafts.choose': request(
    z.object({ source: draftSource, key, agreedHost: z.string().max(300).optional() }),
  ).answers(),
  'drafts.forgetKey': request(draftSource).answers(),
  /** Goes on after a server has stopped the run. */
  'drafts.retry': request(z.void()).answers(),
};

export interface DraftsEvents {
  'drafts.changed': DraftsStatus;
}
