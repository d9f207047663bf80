<!-- @component The preview of a change to many segments, each to be accepted or left. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { attempt } from '../../state/notices.svelte.ts';
  import { applyChange, notifyApplied, type Preview } from '../../state/previews.svelte.ts';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { count } from '../../ui/format.ts';
  import Message from '../../ui/Message.svelte';
  import ChangeList from './ChangeList.svelte';

  let { preview, onclose }: { preview: Preview & { name: 'bulk' }; onclose: () => void } = $props();

  const WORDING = {
    confirm: { title: 'Confirm the drafts', verb: 'Confirm', done: 'Confirmed' },
    lock: { title: 'Lock the segments', verb: 'Lock', done: 'Locked' },
    unlock: { title: 'Unlock the segments', verb: 'Unlock', done: 'Unlocked' },
    retranslate: {
      title: 'Translate untouched drafts again',
      verb: 'Translate',
      done: 'Translating',
    },
    propagate: { title: 'Change the confirmed repetitions', verb: 'Change', done: 'Changed' },
  };

  const { change, changes, withErrors } = untrack(() => preview);
  const { title, verb, done } = WORDING[change.action];
  const accepted = new SvelteSet(changes.filter(({ caution }) => !caution).map(({ id }) => id));
  let fault = $state('');

  async function accept() {
    const chosen = changes.filter(({ id }) => accepted.has(id));
    notifyApplied(done, await applyChange(change, chosen));
    onclose();
  }
</script>

<Dialog
  {title}
  width={760}
  {onclose}
  onsubmit={() => attempt(accept, (message) => (fault = message))}
>
  <ChangeList {changes} {accepted}>
    {#snippet remark({ caution })}
      {#if caution}<Badge tone="warning">{caution}</Badge>{/if}
    {/snippet}
  </ChangeList>
  {#if fault}<Message tone="danger">{fault}</Message>{/if}
  {#snippet actions()}
    <span class="muted spacer">
      {#if withErrors > 0}Not listed: {count(withErrors, 'draft')} with errors.{/if}
    </span>
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit" disabled={accepted.size === 0} autofocus>
      {verb}
      {count(accepted.size, 'segment')}
    </Button>
  {/snippet}
</Dialog>
