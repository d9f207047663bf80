<!-- @component One repair in the review: its source, its difference and its reasons. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { untrack } from 'svelte';
  import type { LanguagePair } from '../../../src-main/text/language.ts';
  import { sameSegment, type Segment } from '../../../src-main/text/segment.ts';
  import type { TermChange } from '../../../src-main/workbench/assist/term-changes.ts';
  import { keyFor } from '../../state/commands.svelte.ts';
  import { keyOf } from '../../state/keys.ts';
  import { keyLabel } from '../../state/mac-keys.ts';
  import { decide, decisionOn, errorsWith, isAccepted } from '../../state/repairs.svelte.ts';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Difference from '../../ui/Difference.svelte';
  import { formatNumber } from '../../ui/format.ts';
  import SegmentText from '../../ui/SegmentText.svelte';
  import { Field } from '../field.ts';
  import { correctionFor } from '../fields.svelte.ts';

  interface Props {
    repair: TermChange;
    index: number;
    pair: LanguagePair;
    isActive: boolean;
    isEditing: boolean;
    onselect: () => void;
    onedit: () => void;
    /** The editing has ended, and the translator goes this many rows on. */
    onleave: (rows: number) => void;
  }
  let { repair, index, pair, isActive, isEditing, onselect, onedit, onleave }: Props = $props();

  const { id, number, source, before, state: segmentState, reasons, warnings } = $derived(repair);
  const decision = $derived(decisionOn(repair));
  const edited = $derived(decision?.edited);
  const after = $derived(edited ?? repair.after);
  let errors = $state.raw<string[]>([]);

  $effect(() => {
    const target = edited;
    if (!target) return void (errors = []);
    errorsWith(id, target).then((found) => edited === target && (errors = found), String);
  });

  const word = (target: Segment) =>
    decide([repair], {
      isAccepted: true,
      edited: sameSegment(target, repair.after) ? undefined : target,
    });

  const mount = (element: HTMLElement) =>
    untrack(() => {
      const old = decision;
      const field: Field = new Field(element, {
        label: `Repair of segment ${number}`,
        language: pair.to,
        segment: after,
        source,
        tagLabels: {},
        isReadOnly: () => false,
        onEdit: word,
        correct: correctionFor({ source, tagLabels: {} }),
        onUpdate() {},
        onLeave: onleave,
        onKey(event) {
          const key = keyOf(event);
          if (key && keyLabel(key) === keyFor('segment.nextTag')) return field.insertNextTag();
          if (key === 'Enter' || key === 'Ctrl+Enter') word(field.segment);
          else if (key !== 'Escape') return false;
          else decide([repair], old && { edited: undefined, ...old });
          onleave(key === 'Escape' ? 0 : 1);
          return true;
        },
      });
      field.focus({ anchor: after.text.length, head: after.text.length });
      return () => field.destroy();
    });
</script>

<!-- The grid has the focus and the keys. -->
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
<div
  id="repair-{index}"
  class={['row', { active: isActive }]}
  role="row"
  aria-rowindex={index + 2}
  aria-selected={isActive}
  onclick={() => isEditing || onselect()}
>
  <div role="gridcell" class="tick">
    <input
      type="checkbox"
      tabindex="-1"
      aria-label="Accept the repair of segment {number}"
      bind:checked={() => isAccepted(repair), (isAccepted) => decide([repair], { isAccepted })}
    />
  </div>
  <div role="gridcell" class="muted small number">{formatNumber(number)}</div>
  <div role="gridcell" class="text" dir="auto">
    <SegmentText segment={source} lang={pair.from} />
  </div>
  <div role="gridcell" class="text" dir="auto" ondblclick={onedit}>
    {#if isEditing}
      <div class="field" {@attach mount}></div>
    {:else if before.text === after.text}
      <SegmentText segment={after} lang={pair.to} />
    {:else}
      <Difference before={before.text} after={after.text} lang={pair.to} />
    {/if}
  </div>
  <div role="gridcell" class="reasons">
    <div class="spacer">
      <div class="badges">
        {#if decision && !decision.isAccepted}<Badge>Rejected</Badge>
        {:else if edited}<Badge tone="accent">Edited</Badge>
        {:else if !decision && !repair.ticked}<Badge tone="warning">Check it</Badge>{/if}
        {#if segmentState === 'confirmed'}<Badge tone="success">Confirmed</Badge>
        {:else if segmentState === 'reviewed'}<Badge tone="success">Reviewed</Badge>{/if}
      </div>
      {#each reasons as reason, at (at)}<p class="muted">{reason}</p>{/each}
      {#each edited ? [] : warnings as { message }, at (at)}<p class="warning">{message}</p>{/each}
      {#each errors as message, at (at)}<p class="error" role="alert">{message}</p>{/each}
    </div>
    <span class="edit">
      <Button kind="quiet" icon={Pencil} label="Edit" tabindex={-1} onclick={onedit} />
    </span>
  </div>
</div>

<style>
  .row {
    display: grid;
    grid-template-columns: var(--columns);
    padding-block: 10px;
    border-bottom: 1px solid var(--line);
  }
  .active {
    background: var(--surface-selected);
  }
  :global(:focus-within) > :global(* > *) > .active {
    box-shadow: inset 3px 0 var(--accent);
  }
  .tick,
  .number {
    display: flex;
    align-items: center;
    justify-content: end;
    height: calc(var(--text-size) * 1.5);
  }
  .text,
  .reasons {
    padding-inline: var(--space-3);
  }
  .text {
    font-size: var(--text-size);
    line-height: 1.5;
  }
  .field {
    margin: -3px -6px;
    padding: 3px 6px;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 0 0 2px var(--accent);
  }
  .reasons {
    display: flex;
    padding-top: 2px;
    overflow-wrap: anywhere;
  }
  .badges {
    display: flex;
    gap: var(--space-1);
  }
  .badges:has(:global(span)) {
    margin-bottom: 2px;
  }
  .warning {
    color: var(--warning);
  }
  .error {
    color: var(--danger);
  }
  .edit {
    margin-block: -5px;
    visibility: hidden;
  }
  .row:hover .edit,
  .active .edit {
    visibility: visible;
  }
</style>
