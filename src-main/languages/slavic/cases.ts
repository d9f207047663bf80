/**
 * Tells the case and number of a noun phrase in a sentence. Its ending mostly leaves several open:
 * "позиции" is a genitive, dative or locative singular, or a nominative or accusative plural. Each reading
 * is scored by the adjectives that agree with it, the word that governs it, and the source's number.
 */
import { isCapitalised } from '../letters.ts';
import { isWord, leading, type Neighbours, type Token } from '../neighbours.ts';
import { CASES, cellOf, type Case, type Features, type SlavicGrammar } from './grammar.ts';
import { adjectivesFor, agreeing, governedBy, isAdverb, listedNouns } from './words.ts';
import { nounReadings, verbReadings, type NounReading } from './words.ts';

export interface Phrase extends Features {
  /** The words before the place that agree with it, the nearest first, with what joins them. */
  readonly modifiers: readonly Token[];
  /** Its head has no singular, so that its number says nothing. */
  readonly isPluralOnly: boolean;
  /** It names a field or a button, so that nothing agrees with it. */
  readonly isLabel: boolean;
  readonly score: number;
}

/** What a word without readings, such as one that was left in English, may be. */
const ANY = CASES.flatMap((each) =>
  (['s', 'p'] as const).map((number) => ({ case: each, number, gender: 'm' })),
);

/** The head of some words: the first noun that is no adjective of a later one. */
export function headOf(grammar: SlavicGrammar, tokens: readonly Token[]): Token | undefined {
  const words = tokens.filter(isWord);
  const modifiesLater = ({ lower }: Token, index: number): boolean =>
    words
      .slice(index + 1, index + 4)
      .flatMap((later) => nounReadings(grammar, later.lower))
      .some((noun) => agreeing(grammar, lower, noun));
  const isAdverbial = ({ lower }: Token, index: number): boolean =>
    isAdverb(grammar, lower) && adjectivesFor(grammar, words[index + 1]?.lower ?? '').length > 0;
  return words.find((word, at) => !modifiesLater(word, at) && !isAdverbial(word, at)) ?? words[0];
}

