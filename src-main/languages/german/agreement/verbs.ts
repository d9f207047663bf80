/** A German verb's forms, and its agreement with its subject. */
import type { Replacement } from '../../../text/splice.ts';
import { casedLike } from '../../letters.ts';
import type { Paradigm } from '../../paradigm.ts';
import { inflectVerb } from '../verb.ts';
import { isFunctionWord, isListedVerb } from '../vocabulary.ts';
import { isAuxiliary } from './clause.ts';
import { isAdjective, type Word } from './words.ts';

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

/** "gibt ein" as it stands at the end of a clause. The words that `lemma` writes apart stay so: "neu lädt". */
export function joined(form: string, lemma = ''): string {
  const [verb, ...trail] = form.split(' ');
  const apart = lemma.split(' ').slice(0, -1);
  return trail.map((word) => (apart.includes(word) ? `${word} ` : word)).join('') + verb;
}

/** The forms of a verb's usual reading: "zu übersetzen", though a ferry's verb has "überzusetzen". */
export function usualForms(
  verb: Paradigm,
): Record<'withZu' | 'past' | 'present', string> & { separates: boolean } {
  const [infinitive = verb.forms[0]!, joinedZu] = cellOf(verb, ROWS.infinitive, 0);
  const participles = cellOf(verb, ROWS.participles, 0);
  const separates = cellOf(verb, ROWS.thirdSingular, 0)[0]?.includes(' ') ?? false;
  return {
    separates,
    withZu: (separates && joinedZu) || `zu ${infinitive}`,
    past: participles[0] ?? infinitive,
    present: participles.find((form) => /[elr]nd$/.test(form)) ?? infinitive,
  };
}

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
      cellOf(verb, from, column).some((form) => joined(form) === lower),
    );
    if (tense !== undefined) return joined(cellOf(verb, to, tense)[0]!);
  }
  return undefined;
}

/** Puts the finite verb of a clause with one predicate into the number of its new subject. */
export function agreeingVerb(clause: readonly Word[], isPlural: boolean): Replacement[] {
  const isCommand = (at: number): boolean =>
    clause[at + 1]?.text === 'Sie' && /^(und|oder)?$/.test(clause[at - 1]?.lower ?? '');
  const small = clause.filter(
    ({ isNoun }, at) => !isNoun && clause[at - 1]?.lower !== 'zu' && !isCommand(at),
  );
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

/**
 * Divides a clause where a further finite verb shares its subject: "ist voll | und muss geleert werden".
 * In "wird geprüft und ersetzt" the second verb shares the auxiliary too.
 */
export function predicatesOf(clause: readonly Word[]): (readonly Word[])[] {
  const joint = clause.findIndex(({ lower }, at) => {
    const [verb, next] = clause.slice(at + 1);
    if (at === 0 || !/^(und|oder|aber|sondern)$/.test(lower) || !verb || verb.isNoun) return false;
    if (next && /^(Sie|wir|ich|du|er|es|man)$/.test(next.text)) return false;
    if (next && isAuxiliary(next.lower)) return false;
    if (isAuxiliary(verb.lower)) return true;
    const hasAuxiliary = clause.slice(0, at).some((word) => isAuxiliary(word.lower));
    const isVerb =
      !isFunctionWord(verb.lower) && !isAdjective(verb) && infinitivesOf(verb.lower).length > 0;
    return isVerb && (!hasAuxiliary || (!!next && !/^(und|oder)$/.test(next.lower)));
  });
  return joint < 0 ? [clause] : [clause.slice(0, joint), ...predicatesOf(clause.slice(joint + 1))];
}

/** Puts each finite verb of the clause into the number of its new subject. */
export const agreeingVerbs = (clause: readonly Word[], isPlural: boolean): Replacement[] =>
  predicatesOf(clause).flatMap((predicate) => agreeingVerb(predicate, isPlural));
