<script lang="ts">
  import BookA from '@lucide/svelte/icons/book-a';
  import type { LanguagePair } from '../../src-main/text/language.ts';
  import type { TermReport, TermTotal } from '../../src-main/workbench/reports/terms.ts';
  import Badge from '../ui/Badge.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { count, formatDay, formatNumber } from '../ui/format.ts';
  import Message from '../ui/Message.svelte';
  import Figures from './Figures.svelte';
  import { formatShare } from './format.ts';
  import Section from './Section.svelte';
  import SegmentLink from './SegmentLink.svelte';

  let { report, pair }: { report: TermReport; pair: LanguagePair } = $props();

  const BADGES = {
    forbidden: ['danger', 'Forbidden'],
    missing: ['danger', 'Missing'],
    waived: ['warning', 'Waived'],
    untranslated: ['neutral', 'Not translated'],
    used: ['success', 'Used'],
  } as const;

  const allOf = (counts: TermTotal['counts']) => Object.values(counts).reduce((a, b) => a + b, 0);
  const openOf = ({ forbidden, missing }: TermTotal['counts']) => forbidden + missing;
  const total = $derived(allOf(report.counts));
  const translated = $derived(total - report.counts.untranslated);
</script>

{#if report.missingTermbases}
  <Message tone="danger">
    This report is incomplete: the project enforces {count(report.missingTermbases, 'termbase')} that
    Intarsia cannot find or read. See the project’s settings.
  </Message>
{/if}
{#if total === 0 && !report.missingTermbases}
  <EmptyState
    icon={BookA}
    title="No enforced terms in this project"
    text="Once the project enforces a termbase, this lists each occurrence of its terms, the form you used and each waiver."
  />
{:else if total > 0}
  <Figures
    figures={[
      ['Occurrences', formatNumber(total)],
      [
        'Used, of those translated',
        translated > 0 ? formatShare(report.counts.used / translated) : '–',
      ],
      ['Waived', formatNumber(report.counts.waived)],
      ['Open faults', formatNumber(openOf(report.counts))],
    ]}
  />

  <Section title="By term">
    <table>
      <thead>
        <tr>
          <th>Term</th>
          <th>Agreed translation</th>
          <th>Forms used</th>
          {#each ['Occurrences', 'Used', 'Waived', 'Open'] as title (title)}
            <th class="number narrow">{title}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each report.terms as { term, expected, forms, counts }, index (index)}
          <tr>
            <th scope="row" lang={pair.from}>{term}</th>
            <td lang={pair.to}>{expected}</td>
            <td class="muted" lang={pair.to}>{forms.join(', ')}</td>
            {#each [allOf(counts), counts.used, counts.waived, openOf(counts)] as value, column (column)}
              <td class={['number', value === 0 && 'muted']}>
                {value ? formatNumber(value) : '–'}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Section>

  <Section
    title="Occurrences"
    note={total > report.uses.length
      ? `Faults and waivers first: ${report.uses.length} of ${formatNumber(total)}. The export has them all.`
      : 'Faults and waivers first'}
  >
    <table class="uses">
      <thead>
        <tr>
          <th class="narrow">Segment</th>
          <th class="word">In the source</th>
          <th class="word">Form used</th>
          <th class="status">Status</th>
          <th>Translation</th>
        </tr>
      </thead>
      <tbody>
        {#each report.uses as use, index (index)}
          {const [tone, title] = $derived(BADGES[use.status])}
          <tr>
            <td><SegmentLink {...use} /></td>
            <td lang={pair.from}>{use.sourceForm}</td>
            <td lang={pair.to}>{use.form}</td>
            <td>
              <Badge {tone}>{title}</Badge>
              {#if use.locked}<Badge>Locked</Badge>{/if}
            </td>
            <td>
              <p lang={pair.to}>{use.target}</p>
              {#if use.waiver}
                <p class="muted small">Waived on {formatDay(use.waiver.at)}: {use.waiver.reason}</p>
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Section>
{/if}

<style>
  .uses {
    table-layout: fixed;
  }

  .uses td {
    vertical-align: baseline;
    overflow-wrap: anywhere;
  }

  .narrow {
    width: 80px;
  }

  .word {
    width: 17%;
  }

  .status {
    width: 152px;
  }
</style>
