<!-- @component Replaces text in a memory's translations, after a preview. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { Scope } from '../../src-main/workbench/memories/listing.ts';
  import type { ReplacePreview } from '../../src-main/workbench/memories/replacing.ts';
  import { changeUnits, previewReplace } from '../state/memories.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Difference from '../ui/Difference.svelte';
  import Field from '../ui/Field.svelte';
  import { count } from '../ui/format.ts';
  import Message from '../ui/Message.svelte';

  let { id, pair, filter, onclose }: Scope & { id: string; onclose: () => void } = $props();

  const MOST_SHOWN = 200;
  const OPTIONS = [
    ['matchCase', 'Match case'],
    ['wholeWords', 'Whole words'],
    ['regex', 'Regular expression'],
  ] as const;

  const search = $state({ text: '', regex: false, matchCase: true, wholeWords: false });
  let replacement = $state('');
  let failure = $state('');
  const unticked = new SvelteSet<number>();

  const query = $derived({ id, pair, filter, search: { ...search }, replacement });
  let answered = $state.raw<{ query: unknown; preview: ReplacePreview }>();
  const preview = $derived(answered?.query === query ? answered.preview : undefined);
  const ticked = $derived(preview?.rows.filter(({ unitId }) => !unticked.has(unitId)) ?? []);

  async function submit() {
    failure = '';
    if (ticked.length > 0) {
      return changeUnits({
        id,
        pair,
        units: ticked.map(({ unitId, target }) => ({ unitId, target })),
      }).then(onclose);
    }
    unticked.clear();
    answered = { query, preview: await previewReplace(query) };
  }

  const onsubmit = () => attempt(submit, (message) => ([failure, answered] = [message, undefined]));
</script>

<Dialog title="Replace in the translations" width={640} {onclose} {onsubmit}>
  <div class="halves">
    <Field label="Find">
      <input bind:value={search.text} lang={pair.to} required maxlength="2000" />
    </Field>
    <Field label="Replace with">
      <input bind:value={replacement} lang={pair.to} maxlength="2000" />
    </Field>
  </div>
  <div class="options">
    {#each OPTIONS as [option, title] (option)}
      <label class="choice"><input type="checkbox" bind:checked={search[option]} />{title}</label>
    {/each}
  </div>
  {#if preview}
    <ul aria-label="Replacements">
      {#each preview.rows.slice(0, MOST_SHOWN) as { unitId, before, target } (unitId)}
        <li>
          <label>
            <input
              type="checkbox"
              checked={!unticked.has(unitId)}
              onchange={() => unticked.delete(unitId) || unticked.add(unitId)}
            />
            <Difference {before} after={target.text} lang={pair.to} />
          </label>
        </li>
      {/each}
    </ul>
    <p class="muted small" role="status">
      {count(preview.rows.length, 'unit')} would change.
      {#if preview.rows.length > MOST_SHOWN}The first {MOST_SHOWN} are shown.{/if}
      {#if Object.values(filter).some((value) => value !== undefined)}Only those that pass the
        filter are searched.{/if}
      {#if preview.spared > 0}Left alone, for a tag inside or an empty result: {count(
          preview.spared,
          'match',
          'matches',
        )}.{/if}
    </p>
  {/if}
  {#if failure}<Message tone="danger">{failure}</Message>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit">
      {ticked.length > 0 ? `Replace in ${count(ticked.length, 'unit')}` : 'Preview'}
    </Button>
  {/snippet}
</Dialog>

<style>
  .options {
    display: flex;
    gap: var(--space-4);
  }

  ul {
    max-height: 40vh;
    overflow-y: auto;
  }

  li label {
    display: flex;
    gap: var(--space-2);
    align-items: baseline;
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }

  li input {
    flex: none;
  }
</style>
