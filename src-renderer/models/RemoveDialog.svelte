<!-- @component Asks first, since a removal frees the disk and so cannot be undone. -->
<script lang="ts">
  import type { ModelSummary } from '../../src-main/workbench/models.ts';
  import { pairName, removeModel } from '../state/models.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  let { model, onclose }: { model: ModelSummary; onclose: () => void } = $props();

  const onsubmit = () => attempt(() => removeModel(model.name)).then(onclose);
</script>

<Dialog title="Remove {model.title} for {pairName(model)}?" width={440} {onclose} {onsubmit}>
  <p>
    Your projects and their translations stay.
    {model.base
      ? 'You can download the model again.'
      : 'To have the model back, you will need its folder.'}
  </p>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="danger" type="submit">Remove</Button>
  {/snippet}
</Dialog>
