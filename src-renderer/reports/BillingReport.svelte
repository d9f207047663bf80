<!-- @component The quote and the statement of one count, with the rates that both follow. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import { untrack } from 'svelte';
  import type { Rates } from '../../src-main/text/bands.ts';
  import { BILL_TITLES, billOf, type Volumes } from '../../src-main/text/billing.ts';
  import type { ProjectCount } from '../../src-main/workbench/reports/stored-counts.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { exportBill, readVolumes, saveRates } from '../state/reports.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Message from '../ui/Message.svelte';
  import { formatDecimal } from './format.ts';
  import RateFields from './RateFields.svelte';
  import Section from './Section.svelte';

  interface Props {
    count: ProjectCount;
    projectName: string;
    /** Called with the rates that the user types in. */
    onchange: (rates: Rates) => void;
  }
  let { count, projectName, onchange }: Props = $props();

  const NOTES = {
    quote: 'From the count alone',
    statement: 'From the same count, and the translation as it stands',
  };
  const { id, rates: initialRates } = untrack(() => count);
  let rates = $state.raw(initialRates);
  let volumes = $state.raw<Volumes>();
  let fault = $state('');

  void attempt(
    async () => (volumes = await readVolumes(id)),
    (message) => (fault = message),
  );

  function change(part: Partial<Rates>) {
    rates = { ...rates, ...part };
    onchange(rates);
    void attempt(() => saveRates(id, rates));
  }

  const exact = (value: number | null, minimumFractionDigits: number) =>
    value?.toLocaleString('en-GB', { minimumFractionDigits, maximumFractionDigits: 6 });
</script>

<Section
  title="Rates"
  note="They belong to this count, and the client’s next project starts with them. The weights of matches are under Counts."
>
  <RateFields {rates} onchange={change} />
</Section>

{#if fault}<Message tone="danger">{fault}</Message>{/if}
{#each volumes ? (['quote', 'statement'] as const) : [] as kind (kind)}
  {const bill = $derived(billOf(volumes!, rates, kind))}
  <Section title={BILL_TITLES[kind]} note={NOTES[kind]}>
    {#snippet controls()}
      <Button icon={Download} onclick={() => attempt(() => exportBill(kind, 'xlsx', projectName))}>
        Spreadsheet…
      </Button>
      <Button icon={Printer} onclick={() => attempt(() => exportBill(kind, 'html', projectName))}>
        Page to print…
      </Button>
    {/snippet}
    <table>
      <thead>
        <tr>
          <th class="item">Item</th>
          {#each [bill.measure, 'Weight', 'Rate', 'Amount'] as title (title)}
            <th class="number">{title}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each bill.lines as { title, quantity, weight, rate, amount } (title)}
          <tr>
            <th scope="row">{title}</th>
            <td class="number">{exact(quantity, rates.unit === 'word' ? 0 : 2)}</td>
            <td class="number">{weight === null ? '' : `${weight}%`}</td>
            <td class="number">{exact(rate, 2)}</td>
            <td class="number">{formatDecimal(amount)}</td>
          </tr>
        {/each}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colspan="4">Total</th>
          <td class="number">{formatDecimal(bill.total)} {rates.currency}</td>
        </tr>
      </tfoot>
    </table>
    {#each bill.notes as note (note)}<p class="muted small">{note}</p>{/each}
  </Section>
{/each}

<style>
  table {
    table-layout: fixed;
  }

  .item {
    width: 36%;
  }
</style>
