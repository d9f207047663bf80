<script lang="ts">
  import type { Origin, UnitFilter } from '../../src-main/store/memory/filters.ts';
  import type { MemorySummary } from '../../src-main/workbench/memories/library.ts';
  import { originsOf } from '../state/memories.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { formatNumber } from '../ui/format.ts';

  let { memory, filter = $bindable() }: { memory: MemorySummary; filter: UnitFilter } = $props();
  let origins = $state.raw<readonly Origin[]>([]);

  $effect(() => {
    const { id } = memory;
    void attempt(async () => {
      origins = await originsOf(id);
      if (filter.origin === undefined || origins.some(({ origin }) => origin === filter.origin))
        return;
      filter = { ...filter, origin: undefined };
    });
  });

  /** Both days count whole, in local time. Swedish writes a date as the field does. */
  const dayOf = (time?: number) =>
    time === undefined ? '' : new Date(time).toLocaleDateString('sv').padStart(10, '0');
  const timeOf = (day: string, clock: string) => (day ? Date.parse(`${day}T${clock}`) : undefined);
</script>

<select
  aria-label="Origin"
  bind:value={
    () => filter.origin ?? null, (origin) => (filter = { ...filter, origin: origin ?? undefined })
  }
>
  <option value={null}>Any origin</option>
  {#each origins as { origin, units } (origin)}
    <option value={origin}>{origin || 'Not known'} ({formatNumber(units)})</option>
  {/each}
</select>
<div class="days">
  <input
    type="date"
    max="9999-12-31"
    aria-label="Changed on or after"
    title="Changed on or after"
    bind:value={
      () => dayOf(filter.since), (day) => (filter = { ...filter, since: timeOf(day, '00:00') })
    }
  />
  <span class="muted">to</span>
  <input
    type="date"
    max="9999-12-31"
    aria-label="Changed on or before"
    title="Changed on or before"
    bind:value={
      () => dayOf(filter.before),
      (day) => (filter = { ...filter, before: timeOf(day, '23:59:59.999') })
    }
  />
</div>

<style>
  select {
    flex: 0 1 160px;
    min-width: 100px;
  }

  .days {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  input {
    width: 122px;
  }
</style>
