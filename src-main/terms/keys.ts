import type { Compounds, Language } from '../languages/language.ts';
import { memo } from '../languages/memo.ts';
import { languageOf } from '../languages/registry.ts';
import type { Concept, Term } from './concept.ts';
import { foldTerm, wordSpansOf, wordsOf, type FoldedText } from './folding.ts';
import { interpretTerm, interpretText, isPlainText, untranslatedTerms } from './interpretation.ts';
import { rootKey, rootKeysAt } from './likely-forms.ts';
import { variantsOf } from './variants.ts';
import { separatedVerbs } from './particles.ts';

// A key is the stems of a term's first words. Nearly all forms of a term share one key, so a store
// files a term without inflecting it, and recognition verifies each candidate against its paradigm.

/** Raised whenever `indexKeys` changes, so that a store knows to file its terms again. */
export const KEY_VERSION = 13;

const MOST_WORDS = 8;

const ACCENTED = 'äöüáéíóúýěčďňřšťžů';
const UNACCENTED = 'aouaeiouyecdnrstzo';

function unaccented(word: string): string {
  let plain = word;
  for (let at = 0; at < word.length; at++) {
    const accent = word.charCodeAt(at) < 128 ? -1 : ACCENTED.indexOf(word[at]!);
    if (accent >= 0) plain = plain.slice(0, at) + UNACCENTED[accent] + plain.slice(at + 1);
  }
  return plain;
}

function stemsOf(words: readonly string[], { stemmer }: Language): readonly string[] {
  return stemmer ? words.map((word) => stemmer.stem(unaccented(word))) : words;
}

function keyOf(text: string, language: Language): string {
  const folded = foldTerm(text);
  const words = wordsOf(folded);
  // A term with no word, such as "§" or "°", is filed under its first sign.
  if (words.length === 0) return [...folded][0] ?? '';
  return stemsOf(words.length > MOST_WORDS ? words.slice(0, MOST_WORDS) : words, language).join(
    ' ',
  );
}

function ownKeys(term: Term): string[] {
  const language = languageOf(term.language);
  const { text, ...cited } = language.readCitation(term.text);
  const { forms, partOfSpeech = cited.partOfSpeech } = term;
  const keys = [keyOf(text, language)];
  if (text !== term.text) keys.push(keyOf(term.text, language));
  // "e-mail" is also written "email".
  if (text.includes('-') && /^\p{L}+-\p{L}+$/u.test(text))
    keys.push(keyOf(text.replace('-', ''), language));
  const inflects = language.stemmer?.changesStem(text.trim().split(' '), partOfSpeech);
  if (forms?.length || inflects) {
    const { recognised } = language.inflect(term.text, term);
    for (const form of recognised) keys.push(keyOf(form, language));
  }
  const { stems } = language;
  if (!stems) return keys;
  for (const form of [text, ...(forms ?? [])]) keys.push(rootKey(wordsOf(foldTerm(form)), stems));
  return keys;
}

/** The keys under which a store files a term: mostly one, and more for verbs and irregular words. */
export function indexKeys(term: Term): string[] {
  const keys = ownKeys(term);
  for (const variant of variantsOf(term.text, term.language))
    keys.push(...ownKeys({ ...term, text: variant, forms: undefined }));
  return keys.length === 1 && keys[0] ? keys : [...new Set(keys)].filter(Boolean);
}

/**
 * The keys of a stored term, and of all that it may mean. That depends on the language pair, so it is
 * read both by itself and within its concept.
 */
export function storedKeys(term: Term, concept: Concept): string[] {
  if (isPlainText(term)) return indexKeys(term);
  const meanings = [interpretText(term, []), interpretTerm(term, concept)];
  const terms = meanings.flatMap(({ terms, doNotTranslate }) =>
    doNotTranslate && terms.length === 0 ? untranslatedTerms(term, concept) : terms,
  );
  const filed = new Set([term.text, ...variantsOf(term.text, term.language)]);
  const meant = terms.filter(
    ({ text, forms, partOfSpeech }) =>
      !filed.has(text) || forms || partOfSpeech !== term.partOfSpeech,
  );
  return [...new Set([term, ...meant].flatMap(indexKeys))];
}

const rememberKeys = memo<string[]>(20000);

