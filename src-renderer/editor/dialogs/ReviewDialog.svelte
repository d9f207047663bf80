<!-- @component A reviewer's changes, for the translator to accept or leave. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { ReturnedReview } from '../../../src-main/workbench/projects/reviewing.ts';
  import { attempt } from '../../state/notices.svelte.ts';
  import { acceptReview } from '../../state/reviews.ts';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { count } from '../../ui/format.ts';
  import Message from '../../ui/Message.svelte';
  import ChangeList from './ChangeList.svelte';

  let { review, onclose }: { review: ReturnedReview; onclose: () => void } = $props();

  const MOST_SKIPPED = 20;
  /** Where the translator changed the segment too, her version stays unless she says otherwise. */
  const accepted = new SvelteSet(
    untrack(() => review.changes.filter((c) => !c.conflict).map(({ id }) => id)),
  );
  let fault = $state('');

  function accept() {
    const changes = review.changes.filter(({ id }) => accepted.has(id));
    return attempt(
      () => acceptReview(changes, review.comments).then(onclose),
      (message) => (fault = message),
    );
  }
</script>

<Dialog title="The reviewer’s changes" width={760} {onclose} onsubmit={accept}>
  {#if review.changes.length > 0}
    <ChangeList changes={review.changes} {accepted}>
      {#snippet remark({ before, after, conflict })}
        {#if conflict}
          <Badge tone="warning">You changed it too</Badge>
        {:else if before?.text === after.text}
          <Badge>Tags only</Badge>
        {/if}
      {/snippet}
    </ChangeList>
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
