<!-- @component Says what a language pair offers. -->
<script lang="ts">
  import { baseLanguage, languageName, type LanguagePair } from '../../src-main/text/language.ts';
  import type { PairSupport } from '../../src-main/workbench/language-support.ts';
  import { findSupport } from '../state/languages.ts';

  let { pair }: { pair: LanguagePair } = $props();

  const DRAFTS: Record<PairSupport['model'], string> = {
    installed: 'Intarsia translates this pair on this computer.',
    download: 'Intarsia translates this pair on this computer, after one download.',
    none: 'Intarsia has no model for this pair. Take drafts from the file or a server, or type your own.',
  };
  const RECOGNISED = {
    inflected: 'in all their forms',
    'by stem': 'by their stems',
    'as stored': 'as they are stored',
  };

  function describe({ source, target, model }: PairSupport, { from, to }: LanguagePair) {
    const [sourceName, targetName] = [from, to].map((code) => languageName(baseLanguage(code)));
    const found =
      source.terms === target.terms
        ? `Recognised ${RECOGNISED[target.terms]}.`
        : `Recognised ${RECOGNISED[source.terms]} in ${sourceName}, and ${RECOGNISED[target.terms]} in ${targetName}.`;
    const repair = target.repairsAgree
      ? 'A repair makes the term fit its sentence.'
      : 'A repair writes the stored form, for you to adjust.';
    return {
      Drafts: DRAFTS[model],
      Terms: `${found} ${repair}`,
      Facts:
        source.readsFactWords && target.readsFactWords
          ? 'Numbers, units, dates, negations and opposites are checked.'
          : 'Digits, units and dates are checked, but not negations or opposites.',
    };
  }

  let lines = $state.raw<Record<string, string>>({});
  $effect(() => {
    const asked = { ...pair };
    let isCurrent = true;
    void findSupport(asked).then((support) => isCurrent && (lines = describe(support, asked)));
    return () => (isCurrent = false);
  });
</script>

<section aria-label="What this pair offers" aria-live="polite">
  <dl class="small">
    {#each Object.entries(lines) as [title, text] (title)}
      <dt>{title}</dt>
      <dd class="muted">{text}</dd>
    {/each}
  </dl>
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 2px var(--space-3);
    min-height: 4.5em;
    margin: 0;
  }
  dt {
    font-weight: 600;
  }
  dd {
    margin: 0;
  }
</style>
