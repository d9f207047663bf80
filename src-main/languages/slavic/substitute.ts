/** Puts a term in place of other words, in their case and number or their verb form. */
import { closest } from 'fastest-levenshtein';
import type { Replacement } from '../../text/splice.ts';
import { casedFor, type Edit } from '../edits.ts';
import type { Inflect } from '../inflection.ts';
import type { Substitution } from '../language.ts';
import { capitalise, isCapitalised } from '../letters.ts';
import {
  isWord,
  leading,
  neighboursOf,
  rewrite,
  type Neighbours,
  type Token,
} from '../neighbours.ts';
import type { InflectedTerm, Paradigm } from '../paradigm.ts';
import { substituteWord } from '../substitution.ts';
import { agree, changeAdjective } from './agreement.ts';
import { headOf, readPhrase } from './cases.ts';
import {
  CASE_LABELS,
  cellOf,
  isVerb,
  type Case,
  type Features,
  type SlavicGrammar,
} from './grammar.ts';
import { nounPlace } from './places.ts';
import { isPerfective, partnersOf, verbsFor } from './verbs.ts';
import {
  adjectivesFor,
  agreeing,
  agreeingForm,
  governedBy,
  lastPart,
  listedNouns,
} from './words.ts';
import { PARTICIPLE, readingsOf, verbReadings } from './words.ts';

interface Job extends Substitution, Neighbours {
  readonly grammar: SlavicGrammar;
  /** The term's paradigm, whatever forms the user has given it. */
  readonly paradigm: Paradigm;
}

/** The most readings of the old words for which a repair is offered, and how far behind the best they may be. */
const MOST_READINGS = 3;
const MARGIN = 3;

/** A derived form, or the most similar one of the user's that has replaced it. */
function allowed(form: string, { forms, rare = [] }: InflectedTerm, derived: Paradigm): string {
  if (forms.includes(form) || rare.includes(form)) return form;
  const own = forms.filter((each) => !derived.forms.includes(each));
  return closest(form, own.length > 0 ? own : forms);
}

/** Writes the form in the place, with a label's capital, and mends the preposition before it. */
function write(job: Job, form: string, others: readonly Replacement[] = []): Edit {
  const { grammar, text, place, before, within } = job;
  const isLabel =
    before.length > 0 &&
    /^\p{Lu}\p{Ll}/u.test(within[0]?.text ?? '') &&
    !isCapitalised(job.former?.text ?? '');
  const written =
    isLabel && !/^\S+\p{Lu}/u.test(form) ? capitalise(form) : casedFor(form, text, place);
  const [previous] = before;
  const isPreposition = previous && governedBy(grammar, previous.lower).length > 0;
  return [
    ...others,
    ...(isPreposition
      ? rewrite(previous, grammar.euphony(previous.lower, form.toLowerCase()))
      : []),
    { start: place.start, end: place.end, text: written },
  ].sort((a, b) => a.start - b.start);
}

const formsAt = ({ table }: Paradigm, ofCase: Case, number: 's' | 'p'): readonly string[] =>
  table.rows.find(({ label }) => label === CASE_LABELS[ofCase])?.cells[number === 's' ? 0 : 1] ??
  [];

/** The noun term in a case, and in the other number if it lacks this one. */
function nounIn(
  { grammar, paradigm, term }: Job,
  ofCase: Case,
  wanted: 's' | 'p',
): Features & { form: string } {
  const number = formsAt(paradigm, ofCase, wanted).length > 0 ? wanted : wanted === 's' ? 'p' : 's';
  const isAnimateIn = (each: 's' | 'p'): boolean =>
    !formsAt(paradigm, 'nom', each).includes(
      formsAt(paradigm, 'acc', each)[0] ?? paradigm.forms[0]!,
    ) && formsAt(paradigm, 'nom', each).length > 0;
  const genders = {
    masculine: isAnimateIn('p') ? (grammar.animate[0] ?? 'a') : isAnimateIn('s') ? 'a' : 'm',
    feminine: isAnimateIn('p') ? 'b' : 'f',
    neuter: 'n',
  };
  const form = allowed(formsAt(paradigm, ofCase, number)[0] ?? term.text, term, paradigm);
  return {
    case: ofCase,
    number,
    gender: genders[term.gender ?? paradigm.gender ?? 'masculine'],
    form,
  };
}

