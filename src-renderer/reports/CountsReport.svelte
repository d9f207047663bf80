<script lang="ts">
  import { untrack } from 'svelte';
  import { BAND_TITLES, BANDS, priceOf, type Rates } from '../../src-main/text/bands.ts';
  import type { ProjectCount } from '../../src-main/workbench/reports/stored-counts.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { saveRates } from '../state/reports.svelte.ts';
  import { formatNumber } from '../ui/format.ts';
  import Figures from './Figures.svelte';
  import { formatDecimal, formatShare } from './format.ts';
  import NumberInput from './NumberInput.svelte';
  import Section from './Section.svelte';

  /** `onchange` is called with the rates that the user types in. */
  let { count, onchange }: { count: ProjectCount; onchange: (rates: Rates) => void } = $props();

  const { id, analysis, rates: initialRates } = untrack(() => count);
  let rates = $state.raw(initialRates);
  const price = $derived(priceOf(analysis, rates));
  const isPlain = $derived(
    rates.unit === 'word' &&
      rates.side === 'source' &&
      rates.machineWeight === null &&
      rates.minimum <= price.amount,
  );

  function change(part: Partial<Rates>) {
    rates = { ...rates, ...part };
    onchange(rates);
    void attempt(() => saveRates(id, rates));
  }
</script>

<Figures
  figures={[
    ['Words', formatNumber(analysis.words)],
    ['New words', formatNumber(analysis.bands.new.words)],
    ['Weighted words', formatDecimal(price.weightedWords)],
    [
      'Amount',
      !isPlain
        ? 'See Billing'
        : rates.perWord > 0
          ? `${formatDecimal(price.amount)} ${rates.currency}`
          : '–',
    ],
  ]}
/>

<Section
  title="Match bands"
  note="The rates belong to this count. The client’s next project starts with them."
>
  {#snippet controls()}
    <label class="choice">
      Rate per word
      <NumberInput
        value={initialRates.perWord || null}
        most={1e6}
        placeholder="0.00"
        onchange={(rate) => change({ perWord: rate ?? 0 })}
      />
    </label>
    <input
      class="currency"
      aria-label="Currency"
      maxlength="8"
      defaultValue={initialRates.currency}
      oninput={(event) => change({ currency: event.currentTarget.value.trim() })}
    />
  {/snippet}
  <table>
    <thead>
      <tr>
        <th>Band</th>
        <th class="share">Share of words</th>
        {#each ['Segments', 'Words', 'Characters', 'Weight', 'Weighted words', 'Amount'] as title (title)}
          <th class="number">{title}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each BANDS as band (band)}
        {const { segments, words, characters } = $derived(analysis.bands[band])}
        {const { weightedWords, amount } = $derived(priceOf(analysis, rates, [band]))}
        {const share = $derived(words / (analysis.words || 1))}
        <tr class={{ muted: segments === 0 }}>
          <th scope="row">{BAND_TITLES[band]}</th>
          <td>
            <div class="bar">
              <span class="track"><span style:width="{share * 100}%"></span></span>
              <span class="number muted small">{formatShare(share)}</span>
            </div>
          </td>
          <td class="number">{formatNumber(segments)}</td>
          <td class="number">{formatNumber(words)}</td>
          <td class="number">{formatNumber(characters)}</td>
          <td class="number weight">
            <NumberInput
              label="Weight of {BAND_TITLES[band]}, in per cent"
              value={initialRates.weights[band]}
              most={1000}
              onchange={(weight) => change({ weights: { ...rates.weights, [band]: weight ?? 0 } })}
            />
            <span class="muted">%</span>
          </td>
          <td class="number">{formatDecimal(weightedWords)}</td>
          <td class="number">{formatDecimal(amount)}</td>
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" colspan="2">Total</th>
        <td class="number">{formatNumber(analysis.segments)}</td>
        <td class="number">{formatNumber(analysis.words)}</td>
        <td class="number">{formatNumber(analysis.characters)}</td>
        <td></td>
        <td class="number">{formatDecimal(price.weightedWords)}</td>
        <td class="number">{formatDecimal(price.amount)}</td>
      </tr>
    </tfoot>
  </table>
</Section>

{#if analysis.files.length > 1}
  <Section title="Files">
    <table>
      <thead>
        <tr>
          <th>File</th>
          {#each ['Segments', 'Words', 'New words', 'Weighted words', 'Amount'] as title (title)}
            <th class="number">{title}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each analysis.files as file, index (index)}
          {const { weightedWords, amount } = $derived(priceOf(file, rates))}
          <tr>
            <th scope="row">{file.name}</th>
            <td class="number">{formatNumber(file.segments)}</td>
            <td class="number">{formatNumber(file.words)}</td>
            <td class="number">{formatNumber(file.bands.new.words)}</td>
            <td class="number">{formatDecimal(weightedWords)}</td>
            <td class="number">{formatDecimal(amount)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Section>
{/if}

<style>
  label :global(input) {
    width: 76px;
  }

  .currency {
    width: 56px;
    margin-left: calc(-1 * var(--space-2));
  }

  .share {
    width: 22%;
  }

  .weight {
    padding-block: 0;
    white-space: nowrap;
  }

  td.weight :global(input.number) {
    width: 52px;
    min-height: 24px;
  }

  .bar {
    display: grid;
    grid-template-columns: 1fr 40px;
    align-items: center;
  }

  .track {
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--surface-hover);
  }

  .track span {
    display: block;
    height: 100%;
    background: var(--accent);
  }
</style>
