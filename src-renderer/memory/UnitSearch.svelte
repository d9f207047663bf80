<script lang="ts">
  import SearchX from '@lucide/svelte/icons/search-x';
  import type { Snippet } from 'svelte';
  import { OWN_MEMORY } from '../../src-main/api/memories.ts';
  import type { ConcordanceHit } from '../../src-main/workbench/memories/concordance.ts';
  import type { MemorySummary } from '../../src-main/workbench/memories/library.ts';
  import type { Scope } from '../../src-main/workbench/memories/listing.ts';
  import { offerCommands } from '../state/commands.svelte.ts';
  import { removeFiltered, searchMemory } from '../state/memories.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import EmptyState from '../ui/EmptyState.svelte';
  import { count, formatNumber } from '../ui/format.ts';
  import SearchBox from '../ui/SearchBox.svelte';
  import UnitTable from './UnitTable.svelte';

  let { memory, pair, filter, children }: Scope & { memory: MemorySummary; children: Snippet } =
    $props();

  const PAGE = 100;
  const MOST = 1000;

  let searchBox = $state<SearchBox>();
  let text = $state('');
  let side = $state<'both' | 'source' | 'target'>('both');
  let hits = $state.raw<ConcordanceHit[] | null>(null);
  // A new search begins with one page again.
  let limit = $derived.by(() => (void text, PAGE));

  const isOwn = $derived(memory.id === OWN_MEMORY);
  const isFiltered = $derived(Object.values(filter).some((value) => value !== undefined));

  $effect(() => {
    const query = { id: memory.id, pair, text, side, limit, filter };
    let isCurrent = true;
    const search = async () => {
      const found = await searchMemory(query);
      if (isCurrent) hits = found;
    };
    const timer = setTimeout(() => attempt(search), text ? 120 : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  });

  offerCommands([
    {
      id: 'memories.search',
      title: 'Search this memory',
      key: 'Ctrl+F',
      run: () => searchBox?.focus(),
    },
  ]);
</script>

<div class="toolbar">
  <div class="search">
    <SearchBox bind:this={searchBox} bind:value={text} label="Search the units" />
  </div>
  <select bind:value={side} aria-label="Side to search">
    <option value="both">Both sides</option>
    <option value="source">Source</option>
    <option value="target">Target</option>
  </select>
  <span class="spacer"></span>
  {@render children()}
</div>
{#if hits?.length === 0}
  <EmptyState
    icon={SearchX}
    title="No units found"
    text={isFiltered
      ? 'Try another origin or other dates.'
      : 'Try fewer words, the other side or another language.'}
  />
{:else if hits}
  <div class="units">
    <UnitTable groups={hits.map((hit) => [hit])} {pair} memoryId={isOwn ? undefined : memory.id} />
    <p class="foot muted small" role="status">
      {#if text.trim() || isFiltered}
        {hits.length < limit ? '' : 'The first '}{count(hits.length, 'unit')} found
      {:else if hits.length < limit}
        {count(hits.length, 'unit')}
      {:else}
        The newest {formatNumber(hits.length)} of {count(memory.units, 'unit')}
      {/if}
      {#if hits.length >= limit && limit < MOST}
        <button type="button" class="link" onclick={() => (limit = Math.min(MOST, limit * 3))}>
          Show more
        </button>
      {/if}
      {#if isFiltered && !text.trim() && !isOwn}
        <button
          type="button"
          class="link"
          onclick={() => attempt(() => removeFiltered({ id: memory.id, filter }))}
        >
          Remove all that pass the filter
        </button>
      {/if}
    </p>
  </div>
{/if}

<style>
  .search {
    display: grid;
    flex: 0 4 340px;
    min-width: 110px;
  }

  select {
    flex: none;
  }

  .units {
    flex: 1;
    overflow-y: auto;
  }

  .foot {
    display: flex;
    gap: var(--space-3);
    padding: var(--space-3);
  }
</style>
