<!-- @component The units that repeat each other, or contradict each other or a termbase. -->
<script lang="ts">
  import BookA from '@lucide/svelte/icons/book-a';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import type { Snippet } from 'svelte';
  import { sameSegment } from '../../src-main/text/segment.ts';
  import type { MemorySummary } from '../../src-main/workbench/memories/library.ts';
  import type { ListedUnit } from '../../src-main/workbench/memories/listing.ts';
  import type { ProblemQuery, Problems } from '../../src-main/workbench/memories/problems.ts';
  import { changeUnits, findProblems } from '../state/memories.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { project } from '../state/project.svelte.ts';
  import { loadTermbases, termbases } from '../state/termbases.svelte.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { count } from '../ui/format.ts';
  import UnitTable from './UnitTable.svelte';

  let {
    memory,
    kind,
    pair,
    filter,
    children,
  }: ProblemQuery & { memory: MemorySummary; children: Snippet } = $props();

  const WORDING = {
    duplicates: {
      noun: 'repeated pair',
      none: 'No two units have the same source and translation.',
    },
    contradictions: { noun: 'source', none: 'Each source has one translation.' },
    terms: { noun: 'unit', none: 'Every translation has its terms, and no forbidden one.' },
  };

  void attempt(loadTermbases);
  const usable = $derived(termbases.all?.filter(({ fault }) => !fault) ?? []);
  let chosen = $state(project.current?.settings.termbases[0]?.id);
  const termbase = $derived(
    kind === 'terms' ? (usable.find(({ id }) => id === chosen) ?? usable[0])?.id : undefined,
  );
  let found = $state.raw<Problems>();

  $effect(() => {
    const query = { id: memory.id, kind, pair, filter, termbase };
    if (kind === 'terms' && !termbase) return;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const answer = await attempt(() => findProblems(query));
      if (isCurrent) found = answer;
    }, 200);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  });

  const change = (units: { unitId: number; target?: ListedUnit['target'] }[]) =>
    attempt(() => changeUnits({ id: memory.id, pair, units }));

  const useForAll = ({ target }: ListedUnit, units: readonly ListedUnit[]) =>
    change(
      units.flatMap(({ unitId, target: own }) =>
        sameSegment(own, target) ? [] : { unitId, target },
      ),
    );
</script>

<div class="toolbar">
  {#if termbase}
    <select aria-label="Termbase" bind:value={() => termbase, (id) => (chosen = id)}>
      {#each usable as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {:else if found?.surplus.length}
    <Button
      title="The most recently changed unit of each group stays"
      onclick={() => change(found!.surplus.map((unitId) => ({ unitId })))}
    >
      Remove {count(found.surplus.length, 'older duplicate')}
    </Button>
  {:else if kind === 'contradictions'}
    <span class="muted truncate">One source, several translations</span>
  {/if}
  <span class="spacer"></span>
  {@render children()}
</div>
{#if kind === 'terms' && !termbase}
  <EmptyState
    icon={BookA}
    title="No termbase"
    text="Import one on the Termbases screen to check this memory against it."
  />
{:else if found?.count === 0}
  <EmptyState icon={CircleCheck} title="Nothing found" text={WORDING[kind].none} />
{:else if found}
  {const { problems } = $derived(found)}
  <div class="units">
    <UnitTable groups={problems.map(({ units }) => units)} {pair} memoryId={memory.id}>
      {#snippet below(unit, group)}
        {#each problems[group]?.messages ?? [] as message (message)}<p class="fault small">
            {message}
          </p>{/each}
        {#if kind === 'contradictions'}
          <p class="small">
            <button
              type="button"
              class="link"
              onclick={() => useForAll(unit, problems[group]!.units)}
            >
              Use this translation
            </button>
          </p>
        {/if}
      {/snippet}
    </UnitTable>
    <p class="foot muted small" role="status">
      {problems.length < found.count ? `The first ${problems.length} of ` : ''}{count(
        found.count,
        WORDING[kind].noun,
      )}
    </p>
  </div>
{/if}

<style>
  select {
    max-width: 220px;
  }

  .units {
    flex: 1;
    overflow-y: auto;
  }

  .fault {
    color: var(--danger);
  }

  .foot {
    padding: var(--space-3);
  }
</style>
