import { tick } from 'svelte';
import type { Command } from '../state/commands.svelte.ts';
import { canDraft } from '../state/drafts.svelte.ts';
import { nextOfKind } from '../state/editing.ts';
import { checkAll, exportFindings, lookups } from '../state/lookups.svelte.ts';
import { notify } from '../state/notices.svelte.ts';
import { previewChange } from '../state/previews.svelte.ts';
import { changeProject, project } from '../state/project.svelte.ts';
import { checkReadiness, exportFiles, reviseFile } from '../state/project-files.ts';
import { readKeys, shownKeyedFile } from '../state/project-files.ts';
import { chooseReview, exportForReview } from '../state/reviews.ts';
import { rowOf } from '../state/rows.svelte.ts';
import { changeSettings, settings } from '../state/settings.svelte.ts';
import { redo, undo } from '../state/undo.ts';
import { activate, step, view } from '../state/view.svelte.ts';
import { openDialog } from './dialogs/state.svelte.ts';
import { selectedText } from './fields.svelte.ts';

const PAGE = 10;

/** The file that the grid shows, or null if it shows several. */
const shownFile = (): number | null =>
  project.files.length === 1 ? project.files[0]!.id : view.filter.fileId;

const activeFile = (): number | undefined => shownFile() ?? rowOf(view.activeId)?.fileId;

const move = (id: string, title: string, key: string, rows: number): Command => ({
  id: `move.${id}`,
  title,
  key,
  yieldsToFields: true,
  run: () => step(rows),
});

async function goToNext(kind: 'unconfirmed' | 'findings', none: string): Promise<void> {
  const id = await nextOfKind(kind);
  if (id === undefined) notify(none);
  else activate(id);
}

function showPanel(panel: typeof view.panel): void {
  view.panel = panel;
  if (!settings.showPanel) changeSettings({ showPanel: true });
}

/** With a selection the focus stays in the text. The same key then goes back to the terms. */
async function concordance(): Promise<void> {
  const text = selectedText();
  const isDone = view.panel === 'concordance' && [lookups.concordance.text, ''].includes(text);
  showPanel(isDone ? 'segment' : 'concordance');
  if (isDone) view.focus = {};
  else if (text) lookups.concordance.text = text;
  else await tick().then(() => document.querySelector<HTMLInputElement>('#concordance')?.select());
}

async function deliver(): Promise<void> {
  const fileId = shownFile();
  const readiness = await checkReadiness(fileId);
  if (Object.values(readiness).some(Boolean)) openDialog({ name: 'export', fileId, readiness });
  else await exportFiles(fileId);
}

const zoom = (by: number): void =>
  changeSettings({ textSize: Math.max(11, Math.min(30, settings.textSize + by)) });

const toggle = (name: 'showSpaces' | 'showPanel' | 'showPreview') => (): void =>
  changeSettings({ [name]: !settings[name] });

const isPretranslating = (): boolean => project.current?.settings.pretranslate ?? false;

