<!-- @component Says what is still open before a delivery. -->
<script lang="ts">
  import type { Answer } from '../../../src-main/api/messages.ts';
  import { runCommand } from '../../state/commands.svelte.ts';
  import { attempt } from '../../state/notices.svelte.ts';
  import { exportFiles } from '../../state/project-files.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { count } from '../../ui/format.ts';

  let {
    fileId,
    readiness,
    onclose,
  }: { fileId: number | null; readiness: Answer<'project.readiness'>; onclose: () => void } =
    $props();

  let withComments = $state(false);

  const points = $derived(
    [
      {
        amount: readiness.missingTermbases,
        noun: 'missing termbase',
        why: 'Its terms could not be checked.',
      },
      {
        amount: readiness.errors,
        noun: 'open error',
        why: 'A term or a tag is wrong, and not waived.',
        filter: 'findings',
      },
      {
        amount: readiness.lockedErrors,
        noun: 'locked segment',
        where: ' with a wrong term',
        why: 'A term is missing or forbidden there. Tell the client.',
        filter: 'findings',
      },
      {
        amount: readiness.untranslated,
        noun: 'untranslated segment',
        why: 'The source text stays in the file.',
        filter: 'untranslated',
      },
      {
        amount: readiness.unconfirmed,
        noun: 'unconfirmed draft',
        why: 'Drafts are exported as they are.',
        filter: 'unconfirmed',
      },
      {
        amount: readiness.warnings,
        noun: 'open warning',
        why: 'Numbers, punctuation and the like.',
        filter: 'findings',
      },
    ].filter(({ amount }) => amount > 0),
  );

  function leave(then: () => unknown) {
    void attempt(then);
    onclose();
  }
</script>

<Dialog
  title="Before you export"
  {onclose}
  onsubmit={() => leave(() => exportFiles(fileId, withComments))}
>
  {#each points as { amount, noun, where = '', why, filter } (noun)}
    <div class="point">
      <p class="spacer">
        <strong>{count(amount, noun)}{where}</strong><br /><span class="muted">{why}</span>
      </p>
      {#if filter}<Button
          aria-label="Show {count(amount, noun)}"
          onclick={() => leave(() => runCommand(`filter.${filter}`))}
        >
          Show
        </Button>{/if}
    </div>
  {/each}
  {#if readiness.comments}
    <label class="choice">
      <input type="checkbox" bind:checked={withComments} />
      Send my {count(readiness.comments, 'comment')} with the file
    </label>
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" type="submit" autofocus>
      {points.length > 0 ? 'Export anyway' : 'Export'}
    </Button>
  {/snippet}
</Dialog>

<style>
  .point {
    display: flex;
    align-items: center;
  }
</style>
