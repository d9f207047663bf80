<script lang="ts">
  import type { Match } from '../../../src-main/workbench/memories/matches.ts';
  import type { Row } from '../../../src-main/workbench/projects/rows.ts';
  import { rewriteRow } from '../../state/assist.svelte.ts';
  import { keyFor, runCommand } from '../../state/commands.svelte.ts';
  import { lookups } from '../../state/lookups.svelte.ts';
  import { attempt } from '../../state/notices.svelte.ts';
  import { view } from '../../state/view.svelte.ts';
  import Badge from '../../ui/Badge.svelte';
  import SegmentText from '../../ui/SegmentText.svelte';
  import { isRepairable } from '../assist-commands.ts';
  import { matchLabel, matchName } from '../wording.ts';
  import Section from './Section.svelte';

  let { row, language }: { row: Row; language: string } = $props();
  const matches = $derived(lookups.matches?.id === row.id ? lookups.matches.list : null);

  function repair(match: Match) {
    view.focus = {};
    void attempt(() => rewriteRow.repairMatch(row.id, match));
  }
</script>

<Section title="Matches">
  {#each matches ?? [] as match, index (index)}
    {const { percent, target, difference, adapted, memory } = $derived(match)}
    <div class="match">
      <button class="use" disabled={row.locked} onclick={() => runCommand(`match.use${index + 1}`)}>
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
      {#if isRepairable(match) && !row.locked}
        <p class="about repair small">
          <button class="link spacer" onclick={() => repair(match)}>
            Repair it for this source
          </button>
          {#if match === matches?.find(isRepairable)}<kbd>{keyFor('assist.repairMatch')}</kbd>{/if}
        </p>
      {/if}
    </div>
  {:else}
    <p class="muted">{matches ? 'Nothing like it in the memories.' : 'Looking…'}</p>
  {/each}
</Section>

<style>
  .match {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .match:hover {
    border-color: var(--line-strong);
  }
  .use {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    width: 100%;
    padding: var(--space-2) 10px;
    overflow-wrap: anywhere;
  }
  .repair {
    padding: 0 10px var(--space-2);
  }
  .about {
    display: flex;
    align-items: center;
    gap: 6px;
    width: 100%;
  }
</style>
