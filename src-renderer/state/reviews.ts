import type { ReturnedReview } from '../../src-main/workbench/projects/reviewing.ts';
import { count } from '../ui/format.ts';
import { call } from './bridge.svelte.ts';
import { chooseFiles, chooseToSave } from './files.ts';
import { notify } from './notices.svelte.ts';
import { notifyApplied } from './previews.svelte.ts';
import { project } from './project.svelte.ts';

const KINDS = {
  docx: { name: 'Word document', extensions: ['docx'] },
  xliff: { name: 'XLIFF', extensions: ['xlf', 'xliff'] },
};

export async function exportForReview(kind: keyof typeof KINDS): Promise<void> {
  const name = `${project.current?.settings.name} review.${KINDS[kind].extensions[0]}`;
  const to = await chooseToSave('Export for review', name, [KINDS[kind]]);
  if (!to) return;
  await call('review.export', { kind, to });
  notify(`Exported ${to.name}.`);
}

/** Undefined if no file is chosen. */
export async function chooseReview(): Promise<ReturnedReview | undefined> {
  const extensions = Object.values(KINDS).flatMap((kind) => kind.extensions);
  const [file] = await chooseFiles('Choose the reviewed file', [{ name: 'Reviews', extensions }]);
  return file && call('review.read', file);
}

export async function acceptReview(
  accepted: ReturnedReview['changes'],
  comments: ReturnedReview['comments'],
): Promise<void> {
  const changes = accepted.map(({ id, version, after }) => ({ id, version, target: after }));
  const applied = await call('review.accept', { changes, comments: [...comments] });
  const { withErrors } = applied;
  const rest = withErrors > 0 ? ` ${count(withErrors, 'segment')} with errors stayed open.` : '';
  notifyApplied('Accepted the changes to', applied, rest);
}
