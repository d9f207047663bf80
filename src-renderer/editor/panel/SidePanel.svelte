<script lang="ts">
  import type { LanguagePair } from '../../../src-main/text/language.ts';
  import { runCommand } from '../../state/commands.svelte.ts';
  import { rowOf } from '../../state/rows.svelte.ts';
  import { view } from '../../state/view.svelte.ts';
  import Tabs from '../../ui/Tabs.svelte';
  import Comments from './Comments.svelte';
  import Concordance from './Concordance.svelte';
  import Findings from './Findings.svelte';
  import Guidance from './Guidance.svelte';
  import Matches from './Matches.svelte';
  import Tags from './Tags.svelte';
  import Terms from './Terms.svelte';

  let { pair }: { pair: LanguagePair } = $props();
  const row = $derived(rowOf(view.activeId));

  const TABS = [
    { id: 'segment', title: 'Segment' },
    { id: 'concordance', title: 'Concordance' },
    { id: 'findings', title: 'Findings' },
  ] as const;

  function show(panel: typeof view.panel) {
    if (panel === 'findings') runCommand('findings.check');
    else view.panel = panel;
  }
</script>

<aside aria-label="Side panel">
  <div class="tabs">
    <Tabs label="Side panel" tabs={TABS} bind:value={() => view.panel, show} />
  </div>
  <div
    class="content"
    role="tabpanel"
    tabindex="0"
    aria-label={TABS.find(({ id }) => id === view.panel)?.title}
  >
    {#if view.panel === 'concordance'}
      <Concordance {pair} />
    {:else if view.panel === 'findings'}
      <Findings />
    {:else if row}
      <div class="terms"><Terms {row} language={pair.to} /></div>
      <div class="rest">
        <Matches {row} language={pair.to} />
        <Guidance {row} language={pair.to} />
        <Tags {row} />
        <Comments {row} />
      </div>
    {/if}
  </div>
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    width: clamp(290px, 25vw, 420px);
    border-left: 1px solid var(--line);
    background: var(--surface-sunken);
  }
  /* However many terms there are, the best match keeps its room below them. */
  .terms {
    flex: none;
    max-height: max(50%, 100% - 220px);
    overflow: hidden auto;
    border-bottom: 1px solid var(--line);
  }
  .rest {
    flex: 1;
    overflow: hidden auto;
  }
  .tabs {
    padding: var(--space-1) 6px;
    border-bottom: 1px solid var(--line);
  }
  .content {
    display: flex;
    flex: 1;
    flex-direction: column;
    overflow: hidden auto;
    contain: strict;
  }
</style>
