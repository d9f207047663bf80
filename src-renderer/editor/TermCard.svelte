<!-- @component What the termbase says of a term. -->
<script lang="ts">
  import type { TermOccurrence } from '../../src-main/terms/occurrence.ts';

  let { term, language }: { term: TermOccurrence; language: string } = $props();
  const MOST_FORMS = 12;
  const ROLES = {
    enforced: 'enforced',
    nested: 'part of a longer term',
    reference: 'for reference',
  };
</script>

<dl>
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
      <dd class="forbidden" lang={language}>{term.forbidden.map(({ text }) => text).join(', ')}</dd>
    </div>
  {/if}
  <div>
    <dt>Termbase</dt>
    <dd>{term.termbase} <span class="muted">· {ROLES[term.role]}</span></dd>
  </div>
</dl>

<style>
  dl {
    display: grid;
    gap: 3px;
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
