/** The place of a substitution, and how a form is written there. */
import { textAt, type Replacement } from '../../../text/splice.ts';
import type { Edit } from '../../edits.ts';
import type { Substitution } from '../../language.ts';
import { capitaliseOpening, isAllCapitals, isCapitalised, opensSentence } from '../../letters.ts';
import type { InflectedTerm } from '../../paradigm.ts';
import { isFunctionWord, nounReadings } from '../vocabulary.ts';
import { isArticle } from './dependents.ts';
import { redetermine } from './determiners.ts';
import { areAkin, narrowed } from './narrowing.ts';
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
  if (!substitution.former) {
    const [start, end] = narrowed(syntax, old, own, term.partOfSpeech === 'verb');
    after.unshift(...old.splice(end));
    before.push(...old.splice(0, start));
  }
  // "Mise à niveau" is one noun.
  if (
    /^(mise|prise|puesta|messa)s? (à|a|en|in)$/.test(
      before
        .slice(-2)
        .map(({ word }) => word)
        .join(' '),
    ) &&
    term.partOfSpeech === 'noun'
  )
    old.unshift(...before.splice(-2));
  const mayModify =
    term.partOfSpeech !== 'noun' ||
    syntax.classes.listed(own[0]!).some(({ kind }) => kind === 'adjective');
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
    mayModify
  )
    old.unshift(before.pop()!);
  // An adjective or a participle takes the whole place of "por defecto".
  const modifies =
    old.length === 2 &&
    syntax.prepositions.has(old[0]!.word) &&
    isNounToken(syntax, before.at(-1)) &&
    mayModify &&
    !/^d/.test(old[0]!.word);
  while (old[0] && !modifies && isLoose(old[0], own[0])) before.push(old.shift()!);
  while (old[0] && isLoose(old.at(-1)!, own.at(-1))) after.unshift(old.pop()!);

  const same = (tokens: readonly Token[], words: readonly string[]): boolean =>
    tokens.length === words.length &&
    tokens.every(({ word }, at) => areAkin(syntax, word, words[at]));
  const sizes = [...own.keys()].slice(1).reverse();
  const lead = sizes.find((size) => same(before.slice(-size), own.slice(0, size))) ?? 0;
  const trail =
    sizes.find(
      (size) => lead + size < own.length && same(after.slice(0, size), own.slice(-size)),
    ) ?? 0;
  old.unshift(...before.splice(before.length - lead));
  old.push(...after.splice(0, trail));

  // The place is the complement of the term's own head: "rol de usuario", for "rol empresarial".
  const isHead = (token?: Token): boolean => own.length > 1 && areAkin(syntax, token?.word, own[0]);
  if (isHead(before.at(-2)) && /^d[eiu']/.test(before.at(-1)!.word) && !isHead(old[0]))
    old.unshift(...before.splice(-2));

  // Where the place opens the complement that the term has too, its noun goes with it: "jour de référence".
  const hasComplement = own.length > 2 && syntax.prepositions.has(own[1]!);
  const isComplement = hasComplement && areAkin(syntax, old[0]?.word, own[2]);
  if (isComplement && before.at(-1)?.word === own[1] && isNounToken(syntax, before.at(-2))) {
    after.unshift(...old.splice(own.length - 2));
    old.unshift(...before.splice(-2));
  }
  // The same words may be joined otherwise: "calcul de la taxe" for "calcul des taxes".
  const complement = after.findIndex(({ word }) => !isFunctionWord(syntax, word));
  // The term's own head has another complement: "devise de la pièce" for "devise du document".
  const isRival =
    hasComplement &&
    areAkin(syntax, old[0]?.word, own[0]) &&
    /^d/.test(after[0]?.word ?? '') &&
    complement > 0 &&
    isNounToken(syntax, after[complement]);
  if (
    own.length > 1 &&
    old.length === 1 &&
    complement < 3 &&
    (isRival || areAkin(syntax, after[complement]?.word, own.at(-1)))
  )
    old.push(...after.splice(0, complement + 1));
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
