<!-- @component A number, with a decimal point or comma. What is no number is marked, and changes nothing. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { formatNumber } from '../ui/format.ts';

  interface Props {
    /** What it shows at first. */
    value: number | null;
    least?: number;
    most: number;
    placeholder?: string;
    label?: string;
    /** An empty field gives null. */
    onchange: (value: number | null) => void;
  }
  let { value, least = 0, most, placeholder, label, onchange }: Props = $props();

  const first = untrack(() => `${value ?? ''}`);
  let isValid = $state(true);

  function oninput({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const text = currentTarget.value.trim().replace(',', '.');
    isValid = Number(text) >= least && Number(text) <= most;
    if (isValid) onchange(text === '' ? null : Number(text));
  }
</script>

<input
  class="number"
  inputmode="decimal"
  aria-label={label}
  aria-invalid={!isValid}
  title={isValid ? undefined : `Give a number from ${least} to ${formatNumber(most)}.`}
  defaultValue={first}
  {placeholder}
  {oninput}
/>

<style>
  [aria-invalid='true'] {
    outline: 2px dashed var(--danger);
  }
</style>
