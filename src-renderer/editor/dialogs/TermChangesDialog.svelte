<!-- @component The repairs that bring segments in line with the termbases, to accept or leave. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { TermChange } from '../../../src-main/workbench/assist/term-changes.ts';
  import { applyTermChanges } from '../../state/assist.svelte.ts';
  import { attempt } from '../../state/notices.svelte.ts';
  import { notifyApplied } from '../../state/previews.svelte.ts';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { count } from '../../ui/format.ts';
  import Message from '../../ui/Message.svelte';
  import ChangeList from './ChangeList.svelte';

  let { changes, onclose }: { changes: readonly TermChange[]; onclose: () => void } = $props();
  const accepted = new SvelteSet(untrack(() => changes.map(({ id }) => id)));
  let fault = $state('');

  async function accept() {
    const applied = await applyTermChanges(changes.filter(({ id }) => accepted.has(id)));
    notifyApplied('Repaired', applied);
    onclose();
  }
</script>

<Dialog
  title="Repair the terms"
  width={760}
  {onclose}
  onsubmit={() => attempt(accept, (message) => (fault = message))}
>
  <ChangeList {changes} {accepted}>
    {#snippet remark({ warnings, state })}
      {#if warnings.length > 0}
        <Badge tone="warning" title={warnings.map(({ message }) => message).join(' ')}>
          Check it
        </Badge>
      {:else if state === 'confirmed' || state === 'reviewed'}
        <Badge tone="success">{state === 'confirmed' ? 'Confirmed' : 'Reviewed'}</Badge>
      {/if}
    {/snippet}
  </ChangeList>
  {#if fault}<Message tone="danger">{fault}</Message>{/if}
  {#snippet actions()}
    <span class="muted spacer">A segment that you leave keeps its finding.</span>
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit" disabled={accepted.size === 0}>
      Accept {count(accepted.size, 'repair')}
    </Button>
  {/snippet}
</Dialog>
