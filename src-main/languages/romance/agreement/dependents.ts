/** Rewrites what follows a noun and agrees with it: adjectives, relative clauses, its predicate and pronouns. */
import type { Replacement } from '../../../text/splice.ts';
import { casedLike } from '../../letters.ts';
import { agreeingCell, genderOf } from '../grammar.ts';
import { isAdverb, isFunctionWord, nounReadings } from '../vocabulary.ts';
import { agreed, isFormOf, predicateAfter, verbReadings } from './predicates.ts';
import type { RomanceSyntax } from './syntax.ts';
import { isQuote, matchRow, rewritten, rowsOf, type Shift, type Token } from './tokens.ts';

const ENDS_SENTENCE = /^[.!?;]$/;

/** How an adjective would agree with each noun that the word may be. */
export const nounCells = (syntax: RomanceSyntax, word = ''): string[] =>
  isFunctionWord(syntax, word)
    ? []
    : nounReadings(syntax, word).map(({ lexeme, cell }) => agreeingCell(genderOf(lexeme), cell));

/** Whether the word is an article or another determiner that agrees with its noun. */
export const isArticle = (syntax: RomanceSyntax, word = ''): boolean =>
  rowsOf(syntax.determiners).some(
    (row) =>
      row.ms?.[0] !== row.fp?.[0] &&
      !syntax.prepositions.has(word) &&
      Object.values(row).some((variants) => variants?.includes(word)),
  );

const isHelper = (syntax: RomanceSyntax, word: string): boolean =>
  verbReadings(syntax, word).some(
    ({ lexeme, cell }) =>
      cell.includes('.3') &&
      (syntax.copulas.has(lexeme.lemma) || syntax.auxiliaries.has(lexeme.lemma)),
  );

/** The adjectives, relative clause and predicate in the tokens after a noun. They may stand behind its complements.
 * `rivals` is the agreement of other nouns that they may belong to. */
export function dependentsAfter(
  syntax: RomanceSyntax,
  tokens: readonly Token[],
  shift: Shift,
  { isSubject, rivals }: { isSubject: boolean; rivals: string[] },
): Replacement[] {
  const edit: Replacement[] = [];
  /** The agreement of the last complement's noun, which takes an adjective before ours does. */
  let nearest = rivals;
  let [awaitsNoun, isAttached] = [false, true];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at]!;
    const { word } = token;
    const [rest, next] = [tokens.slice(at), tokens[at + 1]];
    const isOurs = isAttached && !nearest.includes(shift.from);
    const relative = isOurs ? matchRow(syntax.relatives, shift.from, rest, 'start') : undefined;
    const isName =
      /^[\p{Lu}\p{N}]/u.test(token.text) &&
      !isArticle(syntax, word) &&
      !(at === 0 && /^\p{Lu}{5,}$/u.test(token.text));
    // "La función activa el filtro" has a verb.
    const isVerb =
      isArticle(syntax, next?.word) &&
      verbReadings(syntax, word).some(({ cell }) => cell.includes('.3'));
    const adjective =
      awaitsNoun || isName || isVerb || word === 'solo' ? undefined : agreed(syntax, token, shift);

    if (relative) {
      const form = relative.row[shift.to]![0]!;
      edit.push({
        start: token.start,
        end: rest[relative.size - 1]!.end,
        text: casedLike(form, token.text),
      });
      break;
    } else if (syntax.subjectRelatives.has(word) || syntax.objectRelatives?.has(word)) {
      const isObject = !syntax.subjectRelatives.has(word);
      if (isOurs) edit.push(...predicateAfter(syntax, rest.slice(1), shift, isObject));
      // The main verb follows the relative clause's own.
      const own = rest.findIndex((each) =>
        verbReadings(syntax, each.word).some(({ cell }) => /\.\d/.test(cell)),
      );
      const main = rest.findIndex(
        (each, index) => index > own && (isHelper(syntax, each.word) || /^[,.;:]$/.test(each.word)),
      );
      if (isSubject && main > 0) edit.push(...predicateAfter(syntax, rest.slice(main), shift));
      break;
    } else if (adjective && !(isHelper(syntax, word) && isSubject)) {
      if (isOurs) edit.push(...adjective);
    } else if (word === '(') {
      at += Math.max(
        0,
        rest.findIndex((each) => each.word === ')'),
      );
    } else if (
      syntax.prepositions.has(word) &&
      !(isSubject && isHelper(syntax, word) && isFormOf(syntax, next?.word, syntax.copulas))
    ) {
      isAttached &&=
        /^d/.test(word) ||
        matchRow(syntax.relatives, shift.from, rest.slice(1), 'start') !== undefined;
      awaitsNoun = true;
    } else if (awaitsNoun) {
      if (ENDS_SENTENCE.test(word)) break;
      nearest = nounCells(syntax, word);
      awaitsNoun =
        isQuote(token) ||
        isArticle(syntax, word) ||
        (syntax.prenominal.has(word) && nounCells(syntax, next?.word).length > 0);
    } else if (word === ',' || syntax.conjunctions.has(word)) {
      const isRelative =
        word === ',' &&
        (syntax.subjectRelatives.has(next?.word ?? '') ||
          [1, 2].some((skipped) =>
            matchRow(syntax.relatives, shift.from, rest.slice(skipped), 'start'),
          ));
      if (!isRelative && !(agreed(syntax, tokens[at - 1], shift) && agreed(syntax, next, shift)))
        break;
    } else if (!isName && !isQuote(token)) {
      const isFinite =
        isHelper(syntax, word) ||
        isVerb ||
        (syntax.clitics.has(word) && !agreed(syntax, next, shift));
      if (!isFinite && isAdverb(syntax, word)) continue;
      if (!isFinite && nounCells(syntax, word).length > 0) {
        nearest = nounCells(syntax, word);
        continue;
      }
      // An adjective of the complement.
      if (!isFinite && nearest.some((from) => agreed(syntax, token, { from, to: from }))) continue;
      if (isSubject) edit.push(...predicateAfter(syntax, rest, shift));
      break;
    }
  }
  return edit;
}

