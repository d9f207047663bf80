import { looksLikeInfinitive } from '../../languages/czech/phrase.ts';
import { partsOfSpeech, singularOf } from '../../languages/english/word.ts';
import { headsOf } from '../../languages/german/compound.ts';
import {
  ADJECTIVE_ENDING,
  isFunctionWord,
  isSmallWord,
  looksLikeAdjectiveStem,
} from '../../languages/german/vocabulary.ts';
import {
  capitalise,
  hasInnerCapital,
  isAllCapitals,
  isCapitalised,
} from '../../languages/letters.ts';
import type { PlacedWord, Word } from '../../languages/language.ts';
import { memo } from '../../languages/memo.ts';
import { baseLanguage } from '../../text/language.ts';
import { searchKeys } from '../keys.ts';

export type { PlacedWord, Word };

type Analysis = Pick<Word, 'kind' | 'key' | 'lemma'>;

const ENGLISH_STOPS = new Set(
  `a about above according after again against all also am an and another any are as at be because been before being
  below between both but by can cannot concerned could did do does down during each either else etc even ever every
  few first following for from further had has have having he her here hereby him his how however i if in including into is it its
  itself just last least less like many may me might more most much must my neither new next no nor not now of off on once one only
  onto or other others our out over own per please same second several shall she should since so some such than that the their
  them then there thereof therefore these they third this those three through thus to too two four five six under unless until up upon us using various
  very via was we well were what when where whereas whether which while who whom whose why will with within without would yes yet you your certain
  necessary appropriate relevant particular possible different similar`.split(/\s+/),
);

function english(word: string): Omit<Analysis, 'key'> {
  const last = word.slice(word.lastIndexOf('-') + 1);
  const lower = last.toLowerCase();
  const lemma = word.slice(0, -last.length) + singularOf(last);
  if (/^(.|[a-z]{2})$/.test(word) || ENGLISH_STOPS.has(word.toLowerCase()))
    return { kind: 'stop', lemma };
  const parts = partsOfSpeech(singularOf(lower));
  if (lower.endsWith('ed') && parts[0] !== 'n') return { kind: 'modifier', lemma };
  if (lower.endsWith('ing') && !parts.includes('n')) return { kind: 'modifier', lemma };
  if (parts === '')
    return {
      kind: lower.endsWith('ly') || partsOfSpeech(lower.slice(0, -1)) ? 'other' : 'noun',
      lemma,
    };
  if (parts[0] === 'a' || parts.startsWith('ra')) return { kind: 'modifier', lemma };
  if (parts.includes('n') && parts[0] !== 'r') return { kind: 'noun', lemma };
  return { kind: last === word ? 'other' : 'modifier', lemma };
}

const GERMAN_STOPS =
  /^(ander|solch|jed|all|dies|jen|welch|beid|folgend|genannt|betreffend|bestimmt|erst|zweit|neu|weiter|ihr|sein|kein|ein|eigen|jeweilig|entsprechend|erforderlich|notwendig|verschieden)(e[mnrs]?)?$|^(ist|sind|war|waren|wird|werden|wurde|wurden|worden|hat|haben|kann|können|muss|müssen|soll|sollen|auch|nur|so)$/;

function german(word: string, opens: boolean): Omit<Analysis, 'key'> {
  const last = word.slice(word.lastIndexOf('-') + 1);
  const lower = last.toLowerCase();
  const noun = isCapitalised(last) && !(opens && isSmallWord(lower));
  if (word.length < 2 || GERMAN_STOPS.test(lower) || (isFunctionWord(lower) && !noun))
    return { kind: 'stop', lemma: word };
  const stem = lower.replace(ADJECTIVE_ENDING, '');
  const declined = stem !== lower && looksLikeAdjectiveStem(stem);
  const heads = noun && !hasInnerCapital(last) ? headsOf(lower) : [];
  if (
    declined &&
    (!noun ||
      ((heads[0]?.length ?? 0) < lower.length - 2 &&
        /(isch|lich|ig|al|är|iv|sam|t)$/.test(stem) &&
        heads[0]?.form !== 'lemma'))
  )
    return { kind: 'modifier', lemma: word };
  if (!noun) return { kind: 'other', lemma: word };
  // "Fragen" is listed as a noun of its own, but far more often is the plural.
  const [longest] = heads;
  const plural = heads.find(
    ({ length, form }) => length === longest?.length && form !== 'lemma' && form !== 'adjectival',
  );
  const infinitive = longest?.description === 'n 0s 0 0 ';
  const head = infinitive ? (plural ?? longest) : longest;
  const lemma = head && head.length > 3 ? capitalise(head.lemma) : last.replace(/(?<=...er)s$/, '');
  return { kind: 'noun', lemma: word.slice(0, -last.length) + lemma };
}

