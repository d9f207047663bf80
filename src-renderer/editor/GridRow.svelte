<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import { untrack } from 'svelte';
  import type { LanguagePair } from '../../src-main/text/language.ts';
  import type { Span } from '../../src-main/text/segment.ts';
  import { checkSpelling, misspeltIn } from '../state/lookups.svelte.ts';
  import { project } from '../state/project.svelte.ts';
  import { checkOmissions, rowOf, watchRow } from '../state/rows.svelte.ts';
  import { settings } from '../state/settings.svelte.ts';
  import { activate, view, type Side } from '../state/view.svelte.ts';
  import SegmentText from '../ui/SegmentText.svelte';
  import { pointer } from './fields.svelte.ts';
  import { misspeltSpans, sourceMarks, targetMarks } from './marking.ts';
  import RowChange from './RowChange.svelte';
  import RowNotes from './RowNotes.svelte';
  import RowStatus from './RowStatus.svelte';
  import SegmentField from './SegmentField.svelte';
  import { asShown, typingAt } from './typing.svelte.ts';

  let { id, index, pair }: { id: number; index: number; pair: LanguagePair } = $props();

  const SPELLING_DELAY_MS = 400;
  const OMISSIONS_DELAY_MS = 800;

  const stored = $derived(rowOf(id));
  const row = $derived(stored && asShown(stored));
  const isActive = $derived(view.activeId === id);
  const isEngineReady = $derived(project.engine.state === 'ready');
  const lit = $derived(pointer.term?.rowId === id ? pointer.term.index : undefined);
  const text = $derived(row?.locked ? '' : row?.target?.text);
  const marking = $derived({
    lit,
    isActive,
    showSpaces: settings.showSpaces,
    markUnsure: settings.markUnsure,
    filter: view.filter,
  });
  /** As text, it changes only when a mark does, and not with each move of the caret. */
  const misspelt = $derived(
    JSON.stringify(misspeltSpans(stored?.target?.text ?? '', misspeltIn(id), typingAt(id))),
  );
  const marks = $derived(
    row && {
      source: sourceMarks(row, marking),
      target: targetMarks(row, marking, JSON.parse(misspelt) as Span[]),
    },
  );
  /** Names the file on its first row, where the grid shows several. */
  const fileName = $derived.by(() => {
    if (!row || view.filter.fileId !== null || project.current!.files.length < 2) return undefined;
    const above = index === 0 ? null : rowOf(view.ids?.[index - 1] ?? null)?.fileId;
    if (above === undefined || above === row.fileId) return undefined;
    return project.current!.files.find((file) => file.id === row.fileId)?.name;
  });

  $effect(() => untrack(() => watchRow(id)));

  $effect(() => {
    if (!text) return;
    // Marks that cannot be had are only missed: a real fault shows when she asks for spellings.
    const timer = setTimeout(() => checkSpelling(id).catch(() => {}), SPELLING_DELAY_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (!text || !isEngineReady) return;
    const timer = setTimeout(() => checkOmissions(id).catch(() => {}), OMISSIONS_DELAY_MS);
    return () => clearTimeout(timer);
  });

  /** Enters the row, with the caret or the selection where the mouse left it. */
  function enter(event: MouseEvent & { currentTarget: HTMLElement }, side: Side) {
    if (event.button !== 0 || (event.target as Element).closest('button, .ProseMirror')) return;
    const shown = event.currentTarget.querySelector('.segment');
    const { anchorNode, anchorOffset = 0, focusNode, focusOffset = 0 } = getSelection() ?? {};
    const offsetOf = (node: Node | null | undefined, offset: number) => {
      if (!node || !shown?.contains(node)) return Infinity;
      const range = new Range();
      range.setStart(shown, 0);
      range.setEnd(node, offset);
      return range.toString().length;
    };
    activate(id, {
      side,
      anchor: offsetOf(anchorNode, anchorOffset),
      head: offsetOf(focusNode, focusOffset),
    });
  }
</script>

{#if fileName}
  <div class="file" aria-hidden="true"><FileText size={13} />{fileName}</div>
{/if}
<div
  class={[
    'row',
    { active: isActive, locked: row?.locked, heading: /heading|title/.test(row?.role ?? '') },
  ]}
  role="row"
  aria-rowindex={index + 2}
  aria-selected={isActive}
  aria-busy={!row}
  data-id={id}
  data-number={row?.number}
  data-state={row?.state}
>
  {#if row && marks}
    <!-- The keyboard enters a row through its editor. -->
    <!-- svelte-ignore a11y_interactive_supports_focus -->
    <div class="number" role="rowheader" onmouseup={() => activate(id)}>{row.number}</div>
    {#each ['source', 'target'] as const as side (side)}
      {const language = $derived(side === 'source' ? pair.from : pair.to)}
      {const segment = $derived(row[side])}
      <!-- svelte-ignore a11y_interactive_supports_focus -->
      <div class={side} role="gridcell" onmouseup={(event) => enter(event, side)}>
        <div class="text" dir="auto">
          {#if isActive}
            <SegmentField {row} {side} {language} marks={marks[side]} />
          {:else if segment}
            <SegmentText {segment} marks={marks[side]} lang={language} tagLabels={row.tagLabels} />
          {/if}
        </div>
        {#if side === 'target'}
          {#if isActive}<RowChange {row} {language} />{/if}
          <RowNotes {row} {isActive} />
        {/if}
      </div>
    {/each}
    <div class="status" role="gridcell"><RowStatus {row} /></div>
  {:else}
    <div role="gridcell"></div>
  {/if}
</div>

<style>
  .row {
    display: grid;
    grid-template-columns: var(--columns);
    min-height: calc(var(--text-size) * 1.5 + 17px);
    border-bottom: 1px solid var(--line);
    scroll-margin-block: 72px 132px;
  }
  .row > div {
    padding: var(--space-2) var(--space-3);
  }
  .row > .number {
    padding-inline: 0 var(--space-2);
    color: var(--text-muted);
    font-size: var(--font-small);
    line-height: calc(var(--text-size) * 1.5);
    user-select: none;
    cursor: default;
  }
  .source,
  .target {
    cursor: text;
  }
  .target {
    border-left: 1px solid var(--line);
  }
  .row > .status {
    padding-inline: 10px 0;
    border-left: 1px solid var(--line);
  }
  .text {
    font-size: var(--text-size);
    font-variant-ligatures: none;
    line-height: 1.5;
  }
  .heading .text {
    font-weight: 600;
  }
  .locked {
    background: var(--surface-sunken);
    color: var(--text-muted);
  }
  .active {
    background: var(--surface-selected);
    box-shadow: inset 3px 0 var(--accent);
  }
  .active > .number {
    color: var(--accent);
    font-weight: 600;
  }
  .active:not(.locked) > .target {
    background: var(--surface);
  }
  .row > div:has(:global(.ProseMirror:focus)) {
    border-radius: 3px;
    outline: 1.5px solid var(--accent);
    outline-offset: -1px;
  }
  .file {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: var(--space-1) var(--space-3);
    border-bottom: 1px solid var(--line);
    background: var(--surface-sunken);
    color: var(--text-muted);
    font-size: var(--font-small);
    font-weight: 600;
  }
</style>
