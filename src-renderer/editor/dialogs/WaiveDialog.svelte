<script lang="ts" module>
  /** The same reason often holds for the next segment. */
  let lastReason = '';
</script>

<script lang="ts">
  import type { Row } from '../../../src-main/workbench/projects/rows.ts';
  import { changeRow, confirm } from '../../state/editing.ts';
  import { attempt } from '../../state/notices.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Message from '../../ui/Message.svelte';

  let { row, onclose }: { row: Row; onclose: () => void } = $props();
  let reason = $state(lastReason);
  let fault = $state('');
  const errors = $derived(row.findings.filter(({ severity }) => severity === 'error'));

  async function waive() {
    const keys = errors.map(({ key }) => key);
    const waived = await attempt(
      () => changeRow.waive(row.id, keys, reason),
      (message) => (fault = message),
    );
    if (!waived) return;
    lastReason = reason;
    onclose();
    await attempt(() => confirm('confirmed'));
  }
</script>

<Dialog title="Waive in segment {row.number}" {onclose} onsubmit={waive}>
  {#each errors as { key, message } (key)}<Message tone="warning">{message}</Message>{/each}
  <Field
    label="Reason"
    hint="It is recorded with the date, and appears in the client’s term report."
  >
    <input
      bind:value={reason}
      required
      maxlength="2000"
      onfocus={(event) => event.currentTarget.select()}
    />
  </Field>
  {#if fault}<Message tone="danger">{fault}</Message>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit">Waive and confirm</Button>
  {/snippet}
</Dialog>
