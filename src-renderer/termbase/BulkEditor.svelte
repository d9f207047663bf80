<!-- @component Changes, merges or deletes the selected concepts, or all that a search finds. -->
<script lang="ts">
  import Merge from '@lucide/svelte/icons/merge';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { PARTS_OF_SPEECH, TERM_STATUSES } from '../../src-main/api/termbases.ts';
  import { languageName } from '../../src-main/text/language.ts';
  import type { BulkChange } from '../../src-main/workbench/termbases/edits.ts';
  import type { TermbaseSummary } from '../../src-main/workbench/termbases/library.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { view, type ConceptSearch } from '../state/termbases-view.svelte.ts';
  import { editInBulk, mergeConcepts } from '../state/termbases.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import { count } from '../ui/format.ts';
  import { capitalised, RELIABILITY_CODES } from './labels.ts';

  interface Props {
    termbase: TermbaseSummary;
    ids: readonly string[];
    /** Given when the search finds more than is listed. */
    search?: ConceptSearch;
  }
  let { termbase, ids, search }: Props = $props();
  const MAX_MERGED = 100;

  let change = $state<{ -readonly [K in keyof BulkChange]: BulkChange[K] }>({});
  let takesAll = $state(false);
  const scope = $derived(takesAll && search ? search : ids);
  const isEmpty = $derived(
    Object.entries(change).every(([name, x]) => name === 'language' || x === undefined || x === ''),
  );

  function apply(event: SubmitEvent) {
    event.preventDefault();
    void attempt(() => editInBulk({ id: termbase.id, scope, change }));
  }

  async function remove() {
    await editInBulk({ id: termbase.id, scope, change: 'delete' });
    view.selected = [];
  }

  async function merge() {
    await mergeConcepts(termbase.id, ids);
    view.selected = ids.slice(0, 1);
  }
</script>

{#snippet flag(name: 'caseSensitive' | 'doNotTranslate')}
  <select bind:value={change[name]}>
    <option value={undefined}>Leave as it is</option>
    <option value={true}>Yes</option>
    <option value={false}>No</option>
  </select>
{/snippet}

<form aria-label="Selected concepts" onsubmit={apply}>
  <h2>{takesAll && search ? 'All matching concepts' : count(ids.length, 'concept')}</h2>
  {#if search}
    <label class="choice">
      <input type="checkbox" bind:checked={takesAll} />Every match, also those not listed
    </label>
  {/if}
  <div class="row">
    <Button
      icon={Merge}
      disabled={scope !== ids || ids.length > MAX_MERGED}
      onclick={() => attempt(merge)}
    >
      Merge into one
    </Button>
    <Button icon={Trash} onclick={() => attempt(remove)}>Delete</Button>
  </div>

  <h3 class="caption">Terms</h3>
  <div class="grid">
    <Field label="In language">
      <select bind:value={change.language}>
        <option value={undefined}>All languages</option>
        {#each termbase.languages as x (x)}<option value={x}>{languageName(x)}</option>{/each}
      </select>
    </Field>
    <Field label="Status">
      <select bind:value={change.status}>
        <option value={undefined}>Leave as it is</option>
        {#each TERM_STATUSES as x (x)}<option value={x}>{capitalised(x)}</option>{/each}
      </select>
    </Field>
    <Field label="Part of speech">
      <select bind:value={change.partOfSpeech}>
        <option value={undefined}>Leave as it is</option>
        {#each PARTS_OF_SPEECH as x (x)}<option value={x}>{capitalised(x)}</option>{/each}
      </select>
    </Field>
    <Field label="Reliability">
      <select bind:value={change.reliability}>
        <option value={undefined}>Leave as it is</option>
        {#each RELIABILITY_CODES as { grade, title } (grade)}<option value={grade}>
            {title}
          </option>{/each}
      </select>
    </Field>
    <Field label="Case-sensitive">{@render flag('caseSensitive')}</Field>
  </div>
  {#if change.status === 'preferred' || change.status === 'admitted'}
    <p class="muted small">Deprecated and forbidden terms keep their status.</p>
  {/if}

  <h3 class="caption">Concepts</h3>
  <div class="grid">
    <Field label="Add domain"><input bind:value={change.addDomain} /></Field>
    <Field label="Remove domain"><input bind:value={change.removeDomain} /></Field>
    <Field label="Do not translate">{@render flag('doNotTranslate')}</Field>
  </div>
  <div class="row">
    <Button kind="primary" type="submit" disabled={isEmpty}>Apply changes</Button>
  </div>
</form>

<style>
  form {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4);
  }
  h3 {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
  .row {
    display: flex;
    gap: var(--space-2);
  }
  .grid {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2) var(--space-3);
  }
</style>
