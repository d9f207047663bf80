<!-- @component How much is confirmed, and behind it in a paler shade how much has a draft. -->
<script lang="ts">
  import type { Progress } from '../../src-main/store/projects/files.ts';
  import { formatNumber } from '../ui/format.ts';

  let { progress }: { progress: Progress } = $props();
  const { segments, translated, done } = $derived(progress);
  const share = (part: number) => `${(100 * part) / Math.max(1, segments)}%`;
  const words = $derived(`${formatNumber(done)} of ${formatNumber(segments)} segments confirmed`);
</script>

<div class="progress" title={words}>
  <div
    class="bar"
    role="progressbar"
    aria-label="Confirmed"
    aria-valuemax={segments}
    aria-valuenow={done}
    aria-valuetext={words}
  >
    <span class="drafted" style:width={share(translated)}></span>
    <span class="done" style:width={share(done)}></span>
  </div>
  <span class="figures muted small">{formatNumber(done)} / {formatNumber(segments)}</span>
</div>

<style>
  .progress {
    display: flex;
    flex: none;
    align-items: center;
    flex-wrap: wrap;
    gap: 2px var(--space-2);
  }
  .bar {
    position: relative;
    flex: none;
    width: 96px;
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }
  .bar span {
    position: absolute;
    inset: 0 auto 0 0;
  }
  .drafted {
    background: var(--line-strong);
  }
  .done {
    background: var(--success);
  }
  .figures {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
