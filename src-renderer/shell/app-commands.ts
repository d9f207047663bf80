import type { Command } from '../state/commands.svelte.ts';
import { dialogs } from '../state/dialogs.svelte.ts';
import { checkForUpdates, copyDiagnostics, showAbout } from '../state/menu.svelte.ts';
import { navigation } from '../state/navigation.svelte.ts';
import { project } from '../state/project.svelte.ts';
import { addDocuments } from '../state/project-files.ts';
import { backUpNow, openExample, startProject } from '../state/projects.ts';
import { openPackedProject, packProject } from '../state/projects.ts';
import { quit } from '../state/settings.svelte.ts';
import { SCREENS } from './screens.ts';

const show =
  (name: 'palette' | 'preferences' | 'project settings' | 'backups' | 'bin') => (): void => {
    dialogs.open = { name };
  };

const hasProject = (): boolean => project.current !== null;

/** The commands that hold on every screen. */
export const APP_COMMANDS: readonly Command[] = [
  {
    id: 'app.palette',
    title: 'Show all commands',
    key: 'Ctrl+Shift+P',
    alias: 'F1',
    run: show('palette'),
  },
  { id: 'app.preferences', title: 'Preferences and keys…', run: show('preferences') },
  { id: 'app.diagnostics', title: 'Copy diagnostics', run: copyDiagnostics },
  { id: 'app.update', title: 'Check for updates…', run: checkForUpdates },
  { id: 'app.about', title: 'About Intarsia', run: showAbout },
  { id: 'app.quit', title: 'Quit', key: 'Ctrl+Q', run: quit },
  {
    id: 'projects.new',
    title: 'New project…',
    key: 'Ctrl+N',
    alias: 'Ctrl+O',
    run: () => startProject(),
  },
  { id: 'projects.example', title: 'Open the example', run: openExample },
  { id: 'projects.unpack', title: 'Open a project file…', run: openPackedProject },
  {
    id: 'project.pack',
    title: 'Save the project as one file…',
    when: hasProject,
    run: () => packProject(false),
  },
  {
    id: 'project.packWhole',
    title: 'Save the project with its whole memories…',
    when: hasProject,
    run: () => packProject(true),
  },
  { id: 'backups.show', title: 'Backups…', run: show('backups') },
  { id: 'backups.bin', title: 'Bin of deleted projects…', run: show('bin') },
  { id: 'backups.make', title: 'Back up the project now', when: hasProject, run: backUpNow },
  {
    id: 'project.settings',
    title: 'Project settings…',
    when: hasProject,
    run: show('project settings'),
  },
  { id: 'project.addFiles', title: 'Add files…', when: hasProject, run: addDocuments },
  ...SCREENS.map(({ id, title }, index) => ({
    id: `go.${id}`,
    title: `Go to ${title}`,
    key: `Alt+${index + 1}`,
    run: () => (navigation.screen = id),
  })),
];