/** Longer function words of Czech and Chinese. */
const OTHER_STOPS =
  /^(nebo|není|nelze|jsou|jsem|byl[aoiy]|bud(e|ou)|musí|může\p{L}*|kter\p{L}+|jako|jeho|jejich?|když|pokud|podle|před|přes|mezi|také|tento|t[ao]to|t[íé]m?to|tomto|tohoto|více|pouze|pomocí|protože|všech\p{L}*|我们|他们|一些|很多|可能|可以|这些|这个|以及|没有|因为|如果|已经|进行|其他)$/iu;

const NUMERAL_OR_DATE =
  /^([IVX]+|Januar|Februar|März|Mai|Juni|Juli|Oktober|Dezember|January|February|March|April|June|July|August|September|October|November|December)$/;

function analyse(word: string, language: string, opens: boolean): Analysis {
  if (!/\p{L}/u.test(word) || word.length > 60 || NUMERAL_OR_DATE.test(word))
    return { kind: 'stop', key: word, lemma: word };
  const known =
    language === 'en' ? english(word) : language === 'de' ? german(word, opens) : undefined;
  if (known)
    return {
      ...known,
      key: (language === 'de' && known.kind === 'modifier'
        ? word.replace(ADJECTIVE_ENDING, '')
        : known.lemma
      ).toLowerCase(),
    };
  // Without a lexicon, length is all that tells a content word.
  const short =
    (word.length < (/\p{sc=Han}/u.test(word) ? 2 : 4) && !isAllCapitals(word)) ||
    OTHER_STOPS.test(word);
  if (language === 'cs' && looksLikeInfinitive(word))
    return { kind: 'other', key: word.toLowerCase(), lemma: word };
  return {
    kind: short ? 'stop' : 'noun',
    key: short ? word.toLowerCase() : searchKeys(word, language).join(''),
    lemma: word,
  };
}

const remember = memo<Analysis>(100_000);

const UNSPACED = /^(zh|ja|th)$/;

function tokensOf(text: string, language: string): { text: string; index: number }[] {
  if (!UNSPACED.test(language)) {
    const tokens = text.matchAll(/[\p{L}\p{M}\p{N}]+(?:-[\p{L}\p{M}\p{N}]+)*/gu);
    return [...tokens].map(({ 0: token, index }) => ({ text: token, index }));
  }
  const segments = [...new Intl.Segmenter(language, { granularity: 'word' }).segment(text)];
  return segments
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment, index }) => ({ text: segment, index }));
}

/** The words of a segment in a base language. Addresses are left out. */
export function readWords(segment: string, language: string): Word[] {
  const text = segment
    .normalize()
    .replace(/\S+/g, (run) => (/:\/\/|\w@\w|^www\./.test(run) ? '|' : run));
  let done = 0;
  return tokensOf(text, language).map(({ text: word, index }) => {
    const between = text.slice(done, index);
    const opens = done === 0 || /[.:!?)]/.test(between);
    const gap = done > 0 && between.trim() === '' ? between.slice(0, 1) && ' ' : undefined;
    // "don" and "t" of "don't", and the "s" of a placeholder.
    const fragment =
      /^['’]t\b/.test(text.slice(index + word.length, index + word.length + 3)) ||
      /['’%_]$/.test(between);
    done = index + word.length;
    const analysis = remember(`${language} ${opens} ${word}`, () => analyse(word, language, opens));
    return { ...analysis, ...(fragment && { kind: 'stop' }), text: word, gap, opens };
  });
}

/** The words with their places in the text. */
export function placedWords(text: string, language: string): PlacedWord[] {
  let end = 0;
  return readWords(text, baseLanguage(language)).flatMap((word) => {
    const start = text.indexOf(word.text, end);
    if (start < 0) return [];
    end = start + word.text.length;
    return { ...word, start, end };
  });
}
