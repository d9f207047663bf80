<script lang="ts">
  import type { MemorySummary } from '../../src-main/workbench/memories/library.ts';
  import { renameMemory } from '../state/memories.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Message from '../ui/Message.svelte';

  let { memory, onclose }: { memory: MemorySummary; onclose: () => void } = $props();
  let name = $derived(memory.name);
  let failure = $state('');

  const onsubmit = () =>
    attempt(
      () => renameMemory(memory.id, name).then(onclose),
      (message) => (failure = message),
    );
</script>

<Dialog title="Rename the memory" width={400} {onclose} {onsubmit}>
  <Field label="Name"><input bind:value={name} required maxlength="200" pattern=".*\S.*" /></Field>
  {#if failure}<Message tone="danger">{failure}</Message>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit">Rename</Button>
  {/snippet}
</Dialog>