function nounForNoun(job: Job): Edit[] {
  const { grammar, former, isPlural } = job;
  const phrases = readPhrase(grammar, job, { formerForms: former?.forms, isPlural });
  return phrases
    .filter(({ score }) => score > phrases[0]!.score - MARGIN)
    .filter((phrase, at, all) => all.findIndex((x) => cellOf(x) === cellOf(phrase)) === at)
    .slice(0, MOST_READINGS)
    .map((phrase) => {
      const noun = nounIn(
        job,
        phrase.case,
        phrase.isPluralOnly && isPlural === false ? 's' : phrase.number,
      );
      return write(job, noun.form, agree(grammar, job, phrase, noun));
    });
}

/** The noun phrase that begins with these tokens, if it can be in a case: its words, and their features. */
function phraseAt(grammar: SlavicGrammar, tokens: readonly Token[], ofCase?: Case) {
  const words = leading(tokens, isWord).slice(0, 4);
  const head = headOf(grammar, words);
  const modifiers = words.slice(0, head ? words.indexOf(head) : 0);
  const noun = listedNouns(grammar, head?.lower ?? '').find(
    (each) =>
      (ofCase ?? each.case) === each.case &&
      modifiers.every(
        ({ lower }) => agreeing(grammar, lower, each) || adjectivesFor(grammar, lower).length === 0,
      ),
  );
  return head && noun && { head, modifiers, noun };
}

/** Puts the noun phrase after the place into another case: a verb's object is a noun's genitive. */
function changeObject({ grammar, after }: Job, from: Case, to: Case): Replacement[] {
  const phrase = phraseAt(grammar, after, from);
  if (!phrase) return [];
  const { head, modifiers, noun } = phrase;
  if (isCapitalised(head.text)) return [];
  const change = { from: noun, to: { ...noun, case: to } };
  const form = noun.lexeme.cells[cellOf(change.to)]?.[0];
  const following = grammar.postposesAdjectives
    ? after.slice(modifiers.length + 1, modifiers.length + 2)
    : [];
  return [
    ...[...modifiers, ...following].flatMap((token) =>
      rewrite(token, changeAdjective(grammar, token.lower, change)),
    ),
    ...rewrite(head, form && head.lower.slice(0, -lastPart(head.lower).length) + form),
  ];
}

/** "Выходной столбец" becomes "столбец вывода". */
function nounForAdjective(job: Job): Edit[] {
  const { grammar, text, place, within, after, isPlural } = job;
  const phrase = phraseAt(grammar, [...within, ...after]);
  if (!phrase || phrase.head.start < place.end || !after[0]) return [];
  const { form } = nounIn(job, 'gen', isPlural ? 'p' : 's');
  const rest = text.slice(after[0].start, phrase.head.end);
  const words = isCapitalised(within[0]!.text) ? capitalise(rest) : rest;
  return [
    write({ ...job, place: { start: place.start, end: phrase.head.end } }, `${words} ${form}`),
  ];
}

