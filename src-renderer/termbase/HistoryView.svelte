<!-- @component The latest edits of a termbase. Any one of them can be undone by itself. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import type { DescribedEdit } from '../../src-main/workbench/termbases/browse.ts';
  import type { TermbaseSummary } from '../../src-main/workbench/termbases/library.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { historyOf, setUndone } from '../state/termbases.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { formatMoment } from '../ui/format.ts';

  let { termbase }: { termbase: TermbaseSummary } = $props();
  let edits = $state.raw<readonly DescribedEdit[]>();

  $effect(() => {
    void attempt(async () => (edits = await historyOf(termbase.id)));
  });
</script>

{#if edits?.length === 0}
  <EmptyState
    icon={History}
    title="No edits yet"
    text="Every edit is listed here, and can be undone."
  />
{:else if edits}
  <div>
    <table aria-label="History">
      <thead>
        <tr><th>When</th><th>Edit</th><th><span class="visually-hidden">Action</span></th></tr>
      </thead>
      <tbody>
        {#each edits as { id, at, label, undone, size, changes } (id)}
          <tr>
            <td class="muted when">{formatMoment(at)}</td>
            <td>
              {label}
              <span class="muted changes">{changes.join('; ')}</span>
              {#if undone}<Badge>Undone</Badge>{/if}
            </td>
            <td class="number">
              {#if size > 0}
                <button
                  type="button"
                  class="link"
                  onclick={() => attempt(() => setUndone(termbase.id, id, !undone))}
                >
                  {undone ? 'Redo' : 'Undo'}
                </button>
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}

<style>
  div {
    position: relative;
    flex: 1;
    overflow-y: auto;
  }
  .changes:not(:empty) {
    margin-inline: var(--space-2);
  }
  .when {
    width: 170px;
    font-variant-numeric: tabular-nums;
  }
</style>
