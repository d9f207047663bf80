import type { Component } from 'svelte';
import EditorScreen from '../editor/EditorScreen.svelte';
import MemoriesScreen from '../memory/MemoriesScreen.svelte';
import ModelsScreen from '../models/ModelsScreen.svelte';
import ProjectsScreen from '../project/ProjectsScreen.svelte';
import ReportsScreen from '../reports/ReportsScreen.svelte';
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
  { id: 'memories', title: 'Memories', component: MemoriesScreen },
  { id: 'reports', title: 'Reports', component: ReportsScreen },
  { id: 'models', title: 'Models', component: ModelsScreen },
];