const QUOTE = /^["«„“‚']$/;

function modifiersOf(grammar: SlavicGrammar, before: readonly Token[], noun: Features): Token[] {
  const agrees = (token?: Token): boolean => !!token && !!agreeing(grammar, token.lower, noun);
  // A relative pronoun has a case of its own.
  const isRelative = ({ lower }: Token): boolean =>
    adjectivesFor(grammar, lower).some(({ lemma }) => lemma === grammar.relative);
  return leading(before, (token, index) => {
    // In "edycji wstępnej metody", the adjective is the first noun's.
    const isAnothers =
      grammar.postposesAdjectives &&
      noun.case === 'gen' &&
      adjectivesFor(grammar, before[index + 1]?.lower ?? '').length === 0 &&
      /(ow|[^ae]n|[cs]k)(ego|ej|ych|iego|iej|ich)$/.test(token.lower) &&
      listedNouns(grammar, before[index + 1]?.lower ?? '').some(
        (other) => other.case === 'gen' && agreeing(grammar, token.lower, other),
      );
    if (agrees(token)) return !isRelative(token) && !isAnothers;
    const isJoint = token.text === ',' || grammar.coordinators.has(token.lower);
    if (isJoint) return index > 0 && agrees(before[index + 1]);
    // "Ваши SAP системы", "автоматически созданный".
    const isForeign = /^[A-Z\d]{2,}$/.test(token.text) && agrees(before[index + 1]);
    return isForeign || (index > 0 && isAdverb(grammar, token.lower) && agrees(before[index + 1]));
  });
}

/** How well each case fits after these tokens, which begin with the nearest. */
function scoreCases(
  grammar: SlavicGrammar,
  left: readonly Token[],
  after: readonly Token[],
  depth = 0,
): Partial<Record<Case, number>> {
  const [first, second] = left;
  const word = first?.lower ?? '';
  const clause = leading(left, isWord).slice(0, 6);
  const scores: Partial<Record<Case, number>> = {
    nom: 0.5,
    acc: 0.4,
    gen: 0.3,
    dat: -1,
    ins: 0,
    loc: -5,
  };
  const governed = governedBy(grammar, word);
  if (governed.length > 0)
    return Object.fromEntries(
      CASES.map((each) => [each, governed.includes(each) ? 6 + (each === 'loc' ? 0.5 : 0) : -3]),
    );
  if (QUOTE.test(word)) return { ...scores, nom: 2 };
  // A stop after a short word is an abbreviation's: "Ид. типа".
  if (word === '.' && isWord(second) && second.text.length < 4)
    return { ...scores, nom: 1.5, gen: 1.4 };

  const nouns = listedNouns(grammar, word);
  const verbs = verbReadings(grammar, word);
  const asked = CASES.find((each) => grammar.governors[each]?.test(word));
  if (asked) return { ...scores, [asked]: 4, ...(asked === 'ins' && { nom: 2 }) };
  if ((word === ',' || grammar.coordinators.has(word)) && second && depth < 2) {
    const conjuncts = listedNouns(grammar, second.lower);
    const rest = left.slice(
      2 + (conjuncts[0] ? modifiersOf(grammar, left.slice(2), conjuncts[0]).length : 0),
    );
    const earlier = scoreCases(grammar, rest, after, depth + 1);
    if (conjuncts.length > 0)
      return {
        ...scores,
        ...Object.fromEntries(
          conjuncts.map((x) => [x.case, 1 + Math.min(2, (earlier[x.case] ?? 0) / 2)]),
        ),
      };
  }
  if (
    verbs.length > 0 &&
    (nouns.length === 0 || verbs.some(({ cell }) => /^(imp|inf)/.test(cell) && !second))
  ) {
    const isNegated = clause.some(({ lower }) => lower === grammar.negation);
    const isIntransitive =
      verbs.every(
        ({ cell, lexeme }) =>
          cell.startsWith('short') ||
          (/(ся|быть|być|být|zostać)$/.test(lexeme.lemma) && cell !== 'inf'),
      ) || grammar.reflexive?.test(second?.lower ?? '');
    // A clause that opens with a past tense has yet to name its subject: "Возникло исключение".
    const awaitsSubject = !isWord(second) && verbs.every(({ cell }) => /^past\.[mfn]$/.test(cell));
    return {
      ...scores,
      ...(isIntransitive || awaitsSubject
        ? { nom: 3 }
        : { acc: 3, ...(isNegated && { gen: 3.5 }) }),
    };
  }

  // An infinitive or an imperative of the clause takes an object, even from afar.
  const takesObject = (token: Token): boolean =>
    verbReadings(grammar, token.lower).some(({ cell }) => /^(inf|imp)/.test(cell)) &&
    listedNouns(grammar, token.lower).length === 0;
  const isObject =
    clause.some(takesObject) ||
    leading(after, isWord)
      .slice(0, 4)
      .some(({ lower }) => grammar.governors.acc?.test(lower));
  return {
    ...scores,
    [isObject ? 'acc' : 'nom']: 1.5,
    ...(nouns.length > 0 && isWord(first) && { gen: 3 }),
  };
}

/** The cell that a numeral asks for. */
function countedCell({ paucal }: SlavicGrammar, word: string): string | undefined {
  if (paucal.words.test(word) || /^(\d*[02-9])?[2-4]$/.test(word)) return paucal.cell;
  return /^\d+$/.test(word) && !/(?<!1)1$/.test(word) ? 'gen.p' : undefined;
}

interface Hints {
  /** The forms of the term that stands there. */
  readonly formerForms?: readonly string[] | undefined;
  readonly isPlural?: boolean | undefined;
}

/** The readings of the noun phrase at a place, the likeliest first. */
export function readPhrase(
  grammar: SlavicGrammar,
  { before, within, after }: Neighbours,
  hints: Hints = {},
): Phrase[] {
  const head = headOf(grammar, within);
  const isAbbreviated = within.some(({ text, start }) => text === '.' && start === head?.end);
  const found = head && !isAbbreviated ? nounReadings(grammar, head.lower) : [];
  const formerWords = new Set(hints.formerForms?.flatMap((form) => form.toLowerCase().split(' ')));
  const isFormer = ({ lexeme }: NounReading): boolean =>
    Object.values(lexeme.cells).filter((forms) => forms!.some((x) => formerWords.has(x))).length >
    9;
  const readings: (Features & Partial<NounReading>)[] = found.some(isFormer)
    ? found.filter(isFormer)
    : found.length > 0
      ? found
      : ANY;
  // A capital in mid-sentence marks the name of a field or a button.
  const isLabel =
    isWord(before[0]) &&
    isCapitalised(within[0]?.text ?? '') &&
    adjectivesFor(grammar, before[0].lower).length === 0;

  return readings
    .map((noun): Phrase => {
      const modifiers = isLabel && noun.case === 'nom' ? [] : modifiersOf(grammar, before, noun);
      const agreeingWords = [...modifiers, ...within.filter((token) => token !== head)].filter(
        ({ lower }) => agreeing(grammar, lower, noun),
      );
      const isFollowed =
        grammar.postposesAdjectives && agreeing(grammar, after[0]?.lower ?? '', noun);
      const left = before.slice(modifiers.length);
      const counted = countedCell(grammar, left[0]?.lower ?? '');
      const cases = scoreCases(grammar, counted ? left.slice(1) : left, after);
      const score =
        4 * Math.min(2, agreeingWords.length) +
        (isFollowed ? 1 : 0) +
        (cases[noun.case] ?? 0) +
        (counted === cellOf(noun) ? 5 : 0) +
        (isLabel && noun.case === 'nom' ? 4 : 0) +
        (hints.isPlural === undefined || counted
          ? Number(noun.number === 's') / 10
          : hints.isPlural === (noun.number === 'p')
            ? 2.2
            : 0) -
        ('apb'.includes(noun.gender) ? 0.3 : 0);
      const isPluralOnly = !!noun.lexeme && !noun.lexeme.cells['nom.s']?.length;
      return {
        case: noun.case,
        number: noun.number,
        gender: noun.gender,
        modifiers,
        isPluralOnly,
        isLabel: isLabel && noun.case === 'nom',
        score,
      };
    })
    .sort((a, b) => b.score - a.score);
}
