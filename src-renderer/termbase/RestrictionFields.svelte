<!-- @component Chooses the part of a termbase that a project enforces, and shows what that hits in the job. -->
<script lang="ts">
  import type { Restriction } from '../../src-main/terms/restriction.ts';
  import type { Hit } from '../../src-main/workbench/termbases/hits.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { hitsOf } from '../state/termbases.svelte.ts';
  import Field from '../ui/Field.svelte';
  import { count, formatNumber } from '../ui/format.ts';
  import Message from '../ui/Message.svelte';

  interface Props {
    id: string;
    name: string;
    restriction: Restriction | undefined;
    /** Whether the project is open, so that there is a text to try the termbase on. */
    hasJob: boolean;
    onchange: (restriction: Restriction) => void;
  }
  let { id, name, restriction = {}, hasJob, onchange }: Props = $props();
  const LISTED = 300;

  let hits = $state.raw<readonly Hit[]>();
  let error = $state('');
  const subset = $derived(JSON.stringify({ ...restriction, leftOut: undefined }));
  const leftOut = $derived(new Set(restriction.leftOut));
  const enforced = $derived(hits?.filter(({ term }) => !leftOut.has(term)) ?? []);
  const words = $derived(enforced.map(({ term }) => term).filter((term) => !/[\s-]/.test(term)));

  $effect(() => {
    if (!hasJob) return;
    const input = { id, restriction: JSON.parse(subset) };
    let isCurrent = true;
    void attempt(
      () => hitsOf(input),
      (message) => isCurrent && (error = message),
    ).then((answer) => isCurrent && (hits = answer));
    return () => (isCurrent = false);
  });

  const set = (changed: Restriction) => onchange({ ...restriction, ...changed });
  const toggle = (term: string) =>
    set({ leftOut: [...leftOut.symmetricDifference(new Set([term]))] });
</script>

<section aria-label="What {name} enforces">
  <h3 class="caption">What {name} enforces</h3>
  <div class="halves">
    {#each [['region', 'Region'], ['customer', 'Customer']] as const as [key, label] (key)}
      <Field {label}>
        <input
          value={restriction[key] ?? ''}
          placeholder="Any"
          maxlength="200"
          onchange={(event) => set({ [key]: event.currentTarget.value.trim() })}
        />
      </Field>
    {/each}
  </div>
  <label class="choice">
    <input
      type="checkbox"
      bind:checked={() => restriction.onlyPreferred ?? false, (x) => set({ onlyPreferred: x })}
    />
    Where a concept has a preferred term, allow no other
  </label>
  {#if error}
    <Message tone="warning">{error}</Message>
  {:else if hits}
    <p class="summary">
      <span class="spacer" role="status">
        {count(enforced.length, 'term')} in {count(
          enforced.reduce((sum, hit) => sum + hit.count, 0),
          'place',
        )} of this job.
        {hits.length > 0 ? 'Untick the general words.' : ''}
      </span>
      {#if words.length > 1}
        <button
          type="button"
          class="link small"
          onclick={() => set({ leftOut: [...leftOut, ...words] })}
        >
          Leave out all single words
        </button>
      {/if}
      {#if leftOut.size > 0}
        <button type="button" class="link small" onclick={() => set({ leftOut: [] })}>
          Enforce all
        </button>
      {/if}
    </p>
    <ul>
      {#each hits.slice(0, LISTED) as { term, targets, count: times, example } (term)}
        <li title={example}>
          <label class="choice">
            <input
              type="checkbox"
              checked={!leftOut.has(term)}
              onchange={() => toggle(term)}
            />{term}
          </label>
          <span class="muted truncate spacer">{targets.join(' · ')}</span>
          <span class="muted small number">{formatNumber(times)}×</span>
        </li>
      {/each}
    </ul>
  {:else if hasJob}
    <p class="muted" role="status">Looking for its terms in this job…</p>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--surface-sunken);
  }
  ul {
    max-height: 220px;
    overflow-y: auto;
  }
  li,
  .summary {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 26px;
  }
</style>
