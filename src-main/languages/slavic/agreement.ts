/** Changes the words that agree with a noun, when another takes its place. */
import { closest } from 'fastest-levenshtein';
import type { Replacement } from '../../text/splice.ts';
import { isWord, leading, rewrite, type Neighbours, type Token } from '../neighbours.ts';
import type { Phrase } from './cases.ts';
import { CASES, columnOf, type Features, type SlavicGrammar } from './grammar.ts';
import {
  adjectivesFor,
  agreeing,
  agreeingForm,
  governedBy,
  isAdverb,
  listedNouns,
} from './words.ts';
import { readingsOf, verbReadings } from './words.ts';

/** A noun's features, and those of the noun that replaces it. */
export interface Change {
  readonly from: Features;
  readonly to: Features;
}

/** An adjective as it agrees with the new noun. Undefined if the word did not agree with the old one. */
export function changeAdjective(
  grammar: SlavicGrammar,
  word: string,
  { from, to }: Change,
): string | undefined {
  const adjective = agreeing(grammar, word, from);
  return adjective && agreeingForm(grammar, adjective, to);
}

function changeListed(
  grammar: SlavicGrammar,
  rows: readonly (readonly string[])[],
  word: string,
  { from, to }: Change,
): string | undefined {
  const [was, is] = [from, to].map((each) => Math.min(3, 'mfnpv'.indexOf(columnOf(grammar, each))));
  return rows.find((row) => row[was!] === grammar.normalise(word))?.[is!];
}

/** A verb or a short adjective as it agrees with the new subject. */
function changeVerb(grammar: SlavicGrammar, word: string, change: Change): string | undefined {
  const { from, to } = change;
  const listed = changeListed(grammar, grammar.irregulars, word, change);
  if (listed) return listed;
  for (const { lexeme, cell } of readingsOf(grammar, word)) {
    const [tense, column] = cell.split('.');
    if (cell === `pres.3${from.number}`)
      return from.number === to.number
        ? word
        : closest(word, lexeme.cells[`pres.3${to.number}`] ?? [word]);
    if (/^(past|short)$/.test(tense!) && column === columnOf(grammar, from)) {
      const neuterPlural = to.gender === 'n' && to.number === 'p' && lexeme.cells[`${tense}.q`];
      return (neuterPlural || lexeme.cells[`${tense}.${columnOf(grammar, to)}`])?.[0];
    }
  }
  return undefined;
}

const inCase = ({ from, to }: Change, ofCase: Features['case']): Change => ({
  from: { ...from, case: ofCase },
  to: { ...to, case: ofCase },
});

const endsClause = (grammar: SlavicGrammar, token: Token): boolean =>
  /^[.,;:!?()–—]$/.test(token.text) || grammar.subordinators.has(token.lower);

const COPULA =
  /^(быть|стать|być|zostać|zostawać|pozostać|pozostawać|být)$|^(jest|są|je|jsou|není|nejsou|byl[aoiy]?|bude|budou|będzie|będą)$/;

/** The predicate among the words on one side of a subject, the nearest first. */
function changePredicate(
  grammar: SlavicGrammar,
  side: readonly Token[],
  change: Change,
): Replacement[] {
  const clause = leading(side, (token) => !endsClause(grammar, token));
  const edits: Replacement[] = [];
  let [isInPredicate, hasCopula] = [false, false];
  for (const [index, token] of clause.entries()) {
    const { lower } = token;
    const verbs = verbReadings(grammar, lower);
    const isGoverned = governedBy(grammar, clause[index - 1]?.lower ?? '').length > 0;
    const mayBeNoun = listedNouns(grammar, lower).length > 0 && !hasCopula;
    const isAdverbial = isAdverb(grammar, lower) && isWord(clause[index + 1]) && !hasCopula;
    const next = listedNouns(grammar, clause[index + 1]?.lower ?? '');
    const isAttribute = next.some((noun) => agreeing(grammar, lower, noun));
    // Russian has no "is": "клапан горячий".
    const isPredicative = !isAttribute && (hasCopula || (index === clause.length - 1 && index < 2));
    const form =
      (isGoverned || isAdverbial || (mayBeNoun && verbs.length === 0)
        ? undefined
        : changeVerb(grammar, lower, change)) ??
      (isPredicative
        ? (changeAdjective(grammar, lower, inCase(change, 'nom')) ??
          (hasCopula
            ? changeAdjective(grammar, lower, inCase(change, isGoverned ? 'acc' : 'ins'))
            : undefined))
        : undefined);
    const isCopula = [lower, ...verbs.map(({ lexeme }) => lexeme.lemma)].some((x) =>
      COPULA.test(x),
    );
    // Another noun after the verb may be the subject of what follows.
    if (
      isInPredicate &&
      !form &&
      !isCopula &&
      listedNouns(grammar, lower).some((x) => x.case === 'nom')
    )
      break;
    edits.push(...rewrite(token, form));
    isInPredicate ||= form !== undefined || isCopula;
    hasCopula ||= isCopula;
  }
  return edits;
}

