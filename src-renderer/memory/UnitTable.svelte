<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import type { LanguagePair } from '../../src-main/text/language.ts';
  import type { Span } from '../../src-main/text/segment.ts';
  import type { ConcordanceHit } from '../../src-main/workbench/memories/concordance.ts';
  import type { ListedUnit } from '../../src-main/workbench/memories/listing.ts';
  import { changeUnits } from '../state/memories.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { formatDay } from '../ui/format.ts';
  import SegmentText from '../ui/SegmentText.svelte';
  import UnitDialog from './UnitDialog.svelte';

  type Shown = ListedUnit & Partial<Pick<ConcordanceHit, 'marks'>>;

  interface Props {
    /** Units that belong together. */
    groups: readonly (readonly Shown[])[];
    pair: LanguagePair;
    /** Absent for a project's own memory, which is changed in the editor. */
    memoryId?: string;
    /** What stands below a translation, given its unit and the index of its group. */
    below?: Snippet<[ListedUnit, number]>;
  }
  let { groups, pair, memoryId, below }: Props = $props();
  let edited = $state.raw<ListedUnit>();

  const marked = (spans: readonly Span[] = []) => spans.map((span) => ({ ...span, class: 'hit' }));
</script>

<table aria-label="Units">
  <thead>
    <tr>
      <th>Source</th>
      <th>Target</th>
      <th class="changed">Changed</th>
      {#if memoryId}<th class="actions"><span class="visually-hidden">Actions</span></th>{/if}
    </tr>
  </thead>
  {#each groups as hits, group (hits[0]!.unitId)}
    <tbody>
      {#each hits as hit (hit.unitId)}
        <tr>
          <td class="text">
            <SegmentText segment={hit.source} marks={marked(hit.marks?.source)} lang={pair.from} />
          </td>
          <td class="text">
            <SegmentText segment={hit.target} marks={marked(hit.marks?.target)} lang={pair.to} />
            {@render below?.(hit, group)}
          </td>
          <td class="muted small" title={hit.author}>
            <div class="stamp truncate">{hit.changedAt ? formatDay(hit.changedAt) : ''}</div>
            <div class="truncate" title={hit.origin}>{hit.origin}</div>
          </td>
          {#if memoryId}
            <td class="actions">
              <div>
                <Button kind="quiet" icon={Pencil} label="Correct" onclick={() => (edited = hit)} />
                <Button
                  kind="quiet"
                  icon={Trash}
                  label="Remove"
                  onclick={() =>
                    attempt(() =>
                      changeUnits({ id: memoryId, pair, units: [{ unitId: hit.unitId }] }),
                    )}
                />
              </div>
            </td>
          {/if}
        </tr>
      {/each}
    </tbody>
  {/each}
</table>

{#if edited && memoryId}
  <UnitDialog {memoryId} hit={edited} {pair} onclose={() => (edited = undefined)} />
{/if}

<style>
  table {
    table-layout: fixed;
  }

  thead th {
    position: sticky;
    z-index: 1;
    top: 0;
    background: var(--surface);
    box-shadow: inset 0 -1px var(--line);
    border: 0;
  }

  td {
    vertical-align: top;
  }

  tr:not(:last-child) td {
    border-bottom-color: transparent;
  }

  .text {
    font-size: 14px;
    line-height: 1.5;
    overflow-wrap: anywhere;
  }

  .changed {
    width: 150px;
  }

  .stamp {
    line-height: 21px;
  }

  .actions {
    width: 68px;
    padding: var(--space-1);
  }

  td.actions div {
    display: flex;
    opacity: 0;
  }

  tbody tr:is(:hover, :focus-within) {
    background: var(--surface-sunken);
  }

  tr:is(:hover, :focus-within) td.actions div {
    opacity: 1;
  }
</style>
