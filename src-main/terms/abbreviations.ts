import { isAllCapitals } from '../languages/letters.ts';
import type { Term } from './concept.ts';

/** ECB, GmbH, approx., Lkw */
const hasShortShape = (text: string): boolean =>
  text.length <= 10 &&
  /^\S*\p{Lu}[\p{Ll}.&\d]{0,3}\p{Lu}\S{0,7}$|\p{L}\.$|^[b-df-hj-np-tv-xz]{2,4}$/u.test(
    text.replace(/^\p{Lu}(?=\p{Ll}+$)/u, (first) => first.toLowerCase()),
  ) &&
  !/-\p{L}\p{Ll}{2}/u.test(text);

/** The full form and the abbreviation of "European Central Bank (ECB)". */
export function splitAbbreviated(text: string): [full: string, short: string] | undefined {
  const [, full, short] = (text.endsWith(')') && /^(.*\p{L}) \(([^()]+)\)$/u.exec(text)) || [];
  // A field in brackets, as in "mouse (IT)", does not begin as its term does.
  const isInitial = full?.split(/[ -]/).some((word) => word[0]?.toUpperCase() === short![0]);
  return isInitial && hasShortShape(short!) && !short!.endsWith('.') ? [full!, short!] : undefined;
}

/** Whether a term is an abbreviation, by its stated type or by its shape beside its synonyms. */
function isAbbreviation({ text, extra }: Term, synonyms: readonly Term[]): boolean {
  const type = extra?.find(({ name }) => name === 'termType')?.value ?? '';
  if (/abbrev|acronym|initialism|full/i.test(type)) return !/full/i.test(type);
  // In a glossary that is typed in capitals, only a short word stands out.
  const isInCapitals = synonyms.length > 1 && synonyms.every((each) => isAllCapitals(each.text));
  return hasShortShape(text) && (!isInCapitals || text.length < 4);
}

const parted = (terms: readonly Term[]): Term[] =>
  terms.flatMap(
    (term) =>
      splitAbbreviated(term.text)?.map((text) => ({
        ...term,
        text,
        forms: undefined,
        extra: undefined,
      })) ?? term,
  );

/**
 * The targets for a source term as it is `written`: abbreviations for an abbreviation, full forms
 * for a full form, and both for both. All of them serve where none is alike. Where the source's language has only
 * one kind, all serve too, and those that are alike come first.
 */
export function likeForLike(
  source: Term,
  written: string,
  synonyms: readonly Term[],
  targets: readonly Term[],
): readonly Term[] {
  const pair = splitAbbreviated(source.text);
  const sources = parted(synonyms);
  const hasBoth = new Set(sources.map((term) => isAbbreviation(term, sources))).size > 1;
  const isShort = pair ? written.length <= pair[1].length + 1 : isAbbreviation(source, sources);
  const choices = parted(targets);
  const short = choices.find((term) => isAbbreviation(term, choices));
  const alike = choices.filter((term) => isAbbreviation(term, choices) === isShort);
  if (pair && short && written.includes('(') && alike.length > 0)
    return alike.map((term) => ({
      ...term,
      text: `${term.text} (${short.text})`,
      forms: undefined,
    }));
  return hasBoth && alike.length > 0 ? alike : [...new Set([...alike, ...choices])];
}
