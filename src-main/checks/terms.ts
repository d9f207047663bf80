import { inflect, type ParadigmTable } from '../morphology/inflect.ts';
import { locateTerms } from '../terms/locate.ts';
import type { InflectedTerm, TermOccurrence } from '../terms/occurrence.ts';
import { overlaps, type Span } from '../text/segment.ts';
import { spanOf, splice } from '../text/splice.ts';
import type { Fault } from './fault.ts';
import type { CheckInput } from './finding.ts';

const isUpper = (text: string): boolean => text !== text.toLowerCase();

/** The form with the capitals of the word that it replaces. */
function casedLike(form: string, old: string): string {
  if (old.length > 3 && old === old.toUpperCase() && isUpper(old)) return form.toUpperCase();
  return isUpper(old.charAt(0)) ? form.charAt(0).toUpperCase() + form.slice(1) : form;
}

const isWholeWord = (text: string, { start, end }: Span): boolean =>
  !/\p{L}/u.test(text.charAt(start - 1) + text.charAt(end));

const isSameWord = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** The cells of a paradigm's column, from the first row down. */
function columnOf({ columns, rows }: ParadigmTable, name: string): (readonly string[])[] {
  return columns.includes(name) ? rows.map(({ cells }) => cells[columns.indexOf(name)] ?? []) : [];
}

/**
 * The preferred term's form for the place of a wrong word: a noun takes the number of the source
 * and the case of the word that it replaces. Anything else fits only in place of a dictionary form.
 */
function fittingForm(
  { source, pair }: CheckInput,
  occurrence: TermOccurrence,
  wrong: string,
): string | undefined {
  const { term, targets, forbidden, start, end } = occurrence;
  const [preferred] = targets;
  if (!preferred) return undefined;
  const written = source.text.slice(start, end);
  const holds = (word: string) => (cell: readonly string[]) =>
    cell.some((form) => isSameWord(form, word));
  const isPlural =
    !isSameWord(written, term) &&
    columnOf(inflect(term, pair.from, { partOfSpeech: 'noun' }).table, 'Plural').some(
      holds(written),
    );
  const cellsOf = ({ text, partOfSpeech }: InflectedTerm): (readonly string[])[] =>
    columnOf(inflect(text, pair.to, { partOfSpeech }).table, isPlural ? 'Plural' : 'Singular');
  const row = Math.max(0, ...forbidden.map((each) => cellsOf(each).findIndex(holds(wrong))));
  const inflected = cellsOf(preferred)[row]?.find((form) => preferred.forms.includes(form));
  const isPlain = [term, ...forbidden.map(({ text }) => text)].some((text) =>
    isSameWord(text, wrong),
  );
  return inflected ?? (isPlain ? preferred.text : undefined);
}

function namesOf(targets: readonly InflectedTerm[]): string {
  const names = targets.slice(0, 3).map(({ text }) => `“${text}”`);
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names);
}

export function checkTerms(input: CheckInput): Fault[] {
  const { source, target, terms, pair } = input;
  if (terms.length === 0) return [];
  const { found, forbidden } = locateTerms(terms, target.text, pair);

  /** The preferred term in place of a wrong word, where its form is beyond doubt. */
  const mended = (occurrence: TermOccurrence, wrong: Span): Pick<Fault, 'fix'> => {
    const old = target.text.slice(wrong.start, wrong.end);
    const form = isWholeWord(target.text, wrong) && fittingForm(input, occurrence, old);
    return form ? { fix: splice(target, [{ ...wrong, text: casedLike(form, old) }]) } : {};
  };

  const taken: Span[] = found.filter((place) => place !== null);
  /** What stands where the term should: a forbidden one, or the source word left as it was. */
  const standIn = (occurrence: TermOccurrence, index: number): Span | undefined => {
    const written = RegExp.escape(source.text.slice(occurrence.start, occurrence.end));
    const place = [
      ...forbidden.filter((each) => each.occurrence === index),
      ...Array.from(target.text.matchAll(new RegExp(written, 'gi')), spanOf).filter((span) =>
        isWholeWord(target.text, span),
      ),
    ].find((span) => span.end > span.start && !taken.some((other) => overlaps(span, other)));
    if (place) taken.push(place);
    return place && { start: place.start, end: place.end };
  };

  const faults: Fault[] = [];
  for (const { start, end, form, occurrence: index } of forbidden) {
    const occurrence = terms[index]!;
    const { term, targets } = occurrence;
    const advice = targets.length > 0 ? `: use ${namesOf(targets)}` : '';
    faults.push({
      kind: 'forbidden-term',
      severity: 'error',
      subject: `${term}:${form.toLowerCase()}`,
      message: `“${form}” is forbidden for “${term}”${advice}`,
      source: { start: occurrence.start, end: occurrence.end },
      target: { start, end },
      ...mended(occurrence, { start, end }),
    });
  }
  for (const [index, occurrence] of terms.entries()) {
    if (occurrence.role !== 'enforced' || found[index]) continue;
    const wrong = standIn(occurrence, index);
    faults.push({
      kind: 'missing-term',
      severity: 'error',
      subject: occurrence.term,
      message: `${namesOf(occurrence.targets)} is missing for “${occurrence.term}”`,
      source: { start: occurrence.start, end: occurrence.end },
      ...(wrong && { target: wrong, ...mended(occurrence, wrong) }),
    });
  }
  return faults;
}
