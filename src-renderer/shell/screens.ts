import type { Component } from 'svelte';
import EditorScreen from '../editor/EditorScreen.svelte';
import ProjectsScreen from '../project/ProjectsScreen.svelte';
import type { ScreenId } from '../state/navigation.svelte.ts';
import TermbasesScreen from '../termbase/TermbasesScreen.svelte';

interface Screen {
  readonly id: ScreenId;
  readonly title: string;
  readonly component: Component;
}

/** In the order of the navigation bar. */
export const SCREENS: readonly Screen[] = [
  { id: 'projects', title: 'Projects', component: ProjectsScreen },
  { id: 'editor', title: 'Editor', component: EditorScreen },
  { id: 'termbases', title: 'Termbases', component: TermbasesScreen },
];
