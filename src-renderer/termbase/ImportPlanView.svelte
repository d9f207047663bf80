<!-- @component What an import would add, change and remove in a termbase, and what is in conflict. -->
<script lang="ts">
  import type { ImportPlan } from '../../src-main/workbench/termbases/import-plan.ts';
  import Badge from '../ui/Badge.svelte';
  import { count, formatNumber } from '../ui/format.ts';
  import Message from '../ui/Message.svelte';
  import { capitalised } from './labels.ts';

  interface Props {
    plan: ImportPlan;
    removeMissing: boolean;
    /** The lines of a review workbook in which the reviewer's version wins. */
    takeTheirs: number[];
  }
  let { plan, removeMissing = $bindable(), takeTheirs = $bindable() }: Props = $props();
  const LISTED = 300;
  const TONES = { added: 'success', changed: 'accent', removed: 'danger' } as const;

  const removed = $derived(plan.changes.filter(({ kind }) => kind === 'removed').length);
  const isUnlisted = $derived(plan.changes.length === 0 && plan.added + plan.updated > 0);
  const clashes = $derived([...Map.groupBy(plan.clashes, ({ line }) => line)]);
  const figures = $derived([
    [plan.added, 'added'],
    [
      plan.changes.filter(({ kind }) => kind === 'changed').length ||
        (isUnlisted ? plan.updated : 0),
      'changed',
    ],
    [removed, 'removed'],
    [clashes.length + plan.conflicts.length, 'in conflict'],
  ] as const);
  const unclear = $derived(plan.notices.find(({ kind }) => kind === 'unclear-row'));
  const ordered = $derived(
    (['removed', 'changed', 'added'] as const).flatMap((kind) =>
      plan.changes.filter((x) => x.kind === kind),
    ),
  );
</script>

<section aria-label="What the import changes">
  <h3>{figures.map(([amount, what]) => `${formatNumber(amount)} ${what}`).join(' · ')}</h3>
  {#if isUnlisted}<Message tone="warning">That is too much to list, or to undo.</Message>{/if}
  {#if unclear}
    <Message tone="warning">
      {count(unclear.count, 'row')} will be skipped, as not understood. {unclear.examples.join(
        '; ',
      )}
    </Message>
  {/if}
  <ul>
    {#each clashes.slice(0, LISTED) as [line, cells] (line)}
      <li>
        <Badge tone="warning">Conflict</Badge>
        <span>{cells[0]!.term}</span>
        <span>
          <span class="muted">
            Here: {cells.map(({ ours }) => ours).join('; ')}. There: {cells
              .map(({ theirs }) => theirs)
              .join('; ')}
          </span>
          <label class="choice">
            <input type="checkbox" value={line} bind:group={takeTheirs} />Take theirs
          </label>
        </span>
      </li>
    {/each}
    {#each plan.conflicts.slice(0, LISTED) as { id, term, ours, theirs } (id)}
      <li>
        <Badge tone="warning">Conflict</Badge>
        <span>{term}</span>
        <span class="muted">Here: {ours}. There: {theirs}. You decide after the import.</span>
      </li>
    {/each}
    {#each ordered.slice(0, LISTED) as { kind, term, changes }, index (index)}
      <li>
        <Badge tone={TONES[kind]}>{capitalised(kind)}</Badge>
        <span>{term}</span>
        <span class="muted">{changes.join('; ')}</span>
      </li>
    {/each}
  </ul>
  {#if ordered.length > LISTED}<p class="muted small">The first {LISTED} are listed.</p>{/if}
  {#if plan.missing.length > 0}
    <label class="choice">
      <input type="checkbox" bind:checked={removeMissing} />
      Remove {count(plan.missing.length, 'concept')} that the file no longer has
    </label>
    <p class="muted small truncate">{plan.missing.slice(0, 20).join('; ')}</p>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  li {
    display: grid;
    grid-template-columns: 76px 2fr 3fr;
    align-items: baseline;
    justify-items: start;
    gap: var(--space-3);
    padding: 6px 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  li label {
    display: flex;
  }
</style>