/** The forms of a verb in the cell that a written word has, in that word's aspect where it has one. */
function conjugateLike(
  grammar: SlavicGrammar,
  word: string,
  infinitive: string,
  opens: boolean,
): string[] {
  const verbs = verbsFor(grammar, infinitive);
  const declined = adjectivesFor(grammar, word).flatMap(({ lemma, declension }) => {
    const slot = Object.keys(declension).find((cell) => declension[cell] === word)!;
    return readingsOf(grammar, lemma).flatMap((reading) =>
      PARTICIPLE.test(reading.cell) ? { ...reading, slot } : [],
    );
  });
  const listed = [...verbReadings(grammar, word), ...declined];
  const readings: ((typeof listed)[number] & { slot?: string })[] =
    listed.length > 0
      ? listed
      : grammar.classes
          .analyseUnknown(grammar.normalise(word))
          .filter(({ lexeme }) => isVerb(lexeme));
  // "Установите" is an imperative before it is a future.
  const rank = (cell: string): number =>
    cell.startsWith('imp') ? (opens || cell.endsWith('p') ? 0 : 2) : 1;
  return readings
    .toSorted((a, b) => rank(a.cell) - rank(b.cell))
    .flatMap(({ lexeme, cell, slot }) => {
      const isPassive =
        !!grammar.makeReflexive && lexeme.lemma.endsWith('ся') && !infinitive.endsWith('ся');
      const all = [...verbs, ...verbs.flatMap((verb) => partnersOf(grammar, verb))].filter(
        ({ cells }) => cells[cell],
      );
      // An imperfective infinitive or imperative fits wherever a perfective one does.
      const keepsAspect = /^(inf|imp\.)/.test(cell) && isPerfective(lexeme);
      const verb =
        all.find((each) => keepsAspect || isPerfective(each) === isPerfective(lexeme)) ?? all[0];
      const form = verb?.cells[cell]![0];
      if (!form) return [];
      if (slot) return grammar.adjectives.decline(form)?.[slot] ?? [];
      return isPassive ? grammar.makeReflexive!(form) : form;
    });
}

const opensClause = ({ before }: Job): boolean => !isWord(before[0]);

/** "Проверить статус" becomes "Проверка статуса" as a title, and else "выполнить проверку статуса". */
function nounForVerb(job: Job): Edit[] {
  const { grammar, within, before } = job;
  const word = within[0]!.lower;
  const [reading] = verbReadings(grammar, word);
  const object = changeObject(job, 'acc', 'gen');
  const isTitle =
    reading?.cell === 'inf' && (before.length === 0 || isCapitalised(within[0]!.text));
  if (isTitle) return [write(job, nounIn(job, 'nom', 's').form, object)];
  const isPassive = /^short|ся$/.test(`${reading?.cell} ${word}`);
  const [verb] = isPassive ? [] : conjugateLike(grammar, word, grammar.lightVerb, opensClause(job));
  return verb ? [write(job, `${verb} ${nounIn(job, 'acc', 's').form}`, object)] : [];
}

/** A title takes the infinitive. Within a sentence it is the verbal noun, a clause, or the name of a command. */
function verbForNoun(job: Job): Edit[] {
  const { grammar, term, place, before, within } = job;
  const asInfinitive = (): Replacement[] => changeObject(job, 'gen', 'acc');
  if (before.length === 0 || isCapitalised(within[0]!.text))
    return [write(job, term.text, asInfinitive())];
  const [infinitive = '', ...rest] = term.text.split(' ');
  const lemma = verbsFor(grammar, infinitive)[0]?.cells.noun?.[0] ?? '';
  const [phrase] = readPhrase(grammar, job, { isPlural: job.isPlural });
  const noun = grammar.classes.guess(lemma).find(({ kind }) => kind === 'noun:n');
  const form = phrase && noun?.cells[`${phrase.case}.s`]?.[0];
  if (form) {
    const others = agree(grammar, job, phrase, { ...phrase, number: 's', gender: 'n' });
    return [write(job, [form, ...rest].join(' '), others)];
  }
  const conjunction = grammar.beforeInfinitive?.[before[0]!.lower];
  if (!conjunction) return [write(job, capitalise(term.text))];
  const written = { start: place.start, end: place.end, text: term.text };
  return [[...rewrite(before[0]!, conjunction), written, ...asInfinitive()]];
}

