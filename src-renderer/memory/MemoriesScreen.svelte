<script lang="ts">
  import Library from '@lucide/svelte/icons/library';
  import Upload from '@lucide/svelte/icons/upload';
  import { offerCommands } from '../state/commands.svelte.ts';
  import {
    exportMemory,
    importMemories,
    memories,
    watchMemories,
  } from '../state/memories.svelte.ts';
  import Button from '../ui/Button.svelte';
  import DropZone from '../ui/DropZone.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { count } from '../ui/format.ts';
  import Message from '../ui/Message.svelte';
  import MemoryList from './MemoryList.svelte';
  import MemoryView from './MemoryView.svelte';

  $effect(watchMemories);
  offerCommands([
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
  {#if memories.failure}
    <div class="messages"><Message tone="danger">{memories.failure}</Message></div>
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

<DropZone label="Drop to import a translation memory" onfiles={importMemories}>
  {#if memories.chosen}
    <div class="panes">
      <MemoryList />
      {#key memories.chosen.id}
        <MemoryView memory={memories.chosen}>{@render messages()}</MemoryView>
      {/key}
    </div>
  {:else if memories.library}
    {@render messages()}
    <EmptyState
      icon={Library}
      title="No translation memories yet"
      text="Import a TMX file from Trados, memoQ or any other tool, or drop it here. Each project also keeps a memory of what you confirm."
    >
      <Button kind="primary" icon={Upload} onclick={() => importMemories()}>Import TMX…</Button>
    </EmptyState>
  {/if}
</DropZone>

<style>
  .panes {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 248px minmax(0, 1fr);
    min-height: 0;
  }

  .messages {
    padding: var(--space-3) var(--space-3) 0;
  }
</style>
