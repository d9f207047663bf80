<!-- @component Asks what a bilingual file, a package or a table may leave open. -->
<script lang="ts">
  import type { ChosenFile } from '../../src-main/api/request.ts';
  import PairFields from '../models/PairFields.svelte';
  import { importFiles } from '../state/memories.svelte.ts';
  import { project } from '../state/project.svelte.ts';
  import { settings } from '../state/settings.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { count } from '../ui/format.ts';

  let { files, into, onclose }: { files: ChosenFile[]; into?: string; onclose: () => void } =
    $props();
  const pair = $state({ ...(project.current?.settings.pair ?? settings.pair) });
  let drafts = $state(false);

  function onsubmit() {
    void importFiles($state.snapshot(files), { into, pair: { ...pair }, drafts });
    onclose();
  }
</script>

<Dialog
  title="Import {files.length === 1 ? files[0]!.name : count(files.length, 'file')}"
  width={460}
  {onclose}
  {onsubmit}
>
  <PairFields bind:from={pair.from} bind:to={pair.to} />
  <p class="muted small">These languages are used only if the file names none.</p>
  <label class="choice">
    <input type="checkbox" bind:checked={drafts} />
    Include the drafts, which nobody has confirmed
  </label>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit">Import</Button>
  {/snippet}
</Dialog>
