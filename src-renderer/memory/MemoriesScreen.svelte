<script lang="ts">
  import Columns from '@lucide/svelte/icons/columns-2';
  import Library from '@lucide/svelte/icons/library';
  import Upload from '@lucide/svelte/icons/upload';
  import { alignment, loadAlignment } from '../state/alignment.svelte.ts';
  import { offerCommands } from '../state/commands.svelte.ts';
  import {
    asking,
    exportMemory,
    importMemories,
    memories,
    watchMemories,
  } from '../state/memories.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import DropZone from '../ui/DropZone.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { count } from '../ui/format.ts';
  import Message from '../ui/Message.svelte';
  import AlignDialog from './AlignDialog.svelte';
  import AlignmentView from './AlignmentView.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import MemoryList from './MemoryList.svelte';
  import MemoryView from './MemoryView.svelte';

  let isChoosing = $state(false);

  /** One alignment is checked at a time. */
  function align() {
    if (alignment.saved) alignment.isShown = true;
    else isChoosing = true;
  }

  $effect(watchMemories);
  void attempt(loadAlignment);
  offerCommands([
    { id: 'memories.align', title: 'Align documents with their translations…', run: align },
    { id: 'memories.import', title: 'Import a translation memory…', run: () => importMemories() },
    {
      id: 'memories.export',
      title: 'Export this memory as TMX…',
      when: () => Boolean(memories.chosen?.units),
      run: () => exportMemory(memories.chosen!),
    },
  ]);
</script>

{#snippet messages()}
  {#if alignment.saved}
    <div class="messages">
      <Message>
        The alignment of {alignment.saved.name} is not in a memory yet.
        <button type="button" class="link" onclick={align}>Go on checking it</button>
      </Message>
    </div>
  {/if}
  {#if memories.failure}
    <div class="messages failure"><Message tone="danger">{memories.failure}</Message></div>
  {/if}
  {#if memories.lastImport}
    {const { skipped, notices } = $derived(memories.lastImport.report)}
    <div class="messages">
      <Message tone="warning">
        {count(skipped, 'unit')} could not be imported.
        <ul>
          {#each notices as notice, index (index)}<li>{notice}</li>{/each}
        </ul>
      </Message>
    </div>
  {/if}
{/snippet}

{#if alignment.saved && alignment.isShown}
  <AlignmentView saved={alignment.saved} />
{:else}
  <DropZone label="Drop to import a translation memory" onfiles={importMemories}>
    {#if memories.chosen}
      <div class="panes">
        <MemoryList onalign={align} />
        {#key memories.chosen.id}
          <MemoryView memory={memories.chosen}>{@render messages()}</MemoryView>
        {/key}
      </div>
    {:else if memories.library}
      {@render messages()}
      <EmptyState
        icon={Library}
        title="No translation memories yet"
        text="Import or drop a TMX file, a Trados memory, a bilingual file or a table, or align an old document with its translation. Each project also keeps a memory of what you confirm."
      >
        <Button kind="primary" icon={Upload} onclick={() => importMemories()}>Import…</Button>
        <Button icon={Columns} onclick={align}>Align…</Button>
      </EmptyState>
    {/if}
  </DropZone>
{/if}

{#if isChoosing}<AlignDialog onclose={() => (isChoosing = false)} />{/if}
{#if asking.files}<ImportDialog {...asking.files} onclose={() => (asking.files = undefined)} />{/if}

<style>
  .panes {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 248px minmax(0, 1fr);
    min-height: 0;
  }

  .failure {
    white-space: pre-line;
  }

  .messages {
    padding: var(--space-3) var(--space-3) 0;
  }
</style>
