<!-- @component Asks whether to export the selection, what the search finds, or everything. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ConceptSearch } from '../state/termbases-view.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { count } from '../ui/format.ts';

  interface Props {
    title: string;
    selected: readonly string[];
    /** Undefined if nothing is searched for. */
    search: ConceptSearch | undefined;
    onexport: (scope: readonly string[] | ConceptSearch | undefined) => void;
    onclose: () => void;
  }
  let { title, selected, search, onexport, onclose }: Props = $props();
  const choices = untrack(() => [
    ...(selected.length > 1
      ? [{ label: `The ${count(selected.length, 'selected concept')}`, scope: selected }]
      : []),
    ...(search ? [{ label: 'All that the search and filters find', scope: search }] : []),
    { label: 'The whole termbase', scope: undefined },
  ]);
  let chosen = $state(0);
</script>

<Dialog title="Export as {title}" {onclose} onsubmit={() => onexport(choices[chosen]!.scope)}>
  {#each choices as { label }, index (label)}
    <label class="choice">
      <input type="radio" name="scope" value={index} bind:group={chosen} />{label}
    </label>
  {/each}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit">Export</Button>
  {/snippet}
</Dialog>
