<!-- @component Search, filters, the list of concepts, and the editor of what is selected. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Plus from '@lucide/svelte/icons/plus';
  import SearchX from '@lucide/svelte/icons/search-x';
  import type { Answer } from '../../src-main/api/messages.ts';
  import { MAX_LISTED } from '../../src-main/api/termbases.ts';
  import { languageName } from '../../src-main/text/language.ts';
  import type { TermbaseSummary } from '../../src-main/workbench/termbases/library.ts';
  import { offerCommands } from '../state/commands.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { isSearching, pairOf, view } from '../state/termbases-view.svelte.ts';
  import { editInBulk, searchConcepts } from '../state/termbases.svelte.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { count } from '../ui/format.ts';
  import SearchBox from '../ui/SearchBox.svelte';
  import BulkEditor from './BulkEditor.svelte';
  import ConceptEditor from './ConceptEditor.svelte';
  import ConceptFilters from './ConceptFilters.svelte';
  import ConceptList from './ConceptList.svelte';
  import PairChoice from './PairChoice.svelte';
  import SavedSearches from './SavedSearches.svelte';

  let { termbase }: { termbase: TermbaseSummary } = $props();
  const PAGE = 60;

  let searchBox: SearchBox;
  let list = $state<ConceptList>();
  let panel: HTMLElement;
  let page = $state.raw<Answer<'termbases.search'>>();
  /** A new concept keeps its editor when its first save gives it an id. */
  let creating = $state<{ id?: string }>();

  const pair = $derived(pairOf(termbase));
  const query = $derived(JSON.stringify({ ...view.search, prefer: [pair.from, pair.to] }));
  // More rows are fetched by writing to it; another query starts again from one page.
  let limit = $derived(query ? PAGE : 0);
  const isCreating = $derived(creating !== undefined && creating.id === view.selected[0]);
  const editorKey = $derived(isCreating ? creating : view.selected[0]);
  const isFiltered = $derived(isSearching());
  const indexing = $derived(
    new Intl.ListFormat('en').format(page?.indexing.map(languageName) ?? []),
  );

  // `termbase` is a new object after every change, so this also keeps the list current.
  $effect(() => {
    const input = { id: termbase.id, search: JSON.parse(query), limit };
    let isCurrent = true;
    void attempt(() => searchConcepts(input)).then((answer) => isCurrent && (page = answer));
    return () => (isCurrent = false);
  });

  function create() {
    view.selected = [];
    creating = {};
  }

  function select(ids: string[]) {
    view.selected = ids;
    if (creating?.id !== ids[0]) creating = undefined;
  }

  function remove() {
    const ids = page?.concepts.map(({ id }) => id) ?? [];
    const scope = [...view.selected];
    const next = ids.slice(ids.indexOf(scope[0]!) + 1).find((id) => !scope.includes(id));
    if (scope.length === 0) return;
    void attempt(async () => {
      await editInBulk({ id: termbase.id, scope, change: 'delete' });
      select(next === undefined ? [] : [next]);
    });
  }

  function enterList(event: KeyboardEvent) {
    if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
    event.preventDefault();
    list?.focus();
  }

  offerCommands([
    {
      id: 'termbases.search',
      title: 'Search the termbase',
      key: 'Ctrl+F',
      run: () => searchBox.focus(),
    },
    { id: 'termbases.newConcept', title: 'New concept', key: 'Ctrl+E', run: create },
  ]);
</script>

<div class="toolbar">
  <SearchBox
    bind:this={searchBox}
    bind:value={view.search.text}
    label={view.search.inProse
      ? 'Search definitions, contexts and notes'
      : 'Search any form of a term'}
    maxlength={2000}
    onkeydown={enterList}
  />
  <select
    aria-label="Search in"
    bind:value={() => view.search.inProse ?? false, (x) => (view.search.inProse = x)}
  >
    <option value={false}>In terms</option>
    <option value={true}>In definitions, contexts and notes</option>
  </select>
  <SavedSearches termbaseId={termbase.id} />
  <span class="spacer"></span>
  <Button icon={Plus} onclick={create}>New concept</Button>
</div>
<div class="filters"><ConceptFilters {termbase} /></div>

<div class="columns">
  <div class="results">
    <div class="head muted small">
      <PairChoice {termbase} side="from" />
      <PairChoice {termbase} side="to" />
      <span>Domain</span>
    </div>
    {#if page?.concepts.length}
      <ConceptList
        bind:this={list}
        concepts={page.concepts}
        {pair}
        text={view.search.text}
        selected={view.selected}
        onselect={select}
        onopen={() => panel.querySelector<HTMLElement>('input, button')?.focus()}
        ondelete={remove}
        onend={() =>
          page?.concepts.length === limit && (limit = Math.min(MAX_LISTED, limit + 2 * PAGE))}
      />
      <p class="foot muted small" role="status">
        {#if !isFiltered}{count(termbase.concepts, 'concept')}, {count(termbase.terms, 'term')}
        {:else if page.hasMore}More than {count(page.concepts.length, 'match', 'matches')}
        {:else}{count(page.concepts.length, 'match', 'matches')}{/if}
        {#if page.hasMore && limit === MAX_LISTED}· Narrow the search to see the rest{/if}
      </p>
    {:else if page && isFiltered}
      <EmptyState
        icon={SearchX}
        title="No concept matches"
        text="Try a shorter word or fewer filters."
      >
        <Button onclick={() => (view.search = { text: '' })}>Clear search</Button>
      </EmptyState>
    {:else if page}
      <EmptyState
        icon={BookOpen}
        title="No concepts yet"
        text="Add a concept, or drop a TBX file or a glossary here."
      />
    {/if}
    {#if page?.unindexed.length}
      <p class="foot muted small" role="status">
        {#if indexing}Inflected forms in {indexing} may be missed until the index is built.
        {:else}To find the inflected forms of another language too, choose it above.{/if}
      </p>
    {/if}
  </div>

  <div class="panel" bind:this={panel}>
    {#if view.selected.length > 1}
      <BulkEditor
        {termbase}
        ids={view.selected}
        search={page?.hasMore ? JSON.parse(query) : undefined}
      />
    {:else if editorKey !== undefined}
      {#key editorKey}
        <ConceptEditor
          termbaseId={termbase.id}
          conceptId={view.selected[0] ?? ''}
          {pair}
          oncreated={(id) => isCreating && (view.selected = [(creating!.id = id)])}
          ondelete={remove}
        />
      {/key}
    {:else}
      <p class="hint muted">Select a concept to edit it, or several to change or merge them.</p>
    {/if}
  </div>
</div>

<style>
  select {
    field-sizing: content;
  }
  .filters {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    padding: 6px var(--space-3);
    border-bottom: 1px solid var(--line);
  }
  .columns {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .results {
    --concept-columns: 5fr 5fr 3fr;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  .head {
    display: grid;
    flex: none;
    grid-template-columns: var(--concept-columns);
    align-items: center;
    gap: var(--space-4);
    height: 32px;
    padding: 0 var(--space-3);
    overflow: hidden;
    border-bottom: 1px solid var(--line);
    font-weight: 500;
    scrollbar-gutter: stable;
  }
  .foot {
    padding: 6px var(--space-3);
    border-top: 1px solid var(--line);
  }
  .panel {
    position: relative;
    flex: none;
    width: clamp(380px, 36vw, 540px);
    overflow-y: auto;
    border-left: 1px solid var(--line);
  }
  .hint {
    max-width: 260px;
    margin: 30vh auto 0;
    text-align: center;
  }
</style>
