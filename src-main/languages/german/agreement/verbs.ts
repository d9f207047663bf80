import { textAt, type Replacement } from '../../../text/splice.ts';
import { casedFor, type Edit } from '../../edits.ts';
import type { TermPlace, WrittenVerb } from '../../language.ts';
import { capitaliseOpening, casedLike, isCapitalised } from '../../letters.ts';
import type { Paradigm } from '../../paradigm.ts';
import { PREPOSITIONS } from '../determiners.ts';
import { inflectVerb } from '../verb.ts';
import { ADJECTIVE_ENDING, isFunctionWord, isListedVerb } from '../vocabulary.ts';
import { finiteForm, separateVerb } from './clause.ts';
import { clauseAround, wordsIn, type Word } from './words.ts';

/** Rows of a verb's table. */
const [THIRD_SINGULAR, THIRD_PLURAL, INFINITIVE, PARTICIPLES] = [2, 5, 6, 7];

const AUXILIARIES = 'sein werden haben können müssen dürfen sollen wollen'.split(' ');

const cellOf = ({ table }: Paradigm, row: number, column: number): readonly string[] =>
  table.rows[row]?.cells[column] ?? [];

/** "gibt ein" as it stands at the end of a clause. */
const joined = (form: string): string =>
  form.replace(/^(\S+) (\S+)$/, '$2$1').replace(/^(\S+) (.+ .+)$/, '$2 $1');

/** The listed verbs of which the word may be a form, if it is a regular or a present one. */
export function infinitivesOf(word: string): string[] {
  const stems = [word, word.replace(/ge(?=...)|(?<=..)zu(?=...)/, '')].flatMap((form) => {
    const stem = form.replace(/(e?te[mnrs]?|e?s?t|en?)$/, '');
    return [form, stem].flatMap((each) => [
      each.replace('ä', 'a'),
      each,
      each.replace(/ie?(?=[^aeiou]+$)/, 'e'),
    ]);
  });
  const verbs = [word, ...stems.flatMap((stem) => [`${stem}en`, `${stem}n`])].filter(isListedVerb);
  return [...new Set(verbs)].filter((verb) => inflectVerb(verb).recognised.includes(word));
}

function inOtherNumber(
  { lower }: Word,
  verbs: readonly string[],
  isPlural: boolean,
): string | undefined {
  const [from, to] = isPlural ? [THIRD_SINGULAR, THIRD_PLURAL] : [THIRD_PLURAL, THIRD_SINGULAR];
  for (const verb of verbs.map((each) => inflectVerb(each))) {
    const tense = [0, 1, 3].find((column) =>
      cellOf(verb, from, column).map(joined).includes(lower),
    );
    if (tense !== undefined) return joined(cellOf(verb, to, tense)[0]!);
  }
  return undefined;
}

/** Puts the clause's finite verb into the number of its new subject. */
export function agreeingVerb(clause: readonly Word[], isPlural: boolean): Replacement[] {
  const small = clause.filter(({ isNoun }, at) => !isNoun && clause[at - 1]?.lower !== 'zu');
  const forms = (verbsOf: (word: Word) => readonly string[]): Replacement[] =>
    small.flatMap((word) => {
      const text = inOtherNumber(word, verbsOf(word), isPlural);
      return text ? [{ ...word, text: casedLike(text, word.text) }] : [];
    });
  const auxiliaries = forms(() => AUXILIARIES);
  if (auxiliaries.length === 0) {
    return forms(({ lower }) => (isFunctionWord(lower) ? [] : infinitivesOf(lower))).slice(0, 1);
  }
  // Of "geprüft werden können", at the end of a clause, the last is the finite one.
  const closesClause = auxiliaries[0]!.start >= (clause.at(-auxiliaries.length)?.start ?? 0);
  return [auxiliaries.at(closesClause ? -1 : 0)!];
}

/** The verb's form in the person and tense in which the old one is written so. */
function finiteLike(written: string, old: Paradigm, verb: Paradigm): string | undefined {
  for (const row of [THIRD_PLURAL, THIRD_SINGULAR, 0, 1]) {
    const column = old.table.columns.findIndex((_, at) =>
      cellOf(old, row, at).some((form) => form === written || joined(form) === written),
    );
    if (column >= 0) return cellOf(verb, row, column)[0];
  }
  return undefined;
}

/** The verb's participles of the kind, and with the ending, that the old one has. */
function participlesLike(written: string, old: Paradigm, verb: Paradigm): string[] {
  return cellOf(old, PARTICIPLES, 0).flatMap((form, index, all) => {
    const ending = written.slice(form.length);
    if (!written.startsWith(form) || ending.replace(ADJECTIVE_ENDING, '') !== '') return [];
    const counterpart = cellOf(verb, PARTICIPLES, 0).at(index === all.length - 1 ? -1 : 0);
    return counterpart ? [counterpart + ending] : [];
  });
}

