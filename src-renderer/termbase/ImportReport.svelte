<!-- @component What an import took, skipped and cleaned. -->
<script lang="ts">
  import type { Imported } from '../../src-main/api/termbases.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { setUndone } from '../state/termbases.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { count, formatNumber } from '../ui/format.ts';
  import ConflictList from './ConflictList.svelte';

  let { imported, onclose }: { imported: Imported; onclose: () => void } = $props();
  const { report, termbase } = $derived(imported);
  const figures = $derived([
    ['New concepts', report.added],
    ['Updated', report.updated],
    ['Unchanged', report.unchanged],
    ['Terms filtered out', report.filtered],
    ['Terms skipped', report.skipped],
  ] as const);
  const suspicious = $derived({
    kind: 'suspicious',
    label: 'Suspicious cells, not enforced',
    count: report.suspicious.length,
    examples: report.suspicious
      .slice(0, 20)
      .map(({ line, text, reason }) => `${report.unit} ${line}: “${text}”: ${reason}`),
  });
  const notices = $derived([suspicious, ...report.notices].filter(({ count }) => count > 0));

  async function undo() {
    await setUndone(termbase.id, report.edit!);
    onclose();
  }
</script>

<Dialog title="Imported into {termbase.name}" width={560} {onclose} onsubmit={onclose}>
  <p>
    {count(report.concepts, 'concept')} with {count(report.terms, 'term')}, from {report.format}.
  </p>
  <dl>
    {#each figures as [title, amount] (title)}
      <div>
        <dt class="muted small">{title}</dt>
        <dd>{formatNumber(amount)}</dd>
      </div>
    {/each}
  </dl>
  <ConflictList termbaseId={termbase.id} />
  <div>
    {#each notices as { kind, label, count, examples } (kind)}
      <details open={kind === 'suspicious'}>
        <summary>{label} <span class="muted number">{formatNumber(count)}</span></summary>
        <ul class="small muted">
          {#each examples as example, index (index)}<li>{example}</li>{/each}
          {#if count > examples.length}<li>
              and {formatNumber(count - examples.length)} more
            </li>{/if}
        </ul>
      </details>
    {:else}
      <p class="muted">Nothing had to be skipped or cleaned.</p>
    {/each}
  </div>
  {#snippet actions()}
    {#if report.edit !== null}<Button onclick={() => attempt(undo)}>Undo the import</Button>{/if}
    <Button kind="primary" type="submit">Done</Button>{/snippet}
</Dialog>

<style>
  dl {
    display: flex;
    justify-content: space-between;
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--surface-sunken);
  }
  dd {
    font-size: var(--font-large);
    font-weight: 600;
  }
  details + details {
    border-top: 1px solid var(--line);
  }
  summary {
    padding-block: 6px;
    cursor: pointer;
  }
  .number {
    float: right;
  }
  ul {
    padding: 0 0 var(--space-2) var(--space-4);
    overflow-wrap: anywhere;
  }
</style>
