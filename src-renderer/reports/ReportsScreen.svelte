<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import Download from '@lucide/svelte/icons/download';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import type { Rates } from '../../src-main/text/bands.ts';
  import { offerCommands } from '../state/commands.svelte.ts';
  import { navigation } from '../state/navigation.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { project } from '../state/project.svelte.ts';
  import {
    exportReport,
    makeReport,
    REPORTS,
    reports,
    type Report,
  } from '../state/reports.svelte.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Message from '../ui/Message.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import BillingReport from './BillingReport.svelte';
  import CountChoice from './CountChoice.svelte';
  import CountsReport from './CountsReport.svelte';
  import PostEditingReport from './PostEditingReport.svelte';
  import TermsReport from './TermsReport.svelte';

  let shown = $state.raw<Report>();
  let failure = $state('');
  let isWorking = $state(false);
  let round = $state(0);

  const projectId = $derived(project.current?.id);
  const settings = $derived(project.current?.settings);

  $effect(() => {
    void round;
    if (!projectId) return;
    let isCurrent = true;
    [shown, failure, isWorking] = [undefined, '', true];
    const made = makeReport(reports.kind);
    void attempt(
      () => made,
      (message) => isCurrent && (failure = message),
    ).then((report) => isCurrent && ([shown, isWorking] = [report, false]));
    return () => (isCurrent = false);
  });

  function showRates(id: number, rates: Rates) {
    if (!shown || !('counts' in shown)) return;
    const counts = shown.counts.map((count) => (count.id === id ? { ...count, rates } : count));
    shown = { ...shown, counts };
  }

  const save = () => exportReport(reports.kind, settings!.name);
  offerCommands([
    {
      id: 'reports.export',
      title: 'Export this report as XLSX…',
      when: () => Boolean(shown),
      run: save,
    },
    ...REPORTS.map(({ id, title }) => ({
      id: `reports.${id}`,
      title: `Show the ${title.toLowerCase()} report`,
      when: () => Boolean(projectId),
      run: () => (reports.kind = id),
    })),
  ]);
</script>

{#if settings}
  <div class="toolbar">
    <Tabs label="Reports" tabs={REPORTS} bind:value={reports.kind} />
    <span class="spacer"></span>
    <span class="muted truncate">
      {[settings.name, settings.client].filter(Boolean).join(' · ')}
    </span>
    <Button
      kind="quiet"
      icon={RefreshCw}
      label="Refresh"
      disabled={isWorking}
      onclick={() => round++}
    />
    {#if reports.kind !== 'billing'}
      <Button icon={Download} disabled={!shown} onclick={() => attempt(save)}>Export XLSX…</Button>
    {/if}
  </div>
  <div class="page" role="tabpanel" tabindex="0" aria-label="Report" aria-busy={isWorking}>
    {#if shown && 'counts' in shown}
      {const count = $derived(
        shown.counts.find(({ id }) => id === reports.countId) ?? shown.counts[0]!,
      )}
      <CountChoice counts={shown.counts} chosen={count} oncounted={() => round++} />
      {const onchange = (rates: Rates) => showRates(count.id, rates)}
      {#key count.id}
        {#if shown.kind === 'billing'}
          <BillingReport {count} projectName={settings.name} {onchange} />
        {:else}
          <CountsReport {count} {onchange} />
        {/if}
      {/key}
    {:else if shown?.kind === 'post-editing'}
      <PostEditingReport report={shown.report} language={settings.pair.to} />
    {:else if shown}
      <TermsReport report={shown.report} pair={settings.pair} />
    {:else if failure}
      <Message tone="danger">{failure}</Message>
    {:else if !isWorking}
      <Message>The report was cancelled. Refresh to make it again.</Message>
    {/if}
  </div>
{:else}
  <EmptyState
    icon={ChartColumn}
    title="No project is open"
    text="Open a project to count its words for an invoice, measure your post-editing and list its terms for the client."
  >
    <Button kind="primary" onclick={() => (navigation.screen = 'projects')}>Go to projects</Button>
  </EmptyState>
{/if}

<style>
  .page {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-6);
    padding: var(--space-5) max(var(--space-5), (100% - 1040px) / 2) var(--space-6);
    overflow-y: auto;
  }

  /* The tables of all reports are flush with their headings, and end in a total. */
  .page :global {
    tr > :first-child {
      padding-left: 0;
    }

    tr > :last-child {
      padding-right: 0;
    }

    tfoot :is(th, td) {
      border-top: 1px solid var(--line-strong);
      border-bottom: 0;
      font-weight: 600;
    }
  }
</style>
