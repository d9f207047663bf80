import type { CzechGender, Declension } from './noun.ts';
import { soften } from './sounds.ts';

/** For each gender, the singular and the plural, in the order of `CASE_NAMES`. */
const HARD: Record<CzechGender, [string, string]> = {
  a: ['ý ého ému ého ém ým ý', 'í ých ým é ých ými í'],
  m: ['ý ého ému ý ém ým ý', 'é ých ým é ých ými é'],
  f: ['á é é ou é ou á', 'é ých ým é ých ými é'],
  n: ['é ého ému é ém ým é', 'á ých ým á ých ými á'],
};

/** Of a name: Ohmův zákon, Petriho is invariant, Wheatstoneova metoda. */
const POSSESSIVE: Record<CzechGender, [string, string]> = {
  a: ['ův ova ovu ova ově ovým ův', 'ovi ových ovým ovy ových ovými ovi'],
  m: ['ův ova ovu ův ově ovým ův', 'ovy ových ovým ovy ových ovými ovy'],
  f: ['ova ovy ově ovu ově ovou ova', 'ovy ových ovým ovy ových ovými ovy'],
  n: ['ovo ova ovu ovo ově ovým ovo', 'ova ových ovým ova ových ovými ova'],
};

export const POSSESSIVE_ENDING = /(ův|ov[ao])$/;

/** The forms of an adjective in one gender. It may be given in the nominative of any. */
export function declineAdjective(word: string, gender: CzechGender): Declension {
  const possessive = POSSESSIVE_ENDING.test(word);
  const stem = possessive ? word.replace(POSSESSIVE_ENDING, '') : word.slice(0, -1);
  const form = (ending: string): string => {
    if (word.endsWith('í')) return stem + ending.replace(/^(ou|[ýáé])/, 'í');
    if (ending !== 'í') return stem + ending;
    return `${/[cs]k$/.test(stem) ? stem.replace(/ck$/, 'čt').replace(/sk$/, 'št') : soften(stem)}í`;
  };
  const cases = (endings: string): string[][] => endings.split(' ').map((ending) => [form(ending)]);
  const [singular, plural] = (possessive ? POSSESSIVE : HARD)[gender];
  return { gender, singular: cases(singular), plural: cases(plural) };
}

const COMPARATIVES = new Map(
  Object.entries({
    dobrý: 'lepší',
    špatný: 'horší',
    velký: 'větší',
    malý: 'menší',
    dlouhý: 'delší',
    vysoký: 'vyšší',
    nízký: 'nižší',
    starý: 'starší',
    mladý: 'mladší',
    krátký: 'kratší',
  }),
);

export function comparativeOf(word: string): string {
  const stem = word.slice(0, -1);
  const softened = stem.replace(/ck$/, 'čt').replace(/sk$/, 'št').replace(/k$/, 'č');
  return (
    COMPARATIVES.get(word) ?? soften(softened) + (/[bpvfmdtn]$/.test(softened) ? 'ější' : 'ejší')
  );
}
