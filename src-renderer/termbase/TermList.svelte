<!-- @component Terms on one line. Weight and strike-through show the status. -->
<script lang="ts">
  import type { Term } from '../../src-main/terms/concept.ts';
  import { processStatusOf } from '../../src-main/terms/process-status.ts';
  import { capitalised } from './labels.ts';

  let { terms }: { terms: readonly Term[] } = $props();
</script>

{#each terms as term, index (index)}
  {const { text, language, status } = $derived(term)}
  {#if index > 0}<span class="gap" aria-hidden="true">·</span>{/if}
  <span class={status} lang={language} title={capitalised(status)}>{text}</span>
  {#if processStatusOf(term) !== 'approved'}<span class="muted small">
      ({processStatusOf(term)})
    </span>{/if}
  {#if status !== 'admitted'}<span class="visually-hidden">({status})</span>{/if}
{:else}
  <span class="muted">—</span>
{/each}

<style>
  .gap {
    margin-inline: 2px;
    color: var(--text-muted);
  }
  .preferred {
    font-weight: 600;
  }
  .deprecated {
    color: var(--text-muted);
    text-decoration: line-through;
  }
  .forbidden {
    color: var(--danger);
    text-decoration: line-through double;
    text-decoration-thickness: 0.5px;
  }
</style>
