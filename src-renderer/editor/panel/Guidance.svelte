<!-- @component The memory's units that guided a machine draft. It is hidden if there were none. -->
<script lang="ts">
  import type { GuidingUnits } from '../../../src-main/workbench/projects/guidance.ts';
  import type { Row } from '../../../src-main/workbench/projects/rows.ts';
  import { keyFor, runCommand } from '../../state/commands.svelte.ts';
  import { lookUp, lookups } from '../../state/lookups.svelte.ts';
  import { attempt } from '../../state/notices.svelte.ts';
  import Section from './Section.svelte';

  let { row, language }: { row: Row; language: string } = $props();
  let found = $state.raw<(GuidingUnits & { id: number }) | undefined>();

  /** Changes with the draft and with the memory, but not with each keystroke. */
  const question = $derived(
    row.origin === 'machine'
      ? JSON.stringify([row.id, row.state, row.edited || row.target, lookups.memoryVersion])
      : '',
  );
  const shown = $derived(question && found?.id === row.id ? found : undefined);

  $effect(() => {
    if (!question) return;
    const [id] = JSON.parse(question) as [number];
    void attempt(async () => (found = { ...(await lookUp('guidingUnits', id)), id }));
  });
</script>

{#if shown && (shown.units.length > 0 || shown.isOutdated)}
  <Section title="Guided by">
    {#if shown.isOutdated}
      <p class="line small">
        <span class="muted spacer">The memory has changed since this draft.</span>
        <button class="link" onclick={() => runCommand('segment.translate')}>
          Translate again
        </button>
        <kbd>{keyFor('segment.translate')}</kbd>
      </p>
    {/if}
    {#each shown.units as { source, target, memory }, index (index)}
      <div class="unit">
        <p class="muted">{source}</p>
        <p lang={language}>{target}</p>
        <p class="muted small truncate">{memory}</p>
      </div>
    {/each}
  </Section>
{/if}

<style>
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 6px;
  }
  .unit {
    padding-left: 10px;
    border-left: 2px solid var(--line-strong);
    overflow-wrap: anywhere;
  }
</style>
