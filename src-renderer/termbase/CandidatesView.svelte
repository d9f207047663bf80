<script lang="ts">
  import ScanText from '@lucide/svelte/icons/scan-text';
  import type { TermbaseSummary } from '../../src-main/workbench/termbases/library.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { project } from '../state/project.svelte.ts';
  import {
    extract,
    extractFromFile,
    listMemories,
    reviews,
  } from '../state/termbases-candidates.svelte.ts';
  import { pairOf } from '../state/termbases-view.svelte.ts';
  import EmptyState from '../ui/EmptyState.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import CandidateList from './CandidateList.svelte';
  import PairChoice from './PairChoice.svelte';

  let { termbase }: { termbase: TermbaseSummary } = $props();
  let memories = $state.raw<{ id: string; name: string }[]>([]);
  void attempt(async () => (memories = await listMemories()));

  const review = $derived(reviews[termbase.id]);
  const decided = $derived(review?.rows.filter(({ verdict }) => verdict).length);

  const sources = $derived.by(() => {
    const [id, pair] = [termbase.id, pairOf(termbase)];
    const settings = project.current?.settings;
    const items: MenuItem[] = [
      { title: 'A document or TMX file…', run: () => attempt(() => extractFromFile(id, pair)) },
    ];
    if (settings) {
      const run = () =>
        attempt(() => extract({ id, pair: settings.pair, from: 'project' }, settings.name));
      items.push({ title: `The project ${settings.name}`, run });
    }
    for (const [name, [memory]] of Map.groupBy(memories, ({ name }) => name)) {
      const run = () => attempt(() => extract({ id, pair, from: { memory: memory!.id } }, name));
      items.push({ title: `The memory ${name}`, run });
    }
    return items;
  });
</script>

<div class="toolbar">
  <PairChoice {termbase} />
  <span class="spacer"></span>
  {#if review?.rows.length}
    <span class="muted truncate" role="status">
      {review.name}: {decided} of {review.rows.length} decided
    </span>
  {/if}
  <Menu label="Extract terms from" text="Extract from" icon={ScanText} items={sources} />
</div>

{#if review?.rows.length}
  {#key review}<CandidateList bind:review={reviews[termbase.id]!} />{/key}
{:else if review}
  <EmptyState
    icon={ScanText}
    title="No new candidates"
    text="{review.name} has no recurring term in this language that the termbase lacks."
  />
{:else}
  <EmptyState
    icon={ScanText}
    title="Find terms in a text"
    text="Extract candidates from a document or a memory. Where the text is translated, each comes with its translation."
  />
{/if}