/** The words from the verb to the end of its clause, or to an "und" that begins another. */
function restOfClause(words: readonly Word[], at: number): Word[] {
  const rest = clauseAround(words, at).filter(({ start }) => start > words[at]!.start);
  const cut = rest.findIndex(
    ({ lower }, index) => /^(und|oder)$/.test(lower) && rest[index + 1]?.isNoun === false,
  );
  return cut < 0 ? rest : rest.slice(0, cut);
}

/** A finite form in a verb's place. Its particle goes to the end of a main clause. */
function placeFinite(text: string, place: TermPlace, rest: readonly Word[], form: string): Edit[] {
  const { start, end, particle } = place;
  const put = (word: string): Replacement => ({ start, end, text: casedFor(word, text, place) });
  const [first = '', ...others] = form.split(' ');
  const trail = others.map((word) => ` ${word}`).join('');
  if (particle)
    return [[put(first), { start: particle.start - 1, end: particle.end, text: trail }]];
  const close = rest.at(-1)?.end ?? end;
  const separated = [put(first), { start: close, end: close, text: trail }];
  const isLast =
    !rest[0] || AUXILIARIES.some((each) => inflectVerb(each).forms.includes(rest[0]!.lower));
  return isLast ? [[put(joined(form))], separated] : [separated];
}

/** Another verb in the same person and tense, or as the same participle or infinitive. */
export function substituteVerb(
  text: string,
  place: TermPlace,
  olds: readonly Paradigm[],
  verb: Paradigm,
): Edit[] {
  const words = wordsIn(text);
  const at = words.findIndex(({ end }) => end > place.start);
  const written = [place, place.particle]
    .flatMap((span) => (span ? textAt(text, span).toLowerCase() : []))
    .join(' ');
  const put = (form: string, start = place.start): Edit => [
    { start, end: place.end, text: casedFor(form, text, place) },
  ];
  const [infinitive = verb.forms[0]!, withZu = `zu ${infinitive}`] = cellOf(verb, INFINITIVE, 0);
  if (words[at - 1]?.lower === 'zu') return [put(withZu, words[at - 1]!.start)];
  return olds.flatMap((old) => {
    if (cellOf(old, INFINITIVE, 0)[1] === written) return [put(withZu)];
    const finite = finiteLike(written, old, verb);
    return [
      ...(finite ? placeFinite(text, place, restOfClause(words, at), finite) : []),
      ...participlesLike(written, old, verb).map((form) => put(form)),
    ];
  });
}

/** A verb that names a button keeps its capital: "Klicken Sie auf Freigeben." */
function isLabel({ text, place, source, origin }: WrittenVerb): boolean {
  const before = /(\S+) $/.exec(text.slice(0, place.start))?.[1] ?? '';
  const hasCapital = origin.start > 0 && isCapitalised(textAt(source, origin));
  return hasCapital && before !== 'zu' && PREPOSITIONS.has(before);
}

/** The model tends to copy the infinitive that it was shown, even for "when the user starts it". */
function conjugated({ text, place, source, origin, forms }: WrittenVerb): string | undefined {
  const isThirdPerson = /^\S*[^s ]s( |$)/.test(textAt(source, origin));
  const form = isThirdPerson && finiteForm(text, place);
  return form && forms.includes(form) ? form : undefined;
}

/** Conjugates a verb that the model wrote, and separates it: "Anlegen Sie es." becomes "Legen Sie es an." */
export function repairVerb(verb: WrittenVerb): Edit[] {
  const { text, place, lemma, split, isUnfinished } = verb;
  const { start, end } = place;
  const written = textAt(text, place);
  const cased = isLabel(verb) ? capitaliseOpening(written) : written;
  const form = (!isUnfinished && cased === lemma && conjugated(verb)) || cased;
  const whole = form === written ? [] : [{ start, end, text: form }];
  const changed = text.slice(0, start) + form + text.slice(end);
  const parts = !isUnfinished && separateVerb(changed, { start, end: start + form.length }, split);
  if (!parts) return [whole];
  const at = parts.at - form.length + written.length;
  const particle = text.slice(end, at).endsWith(` ${parts.particle}`) ? '' : ` ${parts.particle}`;
  const separated = [
    { start, end, text: parts.verb },
    { start: at, end: at, text: particle },
  ];
  return [separated, whole];
}
