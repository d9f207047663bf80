<!-- @component Shows concepts and the one that they would become, before they are merged. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Answer } from '../../src-main/api/messages.ts';
  import type { Concept } from '../../src-main/terms/concept.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { mergeConcepts, previewMerge } from '../state/termbases.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Message from '../ui/Message.svelte';
  import TermList from './TermList.svelte';

  let { id, ids, onclose }: { id: string; ids: readonly string[]; onclose: () => void } = $props();
  let preview = $state.raw<Answer<'termbases.previewMerge'>>();
  let error = $state('');
  const fail = (message: string) => (error = message);

  void attempt(async () => (preview = await untrack(() => previewMerge({ id, ids }))), fail);

  const merge = () =>
    attempt(async () => {
      await mergeConcepts(id, ids);
      onclose();
    }, fail);
</script>

{#snippet card(concept: Concept)}
  <div class="card">
    {#each Map.groupBy(concept.terms, ({ language }) => language) as [language, terms] (language)}
      <p><span class="muted small language">{language}</span><TermList {terms} /></p>
    {/each}
    <p class="muted small">
      {[
        concept.doNotTranslate && 'Do not translate',
        concept.domains?.join(', '),
        concept.definition,
        concept.note,
      ]
        .filter(Boolean)
        .join(' · ')}
    </p>
  </div>
{/snippet}

<Dialog title="Merge concepts" width={640} {onclose} onsubmit={merge}>
  {#if preview}
    <h3 class="caption">Now</h3>
    <div class="halves">
      {#each preview.before as concept (concept.id)}{@render card(concept)}{/each}
    </div>
    <h3 class="caption">After merging</h3>
    {@render card(preview.after)}
    <p class="muted small">Merge them only if they mean the same. It can be undone.</p>
  {/if}
  {#if error}<Message tone="danger">{error}</Message>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit" disabled={!preview}>Merge</Button>
  {/snippet}
</Dialog>

<style>
  .card {
    display: grid;
    align-content: start;
    gap: var(--space-1);
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .language {
    display: inline-block;
    min-width: 32px;
  }
</style>
