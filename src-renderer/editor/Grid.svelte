<script lang="ts">
  import { untrack } from 'svelte';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import { languageName, type LanguagePair } from '../../src-main/text/language.ts';
  import { showRows } from '../state/lookups.svelte.ts';
  import { rowOf } from '../state/rows.svelte.ts';
  import { settings } from '../state/settings.svelte.ts';
  import { view } from '../state/view.svelte.ts';
  import { pointer } from './fields.svelte.ts';
  import Floating from './Floating.svelte';
  import GridRow from './GridRow.svelte';
  import TermCard from './TermCard.svelte';
  import './text.css';

  let { ids, pair }: { ids: readonly number[]; pair: LanguagePair } = $props();

  const CARD_DELAY_MS = 350;
  const SCREENFUL = 30;

  let list = $state<VirtualizerHandle>();
  let scroller: HTMLElement;
  let cardTimer: ReturnType<typeof setTimeout>;
  let firstShown: number | undefined;

  const pointed = $derived(pointer.term && rowOf(pointer.term.rowId)?.terms[pointer.term.index]);
  const isActiveLoaded = $derived(rowOf(view.activeId) !== undefined);

  function reportShown(first = list?.findItemIndex(list.getScrollOffset()) ?? 0) {
    if (ids[first] === firstShown) return;
    firstShown = ids[first];
    showRows(ids.slice(first, first + SCREENFUL)).catch(() => {});
  }

  function onscroll() {
    if (pointer.term) pointer.term = null;
    reportShown();
  }

  /** A row nearby is brought just into view, and one far away to the middle. */
  $effect(() => {
    const index = view.activeIndex;
    void [ids, isActiveLoaded, view.refusedId];
    if (!list || index < 0) return;
    untrack(() => {
      const distance = list!.getItemOffset(index) - list!.getScrollOffset();
      const height = list!.getViewportSize();
      if (height === 0 || distance < -height / 2 || distance > height * 1.5) {
        list!.scrollToIndex(index, { align: 'center' });
        reportShown(Math.max(0, index - 8));
      } else {
        scroller.querySelector('.row.active')?.scrollIntoView({ block: 'nearest' });
      }
    });
  });

  function point({ target }: MouseEvent) {
    const mark = (target as Element).closest<HTMLElement>('[data-term]');
    const rowId = Number(mark?.closest<HTMLElement>('[role=row]')?.dataset.id);
    const index = Number(mark?.dataset.term);
    if (pointer.term?.rowId === rowId && pointer.term.index === index) return;
    clearTimeout(cardTimer);
    pointer.term = mark && { rowId, index };
    const box = mark?.getBoundingClientRect();
    const showCard = () => pointer.term && (pointer.term = { rowId, index, box });
    if (box) cardTimer = setTimeout(showCard, CARD_DELAY_MS);
  }
</script>

<!-- The side panel shows the same cards to the keyboard. -->
<!-- svelte-ignore a11y_interactive_supports_focus, a11y_mouse_events_have_key_events -->
<div
  class="grid"
  role="grid"
  aria-label="Segments"
  aria-rowcount={ids.length + 1}
  style:--text-size="{settings.textSize}px"
  onmouseover={point}
  onmouseleave={() => (pointer.term = null)}
  onkeydown={() => (pointer.term = null)}
>
  <div class="head" role="row" aria-rowindex={1}>
    <span role="columnheader" class="number">No.</span>
    <span role="columnheader">{languageName(pair.from)}</span>
    <span role="columnheader">{languageName(pair.to)}</span>
    <span role="columnheader">Status</span>
  </div>
  <div class="rows" role="rowgroup" bind:this={scroller}>
    <!-- A row that is still hidden for measuring could not take the focus. -->
    <Virtualizer
      bind:this={list}
      data={ids}
      getKey={(id) => id}
      bufferSize={400}
      itemSize={52}
      keepMounted={view.activeIndex < 0 ? [] : [view.activeIndex]}
      itemProps={() => ({ style: { visibility: 'visible' } })}
      {onscroll}
    >
      {#snippet children(id, index)}<GridRow {id} {index} {pair} />{/snippet}
    </Virtualizer>
  </div>
</div>

{#if pointed && pointer.term?.box}
  <Floating at={pointer.term.box}>
    <div class="card" role="tooltip">
      <h2>
        {pointed.term}{#if pointed.targets[0]}<span class="muted"> → </span>{pointed.targets[0]
            .text}{/if}
      </h2>
      <TermCard term={pointed} language={pair.to} />
    </div>
  </Floating>
{/if}

<style>
  .grid {
    --columns: 52px minmax(0, 1fr) minmax(0, 1fr) 100px;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .head,
  .rows {
    scrollbar-gutter: stable;
  }
  .head {
    display: grid;
    flex: none;
    grid-template-columns: var(--columns);
    overflow: hidden;
    border-bottom: 1px solid var(--line);
    color: var(--text-muted);
    font-size: var(--font-small);
    font-weight: 500;
    line-height: 36px;
    user-select: none;
  }
  .head span {
    padding-inline: var(--space-3) var(--space-2);
  }
  .rows {
    flex: 1;
    overflow: hidden auto;
    contain: strict;
  }
  .card {
    width: 320px;
    padding: 10px var(--space-3);
  }
  h2 {
    margin-bottom: 6px;
    font-size: 14px;
  }
  h2 span {
    margin-inline: 6px;
  }
</style>
