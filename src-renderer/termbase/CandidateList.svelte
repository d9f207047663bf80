<!-- @component Extracted terms, to be accepted or rejected without leaving the keyboard. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import { languageName } from '../../src-main/text/language.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { setVerdict, type Review, type ReviewRow } from '../state/termbases-candidates.svelte.ts';
  import Button from '../ui/Button.svelte';

  let { review = $bindable() }: { review: Review } = $props();
  let body: HTMLElement;
  let queue: Promise<unknown> = Promise.resolve();
  const example = $derived(review.rows[review.index]?.candidate.example);

  const focus = (index: number) => body.children[index]?.querySelectorAll('input')[1]?.focus();
  onMount(() => focus(review.index));

  function decide(row: ReviewRow, verdict: ReviewRow['verdict']) {
    const own = review;
    queue = queue.then(() => attempt(() => setVerdict(own, row, verdict)));
  }

  function onkeydown(event: KeyboardEvent, index: number) {
    if (event.isComposing) return;
    const row = review.rows[index]!;
    const hasControl = event.ctrlKey || event.metaKey;
    // Ctrl+Backspace deletes a word, but a Mac has no other key for Delete.
    const rejects = event.key === (event.metaKey ? 'Backspace' : 'Delete');
    if (event.key === 'Enter') decide(row, 'accepted');
    else if (hasControl && rejects) decide(row, 'rejected');
    else if (hasControl && event.key === 'z' && row.verdict) {
      event.preventDefault();
      return decide(row, undefined);
    } else if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    focus(index + (event.key === 'ArrowUp' ? -1 : 1));
  }
</script>

<div class="scroller">
  <table aria-label="Candidates">
    <thead>
      <tr>
        <th>{languageName(review.pair.from)}</th>
        <th>{languageName(review.pair.to)}</th>
        <th class="number narrow">Uses</th>
        <th class="narrow"><span class="visually-hidden">Verdict</span></th>
      </tr>
    </thead>
    <tbody bind:this={body}>
      {#each review.rows as row, index (row)}
        {const name = $derived(row.candidate.source)}
        <tr
          class={[row.verdict, { current: index === review.index }]}
          onfocusin={() => (review.index = index)}
        >
          {#each ['source', 'target'] as const as side (side)}
            <td>
              <input
                bind:value={row[side]}
                lang={review.pair[side === 'source' ? 'from' : 'to']}
                maxlength="2000"
                readonly={row.verdict !== undefined}
                placeholder={index === review.index && !row.verdict ? 'Type the translation' : ''}
                aria-label="{side === 'source' ? 'Term' : 'Translation of'} {name}"
                onkeydown={(event) => onkeydown(event, index)}
              />
            </td>
          {/each}
          <td class="number muted">{row.candidate.frequency}</td>
          <td>
            <div class="verdict small">
              {#if row.verdict}
                <span>{row.verdict === 'accepted' ? 'Accepted' : 'Rejected'}</span>
                <button type="button" class="link" onclick={() => decide(row, undefined)}>
                  Undo
                </button>
              {:else}
                <Button
                  kind="quiet"
                  icon={Check}
                  label="Accept {name}"
                  onclick={() => decide(row, 'accepted')}
                />
                <Button
                  kind="quiet"
                  icon={X}
                  label="Reject {name}"
                  onclick={() => decide(row, 'rejected')}
                />
              {/if}
            </div>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<div class="foot">
  <div class="example">
    <p lang={review.pair.from}>{example?.source}</p>
    <p lang={review.pair.to}>{example?.target}</p>
  </div>
  <p class="muted small">
    <kbd>Enter</kbd> accept <kbd>Ctrl+Delete</kbd> reject <kbd>Ctrl+Z</kbd> take back
    <kbd>↑</kbd><kbd>↓</kbd> move
  </p>
</div>

<style>
  .scroller {
    position: relative;
    flex: 1;
    overflow-y: auto;
    scroll-padding-top: 40px;
  }
  table {
    table-layout: fixed;
  }
  thead th {
    position: sticky;
    top: 0;
    background: var(--surface);
  }
  .narrow {
    width: 120px;
  }
  td {
    height: 32px;
    padding: 0 var(--space-1);
  }
  td.number {
    padding-right: var(--space-3);
  }
  td input:not([type]) {
    width: 100%;
    border-color: transparent;
    background: none;
  }
  .current {
    background: var(--surface-selected);
    box-shadow: inset 2px 0 var(--accent);
  }
  .rejected input {
    color: var(--text-muted);
    text-decoration: line-through;
  }
  .verdict {
    display: flex;
    justify-content: flex-end;
    gap: var(--space-2);
    padding-right: var(--space-2);
    color: var(--text-muted);
  }
  .accepted .verdict {
    color: var(--success);
  }
  .foot {
    padding: var(--space-3);
    border-top: 1px solid var(--line);
    background: var(--surface-sunken);
  }
  .example {
    display: grid;
    grid-template-columns: 1fr 1fr 216px;
    gap: var(--space-3);
    height: 60px;
    margin-bottom: var(--space-2);
    overflow: hidden;
  }
  kbd:not(:first-child) {
    margin-left: var(--space-3);
  }
  kbd:last-child {
    margin-left: 2px;
  }
</style>
