<script lang="ts">
  import Columns from '@lucide/svelte/icons/columns-2';
  import Upload from '@lucide/svelte/icons/upload';
  import type { MemorySummary } from '../../src-main/workbench/memories/library.ts';
  import { chooseMemory, importMemories, memories } from '../state/memories.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { count } from '../ui/format.ts';

  let { onalign }: { onalign: () => void } = $props();

  function describe({ units, languages, fault }: MemorySummary): string {
    if (fault) return 'Cannot be opened';
    const named = languages.length > 3 ? count(languages.length, 'language') : languages.join(', ');
    return [count(units, 'unit'), named].filter(Boolean).join(' · ');
  }
</script>

{#snippet group(title: string, listed: readonly MemorySummary[])}
  <h2 class="caption">{title}</h2>
  <ul>
    {#each listed as memory (memory.id)}
      <li>
        <button
          type="button"
          aria-current={memory.id === memories.chosen?.id}
          onclick={() => chooseMemory(memory.id)}
        >
          <span class="name truncate">{memory.name}</span>
          <span class="muted small truncate">{describe(memory)}</span>
        </button>
      </li>
    {/each}
  </ul>
{/snippet}

<nav aria-label="Memories">
  <div class="toolbar">
    <Button icon={Upload} onclick={() => importMemories()}>Import…</Button>
    <Button icon={Columns} onclick={onalign}>Align…</Button>
  </div>
  <div class="groups">
    {#if memories.own}{@render group('Open project', [memories.own])}{/if}
    {#if memories.library?.length}{@render group('Library', memories.library)}{/if}
  </div>
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    border-right: 1px solid var(--line);
    background: var(--surface-sunken);
  }

  .groups {
    padding: 0 var(--space-2) var(--space-2);
    overflow-y: auto;
  }

  h2 {
    padding: var(--space-4) var(--space-2) var(--space-1);
  }

  li button {
    display: grid;
    width: 100%;
    padding: 6px var(--space-2);
    border-radius: var(--radius);
  }

  li button:hover {
    background: var(--surface-hover);
  }

  li button[aria-current='true'] {
    background: var(--accent-soft);
  }

  .name {
    font-weight: 500;
  }
</style>
