<!-- @component The terms that wait for a decision, which is made here or in a review workbook. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import InboxIcon from '@lucide/svelte/icons/inbox';
  import Send from '@lucide/svelte/icons/send';
  import X from '@lucide/svelte/icons/x';
  import type { Inbox, Proposal } from '../../src-main/workbench/termbases/inbox.ts';
  import type { TermbaseSummary } from '../../src-main/workbench/termbases/library.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { decideProposals, inboxOf } from '../state/termbases-review.svelte.ts';
  import { setPreferences, watchPreferences } from '../state/termbases-review.svelte.ts';
  import { pairOf, showConcepts } from '../state/termbases-view.svelte.ts';
  import { exportTermbase, REVIEW_EXPORT } from '../state/termbases.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { capitalised } from './labels.ts';
  import PairChoice from './PairChoice.svelte';

  let { termbase }: { termbase: TermbaseSummary } = $props();
  let inbox = $state.raw<Inbox>();
  const preferences = watchPreferences(() => termbase.id);
  const proposals = $derived(inbox?.proposals ?? []);

  $effect(() => {
    const { id } = termbase;
    let isCurrent = true;
    void attempt(() => inboxOf(id)).then((answer) => isCurrent && (inbox = answer));
    return () => (isCurrent = false);
  });

  const decide = (chosen: readonly Proposal[], status: 'approved' | 'rejected') => {
    const terms = chosen.map(({ conceptId, termKey }) => ({ conceptId, termKey }));
    return attempt(() => decideProposals({ id: termbase.id, terms, status }));
  };
  const send = () =>
    attempt(() =>
      exportTermbase(termbase, REVIEW_EXPORT, { pair: pairOf(termbase), onlyPending: true }),
    );
  const setEnforced = (enforcesProposed: boolean) =>
    void attempt(() => setPreferences({ id: termbase.id, enforcesProposed }));
</script>

<div class="toolbar">
  <label class="choice">
    <input type="checkbox" bind:checked={() => preferences.current.enforcesProposed, setEnforced} />
    Enforce terms while they are proposed
  </label>
  <span class="spacer"></span>
  {#if proposals.length > 0}
    <Button onclick={() => decide(proposals, 'approved')}>
      Approve {inbox?.hasMore ? 'those listed' : 'all'}
    </Button>
    <span class="pair"><PairChoice {termbase} /></span>
    <Button kind="primary" icon={Send} onclick={send}>Export for review</Button>
  {/if}
</div>

{#if proposals.length > 0}
  <div class="list">
    <table aria-label="Inbox">
      <thead>
        <tr>
          <th>Term</th><th>Translation</th><th>Sentence</th><th>Status</th>
          <th><span class="visually-hidden">Decision</span></th>
        </tr>
      </thead>
      <tbody>
        {#each proposals as proposal (proposal)}
          {const { conceptId, source, translation, status, comment } = proposal}
          {const term = translation ?? source}
          <tr>
            <td>
              <button
                type="button"
                class="link"
                lang={source.language}
                onclick={() => showConcepts(source.text, [conceptId])}
              >
                {source.text}
              </button>
            </td>
            <td>
              <span lang={term.language}>{translation?.text ?? ''}</span>
              <span class="muted small">
                {proposal.doNotTranslate
                  ? 'do not translate'
                  : term.status === 'admitted'
                    ? ''
                    : term.status}
              </span>
            </td>
            <td class="muted sentence">
              <p lang={source.language}>{source.context ?? ''}</p>
              <p lang={term.language}>{translation?.context ?? ''}</p>
              {#if comment}<p>Reviewer: {comment}</p>{/if}
            </td>
            <td>
              <Badge tone={status === 'proposed' ? 'accent' : 'neutral'}>
                {capitalised(status)}
              </Badge>
            </td>
            <td class="decision">
              <Button
                icon={Check}
                aria-label="Approve {term.text}"
                onclick={() => decide([proposal], 'approved')}
              >
                Approve
              </Button>
              <Button
                icon={X}
                aria-label="Reject {term.text}"
                onclick={() => decide([proposal], 'rejected')}
              >
                Reject
              </Button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{:else if inbox}
  <EmptyState
    icon={InboxIcon}
    title="Nothing waits for a decision"
    text="Terms that are added in the editor, and accepted candidates, come here."
  />
{/if}

<style>
  .pair {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-inline-start: var(--space-5);
  }
  .list {
    position: relative;
    flex: 1;
    overflow-y: auto;
  }
  .sentence {
    width: 40%;
    padding-block: var(--space-2);
  }
  .decision {
    text-align: end;
    white-space: nowrap;
  }
</style>
