<script lang="ts">
  import { PROCESS_STATUSES, TERM_STATUSES } from '../../src-main/api/termbases.ts';
  import { languageName } from '../../src-main/text/language.ts';
  import type { Filters } from '../../src-main/workbench/termbases/browse.ts';
  import type { TermbaseSummary } from '../../src-main/workbench/termbases/library.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { view } from '../state/termbases-view.svelte.ts';
  import { filtersOf } from '../state/termbases.svelte.ts';
  import { capitalised, MIN_RELIABILITY_CHOICES } from './labels.ts';

  let { termbase }: { termbase: TermbaseSummary } = $props();
  let filters = $state.raw<Filters>();

  $effect(() => {
    void attempt(async () => (filters = await filtersOf(termbase.id)));
  });

  type Name =
    'language' | 'domain' | 'status' | 'minReliability' | 'origin' | 'process' | 'missing';
  type Option = readonly [value: string | number, title: string];

  const MISSING: readonly Option[] = [
    ['translation', 'No translation'],
    ['definition', 'No definition'],
    ['context', 'No context'],
    ['domain', 'No domain'],
    ['partOfSpeech', 'No part of speech'],
  ];
  const dayOf = (time?: number) =>
    time ? new Date(time).toLocaleDateString('sv').padStart(10, '0') : '';
  const setDay = (day: string) =>
    (view.search.changedSince = Date.parse(`${day}T00:00`) || undefined);
</script>

{#snippet filter(name: Name, label: string, options: readonly Option[])}
  {const value = $derived(view.search[name])}
  {#if options.length > 0 || value}
    <select
      aria-label="Filter by {label.toLowerCase()}"
      class={{ on: value }}
      bind:value={() => value ?? '', (x) => Object.assign(view.search, { [name]: x || undefined })}
    >
      <option value="">{value ? `Any ${label.toLowerCase()}` : label}</option>
      {#each options as [value, title] (value)}<option {value}>{title}</option>{/each}
    </select>
  {/if}
{/snippet}

{@render filter(
  'language',
  'Language',
  termbase.languages
    .map((x): Option => [x, languageName(x)])
    .sort((a, b) => a[1].localeCompare(b[1])),
)}
{@render filter('domain', 'Domain', filters?.domains.map((x) => [x, x]) ?? [])}
{@render filter(
  'status',
  'Status',
  TERM_STATUSES.map((x) => [x, capitalised(x)]),
)}
{@render filter(
  'minReliability',
  'Reliability',
  filters?.hasReliability ? MIN_RELIABILITY_CHOICES.map((x) => [x.grade, x.title]) : [],
)}
{@render filter('origin', 'Origin', filters?.origins.map((x) => [x, x]) ?? [])}
{@render filter(
  'process',
  'Process status',
  PROCESS_STATUSES.map((x) => [x, capitalised(x)]),
)}
{@render filter('missing', 'Missing field', MISSING)}
<label class="choice muted">
  Changed since
  <input
    type="date"
    class={{ on: view.search.changedSince }}
    bind:value={() => dayOf(view.search.changedSince), setDay}
  />
</label>

<style>
  select,
  input {
    max-width: 180px;
    border-color: var(--line);
    color: var(--text-muted);
    text-overflow: ellipsis;
    field-sizing: content;
  }
  .on {
    border-color: var(--accent);
    background: var(--surface-selected);
    color: var(--text);
  }
</style>