export const EDITOR_COMMANDS: readonly Command[] = [
  {
    id: 'editor.undo',
    title: 'Undo',
    key: 'Ctrl+Z',
    yieldsToFields: true,
    run: () => undo(),
  },
  {
    id: 'editor.redo',
    title: 'Redo',
    key: 'Ctrl+Y',
    alias: 'Ctrl+Shift+Z',
    yieldsToFields: true,
    run: redo,
  },
  move('down', 'Go to the next segment', 'Ctrl+Down', 1),
  move('up', 'Go to the previous segment', 'Ctrl+Up', -1),
  move('pageDown', 'Go a page down', 'PageDown', PAGE),
  move('pageUp', 'Go a page up', 'PageUp', -PAGE),
  move('first', 'Go to the first segment', 'Ctrl+PageUp', -Infinity),
  move('last', 'Go to the last segment', 'Ctrl+PageDown', Infinity),
  {
    id: 'move.number',
    title: 'Go to a segment…',
    key: 'Ctrl+G',
    run: () => openDialog({ name: 'go to' }),
  },
  {
    id: 'move.unconfirmed',
    title: 'Go to the next unconfirmed segment',
    key: 'Alt+Down',
    yieldsToFields: true,
    run: () => goToNext('unconfirmed', 'No other segment is open.'),
  },
  {
    id: 'move.finding',
    title: 'Go to the next finding',
    key: 'F8',
    run: () => goToNext('findings', 'No other segment has a finding.'),
  },
  {
    id: 'editor.concordance',
    title: 'Search the memories',
    key: { trados: 'F3', memoq: 'Ctrl+K' },
    run: concordance,
  },
  {
    id: 'editor.replace',
    title: 'Find and replace…',
    key: 'Ctrl+H',
    run: () => openDialog({ name: 'replace', text: selectedText() }),
  },
  {
    id: 'findings.check',
    title: 'Check and list the findings',
    key: 'Shift+F8',
    run(): Promise<void> {
      showPanel('findings');
      return checkAll(shownFile());
    },
  },
  {
    id: 'findings.export',
    title: 'Export the findings…',
    run: () => exportFindings(shownFile(), project.current!.settings.name),
  },
  {
    id: 'terms.inDocument',
    title: 'Terms in this document…',
    run: () => openDialog({ name: 'document terms' }),
  },
  {
    id: 'editor.confirmAll',
    title: 'Confirm all the drafts shown…',
    run: () => previewChange({ action: 'confirm' }, view.ids ?? []),
  },
  {
    id: 'editor.lockAll',
    title: 'Lock all the segments shown…',
    run: () => previewChange({ action: 'lock' }, view.ids ?? []),
  },
  {
    id: 'editor.unlockAll',
    title: 'Unlock all the segments shown…',
    run: () => previewChange({ action: 'unlock' }, view.ids ?? []),
  },
  {
    id: 'editor.pretranslate',
    title: 'Pre-translate',
    when: () => !isPretranslating(),
    run: () => changeProject({ pretranslate: true }),
  },
  {
    id: 'editor.pause',
    title: 'Pause pre-translation',
    when: isPretranslating,
    run: () => changeProject({ pretranslate: false }),
  },
  {
    id: 'editor.redoMachine',
    title: 'Translate untouched drafts again…',
    when: canDraft,
    run: () => previewChange({ action: 'retranslate' }),
  },
  {
    id: 'project.export',
    title: 'Export the translation…',
    key: { trados: 'Shift+F12', memoq: 'Ctrl+Shift+E' },
    alias: 'Ctrl+Shift+E',
    run: deliver,
  },
  {
    id: 'review.exportDocx',
    title: 'Export for review as a Word table…',
    run: () => exportForReview('docx'),
  },
  {
    id: 'review.exportXliff',
    title: 'Export for review as XLIFF…',
    run: () => exportForReview('xliff'),
  },
  {
    id: 'review.import',
    title: 'Import a review…',
    run: () => chooseReview().then((review) => review && openDialog({ name: 'review', review })),
  },
  {
    id: 'project.revise',
    title: 'Update from a revised source…',
    when: () => activeFile() !== undefined,
    run: () => reviseFile(activeFile()!),
  },
  {
    id: 'project.keys',
    title: 'Choose the keys to translate…',
    when: () => shownKeyedFile() !== undefined,
    async run(): Promise<void> {
      const { id } = shownKeyedFile()!;
      openDialog({ name: 'keys', fileId: id, keys: await readKeys(id) });
    },
  },
  {
    id: 'view.spaces',
    title: 'Show or hide spaces',
    key: 'Ctrl+Shift+B',
    run: toggle('showSpaces'),
  },
  { id: 'view.panel', title: 'Show or hide the side panel', key: 'F10', run: toggle('showPanel') },
  {
    id: 'view.preview',
    title: 'Show or hide the preview',
    key: 'Ctrl+P',
    run: toggle('showPreview'),
  },
  { id: 'view.larger', title: 'Larger text', key: 'Ctrl++', alias: 'Ctrl+=', run: () => zoom(1) },
  { id: 'view.smaller', title: 'Smaller text', key: 'Ctrl+-', run: () => zoom(-1) },
];
