/** Czech has no lexicon here. A word's readings are those of every dictionary form that the rules would inflect to it. */
import type { InflectionClasses, Lexeme, Reading } from '../inflection-classes.ts';
import { memo } from '../memo.ts';
import { CASES } from '../slavic/grammar.ts';
import { declineNoun } from './noun.ts';
import { looksLikeInfinitive } from './phrase.ts';
import { conjugate } from './verb.ts';

function nouns(lemma: string): Lexeme[] {
  return declineNoun(lemma, '').map(({ gender, singular, plural }) => {
    const cells = CASES.flatMap((each, at) => [
      [`${each}.s`, singular[at] ?? []] as const,
      [`${each}.p`, plural[at] ?? []] as const,
    ]);
    return { lemma, kind: `noun:${gender}`, cells: Object.fromEntries(cells), origin: 'analogy' };
  });
}

function verbs(lemma: string): Lexeme[] {
  const cells = conjugate(lemma);
  return cells ? [{ lemma, kind: 'verb:imperfective', cells, origin: 'lexicon' }] : [];
}

function readings(
  word: string,
  lemmas: string[],
  lexemesOf: (lemma: string) => Lexeme[],
): Reading[] {
  return [...new Set(lemmas)]
    .flatMap(lexemesOf)
    .flatMap((lexeme) =>
      Object.keys(lexeme.cells).flatMap((cell) =>
        lexeme.cells[cell]!.includes(word) ? { lexeme, cell } : [],
      ),
    );
}

const stemsOf = (word: string, most: number): string[] =>
  Array.from({ length: Math.max(0, Math.min(most + 1, word.length - 1)) }, (_, cut) =>
    word.slice(0, word.length - cut),
  );

function nounReadings(word: string): Reading[] {
  // An e comes and goes, and a k or an r softens: výrobku, výrobek; klapce, klapka.
  const stems = stemsOf(word, 3).flatMap((stem) => [
    stem,
    stem.replace(/c$/, 'k').replace(/ř$/, 'r'),
    stem.replace(/e(.)$/, '$1'),
  ]);
  const lemmas = stems
    .filter((stem) => !/[aeiouyáéíóúůýě]$/.test(stem))
    .flatMap((stem) => [
      stem,
      stem.replace(/(?<=[^aeiouyáéíóúůýě])[kc]$/, 'e$&'),
      ...[...'aoeí'].map((x) => stem + x),
    ]);
  return readings(
    word,
    [word, ...lemmas].filter((lemma) => !/[uyiůě]$|(em|[eíáý]ch|ům|ám)$/.test(lemma)),
    nouns,
  );
}

const INFINITIVE_ENDINGS = ['t', 'ovat', 'at', 'it', 'ět', 'et', 'nout', 'ít'];

const verbReadings = (word: string): Reading[] =>
  readings(
    word,
    stemsOf(
      word.replace(/[ďťň](?=te$|$)/, (soft) => 'dtn'['ďťň'.indexOf(soft)]!),
      5,
    ).flatMap((stem) => INFINITIVE_ENDINGS.map((x) => stem + x)),
    verbs,
  );

/** The endings that mostly show a verb, and the commonest nouns that have them too. */
const VERB = /[^aiouyáíý]te$|uj[eí]$|.[aeěiuy]l[aoiy]?$|..(án|[eě]n|nut)[aoy]?$/;
const NOUN =
  /^(ventil|kabel|panel|model|profil|modul|titul|styl|.*tel|kontrol|pravidl|plán|člen|změn|stěn|výměn|cen|minut|orgán|membrán|systém|pramen|vřeten|kolen|kámen|písmen)[aoiy]?$/;
const ADJECTIVE = /(ý|ých|ými?|á|é|ého|ému)$/;

const remember = memo<Reading[]>(500);

export const classes: Pick<InflectionClasses, 'listed' | 'guess' | 'analyse' | 'analyseUnknown'> = {
  listed: verbs,
  guess: () => [],
  analyse: (word) =>
    remember(word, () => {
      if (word.length > 40 || !/^\p{Ll}+$/u.test(word) || ADJECTIVE.test(word)) return [];
      const isVerb = (VERB.test(word) || looksLikeInfinitive(word)) && !NOUN.test(word);
      const found = isVerb ? verbReadings(word) : [];
      return found.length > 0 ? found : nounReadings(word);
    }),
  analyseUnknown: (word) =>
    word.length > 40 ? [] : [...verbReadings(word), ...nounReadings(word)],
};
