<!-- @component Asks for one line. The dialog stays open, with the message, if `onanswer` throws. -->
<script lang="ts">
  import { attempt } from '../../state/notices.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Message from '../../ui/Message.svelte';

  interface Props {
    title: string;
    label: string;
    action: string;
    onanswer: (text: string) => Promise<unknown>;
    onclose: () => void;
  }
  let { title, label, action, onanswer, onclose }: Props = $props();
  let text = $state('');
  let fault = $state('');

  const submit = () =>
    attempt(
      () => onanswer(text.trim()).then(onclose),
      (message) => (fault = message),
    );
</script>

<Dialog {title} {onclose} onsubmit={submit}>
  <Field {label}><input bind:value={text} required pattern=".*\S.*" maxlength="10000" /></Field>
  {#if fault}<Message tone="danger">{fault}</Message>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit">{action}</Button>
  {/snippet}
</Dialog>
