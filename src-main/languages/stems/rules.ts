import type { IsoCode } from 'multilingual-stemmer';
import {
  bulgarian,
  croatian,
  latvian,
  lithuanian,
  slovak,
  slovene,
  ukrainian,
} from './balto-slavic.ts';
import { estonian, finnish } from './finnic.ts';
import { arabic, hebrew, maltese } from './semitic.ts';
import type { Stems } from '../language.ts';
import { stemsBy, type StemRules } from './stems.ts';

const withoutAccents = (word: string): string =>
  word.normalize('NFD').replace(/[\u0300-\u036f]/g, '');

const SCANDINAVIAN = '(?:e?[nrt]|e|a|ene|e?rne|ede|te?|de|ende|[ea]st?e?)?s?';

const scandinavian = (snowball: IsoCode): StemRules => ({
  snowball,
  classes: [
    ['e?', '', SCANDINAVIAN],
    ['([bdfgklmnprst])', '$1$1', `(?=[ea])${SCANDINAVIAN}`],
    ['(?:([^aeiouyæøå])\\1?)e([lnr])', '$1$2', `(?=e)${SCANDINAVIAN}`],
    ['(?<=[ie])um', '', `(?=e)${SCANDINAVIAN}`],
  ],
  shortestStem: 3,
  shortestPart: 6,
});

const icelandic: StemRules = {
  normalise: (word) => word.replaceAll('ö', 'a'),
  classes: ['ur|ir|[aiu]|(?<=l)l|(?<=n)n|', '(?<=.)[aiu]([lnr])\\1?'].map((citation, index) => [
    citation,
    index === 0 ? '' : '$1',
    'j?(?:[aiu]r?|s|um|t|an|r[ai]|rar)?(?:i?nn?|i?ð|i?n[aus]|i?nn[ai]|i?nnar|i?num|n[ai]r)?',
  ]),
  shortestStem: 3,
  shortestPart: 6,
};

const greek: StemRules = {
  snowball: 'el',
  normalise: withoutAccents,
  classes: [
    ['[οηαε]σ|[οηαιω]', '', 'ι?(?:[αεηιο]|[αεηο]σ|ου|ουσ|οι|ων)|εισ|εω[νσ]'],
    ['(?<=μ)α|ασ|οσ', '', '[αο]τ(?:οσ|α|ων)'],
  ],
};

const HUNGARIAN_CASE =
  '(?:[aeoö]?[tn]|n[ae]k|b[ae]n?|[brt][óő]l|r[ae]|n[áé]l|h[oeö]z|ig|ért|ként|\\p{L}{1,2}[ae]l|[uü]l)?';
const HUNGARIAN = `(?:[aeoö]?k|j?[aeáé]?i?(?:[mdk]|[uü]?nk|t[oeö]k|[uü]k)?)${HUNGARIAN_CASE}`;

const hungarian: StemRules = {
  snowball: 'hu',
  classes: [
    ['', '', HUNGARIAN],
    ['a', 'á', HUNGARIAN],
    ['e', 'é', HUNGARIAN],
    ['[eoö]([mrkgl])', '$1', `(?=[aeoöáéuü])${HUNGARIAN}`],
    ['é([lrzt])', 'e$1', `(?=[eéü])${HUNGARIAN}`],
  ],
  shortestStem: 3,
  shortestPart: 6,
};

const IRISH =
  '[aeí]|a?(?:í|igh|the|ithe)|e?(?:anna|acha|ach|adh)|t[ae]|a?nna|the|e?ann|a?íonn|f[ai]i?dh|t?ear|tar';

const irish: StemRules = {
  // Lenition, eclipsis and the prefixed h and t.
  unmutate: (word) =>
    word.replace(
      /^(?:bh(?=f)|m(?=b)|g(?=c)|n(?=[dg])|b(?=p)|d(?=t)|t(?=s)|h(?=[aeiouáéíóú])|([bcdfgmpst])h)/u,
      '$1',
    ),
  classes: [
    ['[ae]?', '', IRISH],
    // The last consonant turns slender or broad.
    ['([^aeiouáéíóú]+)', 'i$1', 'e?'],
    ['(?:ea|io)([^aeiouáéíóú]+)', 'i$1', 'e?'],
    ['i([^aeiouáéíóú]+)', '$1', 'a|ach|acha'],
    ['e?ach', '', 'a?igh|a?í'],
    ['e?adh|ú|a?igh', '', 'a?(?:idh|ithe|íonn|ítear)|t[ae]'],
  ],
  shortestStem: 3,
};

