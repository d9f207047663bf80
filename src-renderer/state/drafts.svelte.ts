import type { Answer, Input } from '../../src-main/api/messages.ts';
import type { DraftSource } from '../../src-main/store/projects/settings.ts';
import type { DraftsStatus } from '../../src-main/workbench/projects/draft-source.ts';
import { call, listen } from './bridge.svelte.ts';
import { attempt } from './notices.svelte.ts';
import { project } from './project.svelte.ts';
import { reviewAllRepairs } from './repairs.svelte.ts';

/** A source of drafts as a dialog holds it, with the key that was typed and the host agreed to. */
export type DraftsChoice = Input<'drafts.choose'>;

let status = $state.raw<DraftsStatus>({ state: 'own' });

listen('drafts.changed', (next) => (status = next));
void call('drafts.status').then((first) => (status = first));

/** Where the open project's drafts come from. */
export const draftsStatus = (): DraftsStatus => status;

/** Whether a draft can be asked for now: of the project's server if it names one, else of our own model. */
export const canDraft = (): boolean =>
  ('name' in status ? status : project.engine).state === 'ready';

/** The file's own targets are all there already, so their review begins at once. */
export async function chooseDrafts(choice: DraftsChoice): Promise<void> {
  await call('drafts.choose', choice);
  if (choice.source.kind === 'file') void attempt(reviewAllRepairs);
}

export const describeSource = (
  input: Input<'drafts.describe'>,
): Promise<Answer<'drafts.describe'>> => call('drafts.describe', input);
export const findServers = (): Promise<Answer<'drafts.findServers'>> => call('drafts.findServers');
export const listServerModels = (url: string, key: string): Promise<string[]> =>
  call('drafts.listModels', { url, key });
export const forgetKey = (source: DraftSource): Promise<void> => call('drafts.forgetKey', source);
export const retryDrafts = (): Promise<void> => call('drafts.retry');
