<!-- @component Gives a term a new translation, and goes on to the segments that need it. -->
<script lang="ts">
  import type { TermOccurrence } from '../../../src-main/terms/occurrence.ts';
  import { changeTerm } from '../../state/assist.svelte.ts';
  import { attempt, notify } from '../../state/notices.svelte.ts';
  import { reviewRepairs } from '../../state/repairs.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Message from '../../ui/Message.svelte';
  import { editorDialogs } from './state.svelte.ts';

  let { term, onclose }: { term: TermOccurrence; onclose: () => void } = $props();
  const old = $derived(term.targets[0]!.text);
  let text = $state('');
  let fault = $state('');
  let isBusy = $state(false);

  async function change() {
    if (text.trim() === old) throw new Error(`The term is “${old}” already.`);
    const asking = editorDialogs.open;
    const concept = { termbase: term.termbase, conceptId: term.conceptId };
    await changeTerm({ concept, old, text });
    const isWanted = () => editorDialogs.open === asking;
    const repairs = await reviewRepairs(concept, isWanted);
    if (!isWanted()) return;
    if (repairs === 0) notify('The term is changed. No segment needs a repair.');
    onclose();
  }

  async function submit() {
    if (isBusy) return;
    [isBusy, fault] = [true, ''];
    await attempt(change, (message) => (fault = message));
    isBusy = false;
  }
</script>

<Dialog title="Change the term for “{term.term}”" {onclose} onsubmit={submit}>
  <Field
    label="New term, in its dictionary form"
    hint="“{old}” becomes forbidden in the termbase {term.termbase}. You see each repair before it is made."
  >
    <input bind:value={text} required pattern=".*\S.*" maxlength="500" />
  </Field>
  {#if fault}<Message tone="danger">{fault}</Message>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit" disabled={isBusy}>Change the term</Button>
  {/snippet}
</Dialog>
