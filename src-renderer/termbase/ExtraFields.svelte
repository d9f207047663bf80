<!-- @component The fields of an imported file that have no control of their own. Each can be removed. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { ExtraField } from '../../src-main/terms/concept.ts';
  import Button from '../ui/Button.svelte';

  interface Props {
    fields?: readonly ExtraField[];
    onchange: (fields: ExtraField[]) => void;
  }
  let { fields = [], onchange }: Props = $props();
  const shown = $derived(
    fields.filter(({ name }) => name !== 'inflectionTable' && name !== 'asWritten'),
  );
</script>

{#if shown.length > 0}
  <details class="small">
    <summary class="muted">Imported fields ({shown.length})</summary>
    <dl>
      {#each shown as field, index (index)}
        <dt class="muted">{field.name}</dt>
        <dd>
          {field.value}
          <Button
            kind="quiet"
            icon={X}
            label="Remove the field {field.name}"
            onclick={() => onchange(fields.filter((x) => x !== field))}
          />
        </dd>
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
    align-items: center;
    gap: 0 var(--space-3);
    margin-top: var(--space-1);
    overflow-wrap: anywhere;
  }
  dd {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
