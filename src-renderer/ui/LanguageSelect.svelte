<script lang="ts" module>
  const COMMON = `ar bg ca cs da de de-AT de-CH de-DE el en en-GB en-US es et fa fi fr fr-CA ga he hi
    hr hu id is it ja ko lt lv mt nb nl pl pt pt-BR ro ru sk sl sq sr sv th tr uk vi zh zh-Hant`;
</script>

<script lang="ts">
  import type { HTMLSelectAttributes } from 'svelte/elements';
  import { languageName } from '../../src-main/text/language.ts';

  interface Props extends HTMLSelectAttributes {
    value: string;
    /** The languages on offer; the common ones by default. */
    codes?: readonly string[];
  }
  let { value = $bindable(), codes = COMMON.split(/\s+/), ...rest }: Props = $props();

  const languages = $derived(
    [...new Set([...codes, value])]
      .map((code) => ({ code, name: languageName(code) }))
      .sort((a, b) => a.name.localeCompare(b.name)),
  );
</script>

<select bind:value {...rest}>
  {#each languages as { code, name } (code)}<option value={code}>{name}</option>{/each}
</select>
