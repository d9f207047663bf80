<!-- @component The fields of an imported file that Intarsia only keeps. -->
<script lang="ts">
  import type { ExtraField } from '../../src-main/terms/concept.ts';

  let { fields = [] }: { fields?: readonly ExtraField[] } = $props();
  const shown = $derived(fields.filter(({ name }) => name !== 'inflectionTable'));
</script>

{#if shown.length > 0}
  <details class="small">
    <summary class="muted">Imported fields ({shown.length})</summary>
    <dl>
      {#each shown as { name, value }, index (index)}
        <dt class="muted">{name}</dt>
        <dd>{value}</dd>
      {/each}
    </dl>
  </details>
{/if}

<style>
  summary {
    cursor: pointer;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    gap: 2px var(--space-3);
    margin-top: var(--space-1);
    overflow-wrap: anywhere;
  }
</style>
