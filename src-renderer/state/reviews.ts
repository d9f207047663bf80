import type { ReturnedReview } from '../../src-main/workbench/projects/reviewing.ts';
import { count } from '../ui/format.ts';
import { call } from './bridge.svelte.ts';
import { undoAction } from './editing.ts';
import { chooseFiles, chooseToSave } from './files.ts';
import { notify } from './notices.svelte.ts';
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
  const changes = accepted.map(({ id, after }) => ({ id, target: after }));
  const drafts = await call('review.accept', { changes, comments: [...comments] });
  const rest = drafts > 0 ? ` ${count(drafts, 'segment')} with errors stayed open.` : '';
  notify(`Accepted ${count(changes.length, 'change')}.${rest}`, { action: undoAction });
}
