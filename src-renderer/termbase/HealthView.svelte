<!-- @component Lists the problems of a termbase, such as duplicates and conflicts. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { untrack } from 'svelte';
  import type { Health, ProblemKind } from '../../src-main/workbench/termbases/health.ts';
  import type { TermbaseSummary } from '../../src-main/workbench/termbases/library.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { pairOf, showConcepts } from '../state/termbases-view.svelte.ts';
  import { checkHealth } from '../state/termbases.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import { formatNumber } from '../ui/format.ts';
  import ConflictList from './ConflictList.svelte';
  import MergeDialog from './MergeDialog.svelte';
  import PairChoice from './PairChoice.svelte';

  let { termbase }: { termbase: TermbaseSummary } = $props();

  /** A larger termbase takes a while, so it is checked only on request. */
  const MAX_TERMS_TO_CHECK_AT_ONCE = 20_000;
  const SECTIONS: readonly [ProblemKind, string, string][] = [
    ['suspicious', 'Suspicious', 'These cells are stored, but not enforced.'],
    ['duplicate', 'Duplicates', 'Two concepts say the same.'],
    [
      'conflict',
      'Conflicting translations',
      'One term, and no domain or definition to tell its senses apart.',
    ],
    ['missing', 'Missing languages', 'These concepts enforce nothing in this language pair.'],
    ['paradigm', 'Doubtful paradigms', 'The forms were guessed, and may need correcting.'],
  ];

  let health = $state.raw<Health>();
  let isChecking = $state(false);
  let merging = $state.raw<readonly string[]>();
  let latest = 0;

  async function check() {
    const turn = ++latest;
    isChecking = true;
    const answer = await attempt(() => checkHealth({ id: termbase.id, pair: pairOf(termbase) }));
    if (turn === latest) [health, isChecking] = [answer, false];
  }

  $effect(() => {
    pairOf(termbase);
    if (termbase.concepts <= MAX_TERMS_TO_CHECK_AT_ONCE) void untrack(check);
  });
</script>

<div class="toolbar">
  <PairChoice {termbase} />
  <span class="spacer"></span>
  <Button disabled={isChecking} onclick={check}>{health ? 'Check again' : 'Check'}</Button>
</div>

<div class="report">
  <ConflictList termbaseId={termbase.id} />
  {#if health}
    {#each SECTIONS as [kind, title, text] (kind)}
      {const { count, problems } = $derived(health[kind])}
      <section aria-label={title}>
        <header>
          <h3>{title}</h3>
          {#if count > 0}
            <Badge tone="warning">{formatNumber(count)}</Badge>
            <span class="muted small">
              {text}{count > problems.length ? ` The first ${problems.length} are listed.` : ''}
            </span>
          {:else}
            <span class="none small"><CircleCheck size={14} />None</span>
          {/if}
        </header>
        <ul>
          {#each problems as { term, detail, ids }, index (index)}
            <li>
              <strong class="truncate">{term}</strong>
              <span class="truncate muted">{detail}</span>
              <span class="actions">
                {#if kind === 'duplicate'}
                  <button
                    type="button"
                    class="link"
                    aria-label="Merge {term}"
                    onclick={() => (merging = ids)}
                  >
                    Merge…
                  </button>
                {/if}
                <button
                  type="button"
                  class="link"
                  aria-label="Show {term}"
                  onclick={() => showConcepts(term, ids)}
                >
                  Show
                </button>
              </span>
            </li>
          {/each}
        </ul>
      </section>
    {/each}
  {:else}
    <p class="muted" role="status">
      {isChecking
        ? 'Checking…'
        : 'A check finds suspicious cells, duplicates, conflicting translations, missing languages and doubtful paradigms.'}
    </p>
  {/if}
</div>

{#if merging}<MergeDialog
    id={termbase.id}
    ids={merging}
    onclose={() => (merging = undefined)}
  />{/if}

<style>
  .report {
    --conflicts-gap: var(--space-5);

    flex: 1;
    padding: var(--space-4) var(--space-5);
    overflow-y: auto;
  }
  section {
    max-width: 920px;
    margin-bottom: var(--space-5);
  }
  header {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-bottom: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  .none {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--success);
  }
  ul {
    max-height: 330px;
    overflow-y: auto;
  }
  li {
    display: grid;
    grid-template-columns: 2fr 4fr 110px;
    align-items: center;
    gap: var(--space-4);
    height: 32px;
    border-bottom: 1px solid var(--line);
  }
  strong {
    font-weight: 500;
  }
  .actions {
    display: flex;
    justify-content: flex-end;
    gap: var(--space-4);
    padding-right: var(--space-2);
  }
</style>
