<!-- @component What the machine has just changed in a target, or that it is still at work. -->
<script lang="ts">
  import type { Row } from '../../src-main/workbench/projects/rows.ts';
  import { assist } from '../state/assist.svelte.ts';
  import { keyFor } from '../state/commands.svelte.ts';
  import Difference from '../ui/Difference.svelte';

  let { row, language }: { row: Row; language: string } = $props();
  const { difference } = $derived(assist);
</script>

{#if assist.busy.has(row.id)}
  <p class="busy muted small" role="status">Working…</p>
{:else if difference?.id === row.id && difference.after === row.target?.text && difference.before}
  <div class="change" role="status" aria-label="Change">
    {#if difference.before === difference.after}
      <p class="muted small">The machine would change no word.</p>
    {:else}
      <p class="about muted small">
        <strong class="spacer">{difference.label}</strong>
        Undo <kbd>{keyFor('editor.undo')}</kbd>
      </p>
      <Difference before={difference.before} after={difference.after} lang={language} />
    {/if}
  </div>
{/if}

<style>
  .change {
    margin-top: var(--space-2);
    padding: 6px var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface-sunken);
    cursor: default;
  }
  .about {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    margin-bottom: 2px;
  }
  /* Work that ends at once is never seen. */
  .busy {
    overflow: hidden;
    animation: appear 0s 0.4s backwards;
  }
  @keyframes appear {
    from {
      height: 0;
    }
  }
</style>
