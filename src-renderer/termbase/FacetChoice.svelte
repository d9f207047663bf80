<!-- @component Ticks some of a file's languages or domains. None ticked means all. -->
<script lang="ts">
  import type { FacetCount } from '../../src-main/store/termbase/concepts.ts';
  import { formatNumber } from '../ui/format.ts';

  interface Props {
    title: string;
    options: readonly FacetCount[];
    chosen: string[];
    /** False if the options come from a sample: counts are hidden, and others can be typed. */
    isComplete: boolean;
    nameOf?: (value: string) => string;
    /** The value that typed text stands for, if any. */
    parse?: (typed: string) => string | undefined;
  }
  let {
    title,
    options,
    chosen = $bindable(),
    isComplete,
    nameOf = (x) => x,
    parse = (x) => x,
  }: Props = $props();
  let typed = $state('');

  const shown = $derived.by(() => {
    const text = typed.trim();
    const found = options.filter(({ value }) =>
      nameOf(value).toLowerCase().includes(text.toLowerCase()),
    );
    const own = [...chosen, ...(text && !isComplete && found.length === 0 ? [parse(text)] : [])];
    const unlisted = [...new Set(own)].flatMap((value) =>
      value && !options.some((x) => x.value === value) ? { value, count: 0 } : [],
    );
    return [...unlisted, ...found.slice(0, 300)];
  });

  function toggle(value: string, isOn: boolean) {
    chosen = isOn ? [...chosen, value] : chosen.filter((other) => other !== value);
  }
</script>

<fieldset>
  <legend class="small muted">
    {title}: {chosen.length > 0 ? `${chosen.length} chosen` : 'all'}
  </legend>
  {#if options.length > 8 || !isComplete}
    <input
      bind:value={typed}
      aria-label="Find {title.toLowerCase()}"
      placeholder={isComplete ? 'Find' : 'Find, or type another'}
      onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}
    />
  {/if}
  <ul>
    {#each shown as { value, count } (value)}
      <li>
        <label class="choice">
          <input
            type="checkbox"
            bind:checked={() => chosen.includes(value), (x) => toggle(value, x)}
          />
          <span class="truncate spacer">{nameOf(value)}</span>
        </label>
        {#if isComplete}<span class="muted small number">{formatNumber(count)}</span>{/if}
      </li>
    {/each}
  </ul>
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: var(--space-1);
    padding: 0;
    font-weight: 500;
  }
  ul {
    flex: 1;
    max-height: 184px;
    padding: var(--space-1) var(--space-2);
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  label {
    flex: 1;
    min-width: 0;
    height: 24px;
  }
</style>
