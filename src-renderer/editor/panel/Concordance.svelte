<script lang="ts">
  import type { LanguagePair } from '../../../src-main/text/language.ts';
  import type { Span } from '../../../src-main/text/segment.ts';
  import type { ConcordanceHit } from '../../../src-main/workbench/memories/concordance.ts';
  import { lookups, lookUp } from '../../state/lookups.svelte.ts';
  import { attempt } from '../../state/notices.svelte.ts';
  import { view } from '../../state/view.svelte.ts';
  import SearchBox from '../../ui/SearchBox.svelte';
  import SegmentText from '../../ui/SegmentText.svelte';

  let { pair }: { pair: LanguagePair } = $props();
  let hits = $state.raw<ConcordanceHit[] | null>(null);

  const marked = (spans: readonly Span[]) => spans.map((span) => ({ ...span, class: 'hit' }));

  $effect(() => {
    const query = { ...lookups.concordance };
    let isCurrent = true;
    if (query.text.trim() === '') hits = null;
    else
      void attempt(() => lookUp('concordance', query).then((found) => isCurrent && (hits = found)));
    return () => (isCurrent = false);
  });
</script>

<div class="search">
  <SearchBox
    id="concordance"
    label="Search the memories"
    maxlength={2000}
    bind:value={lookups.concordance.text}
    onkeydown={({ key }) => key === 'Escape' && (view.focus = {})}
  />
  <select aria-label="Side to search in the memories" bind:value={lookups.concordance.side}>
    <option value="both">Both</option>
    <option value="source">Source</option>
    <option value="target">Target</option>
  </select>
</div>
{#if hits?.length}
  <ul aria-label="Concordance">
    {#each hits as { source, target, marks, memory }, index (index)}
      <li>
        <SegmentText segment={source} marks={marked(marks.source)} lang={pair.from} />
        <SegmentText segment={target} marks={marked(marks.target)} lang={pair.to} />
        <span class="muted small">{memory}</span>
      </li>
    {/each}
  </ul>
{:else}
  <p class="muted">
    {hits
      ? 'The memories do not have these words.'
      : 'See how words were translated before: type them here, or select them in a segment first.'}
  </p>
{/if}

<style>
  .search {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-3);
  }
  select {
    flex: none;
  }
  li {
    display: grid;
    gap: 3px;
    padding: 10px var(--space-3);
    border-top: 1px solid var(--line);
  }
  p {
    padding: 0 var(--space-3);
  }
</style>
