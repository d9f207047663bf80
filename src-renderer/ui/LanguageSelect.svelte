<script lang="ts" module>
  const COMMON = `ar bg bs ca cs da de de-AT de-CH de-DE el en en-GB en-US es es-419 es-ES es-MX et eu
    fa fi fr fr-BE fr-CA fr-CH fr-FR ga he hi hr hu hy id is it it-CH ja ko lt lv mk ms mt nb ne nl nl-BE
    pl pt pt-BR pt-PT ro ru sk sl sq sr sv ta th tr uk ur vi zh zh-Hant`;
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
