<script lang="ts">
  import type { ChosenFile } from '../../src-main/api/request.ts';
  import { addFolder } from '../state/models.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Message from '../ui/Message.svelte';
  import PairFields from './PairFields.svelte';

  let { folder, onclose }: { folder: ChosenFile; onclose: () => void } = $props();
  const pair = $state({ from: 'en', to: 'de' });
  let isStated = $state(false);
  let isCopying = $state(false);
  let failure = $state('');

  async function onsubmit() {
    [failure, isCopying] = ['', true];
    await attempt(
      () => addFolder(folder, isStated ? pair : undefined).then(onclose),
      (message) => (failure = message),
    );
    isCopying = false;
  }
</script>

<Dialog title="Add {folder.name}" {onclose} {onsubmit}>
  <p>
    The folder may hold an OPUS-MT (Marian) model, or the files of a listed one. Intarsia checks
    them and keeps a copy.
  </p>
  <label class="choice">
    <input type="checkbox" bind:checked={isStated} />
    State the pair of languages
  </label>
  {#if isStated}<PairFields bind:from={pair.from} bind:to={pair.to} />{/if}
  {#if failure}<Message tone="danger">{failure}</Message>{/if}
  {#snippet actions()}
    <Button onclick={onclose} disabled={isCopying}>Cancel</Button>
    <Button kind="primary" type="submit" disabled={isCopying}>
      {isCopying ? 'Copying…' : 'Add'}
    </Button>
  {/snippet}
</Dialog>
