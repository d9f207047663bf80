<script lang="ts">
  import type { Row } from '../../../src-main/workbench/projects/rows.ts';
  import { keyFor, runCommand } from '../../state/commands.svelte.ts';
  import { changeRow } from '../../state/editing.ts';
  import { attempt } from '../../state/notices.svelte.ts';
  import { formatMoment } from '../../ui/format.ts';
  import Section from './Section.svelte';

  let { row }: { row: Row } = $props();
</script>

<Section title="Comments">
  {#snippet action()}
    <button
      class="link small"
      title={keyFor('segment.comment')}
      onclick={() => runCommand('segment.comment')}
    >
      Add a comment
    </button>
  {/snippet}
  {#each row.comments as { text, at }, index (index)}
    <div>
      <p class="words">{text}</p>
      <p class="muted small">
        {#if at === null}
          From the file
        {:else}
          {formatMoment(at)} ·
          <button class="link" onclick={() => attempt(() => changeRow.uncomment(row.id, index))}>
            Delete
          </button>
        {/if}
      </p>
    </div>
  {/each}
</Section>

<style>
  .words {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
