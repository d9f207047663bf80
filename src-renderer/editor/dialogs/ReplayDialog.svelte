<!-- @component Replays a translation in the order of its insertions: the terms, then the gaps. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { untrack } from 'svelte';
  import type { Trace } from '../../../src-main/store/projects/segments.ts';
  import type { Row } from '../../../src-main/workbench/projects/rows.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    row: Row;
    trace: Trace;
    language: string;
    onclose: () => void;
  }
  let { row, trace, language, onclose }: Props = $props();

  const STEP_MS = 550;
  const KINDS = { given: 'kept from you', term: 'a term', copied: 'copied from the source' };
  const { text, insertions } = untrack(() => trace);
  const inReadingOrder = insertions
    .map((insertion, step) => ({ ...insertion, step }))
    .sort((a, b) => a.start - b.start);

  let shown = $state(0);
  let isPlaying = $state(!matchMedia('(prefers-reduced-motion: reduce)').matches);

  const account = $derived.by(() => {
    const latest = insertions[shown - 1];
    if (!latest) return 'What is fixed goes in first, and then the gaps are filled.';
    const { kind, confidence, start, end } = latest;
    const what = kind === 'free' ? `${Math.round(confidence * 100)}% sure` : KINDS[kind];
    return `“${text.slice(start, end)}”: ${what}`;
  });

  $effect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => (isPlaying = ++shown < insertions.length), STEP_MS);
    return () => clearInterval(timer);
  });

  function playOrPause() {
    if (shown === insertions.length) shown = 0;
    isPlaying = !isPlaying;
  }
</script>

<Dialog title="How segment {row.number} was written" width={680} {onclose}>
  <p class="source muted">{row.source.text}</p>
  <!-- Any white space between the pieces would show in the text. -->
  <!-- prettier-ignore -->
  <p class="canvas" lang={language}>{#each inReadingOrder as { start, end, kind, step }, index (index)}{text.slice(inReadingOrder[index - 1]?.end ?? 0, start)}<span
    class={[kind, { gap: step >= shown, latest: step === shown - 1 }]}><span>{text.slice(start, end)}</span></span>{/each}{text.slice(inReadingOrder.at(-1)?.end)}</p>
  <p class="muted" role="status">{account}</p>
  {#snippet actions()}
    <Button
      icon={isPlaying ? Pause : Play}
      label={isPlaying ? 'Pause' : 'Play'}
      onclick={playOrPause}
    />
    <input
      class="spacer"
      type="range"
      aria-label="Insertions made"
      max={insertions.length}
      bind:value={shown}
      oninput={() => (isPlaying = false)}
    />
    <span class="muted number">{shown} of {insertions.length}</span>
    <Button kind="primary" onclick={onclose}>Done</Button>
  {/snippet}
</Dialog>

<style>
  .source,
  .canvas {
    font-size: var(--font-large);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .canvas {
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    line-height: 1.8;
  }
  .canvas > .gap {
    border-bottom: 2px dotted var(--line-strong);
    background: none;
  }
  .gap > span {
    visibility: hidden;
  }
  .given {
    border-bottom: 2px solid var(--success);
  }
  .latest {
    background: var(--accent-soft);
  }
  input[type='range'] {
    padding: 0;
    border: 0;
    background: none;
  }
  .number {
    min-width: 56px;
    margin-right: var(--space-2);
  }
</style>
