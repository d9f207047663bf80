<!-- @component Corrects the translation of one unit. Its tags are edited as text. -->
<script lang="ts">
  import type { LanguagePair } from '../../src-main/text/language.ts';
  import { fromInlines, toInlines, type Inline } from '../../src-main/text/segment.ts';
  import type { ListedUnit } from '../../src-main/workbench/memories/listing.ts';
  import { changeUnits } from '../state/memories.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Message from '../ui/Message.svelte';
  import SegmentText from '../ui/SegmentText.svelte';

  interface Props {
    memoryId: string;
    hit: ListedUnit;
    pair: LanguagePair;
    onclose: () => void;
  }
  let { memoryId, hit, pair, onclose }: Props = $props();

  function written(inline: Inline): string {
    if (typeof inline === 'string') return inline;
    return { open: `⟨${inline.id}⟩`, close: `⟨/${inline.id}⟩`, empty: `⟨${inline.id}/⟩` }[
      inline.kind
    ];
  }

  const tags = $derived([...hit.source.tags, ...hit.target.tags]);
  let text = $derived(toInlines(hit.target).map(written).join(''));
  let failure = $state('');

  function onsubmit() {
    const pieces = text.split(/(⟨\/?\d+\/?⟩)/);
    const target = fromInlines(
      pieces.map((piece) => tags.find((tag) => written(tag) === piece) ?? piece),
    );
    return attempt(
      () =>
        changeUnits({ id: memoryId, pair, units: [{ unitId: hit.unitId, target }] }).then(onclose),
      (message) => (failure = message),
    );
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    onsubmit();
  }
</script>

<Dialog title="Correct the translation" width={560} {onclose} {onsubmit}>
  <p><SegmentText segment={hit.source} lang={pair.from} /></p>
  <Field
    label="Translation"
    hint={tags.length > 0 ? 'Keep the tags, which are written as ⟨1⟩ and ⟨/1⟩.' : undefined}
  >
    <textarea bind:value={text} lang={pair.to} required {onkeydown}></textarea>
  </Field>
  {#if failure}<Message tone="danger">{failure}</Message>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit">Save</Button>
  {/snippet}
</Dialog>

<style>
  p,
  textarea {
    font-size: var(--font-large);
  }
</style>
