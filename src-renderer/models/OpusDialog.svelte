<!-- @component Downloads an OPUS-MT model for a pair that is not in the list. -->
<script lang="ts">
  import { baseLanguage } from '../../src-main/text/language.ts';
  import { downloadModel, models } from '../state/models.svelte.ts';
  import { attempt, notify } from '../state/notices.svelte.ts';
  import { project } from '../state/project.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Message from '../ui/Message.svelte';
  import PairFields from './PairFields.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const lacking = project.engine.state === 'unsupported' ? project.engine.pair : undefined;
  const pair = $state({ ...(lacking ?? { from: 'en', to: 'es' }) });
  let name = $derived(`opus-mt-${baseLanguage(pair.from)}-${baseLanguage(pair.to)}`);
  let failure = $state('');

  /** The download goes on if the dialog is closed. */
  let isOpen = true;
  $effect(() => () => (isOpen = false));

  async function onsubmit() {
    failure = '';
    await attempt(
      () => downloadModel(name.trim(), pair).then(() => isOpen && onclose()),
      (message) => (isOpen ? (failure = message) : notify(message, { tone: 'danger' })),
    );
  }
</script>

<Dialog title="Another language pair" {onclose} {onsubmit}>
  <p>
    The University of Helsinki publishes OPUS-MT models for many pairs, most of about 300 MB. Their
    quality in Intarsia is unmeasured.
  </p>
  <PairFields bind:from={pair.from} bind:to={pair.to} />
  <Field
    label="Model"
    hint="As on huggingface.co/Helsinki-NLP. Some pairs have a larger one, such as opus-mt-tc-big-en-pt."
  >
    <input bind:value={name} required maxlength="200" spellcheck="false" />
  </Field>
  {#if failure}<Message tone="danger">{failure}</Message>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Close</Button>
    <Button kind="primary" type="submit" disabled={models.downloading.has(name.trim())}>
      Download
    </Button>
  {/snippet}
</Dialog>
