/** Tells whether a text is in the language that it should be in. In doubt, it is. */
import { baseLanguage } from '../text/language.ts';
import { maskPlaceholders } from '../text/placeholders.ts';
import { wordsOf } from '../text/similarity.ts';

const COMMON_WORDS = new Map(
  Object.entries({
    en: 'the a an of to in on is are was and or not you your it this that with for from be can will have has i my if by as at we do what here please',
    de: 'der die das den dem des ein eine einen einer und oder nicht ist sind sie es zu mit für von auf in im an am wird werden wenn ich du so was will um als aus bei',
    fr: 'le la les un une des de du et ou ne pas est sont vous il ce cette que qui pour avec dans sur en au à a je si se par on y l d son',
    es: 'el la los las un una de del y o no es son se su que para con en por al a si lo como está este esta puede le antes',
    it: 'il lo la i gli le un una di del della e o non è sono si che per con in da al a se questo nel come può prima l',
    pt: 'o a os as um uma de do da dos das e ou não é são se que para com em no na por ao você como está este esta antes',
    nl: 'de het een van en of niet is zijn u je dat die te met voor op in aan wordt worden als ik om uit bij we was',
    sv: 'en ett den det de och eller inte är du att som med för på i av till om kan har jag från innan',
    pl: 'i w z na do nie jest są się że to lub dla od po przez jak aby można o a czy przed',
    cs: 'a v z na do je jsou se že to nebo pro od po jak aby lze o k s není před',
    ro: 'un o și sau nu este sunt se că care pentru cu în din la pe de a al să dacă',
    ru: 'и в не на что это с для как или по из к от если вы он его при можно у о чтобы перед',
    uk: 'і й та в не на що це з для як або по із до від якщо ви він його при можна у щоб перед',
  }).map(([language, words]) => [language, new Set(words.split(' '))]),
);

/** The Unicode scripts of those ISO 15924 codes that are none themselves. */
const SCRIPTS: Readonly<Record<string, readonly string[]>> = {
  Hans: ['Hani'],
  Hant: ['Hani'],
  Jpan: ['Hani', 'Hira', 'Kana'],
  Kore: ['Hang', 'Hani'],
};

/** English is what chat models fall back on when they speak for themselves. */
export const isEnglish = (language: string): boolean => baseLanguage(language) === 'en';

function lettersOf(language: string): RegExp {
  const locale = new Intl.Locale(language);
  const { script = '' } = locale.maximize();
  const isEither = locale.language === 'sr' && !locale.script;
  const scripts = isEither ? ['Cyrl', 'Latn'] : (SCRIPTS[script] ?? [script]);
  try {
    return new RegExp(`[${scripts.map((code) => `\\p{scx=${code}}`).join('')}]`, 'u');
  } catch {
    return /\p{L}/u;
  }
}

/**
 * Counts the letters of a translation that were not copied from its source, by their script.
 * `latin` is a part of `foreign`.
 */
export function countLetters(
  text: string,
  source: string,
  language: string,
): Record<'own' | 'foreign' | 'latin', number> {
  const copied = new Set(wordsOf(source));
  const words = wordsOf(maskPlaceholders(text)).filter((word) => !copied.has(word));
  const letters = words.join('').match(/\p{L}/gu) ?? [];
  const script = lettersOf(language);
  const own = letters.filter((letter) => script.test(letter)).length;
  const foreign = letters.filter((letter) => !script.test(letter));
  return {
    own,
    foreign: foreign.length,
    latin: foreign.filter((x) => /\p{sc=Latn}/u.test(x)).length,
  };
}

/** The language that a text is in, if its commonest words show that this is not `language`. */
export function otherLanguageOf(text: string, language: string): string | undefined {
  const words = [...new Set(wordsOf(maskPlaceholders(text)))];
  const own = COMMON_WORDS.get(baseLanguage(language));
  if (baseLanguage(language) === 'zh' && /[ぁ-ゖ]{2}/.test(text)) return 'ja';
  if (baseLanguage(language) === 'ja' && /^[^ぁ-ヺ]*$/.test(text) && /[这们请说为]/.test(text))
    return 'zh';
  const signs = (of?: Set<string>, without?: Set<string>): number =>
    words.filter((word) => of?.has(word) && !without?.has(word)).length;
  // A language with no list shares words with its neighbours, and is told only from English.
  const [best] = [...COMMON_WORDS]
    .filter(([code, list]) => list !== own && (own || code === 'en'))
    .map(([code, list]) => ({ code, count: signs(list, own), against: signs(own, list) }))
    .filter(
      ({ count, against }) => count >= (own ? 2 + 2 * against : Math.max(3, words.length / 4)),
    )
    .sort((a, b) => b.count - a.count);
  return best?.code;
}
