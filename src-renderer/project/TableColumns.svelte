<!-- @component Shows the first rows of the documents that have a table, and takes the source and
  target columns of those that are bilingual. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { ChosenFile } from '../../src-main/api/request.ts';
  import type { Columns } from '../../src-main/formats/documents/document.ts';
  import type { TableSample } from '../../src-main/formats/documents/tables/preview.ts';
  import type { LanguagePair } from '../../src-main/text/language.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { sampleTables } from '../state/projects.ts';
  import Field from '../ui/Field.svelte';

  let { documents, pair }: { documents: ChosenFile[]; pair: LanguagePair } = $props();

  type Side = 'source' | 'target';
  interface Choice extends Readonly<Record<Side, number>> {
    readonly isBilingual: boolean;
    readonly hasHeader: boolean;
  }

  let samples = $state.raw<{ file: ChosenFile; sample: TableSample }[]>([]);
  let loading: Promise<unknown> | undefined;
  let shownToken = $state('');
  /** The user's choices. Files with the same headings share one, and any other has its own. */
  const chosen = new SvelteMap<string, Choice>();

  $effect(() => {
    const files = documents.filter(({ name }) => /\.(?:[ct]sv|xls[xm]|doc[xm])$/i.test(name));
    const languages = $state.snapshot(pair);
    let isLatest = true;
    loading = attempt(async () => {
      const found = files.length > 0 ? await sampleTables(files, languages) : [];
      if (isLatest)
        samples = found.flatMap((sample, at) => (sample ? { file: files[at]!, sample } : []));
    });
    return () => (isLatest = false);
  });

  const keyOf = ({ rows }: TableSample): string => JSON.stringify(rows[0]);
  const choiceOf = (sample: TableSample): Choice =>
    chosen.get(keyOf(sample)) ?? {
      isBilingual: sample.named !== undefined,
      hasHeader: sample.hasHeader,
      source: sample.named?.[0] ?? 0,
      target: sample.named?.[1] ?? 1,
    };

  /** The columns of each document: false if it is not bilingual, and null if it has no table. */
  export function columns(): (Columns | false | null)[] {
    return documents.map(({ token }) => {
      const sample = samples.find(({ file }) => file.token === token)?.sample;
      if (!sample) return null;
      const choice = choiceOf(sample);
      const nameOf = (side: Side): string => {
        const { letter, heading } = sample.columns[choice[side]]!;
        return (choice.hasHeader && heading) || letter;
      };
      return choice.isBilingual && { source: nameOf('source'), target: nameOf('target') };
    });
  }

  export const settled = () => loading;

  const shown = $derived(samples.find(({ file }) => file.token === shownToken) ?? samples[0]);
  const choice = $derived(shown && choiceOf(shown.sample));
  const change = (changed: Partial<Choice>) =>
    chosen.set(keyOf(shown!.sample), { ...choice!, ...changed });

  /** To take the column of the other side exchanges the two. */
  function choose(side: Side, column: number) {
    const other = side === 'source' ? 'target' : 'source';
    change({ [side]: column, ...(choice![other] === column && { [other]: choice![side] }) });
  }
</script>

{#if shown && choice}
  {const { columns: all, rows } = $derived(shown.sample)}
  {const sideOf = (at: number) =>
    at === choice.source ? 'Source' : at === choice.target ? 'Target' : ''}
  <div class="line">
    <label class="choice spacer">
      <input
        type="checkbox"
        bind:checked={() => choice.isBilingual, (isBilingual) => change({ isBilingual })}
      />Bilingual table: translate one column into another
    </label>
    {#if samples.length > 1}
      <select
        aria-label="File with a table"
        bind:value={() => shown.file.token, (token) => (shownToken = token)}
      >
        {#each samples as { file, sample } (file.token)}
          <option value={file.token}>
            {file.name}{choiceOf(sample).isBilingual ? ' (bilingual)' : ''}
          </option>
        {/each}
      </select>
    {/if}
  </div>
  {#if choice.isBilingual}
    <div class="halves">
      {#each [['source', 'Source column'], ['target', 'Target column']] as const as [side, label] (side)}
        <Field {label}>
          <select bind:value={() => choice[side], (column) => choose(side, column)}>
            {#each all as { letter, heading }, at (letter)}
              <option value={at}>
                {letter.replace('$', '')}{choice.hasHeader && heading ? `: ${heading}` : ''}
              </option>
            {/each}
          </select>
        </Field>
      {/each}
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div class="frame" role="group" aria-label="First rows of {shown.file.name}" tabindex="0">
      <table>
        <thead>
          <tr>
            {#each all as { letter }, at (letter)}
              <th class={{ chosen: sideOf(at) }}>
                {letter.replace('$', '')}{sideOf(at) && ` · ${sideOf(at)}`}
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as cells, row (row)}
            <tr class={{ header: row === 0 && choice.hasHeader }}>
              {#each cells as cell, at (at)}
                <td class={['truncate', sideOf(at) ? 'chosen' : 'muted']} title={cell}>{cell}</td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    <label class="choice">
      <input
        type="checkbox"
        bind:checked={() => choice.hasHeader, (hasHeader) => change({ hasHeader })}
      />The first row is a header
    </label>
  {/if}
{/if}

<style>
  .line {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }
  .line select {
    width: 200px;
  }
  .frame {
    flex: none;
    overflow-x: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  th,
  td {
    max-width: 110px;
    padding-block: var(--space-1);
    white-space: nowrap;
  }
  .chosen {
    max-width: 190px;
    background: var(--surface-sunken);
  }
  .header {
    font-weight: 600;
  }
  tbody tr:last-child td {
    border-bottom: 0;
  }
</style>
