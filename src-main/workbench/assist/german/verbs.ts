import { inflectVerb } from '../../../morphology/german/verb.ts';
import {
  ADJECTIVE_ENDING,
  isFunctionWord,
  isListedVerb,
} from '../../../morphology/german/vocabulary.ts';
import type { Paradigm } from '../../../morphology/paradigm.ts';
import type { Replacement } from '../../../text/splice.ts';
import type { Span } from '../../../text/segment.ts';
import { casedFor, casedLike, type Edit } from '../edits.ts';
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

export interface VerbPlace extends Span {
  readonly particle?: Span;
}

/** Another verb in the same person and tense. A particle goes to the end of a main clause. */
export function substituteVerb(
  text: string,
  place: VerbPlace,
  olds: readonly Paradigm[],
  verb: Paradigm,
): Edit[] {
  const words = wordsIn(text);
  const at = words.findIndex(({ end }) => end > place.start);
  const clause = clauseAround(words, at);
  const { particle } = place;
  const written = [place, ...(particle ? [particle] : [])]
    .map(({ start, end }) => text.slice(start, end))
    .join(' ')
    .toLowerCase();
  const dropped = particle ? [{ start: particle.start - 1, end: particle.end, text: '' }] : [];
  const put = (form: string, span: Span = place): Replacement => ({
    ...span,
    text: casedFor(form, text, place),
  });

  const [infinitive = verb.forms[0]!, withZu = `zu ${infinitive}`] = cellOf(verb, INFINITIVE, 0);
  if (words[at - 1]?.lower === 'zu')
    return [[put(withZu, { start: words[at - 1]!.start, end: place.end })]];
  const following = clause.slice(clause.indexOf(words[at]!) + 1);
  const last =
    following[
      following.findIndex(
        ({ lower }, index) => /^(und|oder)$/.test(lower) && following[index + 1]?.isNoun === false,
      ) - 1
    ] ?? clause.at(-1)!;
  const finite = (form: string): Edit[] => {
    const [first = '', ...rest] = form.split(' ');
    if (rest.length === 0) return [[put(form), ...dropped]];
    const trail = rest.join(' ');
    const parted = [
      put(first),
      particle
        ? { ...particle, text: trail }
        : { start: last.end, end: last.end, text: ` ${trail}` },
    ];
    if (particle) return [parted];
    return last.end > place.end &&
      !AUXILIARIES.some((each) => inflectVerb(each).forms.includes(following[0]!.lower))
      ? [parted]
      : [[put(joined(form))], parted];
  };

  return olds.flatMap((old): Edit[] => {
    if (cellOf(old, INFINITIVE, 0)[1] === written) return [[put(withZu)]];
    const participles = cellOf(old, PARTICIPLES, 0).flatMap((form, index, all) => {
      const ending = written.startsWith(form) ? written.slice(form.length) : '-';
      const counterpart = cellOf(verb, PARTICIPLES, 0).at(index === all.length - 1 ? -1 : 0);
      return counterpart && ending.replace(ADJECTIVE_ENDING, '') === ''
        ? [[put(counterpart + ending)]]
        : [];
    });
    const persons = [THIRD_PLURAL, THIRD_SINGULAR, 0, 1].flatMap((row) =>
      old.table.columns.flatMap((_, column) => {
        const holds = cellOf(old, row, column).some(
          (form) => form === written || joined(form) === written,
        );
        return holds ? cellOf(verb, row, column).slice(0, 1) : [];
      }),
    );
    return [...persons.slice(0, 1).flatMap(finite), ...participles];
  });
}