function verbFor(job: Job): Edit[] {
  const { grammar, term, within, before, after } = job;
  const [infinitive = '', ...rest] = term.text.split(' ');
  const word = within.find(({ lower }) => verbReadings(grammar, lower).length > 0) ?? within[0]!;
  const isNoun =
    verbReadings(grammar, word.lower).length === 0 &&
    listedNouns(grammar, word.lower).length > 0 &&
    adjectivesFor(grammar, word.lower).length === 0;
  const forms = isNoun
    ? []
    : conjugateLike(grammar, word.lower, infinitive.toLowerCase(), opensClause(job));
  if (forms.length === 0) return isNoun ? verbForNoun(job) : [];

  // The reflexive pronoun stays where it is, comes with the term, or goes with the old verb.
  const isPronoun = (text: string): boolean => grammar.reflexive?.test(text) ?? false;
  const pronoun = [after[0], ...leading(before, isWord).slice(0, 3)].find(
    (x) => x && isPronoun(x.lower),
  );
  const isStale = pronoun && !rest.some(isPronoun) && job.former?.text.split(' ').some(isPronoun);
  const removal = isStale ? [{ start: pronoun.start - 1, end: pronoun.end, text: '' }] : [];
  const words = rest.filter((each) => !pronoun || !isPronoun(each));
  return [...new Set(forms)]
    .slice(0, MOST_READINGS)
    .map((form) => write(job, [form, ...words].join(' '), removal));
}

function adjectiveFor(job: Job): Edit[] {
  const { grammar, term, within, before, after } = job;
  const words = term.text.toLowerCase().split(' ');
  const at = words.findIndex((word) => grammar.adjectives.lemmasOf(word).length > 0);
  const lemma = adjectivesFor(grammar, words[at] ?? '')[0]?.lemma ?? words[at] ?? '';
  const declension = grammar.adjectives.decline(lemma);
  const word = within.at(-1)!.lower;
  if (!declension) return [];
  const nouns = [after[0], after[1], before[0]].flatMap((token) =>
    listedNouns(grammar, token?.lower ?? ''),
  );
  const byNoun = nouns
    .filter((noun) => agreeing(grammar, word, noun))
    .map((noun) => agreeingForm(grammar, { lemma, declension }, noun));
  const byEnding = adjectivesFor(grammar, word).flatMap((old) =>
    Object.keys(old.declension).flatMap((cell) =>
      old.declension[cell] === word ? declension[cell] : [],
    ),
  );
  const short = readingsOf(grammar, word)
    .filter(({ cell }) => /^short\.[mfnp]$/.test(cell))
    .map(
      ({ cell }) =>
        readingsOf(grammar, lemma).find(({ lexeme }) => lexeme.cells[cell])?.lexeme.cells[
          cell
        ]![0] ?? declension[`nom.${cell.at(-1)}`],
    );
  const forms = new Set([...byNoun, ...byEnding, ...short].filter((form) => form !== undefined));
  return [...forms]
    .slice(0, MOST_READINGS)
    .map((form) => write(job, words.with(at, form).join(' ')));
}

function nounFor(job: Job): Edit[] {
  const { grammar, within } = job;
  const first = within[0]!.lower;
  const isNoun = listedNouns(grammar, first).some(({ lexeme }) => lexeme.origin === 'lexicon');
  const isAdjective = within.every(({ lower }) => adjectivesFor(grammar, lower).length > 0);
  const isVerbForm =
    !isNoun && verbReadings(grammar, first).some(({ lexeme }) => lexeme.origin === 'lexicon');
  const recast = isAdjective ? nounForAdjective(job) : isVerbForm ? nounForVerb(job) : [];
  return recast.length > 0 ? recast : nounForNoun(job);
}

export function substituteSlavic(
  grammar: SlavicGrammar,
  inflect: Inflect,
  substitution: Substitution,
): Edit[] {
  const { text, term } = substitution;
  const partOfSpeech = term.partOfSpeech === 'other' ? undefined : term.partOfSpeech;
  const paradigm = inflect(term.text, { partOfSpeech, gender: term.gender });
  const place =
    paradigm.partOfSpeech === 'noun' ? nounPlace(grammar, substitution) : substitution.place;
  const job = { ...substitution, place, ...neighboursOf(text, place), grammar, paradigm };
  const repair = { noun: nounFor, name: nounFor, verb: verbFor, adjective: adjectiveFor }[
    paradigm.partOfSpeech as string
  ];
  const edits = job.within.length > 0 && paradigm.origin !== 'invariant' ? repair?.(job) : [];
  return edits?.length ? edits : substituteWord(substitution, inflect, [term.forms[0]!]);
}
