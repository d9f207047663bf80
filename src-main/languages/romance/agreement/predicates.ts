/** Rewrites the adjectives and participles that a copula links to a noun. */
import type { Replacement } from '../../../text/splice.ts';
import type { Reading } from '../../inflection-classes.ts';
import { adjectiveReadings, isAdverb } from '../vocabulary.ts';
import type { RomanceSyntax } from './syntax.ts';
import { rewritten, rowsOf, type Shift, type Token } from './tokens.ts';

/** A subject pronoun that a question puts after its verb. */
const INVERTED = /(?:-t)?-(ils?|elles?)$/;

/** Clitics that give a verb another subject. */
const OWN_SUBJECT = /^(ils?|elles?|on|que|como|comme|come)$/;

/** Verbs whose object may follow the adjective for its state: "tenere chiusa la valvola". */
const KEEPS = /^((man)?tene(re|te)|lascia(re|te)|mant(er|enha)|dei?[xj](ar|e))$/;

export const verbReadings = ({ classes }: RomanceSyntax, word = ''): Reading[] =>
  classes.analyse(word).filter(({ lexeme }) => lexeme.kind === 'verb');

export const isFormOf = (
  syntax: RomanceSyntax,
  word: string | undefined,
  verbs: ReadonlySet<string>,
): boolean => verbReadings(syntax, word).some(({ lexeme }) => verbs.has(lexeme.lemma));

/** Whether the word is a copula or an auxiliary in the third person. A French one may carry its pronoun: "est-elle". */
export const isHelper = (syntax: RomanceSyntax, word: string): boolean =>
  verbReadings(syntax, word.replace(INVERTED, '')).some(
    ({ lexeme, cell }) =>
      cell.includes('.3') &&
      (syntax.copulas.has(lexeme.lemma) || syntax.auxiliaries.has(lexeme.lemma)),
  );

/** The token as an adjective or a participle of the new noun. It is undefined if it was none of the old one. */
export function agreed(
  syntax: RomanceSyntax,
  token: Token | undefined,
  { from, to }: Shift,
): Replacement[] | undefined {
  const reading = token && adjectiveReadings(syntax, token.word).find(({ cell }) => cell === from);
  const forms = reading?.lexeme.cells[to];
  return reading && rewritten(token, forms?.includes(token.word) ? undefined : forms?.[0]);
}

/** A finite verb in the number of its new subject. */
function conjugated(syntax: RomanceSyntax, token: Token, { from, to }: Shift): Replacement[] {
  const verb = verbReadings(syntax, token.word).find(
    ({ cell }) => cell.endsWith(`.3${from[1]}`) && !cell.startsWith('imp.'),
  );
  return from[1] === to[1]
    ? []
    : rewritten(token, verb?.lexeme.cells[verb.cell.slice(0, -1) + to[1]]?.[0]);
}

/**
 * Follows the verbs at the start of these tokens to their adjectives: "n'a pas été fermée". With
 * `isObject`, the noun is the verbs' object, and a participle after any auxiliary agrees with it.
 */
export function predicateAfter(
  syntax: RomanceSyntax,
  tokens: readonly Token[],
  shift: Shift,
  isObject = false,
): Replacement[] {
  const edit: Replacement[] = [];
  let [hasVerb, isLinked, hasAdjective] = [false, false, false];
  for (const [at, token] of tokens.entries()) {
    const word = token.word.replace(INVERTED, '');
    const pronoun = INVERTED.exec(token.word)?.[1];
    const subject =
      pronoun && rowsOf(syntax.subjectPronouns).find((row) => row[shift.from]?.[0] === pronoun);
    if (pronoun && subject && shift.from[1] === shift.to[1])
      edit.push(...rewritten(token, token.word.slice(0, -pronoun.length) + subject[shift.to]![0]!));
    const isCopula = isFormOf(syntax, word, syntax.copulas);
    const adjective = isLinked ? agreed(syntax, token, shift) : undefined;
    if (adjective) {
      edit.push(...adjective);
      hasAdjective = !isCopula;
    } else if (hasAdjective) {
      const joins = syntax.conjunctions.has(word) || word === ',';
      const rest = tokens.slice(at + 1);
      // A further verb shares the subject: "est ouverte et doit être fermée".
      const verb = rest.find(
        (each) => !syntax.clitics.has(each.word) || OWN_SUBJECT.test(each.word),
      );
      if (syntax.conjunctions.has(word) && !isObject && isHelper(syntax, verb?.word ?? ''))
        return [...edit, ...predicateAfter(syntax, rest, shift)];
      if (!joins || !agreed(syntax, rest[0], shift)) break;
    } else if (isCopula || isFormOf(syntax, word, syntax.auxiliaries)) {
      if (!hasVerb && !isObject) edit.push(...conjugated(syntax, token, shift));
      hasVerb = true;
      isLinked ||= isCopula || isObject;
    } else if (!syntax.clitics.has(word) && !isAdverb(syntax, word)) {
      if (!hasVerb && !isObject) edit.push(...conjugated(syntax, token, shift));
      break;
    }
  }
  return edit;
}

/** A predicate that stands before its subject: "è stato creato un file", "una vez completada la copia". */
export function predicateBefore(
  syntax: RomanceSyntax,
  tokens: readonly Token[],
  shift: Shift,
): Replacement[] {
  if (!agreed(syntax, tokens.at(-1), shift)) return [];
  const previous = tokens.at(-2)?.word ?? '';
  if (/^(vez|fois|volta|odată)$/.test(previous) || KEEPS.test(previous))
    return agreed(syntax, tokens.at(-1), shift)!;
  let start = tokens.length - 1;
  const isPart = (word = ''): boolean =>
    isFormOf(syntax, word, syntax.copulas) || isAdverb(syntax, word);
  while (isPart(tokens[start - 1]?.word)) start--;
  return predicateAfter(syntax, tokens.slice(start), shift);
}
