<script lang="ts">
  import type { Row } from '../../../src-main/workbench/projects/rows.ts';
  import { keyFor, runCommand } from '../../state/commands.svelte.ts';
  import { lookups } from '../../state/lookups.svelte.ts';
  import Badge from '../../ui/Badge.svelte';
  import SegmentText from '../../ui/SegmentText.svelte';
  import { matchLabel, matchName } from '../wording.ts';
  import Section from './Section.svelte';

  let { row, language }: { row: Row; language: string } = $props();
  const matches = $derived(lookups.matches?.id === row.id ? lookups.matches.list : null);
</script>

<Section title="Matches">
  {#each matches ?? [] as { percent, target, difference, adapted, memory }, index (index)}
    <button disabled={row.locked} onclick={() => runCommand(`match.use${index + 1}`)}>
      <span class="about small">
        <Badge tone={percent >= 100 ? 'success' : 'warning'} title={matchName(percent)}>
          {matchLabel(percent)}
        </Badge>
        <span class="muted truncate spacer">
          {memory}{adapted.length > 0 ? ` · ${adapted.join(' and ')} adapted` : ''}
        </span>
        <kbd>{keyFor(`match.use${index + 1}`)}</kbd>
      </span>
      {#if percent < 100}
        <span class="muted">
          {#each difference as { kind, text }, part (part)}<span class={kind}>{text}</span>{/each}
        </span>
      {/if}
      <SegmentText segment={target} lang={language} tagLabels={row.tagLabels} />
    </button>
  {:else}
    <p class="muted">{matches ? 'Nothing like it in the memories.' : 'Looking…'}</p>
  {/each}
</Section>

<style>
  button {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    padding: var(--space-2) 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    overflow-wrap: anywhere;
  }
  button:hover:enabled {
    border-color: var(--line-strong);
  }
  .about {
    display: flex;
    align-items: center;
    gap: 6px;
    width: 100%;
  }
</style>
