<!-- @component Lists what an export's format could not hold. -->
<script lang="ts">
  import type { Omission } from '../../src-main/workbench/termbases/export.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { formatNumber } from '../ui/format.ts';
  import { capitalised } from './labels.ts';

  let { omitted, onclose }: { omitted: readonly Omission[]; onclose: () => void } = $props();
</script>

<Dialog title="Left out of the export" width={560} {onclose} onsubmit={onclose}>
  <table>
    <thead><tr><th>The format cannot hold</th><th class="number">Times</th></tr></thead>
    <tbody>
      {#each omitted.slice(0, 200) as { what, count } (what)}
        <tr><td>{capitalised(what)}</td><td class="number">{formatNumber(count)}</td></tr>
      {/each}
    </tbody>
  </table>
  {#snippet actions()}<Button kind="primary" type="submit">Done</Button>{/snippet}
</Dialog>
