/** Rewrites what follows a noun and agrees with it: adjectives, relative clauses and its predicate. */
import type { Replacement } from '../../../text/splice.ts';
import { casedLike } from '../../letters.ts';
import { agreeingCell, genderOf } from '../grammar.ts';
import { isAdverb, isFunctionWord, nounReadings } from '../vocabulary.ts';
import { agreed, isFormOf, isHelper, predicateAfter, verbReadings } from './predicates.ts';
import type { RomanceSyntax } from './syntax.ts';
import { isQuote, matchRow, rowsOf, type Shift, type Token } from './tokens.ts';

export const ENDS_SENTENCE = /^[.!?;]$/;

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

/** The subject's predicate, in tokens that open with a relative clause. It follows that clause's own verb. */
function predicateAfterClause(
  syntax: RomanceSyntax,
  tokens: readonly Token[],
  shift?: Shift,
): Replacement[] {
  if (!shift) return [];
  const own = tokens.findIndex(
    ({ word }, at) =>
      verbReadings(syntax, word).some(({ cell }) => /\.\d/.test(cell)) &&
      !syntax.prepositions.has(word) &&
      !(
        nounCells(syntax, word).length > 0 &&
        (isArticle(syntax, tokens[at - 1]?.word) ||
          syntax.otherRelatives?.has(tokens[at - 1]?.word ?? '')) &&
        !isHelper(syntax, word)
      ),
  );
  const main = tokens.findIndex(
    ({ word }, at) => at > own && (isHelper(syntax, word) || /^[,.;:]$/.test(word)),
  );
  if (main <= 0) return [];
  return predicateAfter(syntax, tokens.slice(main + Number(tokens[main]!.word === ',')), shift);
}

/** The adjectives, relative clause and predicate in the tokens after a noun. They may stand behind its complements.
 * `rivals` is the agreement of other nouns that they may belong to, and `subject` the change of the subject, if the noun is or decides that. */
export function dependentsAfter(
  syntax: RomanceSyntax,
  tokens: readonly Token[],
  shift: Shift,
  { subject, rivals }: { subject: Shift | undefined; rivals: string[] },
): Replacement[] {
  const isSubject = subject !== undefined;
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
      const after = rest.slice(relative.size);
      // "La machine elle-même est étanche" has no clause in between.
      if (word.includes('-')) edit.push(...(subject ? predicateAfter(syntax, after, subject) : []));
      else edit.push(...predicateAfterClause(syntax, after, subject));
      break;
    } else if (syntax.otherRelatives?.has(word)) {
      edit.push(...predicateAfterClause(syntax, rest, subject));
      break;
    } else if (syntax.subjectRelatives.has(word) || syntax.objectRelatives?.has(word)) {
      const isObject = !syntax.subjectRelatives.has(word);
      if (isOurs) edit.push(...predicateAfter(syntax, rest.slice(1), shift, isObject));
      edit.push(...predicateAfterClause(syntax, rest, subject));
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
          syntax.otherRelatives?.has(next?.word ?? '') ||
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
      if (subject) edit.push(...predicateAfter(syntax, rest, subject));
      break;
    }
  }
  return edit;
}
