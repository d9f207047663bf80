<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import type { Row } from '../../../src-main/workbench/projects/rows.ts';
  import { keyFor, runCommand } from '../../state/commands.svelte.ts';
  import { changeRow } from '../../state/editing.ts';
  import { attempt } from '../../state/notices.svelte.ts';
  import { project } from '../../state/project.svelte.ts';
  import { openDialog } from '../dialogs/state.svelte.ts';
  import { fields, listedTerms, pointer } from '../fields.svelte.ts';
  import TermCard from '../TermCard.svelte';
  import Section from './Section.svelte';

  let { row, language }: { row: Row; language: string } = $props();
</script>

<Section title="Terms">
  {#snippet action()}
    <button class="link small" title={keyFor('terms.add')} onclick={() => runCommand('terms.add')}>
      Add a term
    </button>
  {/snippet}
  {#each listedTerms(row) as { term, indexes }, place (indexes[0])}
    {const [target] = $derived(term.targets)}
    {const isFound = $derived(indexes.every((index) => row.found[index]))}
    <div
      class="entry"
      role="group"
      aria-label={term.term}
      onmouseenter={() => (pointer.term = { rowId: row.id, index: indexes[0]! })}
      onmouseleave={() => (pointer.term = null)}
    >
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
        {#if isFound}
          <span class="found" role="img" title="In the translation">
            <Check size={15} strokeWidth={2.6} />
          </span>
        {:else if term.role === 'enforced' && row.target}
          <span class="missing" role="img" title="Missing from the translation">
            <CircleAlert size={15} />
          </span>
        {/if}
      </div>
      <TermCard {term} {language} />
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
    padding: var(--space-2) 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .line {
    display: flex;
    gap: var(--space-2);
    margin-bottom: var(--space-1);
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
