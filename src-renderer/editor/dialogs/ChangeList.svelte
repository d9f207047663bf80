<!-- @component Proposed changes to segments, each with a box that accepts it. -->
<script lang="ts" module>
  import type { Segment } from '../../../src-main/text/segment.ts';

  export interface ListedChange {
    readonly id: number;
    readonly number: number;
    readonly source: Segment;
    readonly before: Segment | null;
    readonly after: Segment;
  }
</script>

<script lang="ts" generics="Change extends ListedChange">
  import type { Snippet } from 'svelte';
  import type { SvelteSet } from 'svelte/reactivity';
  import { VList } from 'virtua/svelte';
  import Difference from '../../ui/Difference.svelte';
  import { formatNumber } from '../../ui/format.ts';

  interface Props {
    changes: readonly Change[];
    /** By segment id. */
    accepted: SvelteSet<number>;
    remark: Snippet<[Change]>;
  }
  let { changes, accepted, remark }: Props = $props();

  function acceptAll(isOn: boolean) {
    accepted.clear();
    if (isOn) for (const { id } of changes) accepted.add(id);
  }
</script>

<div class="changes">
  <label class="all muted small">
    <input
      type="checkbox"
      indeterminate={accepted.size > 0 && accepted.size < changes.length}
      bind:checked={() => accepted.size === changes.length, acceptAll}
    />
    <span class="spacer">Accept all</span>
  </label>
  <div style:height="min({Math.min(400, changes.length * 80)}px, 50vh)">
    <VList data={changes} getKey={({ id }) => id}>
      {#snippet children(change)}
        {const { id, number, source, before, after } = $derived(change)}
        <label class="change">
          <input
            type="checkbox"
            checked={accepted.has(id)}
            onchange={() => accepted.delete(id) || accepted.add(id)}
          />
          <span class="muted small number">{formatNumber(number)}</span>
          <span class="texts">
            <span class="muted">{source.text}</span>
            <Difference before={before?.text ?? ''} after={after.text} />
          </span>
          {@render remark(change)}
        </label>
      {/snippet}
    </VList>
  </div>
</div>

<style>
  .changes {
    flex: none;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .all {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 6px 10px;
  }
  .change {
    display: grid;
    grid-template-columns: auto 36px 1fr auto;
    align-items: baseline;
    gap: var(--space-2);
    padding: var(--space-2) 10px;
    border-top: 1px solid var(--line);
  }
  .change input {
    translate: 0 2px;
  }
  .texts {
    display: grid;
    gap: 2px;
    font-size: 14px;
    overflow-wrap: anywhere;
  }
</style>
