import { locateTerms } from '../terms/locate.ts';
import type { InflectedTerm, TermOccurrence } from '../terms/occurrence.ts';
import { overlaps, type Span } from '../text/segment.ts';
import { spanOf } from '../text/splice.ts';
import { keyOf, withoutCount, type UnkeyedFinding } from './finding-keys.ts';
import type { CheckInput } from './finding.ts';

const isWholeWord = (text: string, { start, end }: Span): boolean =>
  !/\p{L}/u.test(text.charAt(start - 1) + text.charAt(end));

const forbiddenSubject = (term: string, form: string): string => `${term}:${form.toLowerCase()}`;

function namesOf(targets: readonly InflectedTerm[]): string {
  const names = targets.slice(0, 3).map(({ text }) => `“${text}”`);
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names);
}

/** Whether a key, perhaps that of a finding which is gone, is of a fault with this source term. */
export const isKeyOfTerm = (key: string, term: string): boolean =>
  withoutCount(key) === keyOf('missing-term', term) ||
  key.startsWith(keyOf('forbidden-term', forbiddenSubject(term, '')));

/** These offer no `fix`: a term brings changes to the words around it, which is a repair's work. */
export function checkTerms({ source, target, terms, pair }: CheckInput): UnkeyedFinding[] {
  if (terms.length === 0) return [];
  const { found, forbidden } = locateTerms(terms, target.text, pair);

  const taken: Span[] = found.filter((place) => place !== null);
  /** What stands where the term should: a forbidden one, or the source word left as it was. */
  const wrongWording = (occurrence: TermOccurrence, index: number): Span | undefined => {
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

  const faults: UnkeyedFinding[] = [];
  for (const { start, end, form, occurrence: index } of forbidden) {
    const occurrence = terms[index]!;
    const { term, targets } = occurrence;
    const advice = targets.length > 0 ? `: use ${namesOf(targets)}` : '';
    faults.push({
      kind: 'forbidden-term',
      severity: 'error',
      subject: forbiddenSubject(term, form),
      message: `“${form}” is forbidden for “${term}”${advice}`,
      source: { start: occurrence.start, end: occurrence.end },
      target: { start, end },
    });
  }
  for (const [index, occurrence] of terms.entries()) {
    if (occurrence.role !== 'enforced' || found[index]) continue;
    const wrong = wrongWording(occurrence, index);
    faults.push({
      kind: 'missing-term',
      severity: 'error',
      subject: occurrence.term,
      message: `${namesOf(occurrence.targets)} is missing for “${occurrence.term}”`,
      source: { start: occurrence.start, end: occurrence.end },
      ...(wrong && { target: wrong }),
    });
  }
  return faults;
}
