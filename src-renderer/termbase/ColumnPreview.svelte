<!-- @component A glossary's first rows, with a choice of what each column holds. -->
<script lang="ts">
  import type { Column, Layout } from '../../src-main/formats/termbases/columns.ts';
  import LanguageSelect from '../ui/LanguageSelect.svelte';

  interface Props {
    rows: readonly (readonly string[])[];
    layout: Layout;
    onchange: (layout: Layout) => void;
  }
  let { rows, layout, onchange }: Props = $props();

  const FIELDS =
    'Status,Forbidden,Part of speech,Gender,Definition,Context,Note,Source,Domain'.split(',');
  const OWN: Partial<Record<Column['role'], string>> = {
    'term-fields': 'Term fields',
    'concept-fields': 'Concept fields',
  };

  const header = $derived(layout.hasHeader ? rows[layout.start - 1] : undefined);
  const sample = $derived(rows.slice(layout.start, layout.start + 5));
  const hasLanguageColumn = $derived(layout.columns.some(({ role }) => role === 'language'));
  const valueOf = ({ role, name }: Column) => (role === 'field' ? `:${name}` : role);

  const put = (index: number, column: Column) =>
    onchange({ ...layout, columns: layout.columns.with(index, column) });

  /** These fields describe the terms of one language: at first, those to their left. */
  const isOfLanguage = (name = '') => ['Status', 'Forbidden', 'Gender'].includes(name);

  function choose(index: number, value: string) {
    const name = value.startsWith(':') ? value.slice(1) : undefined;
    const left = layout.columns.findLast(({ role }, at) => role === 'term' && at < index);
    if (name)
      put(index, { role: 'field', name, ...(isOfLanguage(name) && { language: left?.language }) });
    else put(index, { role: value as Column['role'], ...(value === 'term' && { language: 'en' }) });
  }

  function toggleHeader(hasHeader: boolean) {
    onchange({ ...layout, hasHeader, start: layout.start + (hasHeader ? 1 : -1) });
  }
</script>

<div class="frame">
  <table aria-label="Columns">
    <thead>
      <tr>
        {#each layout.columns as column, index (index)}
          {const name = $derived(header?.[index] || `column ${index + 1}`)}
          <th>
            <div class="choices">
              <select
                aria-label="Content of {name}"
                bind:value={() => valueOf(column), (x) => choose(index, x)}
              >
                <option value="term">Term</option>
                {#if OWN[column.role]}<option value={column.role}>{OWN[column.role]}</option>{/if}
                {#each new Set([...FIELDS, column.name ?? 'Note']) as field (field)}<option
                    value=":{field}"
                  >
                    {field}
                  </option>{/each}
                <option value="language">Language</option>
                <option value="id">Concept id</option>
                <option value="ignore">Leave out</option>
              </select>
              {#if (column.role === 'term' || column.language) && !hasLanguageColumn}
                <LanguageSelect
                  aria-label="Language of {name}"
                  bind:value={
                    () => column.language ?? 'en', (language) => put(index, { ...column, language })
                  }
                />
              {/if}
            </div>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each sample as cells, row (row)}
        <tr>
          {#each layout.columns as { role }, index (index)}
            <td class={['truncate', { muted: role !== 'term' }]}>{cells[index] ?? ''}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<label class="choice">
  <input type="checkbox" bind:checked={() => layout.hasHeader, toggleHeader} />
  <span class="truncate">
    The first row is a header{#if header}<span class="muted">
        : {header.filter(Boolean).join(', ')}
      </span>{/if}
  </span>
</label>

<style>
  .frame {
    flex: none;
    overflow-x: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  thead th {
    padding: var(--space-2);
    background: var(--surface-sunken);
  }
  .choices {
    display: flex;
    gap: var(--space-1);
  }
  .choices :global(select) {
    flex: none;
    max-width: 150px;
    field-sizing: content;
  }
  td {
    max-width: 180px;
    padding-block: var(--space-1);
  }
  tbody tr:last-child td {
    border-bottom: 0;
  }
</style>
