<script lang="ts">
  import ListFilter from '@lucide/svelte/icons/list-filter';
  import { onMount } from 'svelte';
  import type { ProjectView } from '../../src-main/api/projects.ts';
  import { offerCommands } from '../state/commands.svelte.ts';
  import { takeSpentTime } from '../state/editing.ts';
  import { findSupport } from '../state/languages.ts';
  import { findMatches, lookups } from '../state/lookups.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { addToProject } from '../state/project-files.ts';
  import { sortFiles } from '../state/projects.ts';
  import { settings as preferences } from '../state/settings.svelte.ts';
  import { clearFilter, view } from '../state/view.svelte.ts';
  import Button from '../ui/Button.svelte';
  import DropZone from '../ui/DropZone.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Message from '../ui/Message.svelte';
  import { ASSIST_COMMANDS } from './assist-commands.ts';
  import EditorDialogs from './dialogs/EditorDialogs.svelte';
  import DraftsBanner from './DraftsBanner.svelte';
  import { EDITOR_COMMANDS } from './editor-commands.ts';
  import { fields } from './fields.svelte.ts';
  import Grid from './Grid.svelte';
  import KeysBanner from './KeysBanner.svelte';
  import ModelBanner from './ModelBanner.svelte';
  import SidePanel from './panel/SidePanel.svelte';
  import Preview from './Preview.svelte';
  import { SEGMENT_COMMANDS } from './segment-commands.ts';
  import StatusBar from './StatusBar.svelte';
  import TermbaseBanner from './TermbaseBanner.svelte';
  import Toolbar from './Toolbar.svelte';

  let { settings }: { settings: ProjectView['settings'] } = $props();

  offerCommands([...SEGMENT_COMMANDS, ...ASSIST_COMMANDS, ...EDITOR_COMMANDS]);
  onMount(() => void (view.focus = {}));

  $effect(() => {
    const { pair } = settings;
    void attempt(async () => (fields.typography = (await findSupport(pair)).typography));
  });

  $effect(() => {
    void view.activeId;
    takeSpentTime();
  });

  $effect(() => {
    const id = view.activeId;
    void [settings.memories, lookups.memoryVersion];
    if (id !== null) void attempt(() => findMatches(id));
  });
</script>

<DropZone
  label="Drop documents, a termbase or a memory to add them to this project"
  onfiles={(files) => attempt(async () => addToProject(await sortFiles(files)))}
>
  <Toolbar />
  <TermbaseBanner />
  <DraftsBanner />
  <ModelBanner />
  <KeysBanner />
  <div class="columns">
    <div class="main">
      {#if view.fault}<div class="fault"><Message tone="danger">{view.fault}</Message></div>{/if}
      {#if view.ids?.length}
        <Grid ids={view.ids} pair={settings.pair} />
      {:else if view.ids}
        <EmptyState
          icon={ListFilter}
          title="No segment matches"
          text="Change the filter, or clear it to see every segment."
        >
          <Button onclick={() => clearFilter().then(() => (view.focus = {}))}>
            Clear the filter
          </Button>
        </EmptyState>
      {/if}
      {#if preferences.showPreview}<Preview language={settings.pair.to} />{/if}
    </div>
    {#if preferences.showPanel}<SidePanel pair={settings.pair} />{/if}
  </div>
  <StatusBar />
</DropZone>
<EditorDialogs {settings} />

<style>
  .columns {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  .fault {
    padding: var(--space-2) var(--space-3) 0;
  }
</style>
