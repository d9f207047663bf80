<!-- @component What a job is billed by, and at which prices. -->
<script lang="ts">
  import type { Rates } from '../../src-main/text/bands.ts';
  import { RATE_FIELDS } from '../../src-main/text/billing.ts';
  import Field from '../ui/Field.svelte';
  import NumberInput from './NumberInput.svelte';

  let { rates, onchange }: { rates: Rates; onchange: (part: Partial<Rates>) => void } = $props();

  const CHOICES: readonly (Pick<Rates, 'unit' | 'side'> & { title: string })[] = [
    { unit: 'word', side: 'source', title: 'Source word' },
    { unit: 'word', side: 'target', title: 'Target word' },
    { unit: 'line', side: 'source', title: 'Source line of 55' },
    { unit: 'line', side: 'target', title: 'Target line of 55' },
    { unit: 'page', side: 'source', title: 'Source page' },
    { unit: 'page', side: 'target', title: 'Target page' },
    { unit: 'hour', side: 'source', title: 'Hour' },
  ];
  const unit = $derived(rates.unit);

  function choose(index: number) {
    const { unit, side } = CHOICES[index]!;
    onchange({ unit, side });
  }
</script>

<div>
  <Field label="Bill by">
    <select
      bind:value={
        () => CHOICES.findIndex((each) => each.unit === unit && each.side === rates.side), choose
      }
    >
      {#each CHOICES as { title }, index (title)}<option value={index}>{title}</option>{/each}
    </select>
  </Field>
  {#key unit}
    <Field label="Rate per {unit}">
      <NumberInput
        value={rates[RATE_FIELDS[unit]] || null}
        most={1e6}
        placeholder="0.00"
        onchange={(rate) => onchange({ [RATE_FIELDS[unit]]: rate ?? 0 })}
      />
    </Field>
  {/key}
  <Field label="Currency">
    <input
      maxlength="8"
      bind:value={() => rates.currency, (currency) => onchange({ currency: currency.trim() })}
    />
  </Field>
  <Field label="Minimum fee">
    <NumberInput
      value={rates.minimum || null}
      most={1e9}
      placeholder="None"
      onchange={(minimum) => onchange({ minimum: minimum ?? 0 })}
    />
  </Field>
  <Field label="Machine drafts (%)">
    <NumberInput
      value={rates.machineWeight}
      most={1000}
      placeholder="As new text"
      onchange={(machineWeight) => onchange({ machineWeight })}
    />
  </Field>
  {#if unit === 'page'}
    <Field label="Characters a page">
      <NumberInput
        value={rates.pageLength}
        least={1}
        most={1e5}
        onchange={(length) => onchange({ pageLength: length! })}
      />
    </Field>
  {:else if unit === 'hour'}
    <Field label="Words an hour">
      <NumberInput
        value={rates.wordsPerHour}
        least={1}
        most={1e5}
        onchange={(words) => onchange({ wordsPerHour: words! })}
      />
    </Field>
    <Field label="Hours worked">
      <NumberInput
        value={rates.hours}
        most={1e5}
        placeholder="As measured"
        onchange={(hours) => onchange({ hours })}
      />
    </Field>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: var(--space-3);
  }
</style>
