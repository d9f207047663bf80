<script lang="ts">
  import type { LanguagePair } from '../../src-main/text/language.ts';
  import type { MemorySummary } from '../../src-main/workbench/memories/library.ts';
  import { reviewTerms } from '../state/memories.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { loadTermbases, termbases } from '../state/termbases.svelte.ts';
  import TermbaseChoice from '../termbase/TermbaseChoice.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Message from '../ui/Message.svelte';

  let {
    memory,
    pair,
    onclose,
  }: { memory: MemorySummary; pair: LanguagePair; onclose: () => void } = $props();
  let termbase = $state('');
  let failure = $state('');

  void attempt(loadTermbases);
  const onsubmit = () =>
    attempt(
      () => reviewTerms(memory, pair, termbase),
      (message) => (failure = message),
    );
</script>

<Dialog title="Find terms in {memory.name}" width={440} {onclose} {onsubmit}>
  <p>Terms that recur are listed with their translations. Only those that you accept are added.</p>
  <TermbaseChoice
    ids={termbases.all?.flatMap(({ id, fault }) => (fault ? [] : id)) ?? []}
    bind:value={termbase}
  />
  {#if failure}<Message tone="danger">{failure}</Message>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit">Find terms</Button>
  {/snippet}
</Dialog>
