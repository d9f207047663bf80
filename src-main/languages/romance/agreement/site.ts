/** The place of a substitution, and how a form is written there. */
import { textAt, type Replacement } from '../../../text/splice.ts';
import type { Edit } from '../../edits.ts';
import type { Substitution } from '../../language.ts';
import { capitaliseOpening, isAllCapitals, isCapitalised, opensSentence } from '../../letters.ts';
import type { InflectedTerm } from '../../paradigm.ts';
import { isFunctionWord, nounReadings } from '../vocabulary.ts';
import { isArticle } from './dependents.ts';
import { redetermine } from './determiners.ts';
import { isFormOf } from './predicates.ts';
import type { RomanceSyntax } from './syntax.ts';
import { REACH, tokensIn, type Token } from './tokens.ts';

/** A substitution, with the tokens in its place and around it. */
export interface Site extends Substitution {
  readonly before: readonly Token[];
  readonly old: readonly Token[];
  readonly after: readonly Token[];
}

/** Whether the token is a noun, and not a function word or a copula that is spelt like one. */
export const isNounToken = (syntax: RomanceSyntax, token: Token | undefined): boolean =>
  token !== undefined &&
  !isFunctionWord(syntax, token.word) &&
  !isFormOf(syntax, token.word, syntax.copulas) &&
  nounReadings(syntax, token.word).length > 0;

/** Whether the word stands before an article and agrees with it: "tous les". */
const isDeterminer = (syntax: RomanceSyntax, word: string, next = ''): boolean =>
  isArticle(syntax, word) && isFunctionWord(syntax, next);

/**
 * Fits the place to the term. Articles and prepositions at its ends stay in the text, and words beside
 * it that the term has too are taken in: "tipo de" before "registro", for "tipo de documento".
 */
export function siteOf(syntax: RomanceSyntax, substitution: Substitution): Site {
  const { text, place, term } = substitution;
  const before = tokensIn(text, place.start - REACH, place.start);
  const old = tokensIn(text, place.start, place.end);
  const after = tokensIn(text, place.end, place.end + REACH);
  const own = tokensIn(term.text, 0, REACH).map(({ word }) => word);
  const isLoose = (token: Token, edge = ''): boolean =>
    old.length > 1 &&
    token.word !== edge &&
    (isFunctionWord(syntax, token.word) || isDeterminer(syntax, token.word, old[1]?.word)) &&
    !isFunctionWord(syntax, edge);
  if (
    old.length === 1 &&
    /^p[aeo]r$/.test(before.at(-1)?.word ?? '') &&
    isNounToken(syntax, old[0]) &&
    isNounToken(syntax, before.at(-2)) &&
    term.partOfSpeech !== 'noun'
  )
    old.unshift(before.pop()!);
  // An adjective or a participle takes the whole place of "por defecto".
  const modifies =
    old.length === 2 &&
    syntax.prepositions.has(old[0]!.word) &&
    isNounToken(syntax, before.at(-1)) &&
    (term.partOfSpeech !== 'noun' ||
      syntax.classes.listed(own[0]!).some(({ kind }) => kind === 'adjective')) &&
    !/^d/.test(old[0]!.word);
  while (old[0] && !modifies && isLoose(old[0], own[0])) before.push(old.shift()!);
  while (old[0] && isLoose(old.at(-1)!, own.at(-1))) after.unshift(old.pop()!);

  const same = (tokens: readonly Token[], words: readonly string[]): boolean =>
    tokens.length === words.length &&
    tokens.every(
      ({ word }, at) =>
        word === words[at] ||
        syntax.classes.analyse(word).some(({ lexeme }) => lexeme.lemma === words[at]),
    );
  const sizes = [...own.keys()].slice(1).reverse();
  const lead = sizes.find((size) => same(before.slice(-size), own.slice(0, size))) ?? 0;
  const trail =
    sizes.find(
      (size) => lead + size < own.length && same(after.slice(0, size), own.slice(-size)),
    ) ?? 0;
  old.unshift(...before.splice(before.length - lead));
  old.push(...after.splice(0, trail));

  // Where the place is only the complement that the term has too, its noun goes with it: "jour de référence".
  const isComplement =
    own.length === 3 &&
    syntax.prepositions.has(own[1]!) &&
    old[0] &&
    same(old.slice(0, 1), own.slice(2));
  if (isComplement && before.at(-1)?.word === own[1] && isNounToken(syntax, before.at(-2))) {
    after.unshift(...old.splice(1));
    old.unshift(...before.splice(-2));
  }
  const fitted = { start: old[0]?.start ?? place.start, end: old.at(-1)?.end ?? place.end };
  return { ...substitution, place: fitted, before, old, after };
}

/** The form, or in its stead the likest of the terminologist's own. */
export function allowed({ forms, rare = [] }: InflectedTerm, form: string | undefined): string {
  if (form === undefined) return forms[0]!;
  if (forms.includes(form) || rare.includes(form)) return form;
  const likeness = (other: string): number =>
    [...form].reverse().findIndex((letter, at) => other.at(-1 - at) !== letter);
  return forms.slice(1).sort((a, b) => likeness(b) - likeness(a))[0] ?? forms[0]!;
}

/** The form with the capitals of the old words. A capital within a sentence marks a label, and stays. */
export function written({ text, place }: Site, form: string): Replacement {
  const old = textAt(text, place);
  if (isAllCapitals(old) && old.length > 4) return { ...place, text: form.toUpperCase() };
  const isAcronym = isAllCapitals(old.split(' ')[0]!) && !opensSentence(text, place.start);
  return { ...place, text: isCapitalised(old) && !isAcronym ? capitaliseOpening(form) : form };
}

/** The form in its place, and the word before it as it stands before that sound: "de" or "d'". */
export function withElision(syntax: RomanceSyntax, site: Site, form: string): Edit {
  const lead = { text: site.text, start: site.place.start, before: site.before.slice(-2), form };
  const [best] = ['ms', 'fs']
    .map((cell) => redetermine(syntax, lead, { from: cell, to: cell }))
    .sort((a, b) => b.agreeing - a.agreeing);
  return [...best!.edit, written(site, form)];
}
