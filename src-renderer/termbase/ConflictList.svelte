<!-- @component The concepts that an import and the user changed differently, each to be decided. -->
<script lang="ts">
  import type { ImportConflict } from '../../src-main/workbench/termbases/conflicts.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { conflictsOf, decideConflict, termbases } from '../state/termbases.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import { formatNumber } from '../ui/format.ts';

  let { termbaseId: id }: { termbaseId: string } = $props();
  const LISTED = 100;
  let conflicts = $state.raw<readonly ImportConflict[]>([]);

  $effect(() => {
    void termbases.changes;
    let isCurrent = true;
    void attempt(() => conflictsOf(id)).then((found = []) => isCurrent && (conflicts = found));
    return () => (isCurrent = false);
  });

  const decide = (conceptId: string, side: 'ours' | 'theirs') =>
    attempt(() => decideConflict({ id, conceptId, side }));
</script>

{#if conflicts.length > 0}
  <section aria-label="Conflicts to decide">
    <header>
      <h3>Conflicts to decide</h3>
      <Badge tone="warning">{formatNumber(conflicts.length)}</Badge>
      <span class="muted small">Changed both here and in an imported file.</span>
    </header>
    <div class="list">
      {#each conflicts.slice(0, LISTED) as { id, term, file, ours, theirs } (id)}
        <div class="conflict" role="group" aria-label={term}>
          <strong>{term}</strong>
          <span><span class="muted">Here:</span> {ours}</span>
          <Button onclick={() => decide(id, 'ours')}>Keep mine</Button>
          <span><span class="muted">{file}:</span> {theirs}</span>
          <Button onclick={() => decide(id, 'theirs')}>Take theirs</Button>
        </div>
      {/each}
    </div>
  </section>
{/if}

<style>
  section {
    max-width: 920px;
    margin-bottom: var(--conflicts-gap, 0);
  }
  header {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-bottom: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  .list {
    max-height: 330px;
    overflow-y: auto;
  }
  .conflict {
    display: grid;
    grid-template-columns: 2fr 4fr 110px;
    align-items: center;
    gap: var(--space-1) var(--space-4);
    padding-block: var(--space-2);
    border-bottom: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  strong {
    grid-row: span 2;
    font-weight: 500;
  }
</style>
