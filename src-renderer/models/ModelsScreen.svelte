<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Plus from '@lucide/svelte/icons/plus';
  import type { ChosenFile } from '../../src-main/api/request.ts';
  import type { ModelSummary } from '../../src-main/workbench/models.ts';
  import { chooseFiles } from '../state/files.ts';
  import { loadModels, models } from '../state/models.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { project } from '../state/project.svelte.ts';
  import Button from '../ui/Button.svelte';
  import DropZone from '../ui/DropZone.svelte';
  import FolderDialog from './FolderDialog.svelte';
  import LanguagePacks from './LanguagePacks.svelte';
  import ModelRow from './ModelRow.svelte';
  import OpusDialog from './OpusDialog.svelte';
  import RemoveDialog from './RemoveDialog.svelte';

  let folder = $state.raw<ChosenFile>();
  let removing = $state.raw<ModelSummary>();
  let isChoosingPair = $state(false);

  // The editor can install a model too.
  const engineState = $derived(project.engine.state);
  $effect(() => {
    void engineState;
    void attempt(loadModels);
  });

  async function chooseFolder() {
    [folder] = await chooseFiles('Choose the folder that holds the model', [], 'folder');
  }
</script>

<DropZone label="Drop a model's folder to add it" onfiles={(files) => ([folder] = files)}>
  <div class="toolbar">
    <p class="muted truncate spacer">
      Models run on this computer and keep your terms. A project keeps its model.
    </p>
    <Button kind="quiet" icon={FolderOpen} onclick={() => attempt(chooseFolder)}>
      Add a folder…
    </Button>
    <Button kind="primary" icon={Plus} onclick={() => (isChoosingPair = true)}>
      Another language pair…
    </Button>
  </div>
  {#if models.list}
    <div class="list">
      <table aria-label="Models">
        <thead>
          <tr>
            <th class="first" style:width="17%">Languages</th>
            <th style:width="21%">Model</th>
            <th>Measured quality</th>
            <th style:width="104px">Licence</th>
            <th style:width="88px" class="number">Size</th>
            <th style:width="128px"><span class="visually-hidden">State</span></th>
            <th style:width="40px"><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        {#each models.list as model (model.name)}
          <ModelRow {model} onremove={() => (removing = model)} />
        {/each}
      </table>
      <LanguagePacks />
    </div>
  {/if}
</DropZone>

{#if folder}<FolderDialog {folder} onclose={() => (folder = undefined)} />{/if}
{#if isChoosingPair}<OpusDialog onclose={() => (isChoosingPair = false)} />{/if}
{#if removing}<RemoveDialog model={removing} onclose={() => (removing = undefined)} />{/if}

<style>
  .toolbar,
  .first {
    padding-left: 20px;
  }
  .list {
    position: relative;
    flex: 1;
    overflow: auto;
  }
  table {
    table-layout: fixed;
  }
</style>
