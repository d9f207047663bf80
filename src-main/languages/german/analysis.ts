import type { Span } from '../../text/segment.ts';
import type { Analysis, LanguageDefinition, Word } from '../language.ts';
import { capitalise, hasInnerCapital, isCapitalised, opensSentence } from '../letters.ts';
import type { PartOfSpeech } from '../paradigm.ts';
import { infinitivesOf } from './agreement/verbs.ts';
import { headsOf } from './compound.ts';
import { analyseNoun } from './noun.ts';
import {
  ADJECTIVE_ENDING,
  isFunctionWord,
  isLowerCaseWord,
  looksLikeAdjectiveStem,
} from './vocabulary.ts';

const STOP_WORDS =
  /^(ander|solch|jed|all|dies|jen|welch|beid|folgend|genannt|betreffend|bestimmt|erst|zweit|neu|weiter|ihr|sein|kein|ein|eigen|jeweilig|entsprechend|erforderlich|notwendig|verschieden)(e[mnrs]?)?$|^(ist|sind|war|waren|wird|werden|wurde|wurden|worden|hat|haben|kann|können|muss|müssen|soll|sollen|auch|nur|so|mehr)$/;

function classify(word: string, opens: boolean): Omit<Analysis, 'key'> {
  const last = word.slice(word.lastIndexOf('-') + 1);
  const lower = last.toLowerCase();
  const noun = isCapitalised(last) && !(opens && isLowerCaseWord(lower));
  if (word.length < 2 || STOP_WORDS.test(lower) || (isFunctionWord(lower) && !noun))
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

/** A capital marks a noun inside a sentence. At its start, "Sie" after the word marks an imperative. */
function partOfSpeechAt(text: string, { start, end }: Span): PartOfSpeech | undefined {
  const word = text.slice(start, end);
  if (!/^\p{Lu}\p{Ll}+$/u.test(word)) return undefined;
  const isInfinitive = infinitivesOf(word.toLowerCase()).includes(word.toLowerCase());
  const isAddressed = /^ Sie\b/.test(text.slice(end, end + 5));
  if (opensSentence(text, start)) return isInfinitive && isAddressed ? 'verb' : undefined;
  const before = /\p{L}+ $/u.exec(text.slice(Math.max(0, start - 40), start))?.[0];
  // "beim Drucken" still names the action, and a label may be capitalised throughout: "Datei Drucken".
  const mayBeAction = /^((beim|zum|vom|vor|nach|durch|das|dem|und|oder)|(?!Sie )\p{Lu}\p{L}*) $/u;
  if (!before || isAddressed || (isInfinitive && mayBeAction.test(before))) return undefined;
  return classify(word, false).kind === 'noun' ? 'noun' : undefined;
}

const STRONG_NOMINATIVE: Record<string, string> = { m: 'er', n: 'es' };

function citeModifiers(words: readonly Word[], noun: string): Word[] {
  const { adjectivalStem, declensions } = analyseNoun(noun);
  const gender = adjectivalStem && noun.endsWith('er') ? 'm' : declensions[0]?.genders[0];
  const ending = STRONG_NOMINATIVE[gender ?? ''] ?? 'e';
  return words.map((word) =>
    word.kind === 'modifier'
      ? { ...word, text: word.text.replace(ADJECTIVE_ENDING, ending) }
      : word,
  );
}

/** Nouns that only name an action or a quality are long without being technical. */
const ABSTRACT = /(ung|heit|keit|ion|enz|ität)$/;

export const analysis: LanguageDefinition = {
  analyse(word, opens) {
    const found = classify(word, opens);
    const key = found.kind === 'modifier' ? word.replace(ADJECTIVE_ENDING, '') : found.lemma;
    return { ...found, key: key.toLowerCase() };
  },
  partOfSpeechAt,
  infinitiveOf: (word) => infinitivesOf(word)[0],
  citeNoun({ text, lemma }, isName) {
    if (isName && analyseNoun(text).declensions.length > 0) return text;
    return analyseNoun(lemma).adjectivalStem ? `${lemma.replace(ADJECTIVE_ENDING, '')}er` : lemma;
  },
  citeModifiers,
  isEverydayModifier: () => true,
  nounTermhood: (lemma) =>
    Math.min(2, Math.max(0.35, (lemma.replace(ABSTRACT, '').length - 4) / 6)),
};
