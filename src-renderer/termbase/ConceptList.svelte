<!-- @component The concepts that a search found, selected as in a file manager. -->
<script lang="ts">
  import type { Concept } from '../../src-main/terms/concept.ts';
  import { baseLanguage, type LanguagePair } from '../../src-main/text/language.ts';
  import { termsOfLanguage } from './labels.ts';
  import TermList from './TermList.svelte';

  interface Props {
    concepts: readonly Concept[];
    pair: LanguagePair;
    /** What was typed, to show a match in a third language. */
    text: string;
    selected: readonly string[];
    onselect: (ids: string[]) => void;
    onopen: () => void;
    ondelete: () => void;
    onend: () => void;
  }
  let { concepts, pair, text, selected, onselect, onopen, ondelete, onend }: Props = $props();
  const uid = $props.id();
  let list: HTMLElement;
  /** The moving end of a range. Its fixed end is the first selected concept. */
  let activeId = $state<string>();

  const ids = $derived(concepts.map(({ id }) => id));
  const chosen = $derived(new Set(selected));
  const active = $derived(ids.indexOf(activeId && chosen.has(activeId) ? activeId : selected[0]!));

  export function focus() {
    list.focus();
    if (active < 0) moveTo(0, false);
  }

  function moveTo(wanted: number, extend: boolean) {
    const index = Math.max(0, Math.min(ids.length - 1, wanted));
    if (ids.length === 0) return;
    const anchor = extend && ids.includes(selected[0]!) ? ids.indexOf(selected[0]!) : index;
    const range = ids.slice(Math.min(anchor, index), Math.max(anchor, index) + 1);
    activeId = ids[index];
    onselect(anchor > index ? range.reverse() : range);
    list.children[index]?.scrollIntoView({ block: 'nearest' });
  }

  function onclick(event: MouseEvent) {
    const row = (event.target as Element).closest('[role=option]');
    const index = [...list.children].indexOf(row!);
    const id = ids[index];
    if (id === undefined) return;
    if (!event.ctrlKey && !event.metaKey) return moveTo(index, event.shiftKey);
    activeId = id;
    onselect(chosen.has(id) ? selected.filter((other) => other !== id) : [...selected, id]);
  }

  function onkeydown(event: KeyboardEvent) {
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: 15, PageUp: -15, End: 1e6, Home: -1e6 };
    if (event.key in steps) moveTo(active + steps[event.key as keyof typeof steps], event.shiftKey);
    else if (event.key === 'a' && (event.ctrlKey || event.metaKey)) onselect([...ids]);
    else if (event.key === 'Enter') onopen();
    else if (event.key === 'Delete') ondelete();
    else return;
    event.preventDefault();
  }

  function onscroll() {
    if (list.scrollTop + list.clientHeight > list.scrollHeight - 300) onend();
  }

  /** The term to show if the two columns would not explain why a concept is listed. */
  function elsewhere({ terms }: Concept) {
    const typed = text.trim().toLowerCase();
    const matching = terms.filter((term) => term.text.toLowerCase().includes(typed));
    const columns = [pair.from, pair.to].map(baseLanguage);
    return matching.some((x) => columns.includes(baseLanguage(x.language)))
      ? undefined
      : matching[0];
  }
</script>

<div
  bind:this={list}
  class="list"
  role="listbox"
  tabindex="0"
  aria-label="Concepts"
  aria-multiselectable="true"
  aria-activedescendant={active < 0 ? undefined : `${uid}-${active}`}
  {onclick}
  {onkeydown}
  {onscroll}
>
  {#each concepts as concept, index (concept.id)}
    {const other = $derived(elsewhere(concept))}
    <div
      id="{uid}-{index}"
      role="option"
      aria-selected={chosen.has(concept.id)}
      class={{ active: index === active }}
    >
      <span class="truncate"><TermList terms={termsOfLanguage(concept, pair.from)} /></span>
      <span class="truncate">
        {#if concept.doNotTranslate}
          <span class="muted">Do not translate</span>
        {:else}
          <TermList terms={termsOfLanguage(concept, pair.to)} />
        {/if}
      </span>
      <span class="truncate muted small">
        {other ? `${other.language}: ${other.text}` : (concept.domains?.join(', ') ?? '')}
      </span>
    </div>
  {/each}
</div>

<style>
  .list {
    flex: 1;
    min-height: 0;
    overflow-y: scroll;
    user-select: none;
  }
  .list:focus-visible:has(.active) {
    outline: none;
  }
  [role='option'] {
    display: grid;
    grid-template-columns: var(--concept-columns);
    align-items: center;
    gap: var(--space-4);
    height: 32px;
    padding: 0 var(--space-3);
    border-bottom: 1px solid var(--line);
    contain: strict;
  }
  [role='option']:hover {
    background: var(--surface-sunken);
  }
  [role='option'][aria-selected='true'] {
    background: var(--surface-selected);
    box-shadow: inset 2px 0 var(--accent);
  }
  .list:focus-visible .active {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
</style>
