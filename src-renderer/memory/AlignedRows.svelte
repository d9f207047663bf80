<!-- @component The rows around the current one, corrected by keyboard. -->
<script lang="ts" module>
  export const ROW_KEYS = [
    { key: 'Enter', action: 'accept', title: 'Accept' },
    { key: 'J', action: 'join', title: 'Join' },
    { key: 'S', action: 'split', title: 'Split' },
    { key: 'D', action: 'drop', title: 'Drop' },
    { key: 'Alt+Up', action: 'up', title: 'Sentence up' },
    { key: 'Alt+Down', action: 'down', title: 'Sentence down' },
  ] as const;
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { isPair } from '../../src-main/text/aligned-rows.ts';
  import { languageName } from '../../src-main/text/language.ts';
  import type { SavedAlignment } from '../../src-main/workbench/alignment/saved.ts';
  import { alignment, editRow, goToRow } from '../state/alignment.svelte.ts';
  import { keyOf } from '../state/keys.ts';
  import Badge from '../ui/Badge.svelte';
  import { formatNumber } from '../ui/format.ts';
  import SegmentText from '../ui/SegmentText.svelte';

  let { saved }: { saved: SavedAlignment } = $props();

  /** The rows of the current block and its two neighbours are shown. */
  const BLOCK = 40;
  const STEPS: Record<string, number> = {
    Up: -1,
    Down: 1,
    PageUp: -10,
    PageDown: 10,
    Home: -Infinity,
    End: Infinity,
  };
  const id = $props.id();
  let table: HTMLElement;

  const first = $derived(Math.max(0, Math.floor(alignment.row / BLOCK) - 1) * BLOCK);
  const shown = $derived(alignment.rows.slice(first, first + 3 * BLOCK));
  const languages = $derived([saved.pair.from, saved.pair.to]);

  export const focus = () => table.focus({ preventScroll: true });
  // The dialog that started the alignment gives the focus back as it closes.
  onMount(() => void requestAnimationFrame(() => table && focus()));

  let before = NaN;
  $effect(() => {
    const block = Math.abs(alignment.row - before) <= 1 ? 'nearest' : 'center';
    before = alignment.row;
    table.querySelector('.current')?.scrollIntoView({ block });
  });

  function onkeydown(event: KeyboardEvent) {
    const pressed = keyOf(event) ?? '';
    const bound = ROW_KEYS.find(({ key }) => key === (pressed === 'Delete' ? 'D' : pressed));
    if (bound) editRow(bound.action);
    else if (pressed in STEPS) goToRow(alignment.row + STEPS[pressed]!);
    else if (pressed === 'Left' || pressed === 'Right') alignment.side = pressed === 'Left' ? 0 : 1;
    else return;
    event.preventDefault();
  }
</script>

{#snippet more(title: string, row: number)}
  <button type="button" class="link more" onclick={() => (goToRow(row), focus())}>{title}</button>
{/snippet}

<div class="scroller">
  {#if first > 0}{@render more('Earlier rows', first - 1)}{/if}
  <table
    bind:this={table}
    role="grid"
    tabindex="0"
    aria-label="Aligned sentences"
    aria-activedescendant={id}
    {onkeydown}
  >
    <thead>
      <tr>
        <th class="number">Row</th>
        {#each languages as language, side (side)}
          <th class="truncate">
            {languageName(language)} · {saved.files[alignment.rows[alignment.row]!.file]![side]}
          </th>
        {/each}
        <th class="state">State</th>
      </tr>
    </thead>
    <tbody>
      {#each shown as row, index (first + index)}
        {const at = $derived(first + index)}
        <tr
          class={{
            current: at === alignment.row,
            dropped: row.isDropped,
            first: index > 0 && row.file !== shown[index - 1]!.file,
          }}
        >
          <td class="number muted small">{formatNumber(at + 1)}</td>
          {#each [0, 1] as const as side (side)}
            {const isActive = $derived(at === alignment.row && side === alignment.side)}
            <td
              id={isActive ? id : undefined}
              class={['text', { active: isActive }]}
              onpointerup={() => Object.assign(alignment, { row: at, side })}
            >
              {#each row.sides[side] as { segment, tagLabels }, sentence (sentence)}
                <p><SegmentText {segment} {tagLabels} lang={languages[side]} /></p>
              {/each}
            </td>
          {/each}
          <td>
            {#if row.isDropped}<Badge>Dropped</Badge>
            {:else if row.isDoubtful}<Badge tone="warning">Doubtful</Badge>
            {:else if !isPair(row)}<Badge>No partner</Badge>{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if first + shown.length < alignment.rows.length}{@render more(
      'Later rows',
      first + shown.length,
    )}{/if}
</div>

<style>
  .scroller {
    flex: 1;
    overflow-y: auto;
    scroll-padding: 120px;
  }

  table {
    table-layout: fixed;
    outline: none;
  }

  thead th {
    position: sticky;
    z-index: 1;
    top: 0;
    border: 0;
    background: var(--surface);
    box-shadow: inset 0 -1px var(--line);
  }

  th.number {
    width: 64px;
  }

  .state {
    width: 104px;
  }

  td {
    vertical-align: baseline;
  }

  .text {
    font-size: 14px;
    line-height: 1.5;
    overflow-wrap: anywhere;
  }

  p + p {
    margin-top: var(--space-1);
    padding-top: var(--space-1);
    border-top: 1px dashed var(--line-strong);
  }

  .first {
    border-top: 2px solid var(--line-strong);
  }

  .current {
    background: var(--surface-selected);
  }

  table:focus .active {
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }

  .dropped .text {
    color: var(--text-muted);
    text-decoration: line-through;
  }

  .more {
    margin: var(--space-3);
  }
</style>