const turkish: StemRules = {
  snowball: 'tr',
  // Both I and İ have become i.
  normalise: (word) => word.replaceAll('ı', 'i'),
  classes: [
    [
      '',
      '',
      '(?:l[ae]r)?(?:[iuü]?(?:m|n|[mn][iuü]z)|s?[iuü])?(?:[ny]?[aeiuü]|n?[dt][ae](?:n|ki)?|n?[iuü]n|y?l[ae])?(?:[dt][iuü]r)?',
    ],
    [
      'm[ae]k',
      '',
      '(?:[iuü]?[ln])?(?:y?[iuü]n(?:[iuü]z)?|[aeiuü]?r|[iuü]?yor|[dt][iuü]|m[iuü]ş|m[ae]\\p{L}{0,6}|y?[ae]\\p{L}{1,7})',
    ],
  ],
  alternations: 'k>ğ k>g p>b t>d ç>c',
};

const albanian: StemRules = {
  classes: [['[ëe]?', '', '[aeiuë]|ja|[iuëe]?[nt]|[eë]?s|[aeë]?(?:t|ve|sh)|të|në|së']],
  shortestStem: 3,
};

const indonesian: StemRules = {
  classes: [['', '', '(?:nya|ku|mu)?(?:lah|kah|pun)?']],
  prefixes: 'di',
};

const KOREAN_PARTICLE =
  '[이가은는을를의에와과도만로나란인일임랑요고며다]|에서|에게|께|으로|부터|까지|보다|처럼|마다|조차|밖에|라도|라는|라고|로서|로써|입니다|입니까|였다|들|용|별|당|뿐';

const korean: StemRules = {
  classes: [
    // A noun also makes a verb with 하다, 되다 or 시키다.
    [
      '',
      '',
      `(?:${KOREAN_PARTICLE}){1,4}|(?:[하해했합한할함되돼됐됩된될됨]|시[키켜켰킵킨킬])\\p{L}{0,7}`,
    ],
    ['[하되]다', '', '[하해했합한할함되돼됐됩된될됨]\\p{L}{0,7}'],
    ['(?<![하되])다', '', '[고는으어아었았습지은을음기게면며세십]\\p{L}{0,6}'],
  ],
  hasParticles: true,
  shortestStem: 1,
  shortestPart: 2,
};

const VOWEL = '[aeiouyà-æè-ïò-öø-ýāăąēėęěīįōőūůűаеиоуыэюяәөүі\\p{M}]';

/** For any other language: a long word may change its last vowel, and take a short ending. */
const GENERAL: StemRules = {
  classes: [[`${VOWEL}?`, '', `${VOWEL}[\\p{L}\\p{M}]{0,2}|[ns]`]],
  shortestStem: 4,
};

const SNOWBALL_ONLY = 'ca eo eu fa hi hy ne st ta yi'.split(' ');

/** Null for a language whose words do not inflect, or are not parted by spaces. */
const RULES = new Map<string, StemRules | null>([
  ...SNOWBALL_ONLY.map((code) => [code, { snowball: code as IsoCode }] as const),
  ...'ja km lo my th vi yue zh'.split(' ').map((code) => [code, null] as const),
  ...Object.entries({
    ar: arabic,
    bg: bulgarian,
    bs: croatian,
    da: scandinavian('da'),
    el: greek,
    et: estonian,
    fi: finnish,
    ga: irish,
    he: hebrew,
    hr: croatian,
    hu: hungarian,
    id: indonesian,
    is: icelandic,
    ko: korean,
    lt: lithuanian,
    lv: latvian,
    mk: bulgarian,
    ms: indonesian,
    mt: maltese,
    nb: scandinavian('no'),
    nn: scandinavian('no'),
    no: scandinavian('no'),
    sk: slovak,
    sl: slovene,
    sq: albanian,
    sr: croatian,
    tr: turkish,
    uk: ukrainian,
  }),
]);

/** How the forms of a base language's words are told without paradigms. */
export function stemsFor(language: string): Stems | undefined {
  const rules = RULES.get(language);
  return rules === null ? undefined : stemsBy(rules ?? GENERAL);
}