/** A verb with a pronoun written on to it, as the two. The verb loses the accent that the pronoun gave it. */
export function withoutEnclitic(
  syntax: RomanceSyntax,
  word: string,
): { verb: string; pronoun: string } | undefined {
  const { pronouns = [], cells = [], join } = syntax.enclitics ?? {};
  for (const pronoun of pronouns.filter((each) => word.endsWith(each))) {
    const stem = word.slice(0, -pronoun.length);
    const plain = stem
      .normalize('NFD')
      .replace(/[\u0301\u0302]/g, '')
      .normalize();
    const verb = [stem, plain, `${plain}e`, `${plain}r`, `${plain}re`].find(
      (form) =>
        join!(form, pronoun) === word &&
        verbReadings(syntax, form).some(({ cell }) => cells.includes(cell)),
    );
    if (verb) return { verb, pronoun };
  }
  return undefined;
}

/** The pronouns that take the noun up again in its sentence, before any other noun that they could stand for. */
export function pronounsAfter(
  syntax: RomanceSyntax,
  tokens: readonly Token[],
  shift: Shift,
): Replacement[] {
  const edit: Replacement[] = [];
  for (const [at, token] of tokens.entries()) {
    const { word } = token;
    const [rest, next] = [tokens.slice(at + 1), tokens[at + 1]?.word];
    if (ENDS_SENTENCE.test(word)) break;
    const joined =
      /-(\p{L}+)$/u.exec(word)?.[1] ??
      (syntax.classes.analyse(word).length === 0
        ? withoutEnclitic(syntax, word)?.pronoun.replace(/^se(?=l)/, '')
        : undefined);
    // Only before a word that must be a verb is "la" no article.
    const isFree =
      verbReadings(syntax, next).length > 0 &&
      syntax.classes
        .analyse(next!)
        .every(({ lexeme, cell }) => lexeme.kind === 'verb' && !/^[mf][sp]/.test(cell));
    const pronoun = joined ?? (isFree && !syntax.prepositions.has(word) ? word : undefined);
    const object = rowsOf(syntax.objectPronouns).find(
      (row) => pronoun && row[shift.from]?.[0] === pronoun,
    );
    const subject = matchRow(syntax.subjectPronouns, shift.from, [token], 'start')?.row;
    if (object) {
      edit.push(...rewritten(token, word.slice(0, -pronoun!.length) + object[shift.to]![0]!));
    } else if (subject) {
      // "Il" is mostly impersonal, unless a participle follows: "il est supprimé", "il est possible".
      const predicate = predicateAfter(syntax, rest, shift);
      if (shift.from !== 'ms' || predicate.length > 0)
        edit.push(...rewritten(token, subject[shift.to]![0]), ...predicate);
    } else if (
      isFunctionWord(syntax, tokens[at - 1]?.word ?? '') &&
      !isFormOf(syntax, word, syntax.copulas) &&
      !verbReadings(syntax, word).some(({ cell }) => cell === 'inf')
    ) {
      const isDetermined =
        isArticle(syntax, tokens[at - 1]!.word) || syntax.prepositions.has(tokens[at - 1]!.word);
      if (isDetermined && nounCells(syntax, word).includes(shift.from)) break;
    }
  }
  return edit;
}
