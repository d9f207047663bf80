/** Rewrites the pronouns that take a noun up again. */
import type { Replacement } from '../../../text/splice.ts';
import { adjectiveReadings, isFunctionWord } from '../vocabulary.ts';
import { ENDS_SENTENCE, isArticle, nounCells } from './dependents.ts';
import { agreed, isFormOf, predicateAfter, verbReadings } from './predicates.ts';
import type { RomanceSyntax } from './syntax.ts';
import { matchRow, rewritten, rowsOf, type Shift, type Token } from './tokens.ts';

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

/** The phrase at this index, if it leaves the noun out: "par une neuve", "que celle du bac". */
function ellipticPhrase(
  syntax: RomanceSyntax,
  tokens: readonly Token[],
  at: number,
  shift: Shift,
): Replacement[] | undefined {
  const [token, next, third] = tokens.slice(at) as [Token, Token?, Token?];
  const form = matchRow(syntax.ellipticPronouns, shift.from, [token], 'start')?.row[shift.to]?.[0];
  if (!form || !next) return undefined;
  // An article is one only in a comparison: "más grande que la del depósito".
  const isPronoun =
    /^(cel|ceux|quell)/.test(token.word) || /^(que|como)$/.test(tokens[at - 1]?.word ?? '');
  if (isPronoun && next.word.startsWith('d') && isFunctionWord(syntax, next.word))
    return rewritten(token, form);
  const isAdjective =
    nounCells(syntax, next.word).length === 0 ||
    adjectiveReadings(syntax, next.word).some(({ lexeme }) => syntax.prenominal.has(lexeme.lemma));
  const endsPhrase = !third || /^\p{P}$/u.test(third.word) || syntax.prepositions.has(third.word);
  const adjective =
    isAdjective &&
    endsPhrase &&
    verbReadings(syntax, next.word).every(({ cell }) => !/\.\d/.test(cell)) &&
    agreed(syntax, next, shift);
  return adjective ? [...rewritten(token, form), ...adjective] : undefined;
}

/** The pronouns that take the noun up again in its sentence or open the next, before any other noun that they could stand for. */
export function pronounsAfter(
  syntax: RomanceSyntax,
  tokens: readonly Token[],
  shift: Shift,
): Replacement[] {
  const edit: Replacement[] = [];
  for (const [at, token] of tokens.entries()) {
    const { word } = token;
    const [rest, next] = [tokens.slice(at + 1), tokens[at + 1]?.word];
    if (
      ENDS_SENTENCE.test(word) &&
      !matchRow(syntax.subjectPronouns, shift.from, rest.slice(0, 1), 'start')
    )
      break;
    const elliptic = ellipticPhrase(syntax, tokens, at, shift);
    if (elliptic) return [...edit, ...elliptic];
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
