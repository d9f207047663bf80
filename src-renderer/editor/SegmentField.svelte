<!-- @component One side of the active row: a live editor, with the words that it offers. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { EMPTY_SEGMENT } from '../../src-main/text/segment.ts';
  import type { Row } from '../../src-main/workbench/projects/rows.ts';
  import { complete } from '../state/assist.svelte.ts';
  import { type, type EditKind } from '../state/editing.ts';
  import { project } from '../state/project.svelte.ts';
  import { settings } from '../state/settings.svelte.ts';
  import { activate, step, view, type Side } from '../state/view.svelte.ts';
  import type { Mark } from '../ui/marks.ts';
  import { isModalOpen } from '../ui/modal.svelte.ts';
  import type { Choice } from './choice.ts';
  import Choices from './Choices.svelte';
  import { completionsFor } from './completion.ts';
  import { Continuation } from './continuation.ts';
  import { Field } from './field.ts';
  import { correctionFor, fields } from './fields.svelte.ts';
  import { holdFindings, releaseFindings } from './typing.svelte.ts';

  interface Props {
    row: Row;
    side: Side;
    language: string;
    marks: readonly Mark[];
  }
  let { row, side, language, marks }: Props = $props();

  let field = $state.raw<Field>();
  let offer = $state.raw<{ at: ReturnType<Field['pointAt']>; choices: Choice[] } | null>(null);
  let list = $state<Choices>();
  let continuation: Continuation;
  const segment = $derived(row[side] ?? EMPTY_SEGMENT);

  function showChoices(offset: number, choices: Choice[]) {
    offer = field && choices.length > 0 ? { at: field.pointAt(offset), choices } : null;
  }

  function onUpdate(kind: EditKind | undefined) {
    offer = null;
    if (!field || side === 'source') return;
    const isWanted = settings.completeTyping && project.engine.state === 'ready';
    continuation.follow(kind !== undefined && isWanted);
    if (kind === undefined) return releaseFindings();

    const { end } = field.selection;
    const { text } = field.segment;
    // A command puts in whole words, or else the apostrophe within one.
    const inWord = kind === 'other' ? /\p{L}’$/u : /[\p{L}\p{M}\p{N}'’-]$/u;
    holdFindings(row, end, inWord.test(text.slice(0, end)));
    if (kind !== 'insert' || row.terms.length === 0 || /^\p{L}/u.test(text.slice(end))) return;
    const completions = completionsFor(text.slice(0, end), row.terms);
    const start = end - (completions[0]?.replaces ?? 0);
    showChoices(
      start,
      completions.map(({ text: title }) => ({
        title,
        take: () => field?.insert(title, { start, end }),
      })),
    );
  }

  function onKey({ key, ctrlKey, altKey, metaKey, shiftKey }: KeyboardEvent): boolean {
    if (ctrlKey || altKey || metaKey || shiftKey) return false;
    if (key === 'Tab' && continuation.takeWord()) return true;
    const wasDismissed = key === 'Escape' && continuation.dismiss();
    return list?.press(key) || wasDismissed;
  }

  function onLeave(rows: number) {
    const id = view.ids?.[view.activeIndex + rows];
    if (side === 'source' && id !== undefined) activate(id, { side, anchor: 0, head: 0 });
    else step(rows);
  }

  function onblur() {
    offer = null;
    queueMicrotask(() => {
      continuation.dismiss();
      releaseFindings();
    });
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
        correct: correctionFor({ source, tagLabels }),
        onUpdate: (kind) => untrack(() => onUpdate(kind)),
        onKey,
        onLeave,
      });
      continuation = new Continuation(mounted, (typed) => complete(id, typed));
      field = fields[side] = mounted;
      if (side === 'target') Object.assign(fields, { showChoices, continuation });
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
    if (!field || !focus || (focus.caret?.side ?? 'target') !== side || isModalOpen()) return;
    untrack(() => field?.focus(focus.caret));
    view.focus = null;
  });
</script>

<div {@attach mount} {onblur}></div>
{#if offer}
  {#key offer}
    <Choices bind:this={list} {...offer} {language} onclose={() => (offer = null)} />
  {/key}
{/if}
