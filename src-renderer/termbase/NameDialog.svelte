<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt } from '../state/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Message from '../ui/Message.svelte';

  interface Props {
    title: string;
    action: string;
    name?: string;
    onname: (name: string) => Promise<unknown>;
    onclose: () => void;
  }
  let { title, action, name: old = '', onname, onclose }: Props = $props();
  let name = $state(untrack(() => old));
  let error = $state('');

  function submit() {
    if (name.trim())
      return attempt(
        () => onname(name).then(onclose),
        (message) => (error = message),
      );
  }
</script>

<Dialog {title} width={380} {onclose} onsubmit={submit}>
  <Field label="Name"><input bind:value={name} maxlength="200" /></Field>
  {#if error}<Message tone="danger">{error}</Message>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit" disabled={!name.trim()}>{action}</Button>
  {/snippet}
</Dialog>
