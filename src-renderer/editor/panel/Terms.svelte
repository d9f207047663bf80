<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import type { TermOccurrence } from '../../../src-main/terms/occurrence.ts';
  import type { Row } from '../../../src-main/workbench/projects/rows.ts';
  import { keyFor, runCommand } from '../../state/commands.svelte.ts';
  import { changeRow } from '../../state/editing.ts';
  import { attempt } from '../../state/notices.svelte.ts';
  import { project } from '../../state/project.svelte.ts';
  import { openDialog } from '../dialogs/state.svelte.ts';
  import { fields, listedTerms, pointer } from '../fields.svelte.ts';
  import TermCard from '../TermCard.svelte';
  import { asShown, isTyping } from '../typing.svelte.ts';
  import Section from './Section.svelte';

  let { row, language }: { row: Row; language: string } = $props();

  /** The concept whose whole card is shown. */
  let opened = $state('');
  const conceptOf = ({ termbase, conceptId }: TermOccurrence) => `${termbase} ${conceptId}`;

  /** What is wrong with a term. A fault that arises during typing waits, as its finding does. */
  function faultOf(term: TermOccurrence, indexes: number[]) {
    const isOwn = (other?: TermOccurrence) => other && conceptOf(other) === conceptOf(term);
    const has = ({ findings }: Row, kind: string) =>
      findings.some(
        (f) => f.kind === kind && row.terms.some((t) => t.start === f.source?.start && isOwn(t)),
      );
    const isContradicted =
      has(row, 'forbidden-term') || row.contradicted.some((index) => isOwn(row.terms[index]));
    if (!isContradicted && indexes.every((index) => row.found[index])) return 'none';
    const kind = isContradicted ? 'forbidden-term' : 'missing-term';
    if (isTyping(row.id) && !has(asShown(row), kind)) return 'pending';
    return isContradicted || (term.role === 'enforced' && row.target) ? kind : 'pending';
  }
</script>

<Section title="Terms">
  {#snippet action()}
    <button class="link small" title={keyFor('terms.add')} onclick={() => runCommand('terms.add')}>
      Add a term
    </button>
  {/snippet}
  {#each listedTerms(row) as { term, indexes }, place (indexes[0])}
    {const [target] = $derived(term.targets)}
    {const fault = $derived(faultOf(term, indexes))}
    {const isOpen = $derived(opened === conceptOf(term))}
    <div
      class="entry"
      role="group"
      aria-label={term.term}
      onmouseenter={() => (pointer.term = { rowId: row.id, index: indexes[0]! })}
      onmouseleave={() => (pointer.term = null)}
    >
      <button
        class="more muted"
        aria-label="Card of {term.term}"
        aria-expanded={isOpen}
        onclick={() => (opened = isOpen ? '' : conceptOf(term))}
      >
        {#if isOpen}<ChevronDown size={14} />{:else}<ChevronRight size={14} />{/if}
      </button>
      <div class="line">
        <p class="spacer">
          {term.term}
          {#if target}
            <span class="muted arrow">→</span>
            <button
              lang={language}
              title="Insert it: {keyFor(`terms.insert${place + 1}`)}"
              onclick={() => fields.target?.insert(target.text)}
            >
              {target.text}
            </button>
          {/if}
        </p>
        {#if term.role === 'enforced'}
          <button
            class="link small change"
            aria-label="Change the term for {term.term}"
            title={keyFor('assist.changeTerm')}
            onclick={() => openDialog({ name: 'change term', term })}
          >
            Change…
          </button>
        {:else if term.leftAlone && !row.locked}
          <button
            class="link small change"
            aria-label="Enforce {term.term} here"
            title={keyFor('assist.enforce')}
            onclick={() => attempt(() => changeRow.enforce(row.id, indexes[0]!))}
          >
            Enforce
          </button>
        {/if}
        {#if fault === 'none'}
          <span class="found" role="img" title="In the translation">
            <Check size={15} strokeWidth={2.6} />
          </span>
        {:else if fault === 'pending'}
          <span class="pending"></span>
        {:else}
          <span
            class="missing"
            role="img"
            title={fault === 'missing-term'
              ? 'Missing from the translation'
              : 'A forbidden synonym is in the translation'}
          >
            <CircleAlert size={15} />
          </span>
        {/if}
      </div>
      <TermCard {term} {language} isBrief={!isOpen} />
    </div>
  {:else}
    {#if project.current?.settings.termbases.length}
      <p class="muted">No terms in this segment.</p>
    {:else}
      <p class="muted">
        This project has no termbase.
        <button class="link" onclick={() => runCommand('project.settings')}>Choose one</button>
      </p>
    {/if}
  {/each}
</Section>

<style>
  .entry {
    position: relative;
    padding-left: 20px;
  }
  .more {
    position: absolute;
    top: 0;
    left: -4px;
    display: flex;
    padding: 4px;
  }
  .line {
    display: flex;
    gap: var(--space-2);
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  .change {
    align-self: start;
    line-height: 20px;
  }
  .line p button {
    font-weight: 600;
  }
  .line p button:hover {
    color: var(--accent);
  }
  .arrow {
    margin-inline: 2px;
  }
  .pending {
    flex: 0 0 15px;
  }
  .found,
  .missing {
    display: flex;
    margin-top: 3px;
    color: var(--success);
  }
  .missing {
    color: var(--danger);
  }
</style>
