<!-- @component What the termbase says of a term. -->
<script lang="ts">
  import type { TermOccurrence } from '../../src-main/terms/occurrence.ts';

  interface Props {
    term: TermOccurrence;
    language: string;
    /** Gives one line, with what matters most at its start. */
    isBrief?: boolean;
  }
  let { term, language, isBrief = false }: Props = $props();
  const MOST_FORMS = 12;
  const ROLES = {
    enforced: 'enforced',
    nested: 'part of a longer term',
    reference: 'for reference',
  };
  const USAGES = {
    verb: 'It is a verb here',
    noun: 'It is a noun here',
    adjective: 'It is an adjective here',
    code: 'It is part of a code, a citation or an address',
  };
  const forbidden = $derived(term.forbidden.map(({ text }) => text).join(', '));
  const remarks = $derived(
    [term.leftAlone && USAGES[term.leftAlone], term.note, term.definition]
      .filter(Boolean)
      .join(' · '),
  );
</script>

{#if isBrief}
  <p class="small muted truncate" title={remarks}>
    {#if forbidden}<span class="forbidden">Not <span lang={language}>{forbidden}</span></span>{/if}
    {forbidden && remarks ? '·' : ''}
    {remarks}
  </p>
{:else}
  <dl>
    {#if term.leftAlone}<div>
        <dt>Left alone</dt>
        <dd>{USAGES[term.leftAlone]}</dd>
      </div>{/if}
    {#if term.definition}<div>
        <dt>Meaning</dt>
        <dd>{term.definition}</dd>
      </div>{/if}
    {#if term.note}<div>
        <dt>Note</dt>
        <dd>{term.note}</dd>
      </div>{/if}
    {#if term.targets.length > 0}
      <div>
        <dt>Allowed</dt>
        <dd lang={language}>
          {#each term.targets as { forms }, index (index)}
            <p>{forms.slice(0, MOST_FORMS).join(', ')}{forms.length > MOST_FORMS ? ', …' : ''}</p>
          {/each}
        </dd>
      </div>
    {/if}
    {#if term.forbidden.length > 0}
      <div>
        <dt>Forbidden</dt>
        <dd class="forbidden" lang={language}>{forbidden}</dd>
      </div>
    {/if}
    <div>
      <dt>Termbase</dt>
      <dd>
        {term.termbase}
        {#if !term.leftAlone}<span class="muted">· {ROLES[term.role]}</span>{/if}
      </dd>
    </div>
  </dl>
{/if}

<style>
  dl {
    display: grid;
    gap: 3px;
    margin-block: var(--space-1);
    font-size: var(--font-small);
  }
  div {
    display: grid;
    grid-template-columns: 68px minmax(0, 1fr);
  }
  dt {
    color: var(--text-muted);
  }
  dd {
    overflow-wrap: anywhere;
  }
  .forbidden {
    color: var(--danger);
  }
</style>
