<!-- @component What the numbered tags of the source stand for. -->
<script lang="ts">
  import type { Row } from '../../../src-main/workbench/projects/rows.ts';
  import { keyFor, runCommand } from '../../state/commands.svelte.ts';
  import Section from './Section.svelte';

  let { row }: { row: Row } = $props();
  const tags = $derived(row.source.tags.filter(({ kind }) => kind !== 'close'));
</script>

{#if tags.length > 0}
  <Section title="Tags">
    {#snippet action()}
      <button
        class="link small"
        title={keyFor('segment.placeTag')}
        onclick={() => runCommand('segment.placeTag')}
      >
        Place a tag
      </button>
    {/snippet}
    <ul>
      {#each tags as { id, kind } (id)}
        <li>
          <span class="chip"><span class="tag" data-id={id} data-kind={kind}></span></span>
          <span class="truncate" title={row.tagLabels[id]}>{row.tagLabels[id] ?? 'tag'}</span>
        </li>
      {/each}
    </ul>
  </Section>
{/if}

<style>
  li {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
  }
  .chip {
    flex: none;
    font-size: var(--font-large);
  }
</style>
