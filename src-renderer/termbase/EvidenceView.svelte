<!-- @component How the memories and projects translate a concept, with counts and sentences. -->
<script lang="ts">
  import type { LanguagePair } from '../../src-main/text/language.ts';
  import type { Usage } from '../../src-main/workbench/termbases/evidence.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { evidenceFor } from '../state/termbases.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import { count } from '../ui/format.ts';

  let { id, conceptId, pair }: { id: string; conceptId: string; pair: LanguagePair } = $props();
  let usages = $state.raw<readonly Usage[]>();
  const look = () => attempt(async () => (usages = await evidenceFor({ id, conceptId, pair })));
</script>

<header>
  <h3 class="caption spacer">In memories and projects</h3>
  <button type="button" class="link small" onclick={look}>
    {usages ? 'Count again' : 'Show how it is translated'}
  </button>
</header>
{#if usages?.some((usage) => usage.count > 0)}
  {#each usages as { term, isNew, count: times, examples } (term)}
    <details>
      <summary>
        {#if term}<span lang={pair.to}>{term}</span>{:else}In other words{/if}
        {#if isNew}<Badge tone="warning">Not in the termbase</Badge>{/if}
        <span class="muted small">{count(times, 'segment')}</span>
      </summary>
      {#each examples as { source, target, from }, index (index)}
        <div class="example small">
          <p class="muted" lang={pair.from}>{source}</p>
          <p><span lang={pair.to}>{target}</span> <span class="muted">— {from}</span></p>
        </div>
      {/each}
    </details>
  {/each}
{:else if usages}
  <p class="muted small" role="status">No confirmed translation has it in its source.</p>
{/if}

<style>
  header {
    display: flex;
    align-items: center;
  }
  .example {
    padding: var(--space-1) 0 var(--space-1) var(--space-4);
  }
</style>
