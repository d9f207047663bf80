<script lang="ts">
  import { keyFor } from '../state/commands.svelte.ts';
  import { project, totalOf } from '../state/project.svelte.ts';
  import { rowOf } from '../state/rows.svelte.ts';
  import { view } from '../state/view.svelte.ts';
  import { count, formatNumber, formatTimeLeft } from '../ui/format.ts';
  import Progress from '../ui/Progress.svelte';
  import { originOf } from './wording.ts';

  const row = $derived(rowOf(view.activeId));
  const total = $derived(totalOf(project.files));
  const { done, left, elapsedMs } = $derived(project.pretranslation);
  const length = $derived([...(row?.target?.text ?? '')].length);
</script>

<footer class="muted small">
  {#if view.isFiltered && view.ids}
    <strong role="status">{count(view.ids.length, 'segment')} shown</strong>
  {/if}
  {#if row}
    <span>Segment {formatNumber(row.number)}{row.role ? ` · ${row.role}` : ''}</span>
    <span>{originOf(row)}</span>
    <span>
      {row.maxLength ? `${length} of ${row.maxLength} characters` : count(length, 'character')}
    </span>
  {/if}
  <span class="spacer"></span>
  {#if left > 0}
    <span>
      Pre-translating, {formatNumber(left)} to go{done > 0 && elapsedMs > 3000
        ? ` · ${formatTimeLeft((elapsedMs / done / 1000) * left)}`
        : ''}
    </span>
    <div class="bar"><Progress fraction={done / (done + left)} label="Pre-translation" /></div>
  {:else}
    {#if project.engine.state === 'ready'}
      <span class="hint"><kbd>{keyFor('assist.wordAlternatives')}</kbd> alternatives</span>
      <span class="hint"><kbd>{keyFor('assist.refill')}</kbd> rewrites around your words</span>
    {/if}
    <span><kbd>{keyFor('segment.confirm')}</kbd> confirms</span>
  {/if}
  <span>{formatNumber(total.doneWords)} of {count(total.words, 'word')}</span>
</footer>

<style>
  footer {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-4);
    height: 28px;
    padding: 0 var(--space-3) 0 20px;
    border-top: 1px solid var(--line);
    background: var(--surface-sunken);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    contain: strict;
  }
  strong {
    color: var(--accent);
  }
  @media (width < 1200px) {
    .hint {
      display: none;
    }
  }
  .bar {
    width: 80px;
  }
</style>
