/** The paradigms of Polish and Russian terms. */
import { formsOf, type Lexeme } from '../inflection-classes.ts';
import { phraseForms, tableOf, type Layout } from '../lexemes.ts';
import { hasInnerCapital } from '../letters.ts';
import { buildParadigm, tableForms } from '../paradigm.ts';
import type { Gender, Grammar, Paradigm } from '../paradigm.ts';
import { CASE_LABELS, CASES, isNoun, isVerb } from './grammar.ts';
import type { Case, Features, SlavicGrammar } from './grammar.ts';
import { allFormsOf, partnersOf, verbsFor } from './verbs.ts';
import { adjectivesFor, agreeing, agreeingForm, isAdverb, isFunctionWord } from './words.ts';
import { lastPart, listedNouns, nounReadings, readingsOf, type NounReading } from './words.ts';

const NOUN: Layout = {
  columns: ['Singular', 'Plural'],
  rows: CASES.map((each) => [CASE_LABELS[each], `${each}.s`, `${each}.p`]),
};

const ADJECTIVE: Layout = {
  columns: ['Masculine', 'Feminine', 'Neuter', 'Plural'],
  rows: CASES.map((each) => [CASE_LABELS[each], ...[...'mfnp'].map((x) => `${each}.${x}`)]),
};

const VERB: Layout = {
  columns: NOUN.columns,
  rows: [
    ['Infinitive', 'inf', ''],
    ['1st person', 'pres.1s', 'pres.1p'],
    ['2nd person', 'pres.2s', 'pres.2p'],
    ['3rd person', 'pres.3s', 'pres.3p'],
    ['Imperative', 'imp.2s', 'imp.2p'],
    ['Past, masculine', 'past.m', 'past.v'],
    ['Past, feminine', 'past.f', 'past.p'],
    ['Past, neuter', 'past.n', ''],
    ['Passive participle', 'passive', ''],
    ['Gerund', 'gerund', ''],
  ],
};

const GENDERS: Record<string, Gender> = {
  m: 'masculine',
  a: 'masculine',
  p: 'masculine',
  f: 'feminine',
  b: 'feminine',
  n: 'neuter',
};

type FormsIn = (cell: string) => readonly string[] | undefined;

/** A lexeme's forms for a word of a term, of which it may be the last part. */
function formsFor(grammar: SlavicGrammar, word: string, { cells }: Lexeme): FormsIn {
  const part = lastPart(word);
  const front = word.slice(0, -part.length);
  return (cell) => cells[cell]?.map((form) => front + (grammar.respell?.(form, part) ?? form));
}

/** The head of a noun term, in each nominative reading that its adjectives allow, the likeliest first. */
function findHead(
  grammar: SlavicGrammar,
  written: readonly string[],
  gender: Gender | undefined,
): { head: number; readings: NounReading[] } | undefined {
  const words = written.map((word) => word.toLowerCase());
  const isCode = (index: number): boolean =>
    hasInnerCapital(lastPart(written[index]!)) || !/\p{L}{2}$/u.test(words[index]!);
  const nominatives = (index: number): NounReading[] =>
    isCode(index) ? [] : nounReadings(grammar, words[index]!).filter((x) => x.case === 'nom');
  const modifies = (index: number, noun: Features): boolean =>
    agreeing(grammar, words[index]!, noun) !== undefined;
  const mayLead = (index: number): boolean =>
    isCode(index) ||
    adjectivesFor(grammar, words[index]!).length > 0 ||
    (index > 0 && grammar.coordinators.has(words[index]!)) ||
    (isAdverb(grammar, words[index]!) && adjectivesFor(grammar, words[index + 1] ?? '').length > 0);

  // The head is the last word that the words before it can modify: "учетная" in "учетная запись" is a noun too.
  let last = 0;
  while (last < words.length - 1 && mayLead(last)) last++;
  for (let head = last; head >= 0; head--) {
    const adjectives = words
      .keys()
      .take(head)
      .filter((at) => adjectivesFor(grammar, words[at]!).length > 0)
      .toArray();
    const readings = nominatives(head).filter((noun) =>
      adjectives.every((at) => modifies(at, noun)),
    );
    if (readings.length === 0) continue;
    const costOf = (noun: NounReading): number =>
      (gender && GENDERS[noun.gender] !== gender ? 8 : 0) +
      (noun.number === 'p' && noun.lexeme.cells['nom.s'] ? 4 : 0) +
      (head + 1 < words.length && modifies(head + 1, noun) ? 0 : 2) +
      // Most terms name things, and a guess is already in order.
      (noun.lexeme.origin === 'lexicon' ? ({ a: 1, b: 1, p: 0.5 }[noun.gender] ?? 0) : 0);
    return { head, readings: readings.sort((a, b) => costOf(a) - costOf(b)) };
  }
  return undefined;
}

