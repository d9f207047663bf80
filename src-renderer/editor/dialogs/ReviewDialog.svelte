<!-- @component A reviewer's changes, for the translator to accept or leave. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { VList } from 'virtua/svelte';
  import { wordDifference } from '../../../src-main/text/difference.ts';
  import type { ReturnedReview } from '../../../src-main/workbench/projects/reviewing.ts';
  import { attempt } from '../../state/notices.svelte.ts';
  import { acceptReview } from '../../state/reviews.ts';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { count, formatNumber } from '../../ui/format.ts';
  import Message from '../../ui/Message.svelte';

  let { review, onclose }: { review: ReturnedReview; onclose: () => void } = $props();

  const MOST_SKIPPED = 20;
  /** Where the translator changed the segment too, her version stays unless she says otherwise. */
  const accepted = new SvelteSet(
    untrack(() => review.changes.filter((c) => !c.conflict).map(({ id }) => id)),
  );
  let fault = $state('');

  function accept() {
    const changes = review.changes.filter(({ id }) => accepted.has(id));
    void attempt(
      () => acceptReview(changes, review.comments).then(onclose),
      (message) => (fault = message),
    );
  }
</script>

<Dialog title="The reviewer’s changes" width={760} {onclose} onsubmit={accept}>
  {#if review.changes.length > 0}
    <div class="changes" style:height="{Math.min(380, review.changes.length * 64 + 20)}px">
      <VList data={review.changes} getKey={({ id }) => id}>
        {#snippet children({ id, number, source, before, after, conflict })}
          <label>
            <input
              type="checkbox"
              checked={accepted.has(id)}
              onchange={() => accepted.delete(id) || accepted.add(id)}
            />
            <span class="muted small number">{formatNumber(number)}</span>
            <span class="texts">
              <span class="muted">{source.text}</span>
              <span>
                {#each wordDifference(before?.text ?? '', after.text) as { kind, text }, index (index)}<span
                    class={kind}
                  >
                    {text}
                  </span>{/each}
              </span>
            </span>
            {#if conflict}
              <Badge tone="warning">You changed it too</Badge>
            {:else if before?.text === after.text}
              <Badge>Tags only</Badge>
            {/if}
          </label>
        {/snippet}
      </VList>
    </div>
  {:else}
    <Message>The reviewer changed no translation.</Message>
  {/if}
  {#if review.skipped.length > 0}
    <Message tone="warning">
      <strong>{count(review.skipped.length, 'change')} cannot be taken over.</strong>
      {#each review.skipped.slice(0, MOST_SKIPPED) as { target, reason }, index (index)}<p>
          “{target}” {reason}
        </p>{/each}
    </Message>
  {/if}
  {#if fault}<Message tone="danger">{fault}</Message>{/if}
  {#snippet actions()}
    <span class="muted spacer">
      {count(review.unchanged, 'segment')} unchanged. {count(review.comments.length, 'comment')} will
      be added.
    </span>
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit" disabled={accepted.size + review.comments.length === 0}>
      Accept {count(accepted.size, 'change')}
    </Button>
  {/snippet}
</Dialog>

<style>
  .changes {
    flex: none;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  label {
    display: grid;
    grid-template-columns: auto 36px 1fr auto;
    align-items: baseline;
    gap: var(--space-2);
    padding: var(--space-2) 10px;
    border-bottom: 1px solid var(--line);
  }
  input {
    translate: 0 2px;
  }
  .texts {
    display: grid;
    gap: 2px;
    font-size: 14px;
    overflow-wrap: anywhere;
  }
</style>
