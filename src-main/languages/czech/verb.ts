import { buildParadigm, row, type Paradigm } from '../paradigm.ts';
import { declineAdjective } from './adjective.ts';
import type { CzechGender } from './noun.ts';
import { attach } from './sounds.ts';

/**
 * What replaces the end of an infinitive: the third person singular, the past, the imperative and
 * the passive participle (`-` for none). The first pattern that fits is taken.
 */
const CLASSES: readonly (readonly [RegExp, string])[] = [
  [/(?<=(^|s|za|u|vy)ch)ovat$/, 'ová oval ovej ován'],
  [/ovat$/, 'uje oval uj ován'],
  [/psat$|psát$/, 'píše psal piš psán'],
  [/(?<=^|[aeioyuřd])br[aá]t$/, 'bere bral ber brán'],
  [/(?<=[pž])rát$|(?<=[aeoy][pž])rat$/, 'ere ral er rán'],
  [/(?<=ká|vá|ma|ře)zat$/, 'že zal ž zán'],
  [/poslat$/, 'pošle poslal pošli poslán'],
  [/(?<=de|za|vy|roze)slat$/, 'šle slal šli slán'],
  [/(?<=hr|př|hř|v)át$/, 'aje ál aj án'],
  [/stát$|(?<=zů|do|pře|na|v)stat$/, 'stane stal staň -'],
  [/spát$/, 'spí spal spi -'],
  [/[aá]t$/, 'á al ej án'],
  [/(?<=[aeiouyáéíýě])jmout$/, 'jme jal jmi jat'],
  [/(?<=[aeiouyáéíýě])nout$/, 'ne nul ň nut'],
  [/nout$/, 'ne l/nul ni nut/en'],
  [/out$/, 'uje ul uj ut'],
  [/číst$/, 'čte četl čti čten'],
  [/(?<=v)ést$/, 'ede edl eď eden'],
  [/(?<=n)ést$/, 'ese esl es esen'],
  [/(?<=pl|kv|m)ést$/, 'ete etl eť eten'],
  [/ézt$/, 'eze ezl ez ezen'],
  [/(?<=kl|kr)ást$/, 'ade adl aď aden'],
  [/růst$/, 'roste rostl rosť -'],
  [/moci$|moct$/, 'může mohl moz -'],
  [/říci$|říct$/, 'řekne řekl řekni řečen'],
  [/éci$|éct$/, 'eče ekl eč ečen'],
  [/jít$/, 'jde šel jdi -'],
  [/(?<=^|[aeiyoud])jet$/, 'jede jel jeď jet'],
  [/vzít$/, 'vezme vzal vezmi vzat'],
  [/začít$/, 'začne začal začni začat'],
  [/^mít$/, 'má měl měj -'],
  [/chtít$/, 'chce chtěl chtěj -'],
  [/(?<=v|m|t|p)řít$/, 'ře řel ři řen'],
  [/ýt$/, 'yje yl yj yt'],
  [/(?<=zn|sm|bd)ít$/, 'í ěl i ěn'],
  [/ít$/, 'ije il ij it'],
  [/ět$/, 'í ěl ěj/0 ěn'],
  [/et$/, 'í el ej/0 en'],
  [/it$/, 'í il 0 en'],
];

/** čistit, čištěn; platit, placen; měnit, měněn; koupit, koupen. */
function passiveOfIt(stem: string): string {
  const changes: Record<string, string> = { st: 'ště', zd: 'ždě', t: 'ce', d: 'ze', s: 'še' };
  const changed = stem.replace(/(st|zd|[tds])$/, (sound) => changes[sound]!);
  return changed === stem ? stem + (stem.endsWith('n') ? 'ěn' : 'en') : `${changed}n`;
}

/** The imperative with no ending: pros, plať, kup, but mysli. */
function bareImperative(stem: string): string {
  if (
    /[^aeiouyáéíóúýěůrl][^aeiouyáéíóúýěů]$|^[^aeiouyáéíóúýěů]*$/.test(stem) &&
    !stem.endsWith('ch')
  )
    return `${stem}i`;
  const short: Record<string, string> = { á: 'a', í: 'i', ou: 'u' };
  const marked: Record<string, string> = { d: 'ď', t: 'ť', n: 'ň' };
  return stem
    .replace(/(á|í|ou)(?=[^aeiouyáéíóúýěů]+$)/, (x) => short[x]!)
    .replace(/[dtn]$/, (x) => marked[x]!);
}

