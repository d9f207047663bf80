<!-- @component Terms on one line. Weight and strike-through show the status. -->
<script lang="ts">
  import type { Term } from '../../src-main/terms/concept.ts';
  import { capitalised } from './labels.ts';

  let { terms }: { terms: readonly Term[] } = $props();
</script>

{#each terms as { text, language, status }, index (index)}
  {#if index > 0}<span class="gap" aria-hidden="true">·</span>{/if}
  <span class={status} lang={language} title={capitalised(status)}>{text}</span>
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
