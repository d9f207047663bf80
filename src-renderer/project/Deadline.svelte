<script lang="ts">
  import Badge from '../ui/Badge.svelte';
  import { count, formatDay } from '../ui/format.ts';

  /** `day` is as `2027-01-31`. A finished job is never urgent. */
  let { day, isFinished }: { day: string; isFinished: boolean } = $props();
  const date = $derived(new Date(`${day}T00:00`));
  const daysLeft = $derived(Math.ceil((date.getTime() - Date.now()) / 86_400_000));
</script>

<span class="day">{formatDay(date)}</span>
{#if !isFinished && daysLeft < 0}
  <Badge tone="danger">{count(-daysLeft, 'day')} late</Badge>
{:else if !isFinished && daysLeft <= 1}
  <Badge tone="warning">{daysLeft === 1 ? 'Tomorrow' : 'Today'}</Badge>
{/if}

<style>
  .day {
    margin-right: var(--space-1);
    white-space: nowrap;
  }
</style>
