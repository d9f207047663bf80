<!-- @component Chooses the two languages in which a termbase is shown, or one of them. -->
<script lang="ts">
  import type { TermbaseSummary } from '../../src-main/workbench/termbases/library.ts';
  import { pairOf, view } from '../state/termbases-view.svelte.ts';
  import LanguageSelect from '../ui/LanguageSelect.svelte';

  let { termbase, side }: { termbase: TermbaseSummary; side?: 'from' | 'to' } = $props();

  function choose(side: 'from' | 'to', language: string) {
    const { from, to } = pairOf(termbase);
    const next = { from, to, [side]: language };
    view.pairs[termbase.id] = next.from === next.to ? { from: to, to: from } : next;
  }
</script>

{#snippet select(side: 'from' | 'to')}
  <LanguageSelect
    bind:value={() => pairOf(termbase)[side], (language) => choose(side, language)}
    codes={termbase.languages.length > 1 ? termbase.languages : undefined}
    aria-label={side === 'from' ? 'Source language' : 'Target language'}
  />
{/snippet}

<span>
  {@render select(side ?? 'from')}
  {#if !side}→ {@render select('to')}{/if}
</span>

<style>
  span {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
    margin-left: calc(-1 * var(--space-3));
    color: var(--text-muted);
  }
  span :global(select) {
    border-color: transparent;
    background-color: var(--surface);
    color: var(--text-muted);
    font-size: var(--font-small);
    font-weight: 500;
    field-sizing: content;
  }
  span :global(select:hover) {
    color: var(--text);
  }
</style>
