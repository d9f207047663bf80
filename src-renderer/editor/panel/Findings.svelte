<!-- @component The findings of the file or the project, each of which leads to its place. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Download from '@lucide/svelte/icons/download';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { VList } from 'virtua/svelte';
  import { CHECK_NAMES } from '../../../src-main/api/projects.ts';
  import type { PlacedFinding } from '../../../src-main/workbench/projects/findings.ts';
  import { rewriteRow } from '../../state/assist.svelte.ts';
  import { runCommand } from '../../state/commands.svelte.ts';
  import { changeRow } from '../../state/editing.ts';
  import { lookups } from '../../state/lookups.svelte.ts';
  import { attempt } from '../../state/notices.svelte.ts';
  import { fetchRows } from '../../state/rows.svelte.ts';
  import { reveal, view } from '../../state/view.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { formatNumber } from '../../ui/format.ts';
  import { wordSpans } from '../marking.ts';
  import { isHeld } from '../typing.svelte.ts';

  let chosen = $state('');
  const all = $derived(
    lookups.findings?.filter(({ segmentId, key }) => !isHeld(segmentId, key)) ?? [],
  );
  const byKind = $derived(Map.groupBy(all, ({ kind }) => kind));
  const shown = $derived([...byKind].find(([kind]) => kind === chosen)?.[1] ?? all);

  async function goTo({ segmentId, key, kind, message }: PlacedFinding) {
    const [row] = await fetchRows([segmentId]);
    if (!row) return;
    const word = kind === 'spelling' ? /“(.+)”/.exec(message)?.slice(1) : undefined;
    const span = word
      ? wordSpans(row.target?.text ?? '', word)[0]
      : row.findings.find((finding) => finding.key === key)?.target;
    await reveal(segmentId, span && { side: 'target', anchor: span.start, head: span.end });
  }
</script>

<div class="bar">
  <select
    class="spacer"
    aria-label="Kind of finding"
    bind:value={() => (shown === all ? '' : chosen), (kind) => (chosen = kind)}
  >
    <option value="">All findings ({formatNumber(all.length)})</option>
    {#each byKind as [kind, { length }] (kind)}<option value={kind}>
        {CHECK_NAMES[kind]} ({formatNumber(length)})
      </option>{/each}
  </select>
  <Button
    kind="quiet"
    icon={RefreshCw}
    label="Check again"
    onclick={() => runCommand('findings.check')}
  />
  <Button
    kind="quiet"
    icon={Download}
    label="Export the findings"
    onclick={() => runCommand('findings.export')}
  />
</div>
{#if shown.length > 0}
  <div class="list">
    <VList
      data={shown}
      getKey={({ segmentId, key }) => `${segmentId} ${key}`}
      role="list"
      aria-label="Findings"
      itemProps={() => ({ role: 'listitem' })}
    >
      {#snippet children(finding)}
        {const { segmentId, key, kind, severity } = $derived(finding)}
        <div class={['finding', { here: segmentId === view.activeId }]}>
          <button class="place" onclick={() => attempt(() => goTo(finding))}>
            <span class={severity} role="img" aria-label={severity}>
              {#if severity === 'error'}<CircleAlert size={14} />{:else}<TriangleAlert
                  size={14}
                />{/if}
            </span>
            <span class="spacer">
              <span class="muted">{formatNumber(finding.number)}</span>
              {finding.message}{finding.locked ? ' (locked)' : ''}
            </span>
          </button>
          {#if finding.canFix}
            <button
              class="link small"
              onclick={() => attempt(() => rewriteRow.fix(segmentId, key))}
            >
              Fix
            </button>
          {/if}
          {#if severity === 'warning' && kind !== 'spelling'}
            <button
              class="link small"
              onclick={() => attempt(() => changeRow.waive(segmentId, [key], ''))}
            >
              Dismiss
            </button>
          {/if}
        </div>
      {/snippet}
    </VList>
  </div>
{:else}
  <p class="muted" role="status">{lookups.findings ? 'No findings are open.' : 'Checking…'}</p>
{/if}

<style>
  .bar {
    display: flex;
    gap: var(--space-1);
    padding: var(--space-3);
  }
  .list {
    flex: 1;
    min-height: 0;
  }
  .finding {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--line);
  }
  .finding:hover {
    background: var(--surface-hover);
  }
  .here {
    background: var(--surface-selected);
  }
  .place {
    display: flex;
    flex: 1;
    align-items: baseline;
    gap: 6px;
    overflow-wrap: anywhere;
  }
  .place .muted {
    margin-right: 2px;
    font-variant-numeric: tabular-nums;
  }
  .error,
  .warning {
    color: var(--danger);
    translate: 0 2px;
  }
  .warning {
    color: var(--warning);
  }
  p {
    padding: 0 var(--space-3);
  }
</style>
