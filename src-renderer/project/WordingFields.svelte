<!-- @component The project's model and its form of address. Each is shown only where there is a choice. -->
<script lang="ts">
  import type { Address } from '../../src-main/languages/address.ts';
  import { baseLanguage, type LanguagePair } from '../../src-main/text/language.ts';
  import { loadModels, models } from '../state/models.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { project } from '../state/project.svelte.ts';
  import Field from '../ui/Field.svelte';

  interface Props {
    pair: LanguagePair;
    model: string | null;
    address: Address | null;
  }
  let { pair, model = $bindable(), address = $bindable() }: Props = $props();

  const NAMES: Record<Address, string> = {
    formal: 'Formal',
    informal: 'Informal',
    impersonal: 'Impersonal',
  };
  const examples = $derived(project.current?.addressExamples);
  const choices = $derived(
    (models.list ?? []).filter(
      ({ name, from, to, installed }) =>
        from === baseLanguage(pair.from) &&
        to === baseLanguage(pair.to) &&
        (installed || name === model),
    ),
  );

  void attempt(loadModels);
</script>

{#if examples || choices.length > 1}
  <div class="halves">
    {#if examples}
      <Field label="Form of address">
        <select bind:value={address}>
          <option value={null}>As in the memory</option>
          {#each Object.entries(examples) as [form, example] (form)}
            <option value={form}>{NAMES[form as Address]}: {example}</option>
          {/each}
        </select>
      </Field>
    {/if}
    {#if choices.length > 1}
      <Field label="Model">
        <select bind:value={model}>
          {#each choices as { name, title, installed } (name)}
            <option value={name}>{title}{installed ? '' : ' (not installed)'}</option>
          {/each}
        </select>
      </Field>
    {/if}
  </div>
{/if}