/** The forms of a noun term in one reading of its head. */
function nounForms(
  grammar: SlavicGrammar,
  written: readonly string[],
  head: number,
  noun: NounReading,
): Map<number, FormsIn> {
  const words = written.map((word) => word.toLowerCase());
  const inflected = new Map([[head, formsFor(grammar, words[head]!, noun.lexeme)]]);
  const addAdjective = (index: number): boolean => {
    const adjective = agreeing(grammar, words[index] ?? '', noun);
    if (!adjective) return false;
    inflected.set(index, (cell) => {
      const [ofCase, number] = cell.split('.') as [Case, 's' | 'p'];
      const inCase = CASES.includes(ofCase) ? ofCase : 'nom';
      const form = agreeingForm(grammar, adjective, { ...noun, case: inCase, number });
      return form ? [form] : [];
    });
    return true;
  };
  for (let index = 0; index < head; index++) addAdjective(index);
  // "Правила дорожного движения" has no adjective after its head, and "zawór kulowy" has.
  const isAttribute = (index: number): boolean =>
    (grammar.postposesAdjectives || index === words.length - 1) &&
    !listedNouns(grammar, words[index] ?? '').some(
      (x) => x.case === 'gen' && !grammar.adjectival.test(x.lexeme.lemma),
    );
  let next = head + 1;
  while (isAttribute(next) && addAdjective(next)) next++;
  const conjunct =
    grammar.coordinators.has(words[next] ?? '') &&
    listedNouns(grammar, words[next + 1] ?? '').find((x) => x.case === 'nom');
  if (conjunct) {
    const formsIn = formsFor(grammar, words[next + 1]!, conjunct.lexeme);
    inflected.set(next + 1, (cell) =>
      formsIn(conjunct.number === noun.number ? cell : cell.slice(0, -1) + conjunct.number),
    );
  }
  return inflected;
}

/** The term with its last word, a genitive, in the other number: "типы документов" for "тип документа". */
function withOtherAttribute(
  grammar: SlavicGrammar,
  words: readonly string[],
  head: number,
): string[][] {
  const last = words.at(-1)!.toLowerCase();
  const genitive =
    words.length === head + 2 && listedNouns(grammar, last).find((x) => x.case === 'gen');
  if (!genitive) return [];
  const other = formsFor(
    grammar,
    last,
    genitive.lexeme,
  )(genitive.number === 's' ? 'gen.p' : 'gen.s');
  return (other ?? []).slice(0, 1).map((form) => words.with(-1, form));
}

const MOST_READINGS = 4;

function nounParadigm(
  grammar: SlavicGrammar,
  words: readonly string[],
  { gender, partOfSpeech }: Grammar,
): Paradigm | undefined {
  const { head = 0, readings = [] } = findHead(grammar, words, gender) ?? {};
  const [noun] = readings;
  if (!noun) return undefined;
  const inflected = nounForms(grammar, words, head, noun);
  // A term in the plural stays in it, and a name in the singular.
  const lacking = noun.number === 'p' ? '.s' : partOfSpeech === 'name' ? '.p' : undefined;
  const table = tableOf(NOUN, (cell) =>
    lacking && cell.endsWith(lacking) ? [] : phraseForms(words, inflected, cell),
  );
  const rare = readings.slice(0, MOST_READINGS).flatMap((reading) => {
    const own = nounForms(grammar, words, head, reading);
    const cells = Object.keys(reading.lexeme.cells);
    return [
      words,
      ...(own.has(words.length - 1) ? [] : withOtherAttribute(grammar, words, head)),
    ].flatMap((each) => cells.flatMap((cell) => phraseForms(each, own, cell)));
  });
  return buildParadigm(words.join(' '), {
    origin: noun.lexeme.origin,
    partOfSpeech: partOfSpeech === 'name' ? 'name' : 'noun',
    gender: GENDERS[noun.gender],
    table,
    rare,
  });
}

