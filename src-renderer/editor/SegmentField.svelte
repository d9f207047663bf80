<!-- @component One side of the active row: a live editor, with the words that it offers. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { EMPTY_SEGMENT } from '../../src-main/text/segment.ts';
  import type { Row } from '../../src-main/workbench/projects/rows.ts';
  import { type, type EditKind } from '../state/editing.ts';
  import { checkSpelling, learnWord, lookUp, misspeltIn } from '../state/lookups.svelte.ts';
  import { attempt, notify } from '../state/notices.svelte.ts';
  import { activate, step, view, type Side } from '../state/view.svelte.ts';
  import type { Mark } from '../ui/marks.ts';
  import { completionsFor } from './completion.ts';
  import { Field } from './field.ts';
  import { fields } from './fields.svelte.ts';
  import Floating from './Floating.svelte';
  import { wordSpans } from './marking.ts';

  interface Props {
    row: Row;
    side: Side;
    language: string;
    marks: readonly Mark[];
  }
  let { row, side, language, marks }: Props = $props();

  interface Offer {
    at: { left: number; top: number; bottom: number };
    choices: { title: string; take: () => unknown }[];
  }
  let field = $state.raw<Field>();
  let offer = $state.raw<Offer | null>(null);
  let chosen = $state(0);
  const segment = $derived(row[side] ?? EMPTY_SEGMENT);

  function offerCompletions(kind: EditKind | undefined) {
    offer = null;
    if (kind !== 'insert' || !field || row.terms.length === 0) return;
    const { end } = field.selection;
    const { text } = field.segment;
    const completions = /^\p{L}/u.test(text.slice(end))
      ? []
      : completionsFor(text.slice(0, end), row.terms);
    if (completions.length === 0) return;
    const start = end - completions[0]!.replaces;
    const choices = completions.map(({ text: title }) => ({
      title,
      take: () => field?.insert(title, { start, end }),
    }));
    [offer, chosen] = [{ at: field.pointAt(start), choices }, 0];
  }

  async function offerSpellings() {
    await checkSpelling(row.id);
    if (!field) return;
    const { text } = field.segment;
    const spans = wordSpans(text, misspeltIn(row.id));
    const caret = field.selection.end;
    const span = spans.find(({ end }) => end >= caret) ?? spans[0];
    if (!span) return notify('No word in this segment is misspelt.');
    const word = text.slice(span.start, span.end);
    const spellings = await lookUp('spellings', word);
    if (field?.segment.text !== text) return;
    field.focus({ anchor: span.start, head: span.end });
    const choices = [
      ...spellings.slice(0, 6).map((title) => ({ title, take: () => field?.insert(title, span) })),
      { title: `Add “${word}” to my words`, take: () => learnWord(word) },
    ];
    [offer, chosen] = [{ at: field.pointAt(span.start), choices }, 0];
  }

  function take(index: number) {
    const choice = offer?.choices[index];
    offer = null;
    if (choice) void attempt(choice.take);
  }

  function onKey(event: KeyboardEvent): boolean {
    if (!offer || event.ctrlKey || event.altKey || event.metaKey || event.shiftKey) return false;
    const { length } = offer.choices;
    const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (move) chosen = (chosen + move + length) % length;
    else if (event.key === 'Enter' || event.key === 'Tab') take(chosen);
    else if (event.key === 'Escape') offer = null;
    else return false;
    return true;
  }

  function onLeave(rows: number) {
    const id = view.ids?.[view.activeIndex + rows];
    if (side === 'source' && id !== undefined) activate(id, { side, anchor: 0, head: 0 });
    else step(rows);
  }

  const mount = (element: HTMLElement) =>
    untrack(() => {
      const { id, number, source, tagLabels } = row;
      const mounted = new Field(element, {
        label: `${side === 'source' ? 'Source' : 'Target'} of segment ${number}`,
        language,
        segment,
        source,
        tagLabels,
        isReadOnly: () => side === 'source' || untrack(() => row.locked),
        onEdit: (target, kind) => type(id, target, kind),
        onUpdate: (kind) => untrack(() => offerCompletions(kind)),
        onKey,
        onLeave,
      });
      field = fields[side] = mounted;
      if (side === 'target') fields.offerSpellings = offerSpellings;
      return () => {
        if (fields[side] === mounted) delete fields[side];
        field = undefined;
        mounted.destroy();
      };
    });

  $effect(() => field?.show(segment));
  $effect(() => field?.showMarks(marks));
  $effect(() => {
    const { focus } = view;
    if (!field || !focus || (focus.caret?.side ?? 'target') !== side) return;
    untrack(() => field?.focus(focus.caret));
    view.focus = null;
  });
</script>

<div {@attach mount} onblur={() => (offer = null)}></div>
{#if offer}
  {#key offer}
    <Floating at={offer.at}>
      <div class="choices" role="listbox" aria-label="Suggestions" lang={language}>
        {#each offer.choices as { title }, index (title)}
          <button
            role="option"
            tabindex="-1"
            aria-selected={index === chosen}
            onmousedown={(event) => event.preventDefault()}
            onclick={() => take(index)}
          >
            <span class="spacer">{title}</span>
            <kbd aria-hidden="true">Enter</kbd>
          </button>
        {/each}
      </div>
    </Floating>
  {/key}
{/if}

<style>
  .choices {
    padding: 3px;
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    width: 100%;
    height: 26px;
    padding: 0 6px;
    border-radius: 4px;
    font-size: 14px;
  }
  kbd {
    visibility: hidden;
  }
  [aria-selected='true'] {
    background: var(--accent-soft);
  }
  [aria-selected='true'] kbd {
    visibility: visible;
  }
</style>
