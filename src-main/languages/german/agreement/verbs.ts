import { textAt, type Replacement } from '../../../text/splice.ts';
import type { Edit } from '../../edits.ts';
import type { WrittenVerb } from '../../language.ts';
import { capitaliseOpening, casedLike, isCapitalised } from '../../letters.ts';
import type { Paradigm } from '../../paradigm.ts';
import { PREPOSITIONS } from '../determiners.ts';
import { inflectVerb } from '../verb.ts';
import { isFunctionWord, isListedVerb } from '../vocabulary.ts';
import { finiteForm, separateVerb } from './clause.ts';
import type { Word } from './words.ts';

/** Rows of a verb's table. */
export const ROWS = {
  firstSingular: 0,
  secondSingular: 1,
  thirdSingular: 2,
  thirdPlural: 5,
  infinitive: 6,
  participles: 7,
};

const AUXILIARIES = 'sein werden haben können müssen dürfen sollen wollen'.split(' ');

export const cellOf = ({ table }: Paradigm, row: number, column: number): readonly string[] =>
  table.rows[row]?.cells[column] ?? [];

/** "gibt ein" as it stands at the end of a clause. */
export const joined = (form: string): string =>
  form.replace(/^(\S+) (\S+)$/, '$2$1').replace(/^(\S+) (.+ .+)$/, '$2 $1');

/** The listed verbs of which the word may be a form, if it is a regular or a present one. */
export function infinitivesOf(word: string): string[] {
  const stems = [word, word.replace(/ge(?=...)|(?<=..)zu(?=...)/, '')].flatMap((form) => {
    const stem = form.replace(/(e?te[mnrs]?|e?s?t|en?)$/, '');
    return [form, stem].flatMap((each) => [
      each.replace('ä', 'a').replace(/öß$/, 'oß').replace(/nimm$/, 'nehm'),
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
  const { thirdSingular, thirdPlural } = ROWS;
  const [from, to] = isPlural ? [thirdSingular, thirdPlural] : [thirdPlural, thirdSingular];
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
    // An auxiliary that has the number already is the finite verb, and "bestellt" beside it a participle.
    const last = small.at(-1);
    if (isPlural && last && inOtherNumber(last, AUXILIARIES, false)) return [];
    return forms(({ lower }) => (isFunctionWord(lower) ? [] : infinitivesOf(lower))).slice(0, 1);
  }
  // Of "geprüft werden können", at the end of a clause, the last is the finite one.
  const closesClause = auxiliaries[0]!.start >= (clause.at(-auxiliaries.length)?.start ?? 0);
  return [auxiliaries.at(closesClause ? -1 : 0)!];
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
