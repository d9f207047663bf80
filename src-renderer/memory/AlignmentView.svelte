<!-- @component Checks an alignment: its doubtful rows in a list, and the current one among its neighbours. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { isKept, isPair } from '../../src-main/text/aligned-rows.ts';
  import type { SavedAlignment } from '../../src-main/workbench/alignment/saved.ts';
  import { alignment, editRow, goToRow, undoRowEdit } from '../state/alignment.svelte.ts';
  import { offerCommands } from '../state/commands.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { count, formatNumber } from '../ui/format.ts';
  import Message from '../ui/Message.svelte';
  import AlignedRows, { ROW_KEYS } from './AlignedRows.svelte';
  import FinishDialog from './FinishDialog.svelte';

  let { saved }: { saved: SavedAlignment } = $props();

  const MOST_LISTED = 200;
  let grid: AlignedRows;
  let dialog = $state<'keep' | 'discard'>();

  const sure = $derived(alignment.rows.filter((row) => isKept(row, false)).length);

  function thenFocus(action: () => void) {
    action();
    grid.focus();
  }

  offerCommands([
    {
      id: 'alignment.undo',
      title: 'Undo the last correction of the alignment',
      key: 'Ctrl+Z',
      run: undoRowEdit,
    },
    {
      id: 'alignment.keep',
      title: 'Save the alignment to a memory…',
      key: 'Ctrl+Enter',
      run: () => (dialog = 'keep'),
    },
  ]);
</script>

<section aria-label="Alignment">
  <div class="toolbar">
    <Button
      kind="quiet"
      icon={ArrowLeft}
      label="Back to the memories"
      onclick={() => (alignment.isShown = false)}
    />
    <h2 class="truncate">Alignment of {saved.name}</h2>
    <span class="muted spacer truncate" role="status">
      {count(sure, 'pair')} ready, {formatNumber(alignment.doubtful.length)} to check
    </span>
    <Button
      kind="quiet"
      icon={Undo}
      label="Undo the last correction"
      disabled={alignment.edits.length === 0}
      onclick={() => thenFocus(undoRowEdit)}
    />
    <Button onclick={() => (dialog = 'discard')}>Discard…</Button>
    <Button kind="primary" onclick={() => (dialog = 'keep')}>Save to a memory…</Button>
  </div>
  <div class="panes">
    <nav aria-label="Doubtful rows">
      <h3 class="caption">To check</h3>
      <ul>
        {#each alignment.doubtful.slice(0, MOST_LISTED) as at (at)}
          {const row = $derived(alignment.rows[at]!)}
          <li>
            <button
              type="button"
              aria-current={at === alignment.row}
              onclick={() => thenFocus(() => goToRow(at))}
            >
              <span class="truncate">{row.sides.flat()[0]!.segment.text}</span>
              <span class="muted small truncate">
                Row {formatNumber(at + 1)} · {isPair(row)
                  ? `${row.sides[0].length} to ${row.sides[1].length}`
                  : 'no partner'}
              </span>
            </button>
          </li>
        {:else}
          <li class="muted none">Nothing is doubtful.</li>
        {/each}
      </ul>
      {#if saved.notices.length > 0}
        <h3 class="caption">Left out</h3>
        <div class="notices small">
          {#each saved.notices as notice, index (index)}<Message tone="warning">
              {notice}
            </Message>{/each}
        </div>
      {/if}
    </nav>
    <div class="rows">
      <AlignedRows bind:this={grid} {saved} />
      <div class="keys small">
        {#each ROW_KEYS as { key, action, title } (action)}
          <Button kind="quiet" onclick={() => thenFocus(() => editRow(action))}>
            {title} <kbd>{key.replace('Up', '↑').replace('Down', '↓')}</kbd>
          </Button>
        {/each}
      </div>
    </div>
  </div>
</section>

{#if dialog}<FinishDialog kind={dialog} onclose={() => (dialog = undefined)} />{/if}

<style>
  section,
  .rows {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .panes {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 248px minmax(0, 1fr);
    min-height: 0;
  }

  nav {
    padding: 0 var(--space-2) var(--space-2);
    overflow-y: auto;
    border-right: 1px solid var(--line);
    background: var(--surface-sunken);
  }

  h3 {
    padding: var(--space-3) var(--space-2) var(--space-1);
  }

  li button,
  .none {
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

  .notices {
    display: grid;
    gap: var(--space-1);
    overflow-wrap: anywhere;
  }

  .keys {
    display: flex;
    flex-wrap: wrap;
    padding: var(--space-1) var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>
