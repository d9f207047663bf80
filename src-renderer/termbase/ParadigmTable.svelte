<!-- @component A term's inflected forms. Every cell can be typed over. -->
<script lang="ts">
  import type { Term } from '../../src-main/terms/concept.ts';
  import type { TermParadigm } from '../../src-main/workbench/termbases/corrections.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { correctTerm } from '../state/termbases.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import { ORIGINS } from './labels.ts';

  interface Props {
    term: Term;
    paradigm: TermParadigm;
    oncorrect: (corrected: Term) => void;
  }
  let { term, paradigm, oncorrect }: Props = $props();
  const { table, origin } = $derived(paradigm);
  const tone = $derived(
    origin === 'analogy' ? 'warning' : origin === 'user' ? 'accent' : 'neutral',
  );

  const correct = (cell?: Parameters<typeof correctTerm>[1]) =>
    attempt(async () => oncorrect(await correctTerm(term, cell)));

  function change(event: Event & { currentTarget: HTMLInputElement }, row: number, column: number) {
    event.stopPropagation();
    // A comma is part of some terms, and so is a slash without spaces.
    const separator = term.text.includes(',') ? / \/ /u : /,| \/ /u;
    void correct({ row, column, forms: event.currentTarget.value.split(separator) });
  }
</script>

<div class="origin small">
  <Badge {tone}>{ORIGINS[origin].title}</Badge>
  <span class="muted spacer">{ORIGINS[origin].text}</span>
  {#if origin === 'user'}
    <button type="button" class="link" onclick={() => correct()}>Reset forms</button>
  {/if}
</div>
<table aria-label="Forms of {term.text}">
  <thead>
    <tr>
      <td></td>
      {#each table.columns as column, index (index)}<th scope="col">{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each table.rows as { label, cells }, row (row)}
      <tr>
        <th scope="row" class="muted small">{label}</th>
        {#each cells as forms, column (column)}
          {const text = $derived(forms.join(term.text.includes(',') ? ' / ' : ', '))}
          <td>
            <input
              value={text}
              title={text}
              lang={term.language}
              spellcheck="false"
              placeholder="—"
              aria-label="{label} {table.columns[column]}"
              onchange={(event) => change(event, row, column)}
            />
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .origin {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
  }
  .link {
    white-space: nowrap;
  }
  th,
  td {
    padding: 0;
  }
  thead th {
    padding: 0 var(--space-2) 2px;
  }
  tbody th {
    width: 1%;
    padding-right: var(--space-2);
    font-weight: 400;
    white-space: nowrap;
  }
  tbody tr:last-child > * {
    border-bottom: 0;
  }
  td input:not([type]) {
    width: 100%;
    min-height: 26px;
    border-color: transparent;
    background: none;
    text-overflow: ellipsis;
  }
  td input:not([type]):is(:hover, :focus) {
    border-color: var(--line-strong);
    background: var(--surface);
  }
</style>
