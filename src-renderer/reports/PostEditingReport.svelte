<script lang="ts">
  import PenLine from '@lucide/svelte/icons/pen-line';
  import { wordDifference } from '../../src-main/text/difference.ts';
  import type { Effort, PostEditingReport } from '../../src-main/workbench/reports/post-editing.ts';
  import EmptyState from '../ui/EmptyState.svelte';
  import { formatNumber } from '../ui/format.ts';
  import ColumnChart from './ColumnChart.svelte';
  import Figures from './Figures.svelte';
  import { formatDuration, formatShare } from './format.ts';
  import Section from './Section.svelte';
  import SegmentLink from './SegmentLink.svelte';

  let { report, language }: { report: PostEditingReport; language: string } = $props();

  const speedOf = ({ wordsPerHour }: Effort) =>
    wordsPerHour === null ? '–' : formatNumber(wordsPerHour);
  const columnsOf = (value: (effort: Effort) => number | null) =>
    report.byDistance.map((effort) => ({ title: effort.title, value: value(effort) }));
  const edited = $derived(report.suggested.segments - report.byDistance[0]!.segments);
</script>

{#if report.total.segments === 0}
  <EmptyState
    icon={PenLine}
    title="Nothing is confirmed yet"
    text="As you confirm segments, this shows how much you changed the machine’s and the memory’s text, and how long it took."
  />
{:else}
  <Figures
    figures={[
      ['Words confirmed', formatNumber(report.total.words)],
      [
        'Edit distance',
        report.suggested.segments > 0 ? formatShare(report.suggested.distance) : '–',
      ],
      ['Editing time', formatDuration(report.total.seconds)],
      ['Words an hour', speedOf(report.total)],
    ]}
  />

  {#if report.suggested.segments > 0}
    <div class="charts">
      <Section
        title="Segments by edit distance"
        note="The share of a suggestion’s characters that you changed"
      >
        <ColumnChart columns={columnsOf(({ segments }) => segments)} format={formatNumber} />
      </Section>
      <Section
        title="Words an hour by edit distance"
        note="Where the suggestions save time, and where they stop doing so"
      >
        <ColumnChart
          columns={columnsOf(({ wordsPerHour }) => wordsPerHour)}
          format={formatNumber}
        />
      </Section>
    </div>
  {/if}

  <Section title="By starting point">
    <table>
      <thead>
        <tr>
          <th>Began as</th>
          {#each ['Segments', 'Words', 'Edit distance', 'Time', 'Words an hour'] as title (title)}
            <th class="number">{title}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each report.byStart as effort (effort.title)}
          <tr>
            <th scope="row">{effort.title}</th>
            <td class="number">{formatNumber(effort.segments)}</td>
            <td class="number">{formatNumber(effort.words)}</td>
            <td class="number">{formatShare(effort.distance)}</td>
            <td class="number">{formatDuration(effort.seconds)}</td>
            <td class="number">{speedOf(effort)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Section>

  {#if report.segments.length > 0}
    <Section
      title="Most edited"
      note={edited > report.segments.length
        ? `The first ${report.segments.length} of ${formatNumber(edited)}. The export has them all.`
        : undefined}
    >
      <table class="edits">
        <thead>
          <tr>
            <th class="narrow">Segment</th>
            <th>Changes</th>
            <th class="narrow number">Distance</th>
            <th class="narrow number">Time</th>
          </tr>
        </thead>
        <tbody>
          {#each report.segments as segment (segment.id)}
            <tr>
              <td><SegmentLink {...segment} /></td>
              <td class="changes" lang={language}>
                {#each wordDifference(segment.suggestion, segment.target) as { kind, text }, index (index)}
                  <svelte:element
                    this={{ same: 'span', removed: 'del', added: 'ins' }[kind]}
                    class={kind}
                  >
                    {text}
                  </svelte:element>
                {/each}
              </td>
              <td class="number">{formatShare(segment.distance)}</td>
              <td class="number">{formatDuration(segment.seconds)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </Section>
  {/if}
{/if}

<style>
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(440px, 1fr));
    gap: var(--space-6);
  }

  .edits {
    table-layout: fixed;
  }

  .edits td {
    vertical-align: baseline;
  }

  .narrow {
    width: 80px;
  }

  .changes {
    font-size: 14px;
    overflow-wrap: anywhere;
  }
</style>