/** `indexKeys`, remembered for the terms that come again and again. */
export function keysOf(term: Term): readonly string[] {
  return term.forms
    ? indexKeys(term)
    : rememberKeys(`${term.language} ${term.partOfSpeech} ${term.text}`, () => indexKeys(term));
}

const rememberStems = memo<string[]>(20000);

/** The stems that a written word has in its other forms. */
function otherStems(word: string, code: string): readonly string[] {
  const language = languageOf(code);
  const otherForms = language.stemmer?.otherForms;
  if (!otherForms) return [];
  return rememberStems(`${code} ${word}`, () => {
    const stems = stemsOf([word, ...otherForms(word).map(foldTerm)], language);
    return [...new Set(stems)].slice(1);
  });
}

/** In a form of a phrase, at most two of the first four words have another stem than in its dictionary form. */
const [MOST_CHANGES, CHANGING_WORDS] = [2, 4];

/** Adds the key of each run of words that begins at `first`, each before the longer ones that begin with it. */
function addRuns(
  keys: Set<string>,
  stems: readonly string[],
  others: readonly (readonly string[])[],
  first: number,
): void {
  const end = Math.min(stems.length, first + MOST_WORDS);
  function extend(key: string, next: number, changes: number): void {
    keys.add(key);
    if (next === end) return;
    extend(`${key} ${stems[next]}`, next + 1, changes);
    if (changes < MOST_CHANGES && next - first < CHANGING_WORDS)
      for (const stem of others[next]!) extend(`${key} ${stem}`, next + 1, changes + 1);
  }
  extend(stems[first]!, first + 1, 0);
  for (const stem of others[first]!) extend(stem, first + 1, 1);
}

/** The most letters by which a search's word may be longer than the root that it is filed under. */
const LONGEST_ENDING = 7;

/** The keys of the terms of which this whole text may be a form, its own key first. */
export function searchKeys(text: string, code: string): string[] {
  const language = languageOf(code);
  const words = wordsOf(foldTerm(text));
  const roots = (language.stems ? rootKeysAt(words, language.stems) : []).filter((key) => {
    const [root = '', ...initials] = key.split(' ');
    const isWhole = initials.length === Math.min(words.length - 1, 2);
    return isWhole && root.length + LONGEST_ENDING >= words[0]!.length;
  });
  const first = words.slice(0, MOST_WORDS);
  const runs = new Set<string>();
  const others = first.map((word) => otherStems(word, code));
  if (first.length > 0) addRuns(runs, stemsOf(first, language), others, 0);
  const whole = [...runs].filter((key) => key.split(' ').length >= first.length);
  return [...new Set([keyOf(text, language), ...whole, ...roots])].filter(Boolean);
}

const rememberParts = memo<string[]>(20000);

/** A compound's parts have the stems of their words: Arbeits·platz holds "Arbeit", Schul·buch "Schule". */
function compoundKeys(word: string, compounds: Compounds, language: Language): string[] {
  const parts = compounds.possibleParts(word).map((part) => part.replaceAll('ß', 'ss'));
  return [...new Set(stemsOf(parts, language))];
}

/** The keys of every term that may stand somewhere in the text. */
export function textKeys(text: FoldedText, code: string): string[] {
  const language = languageOf(code);
  const { compounds, particles } = language;
  const spans = wordSpansOf(text.folded);
  const stems = stemsOf(
    spans.map(({ word }) => word),
    language,
  );
  const keys = new Set<string>(text.folded.match(/[^\p{L}\p{M}\p{N} ]/gu));
  const others = spans.map(({ word }) => otherStems(word, code));
  stems.forEach((_, first) => {
    addRuns(keys, stems, others, first);
    if (!language.stems) return;
    for (const root of rootKeysAt(stems.slice(first, first + MOST_WORDS), language.stems))
      keys.add(root);
  });
  for (const pair of particles ? separatedVerbs(text.folded, particles) : [])
    keys.add(keyOf(pair, language));
  if (!compounds) return [...keys];
  for (const { start, end } of spans) {
    const word = text.original.slice(text.starts[start], text.ends[end - 1]).toLowerCase();
    const parts = rememberParts(`${code} ${word}`, () => compoundKeys(word, compounds, language));
    for (const key of parts) keys.add(key);
  }
  return [...keys];
}