function adjectiveParadigm(grammar: SlavicGrammar, words: readonly string[]): Paradigm | undefined {
  const head = words.length > 1 && isAdverb(grammar, words[0]!.toLowerCase()) ? 1 : 0;
  const word = words[head]!.toLowerCase();
  const lemma = adjectivesFor(grammar, word)[0]?.lemma ?? word;
  const declension = grammar.adjectives.decline(lemma);
  if (!declension) return undefined;
  const phrases = (forms: readonly (string | undefined)[]): string[] =>
    forms.flatMap((form) => phraseForms(words, new Map([[head, () => (form ? [form] : [])]]), ''));
  const readings = readingsOf(grammar, lemma).filter(({ lexeme }) => !isNoun(lexeme));
  // A participle has the short forms of its verb.
  const others = readings.flatMap(({ lexeme }) =>
    isVerb(lexeme)
      ? [...'mfnp'].flatMap((column) => lexeme.cells[`short.${column}`] ?? [])
      : formsOf(lexeme),
  );
  const compared = readings
    .flatMap(({ lexeme }) => lexeme.cells.com ?? [])
    .flatMap((each) => Object.values(grammar.adjectives.decline(each) ?? {}));
  const superlatives = grammar.virile ? compared.map((form) => `naj${form}`) : [];
  const table = tableOf(ADJECTIVE, (cell) =>
    phrases([declension[cell], cell === 'nom.p' ? declension['nom.v'] : undefined]),
  );
  return buildParadigm(words.join(' '), {
    origin: readings.length > 0 ? 'lexicon' : 'rule',
    partOfSpeech: 'adjective',
    table,
    rare: phrases([...others, ...compared, ...superlatives]),
  });
}

function verbParadigm(grammar: SlavicGrammar, written: readonly string[]): Paradigm | undefined {
  // The reflexive pronoun moves about the clause, so it is left to the writer.
  const words = written.filter((word, index) => index !== 1 || !grammar.reflexive?.test(word));
  const verbs = verbsFor(grammar, words[0]!.toLowerCase());
  const [verb] = verbs;
  if (!verb) return undefined;
  const phrases = (forms: readonly string[] = []): string[] =>
    forms.flatMap((form) => phraseForms(words, new Map([[0, () => [form]]]), ''));
  const table = tableOf(VERB, (cell) => phrases(verb.cells[cell]));
  const all = [...verbs, ...partnersOf(grammar, verb)].flatMap((each) => allFormsOf(grammar, each));
  return buildParadigm(written.join(' '), {
    origin: verb.origin,
    partOfSpeech: 'verb',
    table,
    forms: tableForms(table),
    rare: phrases([...new Set(all)]),
  });
}

/** The parts of speech that a term may have, by its first word, the likeliest first. */
function partsOfSpeech(grammar: SlavicGrammar, words: readonly string[]): string[] {
  const first = words[0]!.toLowerCase();
  const readings = readingsOf(grammar, first);
  const mayBeNoun = readings.some(({ cell }) => cell.startsWith('nom'));
  const isAdjective = adjectivesFor(grammar, first).length > 0;
  const isInfinitive = (
    readings.length > 0 ? readings.map((x) => x.lexeme) : grammar.classes.guess(first).slice(0, 1)
  ).some((lexeme) => isVerb(lexeme) && lexeme.lemma === grammar.normalise(first));
  if (isInfinitive) return mayBeNoun ? ['noun', 'verb'] : ['verb'];
  if (words.length > 1) {
    if (isFunctionWord(grammar, first)) return [];
    return mayBeNoun || isAdjective || readings.length === 0 || isAdverb(grammar, first)
      ? ['noun', 'adjective']
      : [];
  }
  if (!isAdjective)
    return mayBeNoun || readings.length === 0 || readings.some((x) => x.cell === 'noun')
      ? ['noun']
      : [];
  const isCited = adjectivesFor(grammar, first).some(({ lemma }) => lemma === first);
  return isCited ? ['adjective', 'noun'] : ['noun', 'adjective'];
}

/** Without a stated part of speech, a term is offered as the likeliest, and recognised as any that it may have. */
export function inflectSlavic(
  grammar: SlavicGrammar,
  words: string[],
  stated: Grammar,
): Paradigm | undefined {
  if (/[.!?:]$/.test(words.at(-1)!)) return undefined;
  const { partOfSpeech = 'other', gender } = stated;
  const parts =
    partOfSpeech !== 'other' ? [partOfSpeech] : gender ? ['noun'] : partsOfSpeech(grammar, words);
  const paradigms: Paradigm[] = [];
  for (const part of parts) {
    if (part === 'adjective' && words.length > 1 && paradigms.length > 0) break;
    const paradigm =
      part === 'verb'
        ? verbParadigm(grammar, words)
        : part === 'adjective'
          ? adjectiveParadigm(grammar, words)
          : nounParadigm(grammar, words, stated);
    if (paradigm) paradigms.push(paradigm);
  }
  // An infinitive is a verb, whatever a glossary calls it.
  if (paradigms.length === 0 && partsOfSpeech(grammar, words)[0] === 'verb')
    return verbParadigm(grammar, words);
  const rare = paradigms.flatMap(({ recognised }) => recognised);
  return paradigms[0] && buildParadigm(words.join(' '), { ...paradigms[0], rare });
}
