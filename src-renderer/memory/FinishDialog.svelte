<!-- @component Ends the checking of an alignment: its pairs go into a memory, or it is discarded. -->
<script lang="ts">
  import { isKept } from '../../src-main/text/aligned-rows.ts';
  import { alignment, discardAlignment, keepAlignment } from '../state/alignment.svelte.ts';
  import { memories } from '../state/memories.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import { count } from '../ui/format.ts';
  import Message from '../ui/Message.svelte';

  let { kind, onclose }: { kind: 'keep' | 'discard'; onclose: () => void } = $props();
  let into = $state('');
  let withDoubtful = $state(false);
  let failure = $state('');

  const pairs = (all: boolean) => alignment.rows.filter((row) => isKept(row, all)).length;
  const unchecked = $derived(pairs(true) - pairs(false));

  const onsubmit = () =>
    attempt(
      () =>
        kind === 'keep'
          ? keepAlignment({ into: into || undefined, withDoubtful })
          : discardAlignment(),
      (message) => (failure = message),
    );
</script>

<Dialog
  title={kind === 'keep' ? 'Save the pairs' : 'Discard the alignment?'}
  width={440}
  {onclose}
  {onsubmit}
>
  {#if kind === 'discard'}
    <p>Your corrections to it are lost. The documents stay as they are.</p>
  {:else}
    <Field label="Memory">
      <select bind:value={into}>
        <option value="">A new memory</option>
        {#each memories.library?.filter(({ fault }) => !fault) ?? [] as { id, name } (id)}
          <option value={id}>{name}</option>
        {/each}
      </select>
    </Field>
    {#if unchecked > 0}
      <label class="choice">
        <input type="checkbox" bind:checked={withDoubtful} />
        Also save {count(unchecked, 'doubtful pair')}
      </label>
    {/if}
  {/if}
  {#if failure}<Message tone="danger">{failure}</Message>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    {#if kind === 'discard'}
      <Button kind="danger" type="submit">Discard</Button>
    {:else}
      <Button kind="primary" type="submit" disabled={pairs(withDoubtful) === 0}>
        Save {count(pairs(withDoubtful), 'pair')}
      </Button>
    {/if}
  {/snippet}
</Dialog>
