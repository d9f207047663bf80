import type { MenuBar } from '../../src-main/api/shell.ts';
import { call, listen } from './bridge.svelte.ts';
import { allCommands, boundKey, canRun, runCommand, type Command } from './commands.svelte.ts';
import { acceleratorOf } from './mac-keys.ts';
import { notify } from './notices.svelte.ts';

/** The groups of each menu, as ids of commands. One that ends in a dot stands for all it begins. */
const MENUS: Readonly<Record<string, readonly string[]>> = {
  File: [
    'projects.',
    'project.addFiles project.revise project.settings',
    'project.export project.pack project.packWhole review.',
    'termbases.new termbases.import termbases.export. memories.import memories.export reports.export',
    'backups.',
    'app.preferences app.quit',
  ],
  Edit: [
    'editor.undo editor.redo termbases.undo termbases.redo',
    'editor.replace editor.concordance filter.focus termbases.search memories.search',
    'terms.add terms.inDocument termbases.newConcept',
  ],
  Segment: ['segment.'],
  Translation: [
    'editor.pretranslate editor.pause editor.redoMachine',
    'assist.keep assist.refill assist.repairMatch assist.complete assist.replay',
    'assist.wordAlternatives assist.segmentAlternatives',
    'assist.release assist.changeTerm assist.repairTerms',
    'editor.confirmAll editor.lockAll editor.unlockAll',
    'findings.',
  ],
  View: ['go.', 'move.number move.unconfirmed move.finding', 'view.'],
  Help: ['app.palette', 'app.diagnostics app.update app.about'],
};

const named = (name: string): Command[] =>
  allCommands().filter(({ id }) => (name.endsWith('.') ? id.startsWith(name) : id === name));

function menuBar(): MenuBar {
  return Object.entries(MENUS).map(([title, groups]) => ({
    title,
    groups: groups.map((group) =>
      group
        .split(' ')
        .flatMap(named)
        .map((x) => ({
          id: x.id,
          title: x.title,
          key: acceleratorOf(boundKey(x)),
          enabled: canRun(x),
        })),
    ),
  }));
}

/** Keeps the menu bar in step with the commands on offer, while the calling component is mounted. */
export function offerMenuBar(): void {
  // As text, it changes only when the menu does.
  const text = $derived(JSON.stringify(menuBar()));
  $effect(() => void call('menu.show', JSON.parse(text) as MenuBar));
  $effect(() =>
    listen('menu.chosen', (id) => {
      if (!document.querySelector('dialog[open]')) runCommand(id);
    }),
  );
}

export const checkForUpdates = (): Promise<void> => call('app.update');

export const showAbout = (): Promise<void> => call('app.about');

export async function copyDiagnostics(): Promise<void> {
  await call('app.copyDiagnostics');
  notify('The diagnostics are on the clipboard. They hold no text from your documents.');
}
