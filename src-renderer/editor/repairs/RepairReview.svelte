<!-- @component Repairs to accept, edit or reject, over the whole window. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import type { LanguagePair } from '../../../src-main/text/language.ts';
  import type { TermChange } from '../../../src-main/workbench/assist/term-changes.ts';
  import { keyOf } from '../../state/keys.ts';
  import { attempt } from '../../state/notices.svelte.ts';
  import { applyReview, closeReview, decide, decisionOn } from '../../state/repairs.svelte.ts';
  import { isAccepted } from '../../state/repairs.svelte.ts';
  import { settings } from '../../state/settings.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { count, formatNumber } from '../../ui/format.ts';
  import Message from '../../ui/Message.svelte';
  import { modal } from '../../ui/modal.svelte.ts';
  import { oneAtATime } from '../../ui/one-at-a-time.ts';
  import RepairRow from './RepairRow.svelte';

  let { repairs, pair }: { repairs: readonly TermChange[]; pair: LanguagePair } = $props();

  const PAGE = 10;
  const HINTS = { '↑ ↓': 'move', A: 'accept', E: 'edit', R: 'reject', Space: 'tick', Esc: 'close' };

  let list = $state<VirtualizerHandle>();
  let grid: HTMLElement;
  let active = $state(0);
  let isEditing = $state(false);
  let fault = $state('');

  const accepted = $derived(repairs.filter(isAccepted).length);
  const doubtful = $derived(repairs.filter((each) => !each.ticked && !decisionOn(each)).length);

  async function goTo(index: number) {
    [active, isEditing] = [Math.max(0, Math.min(repairs.length - 1, index)), false];
    grid.focus();
    await tick();
    if (active === 0) grid.scrollTop = 0;
    else list?.scrollToIndex(active, { align: 'nearest' });
  }

  function settle(isAccepted: boolean, rows = 1) {
    decide([repairs[active]!], { isAccepted });
    void goTo(active + rows);
  }

  const acceptAll = (isAccepted: boolean) => decide(repairs, { isAccepted });

  const apply = oneAtATime(() => attempt(applyReview, (message) => (fault = message)));

  const KEYS: Record<string, () => unknown> = {
    Down: () => goTo(active + 1),
    Up: () => goTo(active - 1),
    PageDown: () => goTo(active + PAGE),
    PageUp: () => goTo(active - PAGE),
    Home: () => goTo(0),
    End: () => goTo(repairs.length),
    A: () => settle(true),
    Enter: () => settle(true),
    R: () => settle(false),
    Space: () => settle(!isAccepted(repairs[active]!), 0),
    E: () => (isEditing = true),
    F2: () => (isEditing = true),
  };

  function onkeydown(event: KeyboardEvent) {
    if (event.defaultPrevented) return;
    const key = keyOf(event) ?? '';
    const isApplying = key === 'Ctrl+Enter' && !event.repeat && accepted > 0;
    const action = isApplying ? apply : event.target === grid ? KEYS[key] : undefined;
    if (!action) return;
    event.preventDefault();
    action();
  }
</script>

<dialog {@attach modal} aria-labelledby="review-title" oncancel={closeReview} {onkeydown}>
  <div class="toolbar">
    <h2 id="review-title">Review the repairs</h2>
    <span class="muted spacer" role="status">
      {formatNumber(accepted)} of {formatNumber(repairs.length)} accepted{doubtful > 0
        ? ` · ${formatNumber(doubtful)} to check`
        : ''}
    </span>
    <label class="choice all">
      <input
        type="checkbox"
        indeterminate={accepted > 0 && accepted < repairs.length}
        bind:checked={() => accepted === repairs.length, acceptAll}
      />
      Accept all
    </label>
    <Button onclick={closeReview}>Close</Button>
    <Button kind="primary" title="Ctrl+Enter" disabled={accepted === 0} onclick={() => apply()}>
      Apply {count(accepted, 'repair')}
    </Button>
  </div>
  {#if fault}<div class="fault"><Message tone="danger">{fault}</Message></div>{/if}
  <div
    bind:this={grid}
    class="grid"
    role="grid"
    tabindex="0"
    autofocus
    aria-label="Repairs"
    aria-rowcount={repairs.length + 1}
    aria-activedescendant={list && `repair-${active}`}
    style:--text-size="{settings.textSize}px"
  >
    <div class="head" role="row" aria-rowindex={1}>
      <span role="columnheader"><span class="visually-hidden">Accepted</span></span>
      <span role="columnheader" class="number">No.</span>
      <span role="columnheader">Source</span>
      <span role="columnheader">Repair</span>
      <span role="columnheader">Reason</span>
    </div>
    <Virtualizer
      bind:this={list}
      data={repairs}
      getKey={({ id }) => id}
      bufferSize={400}
      itemSize={64}
      startMargin={37}
      keepMounted={[active]}
      itemProps={() => ({ style: { visibility: 'visible' } })}
    >
      {#snippet children(repair, index)}
        <RepairRow
          {repair}
          {index}
          {pair}
          isActive={index === active}
          isEditing={isEditing && index === active}
          onselect={() => goTo(index)}
          onedit={() => ([active, isEditing] = [index, true])}
          onleave={(rows) => goTo(index + rows)}
        />
      {/snippet}
    </Virtualizer>
  </div>
  <footer class="muted small">
    {#if isEditing}
      <span><kbd>Enter</kbd> accepts your wording</span>
      <span><kbd>Esc</kbd> takes it back</span>
    {:else}
      {#each Object.entries(HINTS) as [key, hint] (key)}<span><kbd>{key}</kbd> {hint}</span>{/each}
      <span><kbd>Ctrl+Enter</kbd> apply</span>
    {/if}
    <span class="spacer"></span>
    <span class="truncate">A segment that you leave keeps its finding.</span>
  </footer>
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0;
    border: 0;
    background: var(--surface);
    color: inherit;
  }
  .toolbar {
    padding-left: 20px;
    background: var(--surface-sunken);
    font-variant-numeric: tabular-nums;
  }
  h2,
  .all {
    margin-right: var(--space-2);
  }
  .fault {
    padding: var(--space-2) var(--space-3);
  }
  .grid {
    --columns: 36px 48px minmax(0, 4fr) minmax(0, 5fr) minmax(0, 3fr);
    flex: 1;
    overflow: hidden auto;
    outline: none;
    contain: strict;
  }
  .head {
    display: grid;
    grid-template-columns: var(--columns);
    border-bottom: 1px solid var(--line);
    color: var(--text-muted);
    font-size: var(--font-small);
    font-weight: 500;
    line-height: 36px;
  }
  .head > span:not(.number) {
    padding-inline: var(--space-3);
  }
  footer {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-4);
    height: 32px;
    padding: 0 var(--space-3) 0 20px;
    border-top: 1px solid var(--line);
    background: var(--surface-sunken);
    white-space: nowrap;
  }
</style>
