<!-- @component What a revised source would change, and what becomes of the work on each sentence. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { VList } from 'virtua/svelte';
  import type { SourceChange } from '../../../src-main/workbench/projects/revision.ts';
  import { attempt } from '../../state/notices.svelte.ts';
  import type { Preview } from '../../state/previews.svelte.ts';
  import { addFiles, applyRevision } from '../../state/project-files.ts';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Difference from '../../ui/Difference.svelte';
  import { count, formatNumber } from '../../ui/format.ts';
  import Message from '../../ui/Message.svelte';

  let { preview, onclose }: { preview: Preview & { name: 'revision' }; onclose: () => void } =
    $props();

  const { revision, addable } = untrack(() => preview);
  const { name, unchanged, changes } = revision;
  const kindOf = ({ before, after }: SourceChange) =>
    !before ? 'new' : after ? 'changed' : 'removed';
  const byKind = Map.groupBy(changes, kindOf);
  const summary = [
    `${count(unchanged, 'segment')} unchanged`,
    ...[...byKind].map(([kind, { length }]) => `${formatNumber(length)} ${kind}`),
  ].join(', ');
  const BADGES = { new: 'New', changed: 'Changed', removed: 'Removed' };
  let fault = $state('');

  function workOn({ target, comments }: SourceChange): string {
    const parts = [target && `“${target.text}”`, comments > 0 && count(comments, 'comment')];
    return parts.filter(Boolean).join(' and ');
  }

  const run = (action: () => Promise<void>) =>
    attempt(
      () => action().then(onclose),
      (message) => (fault = message),
    );
</script>

<Dialog
  title="Update from {name}"
  width={760}
  {onclose}
  onsubmit={() => run(() => applyRevision(`${name}: ${summary}.`))}
>
  {#if changes.length > 0}
    <p class="muted">
      Unchanged sentences keep all their work. A changed one keeps its comments, and has its
      translation as a draft to check.
    </p>
    <div class="changes" style:height="min({Math.min(400, changes.length * 64)}px, 50vh)">
      <VList data={changes} tabindex={0} role="group" aria-label="Changes to the source">
        {#snippet children(change)}
          {const kind = $derived(kindOf(change))}
          {const work = $derived(workOn(change))}
          <div class="change">
            <span class="texts">
              <Difference before={change.before?.text ?? ''} after={change.after?.text ?? ''} />
              {#if work}
                <span class="muted small">
                  {kind === 'removed' ? 'Removed with it' : 'Stays'}: {work}
                </span>
              {/if}
            </span>
            <Badge tone={kind === 'removed' && work ? 'warning' : undefined}>{BADGES[kind]}</Badge>
          </div>
        {/snippet}
      </VList>
    </div>
  {:else}
    <Message>No sentence has changed. The export will take its layout from this file.</Message>
  {/if}
  {#if fault}<Message tone="danger">{fault}</Message>{/if}
  {#snippet actions()}
    <span class="muted spacer">{summary}</span>
    <Button onclick={onclose}>Cancel</Button>
    {#if addable}
      <Button onclick={() => run(() => addFiles([addable]))}>Add as another file</Button>
    {/if}
    <Button kind="primary" type="submit" autofocus>Update</Button>
  {/snippet}
</Dialog>

<style>
  .changes {
    flex: none;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .change {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    gap: var(--space-3);
    padding: var(--space-2) 10px;
    box-shadow: 0 -1px var(--line);
  }
  .texts {
    display: grid;
    gap: 2px;
    font-size: 14px;
    overflow-wrap: anywhere;
  }
</style>