/** A participle or a relative clause after a comma: "файл, созданный вчера", "файл, в котором". */
function changeClause(
  grammar: SlavicGrammar,
  after: readonly Token[],
  change: Change,
): Replacement[] {
  // The noun's own genitives may stand between, unless the pronoun could be theirs.
  const attributes = leading(
    after,
    (token) =>
      isWord(token) &&
      verbReadings(grammar, token.lower).length === 0 &&
      !endsClause(grammar, token),
  );
  const column = columnOf(grammar, change.from);
  const isRival = attributes.some(({ lower }) =>
    listedNouns(grammar, lower).some(
      (x) => x.case !== 'nom' && x.case !== 'acc' && columnOf(grammar, x) === column,
    ),
  );
  const [comma, ...rest] = after.slice(attributes.length);
  if (comma?.text !== ',' || attributes.length > 3 || isRival || !rest[0]) return [];
  const governed = governedBy(grammar, rest[0].lower);
  const at = governed.length > 0 ? 1 : 0;
  const word = rest[at];
  if (!word) return [];
  if (!adjectivesFor(grammar, word.lower).some(({ lemma }) => lemma === grammar.relative)) {
    const isAttribute = listedNouns(grammar, rest[1]?.lower ?? '').some(
      (noun) => noun.case === change.from.case && agreeing(grammar, word.lower, noun),
    );
    return at > 0 || isAttribute ? [] : rewrite(word, changeAdjective(grammar, word.lower, change));
  }
  // The pronoun is the subject if a verb agrees with it and no other noun comes first.
  const clause = leading(rest.slice(1), (token) => !endsClause(grammar, token));
  const verb = clause.findIndex(
    ({ lower }) => changeVerb(grammar, lower, change) ?? COPULA.test(lower),
  );
  const isSubject =
    verb >= 0 &&
    !clause
      .slice(0, verb)
      .some(
        ({ lower }) =>
          grammar.governors.acc?.test(lower) ||
          listedNouns(grammar, lower).some((x) => x.case === 'nom'),
      );
  const cases =
    at > 0 ? [...governed, 'gen' as const] : isSubject ? CASES : (['acc', ...CASES] as const);
  const ofCase = cases.find((each) => changeAdjective(grammar, word.lower, inCase(change, each)));
  if (!ofCase) return [];
  return [
    ...rewrite(word, changeAdjective(grammar, word.lower, inCase(change, ofCase))),
    ...(ofCase === 'nom' ? changePredicate(grammar, clause, change) : []),
  ];
}

/** The pronouns that refer to the noun: those before any other noun of its gender. */
function changePronouns(
  grammar: SlavicGrammar,
  after: readonly Token[],
  change: Change,
): Replacement[] {
  const column = columnOf(grammar, change.from);
  const isRival = ({ lower }: Token): boolean =>
    verbReadings(grammar, lower).length === 0 &&
    adjectivesFor(grammar, lower).length === 0 &&
    listedNouns(grammar, lower).some(
      (x) => columnOf(grammar, x) === column && x.lexeme.origin === 'lexicon',
    );
  const tokens = leading(after, (token) => !isRival(token));
  return tokens.flatMap((token, index) => {
    const form = changeListed(grammar, grammar.pronouns, token.lower, change);
    const isSubject = form && grammar.pronouns[0]!.includes(token.lower);
    return [
      ...rewrite(token, form),
      ...(isSubject ? changePredicate(grammar, after.slice(index + 1), change) : []),
    ];
  });
}

/** "Один из файлов" takes its gender from the plural. */
function changePartitive(
  grammar: SlavicGrammar,
  [of, one]: readonly Token[],
  { from, to }: Change,
): Replacement[] {
  if (!of || !one || !grammar.partitive.test(of.lower) || from.number !== 'p') return [];
  const change: Change = { from: { ...from, number: 's' }, to: { ...to, number: 's' } };
  const cases = ['acc', ...CASES] as const;
  const forms = cases.map((each) => changeAdjective(grammar, one.lower, inCase(change, each)));
  return rewrite(one, forms.find(Boolean));
}

/** All that must change around a noun phrase. */
export function agree(
  grammar: SlavicGrammar,
  { before, after }: Neighbours,
  phrase: Phrase,
  to: Features,
): Replacement[] {
  if (phrase.isLabel) return [];
  const change = { from: phrase, to };
  const left = before.slice(phrase.modifiers.length);
  const following = grammar.postposesAdjectives
    ? leading(
        after,
        ({ lower }, index) =>
          !!agreeing(grammar, lower, phrase) &&
          !listedNouns(grammar, after[index + 1]?.lower ?? '').some(
            (noun) => noun.case !== 'gen' && agreeing(grammar, lower, noun),
          ),
      )
    : [];
  const edits = [...phrase.modifiers, ...following].flatMap((token) =>
    rewrite(token, changeAdjective(grammar, token.lower, change)),
  );
  const right = after.slice(following.length);
  edits.push(...changeClause(grammar, right, change));
  if (phrase.gender === to.gender && phrase.number === to.number) return edits;

  edits.push(...changePartitive(grammar, left, change), ...changePronouns(grammar, right, change));
  if (left[0] && grammar.paucal.words.test(left[0].lower)) {
    const singular: Change = { from: { ...phrase, number: 's' }, to: { ...to, number: 's' } };
    edits.push(
      ...rewrite(left[0], changeListed(grammar, grammar.irregulars, left[0].lower, singular)),
    );
  }
  if (phrase.case === 'nom') {
    // A clause in commas may part a subject from its verb.
    const closing =
      right[0]?.text === ',' ? right.findIndex(({ text }, at) => at > 0 && text === ',') : -1;
    const predicate = changePredicate(grammar, right.slice(closing + 1), change);
    const nearest = leading(
      left,
      ({ lower }) =>
        listedNouns(grammar, lower).length === 0 || verbReadings(grammar, lower).length > 0,
    );
    edits.push(...predicate, ...changePredicate(grammar, nearest, change));
  }
  return edits.filter(
    (edit, index) => edits.findIndex(({ start }) => start === edit.start) === index,
  );
}