/** Six persons from the third singular. */
function presentOf(third: string, infinitive: string): string[][] {
  const stem = third.slice(0, -1);
  const [first, last] = third.endsWith('á')
    ? [[`${third}m`], [`${stem}ají`]]
    : third.endsWith('í')
      ? [
          [`${third}m`],
          /[eě]t$/.test(infinitive) ? [third, `${infinitive.slice(0, -1)}jí`] : [third],
        ]
      : /[jšž]$/.test(stem)
        ? [
            [`${stem}i`, `${stem}u`],
            [`${stem}í`, `${stem}ou`],
          ]
        : [[`${stem}u`], [`${stem}ou`]];
  return [first, [`${third}š`], [third], [`${third}me`], [`${third}te`], last];
}

const COLUMNS = { m: '', f: 'a', n: 'o', v: 'i', p: 'y', q: 'a' };

/** A verb's forms by the cells of the Slavic grammar. Undefined for a word that is no infinitive. */
export function conjugate(word: string): Record<string, string[]> | undefined {
  const [pattern, parts] = CLASSES.find(([ending]) => ending.test(word)) ?? [];
  if (!pattern || !parts || word === 'být') return undefined;
  const stem = word.replace(pattern, '');
  const [thirds = [], pasts = [], imperatives = [], passives = []] = parts
    .split(' ')
    .map((cell) =>
      cell
        .split('/')
        .flatMap((ending) =>
          ending === '-' ? [] : ending === '0' ? bareImperative(stem) : stem + ending,
        ),
    );
  const present = presentOf(thirds[0]!, word);
  const agreeing = (tense: string, forms: string[]): [string, string[]][] =>
    Object.entries(COLUMNS).map(([column, ending]) => [
      `${tense}.${column}`,
      forms.map((form) =>
        ending ? form.replace(/šel$(?<!lyšel|oušel|ášel|ýšel)/, 'šl') + ending : form,
      ),
    ]);
  const ordering = (form: string): string[] =>
    form.endsWith('i')
      ? [form, attach(form.slice(0, -1), 'ěme'), attach(form.slice(0, -1), 'ěte')]
      : [form, `${form}me`, `${form}te`];
  const short = word.endsWith('it') ? [passiveOfIt(stem)] : passives;
  return Object.fromEntries([
    ['inf', [word]],
    ...['1s', '2s', '3s', '1p', '2p', '3p'].map((person, at) => [`pres.${person}`, present[at]!]),
    ...agreeing('past', pasts),
    ...agreeing('short', short),
    ['passive', short.map((form) => `${form.replace(/án$/, 'an')}ý`)],
    ...['2s', '1p', '2p'].map((person, at) => [
      `imp.${person}`,
      imperatives.map((x) => ordering(x)[at]!),
    ]),
  ]) as Record<string, string[]>;
}

const ROWS = {
  'Present singular': /^pres.*s$/,
  'Present plural': /^pres.*p$/,
  Past: /^past/,
  Passive: /^short/,
  Imperative: /^imp/,
};

export function inflectVerb(word: string): Paradigm | undefined {
  const cells = conjugate(word);
  if (!cells) return undefined;
  const rows = Object.entries(ROWS).map(([label, pattern]) =>
    row(
      label,
      Object.keys(cells)
        .filter((cell) => pattern.test(cell))
        .flatMap((cell) => cells[cell]!),
    ),
  );
  const paradigm = buildParadigm(word, {
    origin: 'rule',
    partOfSpeech: 'verb',
    table: { columns: ['Form'], rows },
  });
  const participles = cells.passive!.flatMap((lemma) =>
    [...'amfn'].flatMap((gender) => {
      const { singular, plural } = declineAdjective(lemma, gender as CzechGender);
      return [...singular, ...plural].flat();
    }),
  );
  const rare = [...paradigm.forms.map((form) => `ne${form}`), ...participles];
  return buildParadigm(word, { ...paradigm, rare });
}
