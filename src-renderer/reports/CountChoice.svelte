<!-- @component Chooses among a project's counts, and says when and how the chosen one was made. -->
<script lang="ts">
  import type { ProjectCount } from '../../src-main/workbench/reports/stored-counts.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { countAgain, reports } from '../state/reports.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { formatMoment } from '../ui/format.ts';
  import Message from '../ui/Message.svelte';

  interface Props {
    counts: readonly ProjectCount[];
    chosen: ProjectCount;
    /** Called when a count was added. */
    oncounted: () => void;
  }
  let { counts, chosen, oncounted }: Props = $props();

  const OCCASIONS = {
    start: 'Counted at the start of the job',
    late: 'Counted after the job had started',
    again: 'Counted again',
  };
  const titleOf = ({ occasion, countedAt }: ProjectCount) =>
    `${OCCASIONS[occasion]}, ${formatMoment(countedAt)}`;
</script>

<div class="counts">
  <div class="line">
    {#if counts.length > 1}
      <select aria-label="Count" bind:value={reports.countId}>
        {#each counts as count (count.id)}<option value={count.id}>{titleOf(count)}</option>{/each}
      </select>
    {:else}
      <span class="muted">{titleOf(chosen)}</span>
    {/if}
    <Button
      title="Counts against the memories as they are now, and keeps this count"
      onclick={() => attempt(() => countAgain().then(oncounted))}
    >
      Count again
    </Button>
  </div>
  {#if chosen.occasion === 'late'}
    <Message>
      This project is from a version that stored no count. This one leaves out what the memories
      have gained since the project was made, and takes the client’s rate on this computer. Compare
      it with your quote.
    </Message>
  {/if}
  {#if chosen.revised.length > 0}
    <Message>
      Updated from a revised source after this count: {chosen.revised.join(', ')}. Count again to
      see the figures for the new text.
    </Message>
  {/if}
  {#each Map.groupBy(chosen.added, ({ at }) => at) as [at, files] (at)}
    <p class="muted small">
      Added and counted on {formatMoment(at)}: {files.map(({ name }) => name).join(', ')}
    </p>
  {/each}
</div>

<style>
  .counts {
    display: grid;
    gap: var(--space-2);
    margin-bottom: calc(-1 * var(--space-3));
  }
  .line {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
  }
</style>
