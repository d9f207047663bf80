import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { inflect } from '../../src-main/languages/inflect.ts';
import { explicitTerms } from '../../src-main/terms/explicit.ts';
import { locateTerms } from '../../src-main/terms/locate.ts';
import { inflectTerm } from '../../src-main/terms/matching.ts';
import { wordDifference } from '../../src-main/text/difference.ts';
import { plainSegment } from '../../src-main/text/segment.ts';
import { countWords } from '../../src-main/text/words.ts';
import type { Bitext } from '../../src-main/workbench/assist/bitext.ts';
import { repairTerms } from '../../src-main/workbench/assist/repair.ts';
import { isPluralIn } from '../../src-main/workbench/assist/term-candidates.ts';
import type { TestRow } from '../test-sets.ts';
import { percent } from '../figures.ts';
import { PAIR, sample, sum, type Simulation } from './simulation.ts';

/** Each gender, weak and adjectival nouns, phrases, and one that has only a plural. */
const NEW_TERMS = [
  ...['Armatur', 'Verdichter', 'Bauteil', 'technische Einheit', 'Automat', 'Gerät', 'Vorrichtung'],
  ...['Baustein', 'mobiles System', 'Komponente', 'zentraler Dienst', 'Unterlagen', 'Beauftragter'],
];

/**
 * Model-labelled, by the hash of a repaired sentence: whether the repair is grammatical, and how
 * many words it changed outside the noun phrase and what agrees with it.
 */
const LABELS: Record<string, [grammatical: boolean, strayWords: number]> = JSON.parse(
  readFileSync(new URL('term-labels.json', import.meta.url), 'utf8'),
);

/** A noun term that stands once in the source and once in the reference, at the end of a word. */
function nounIn({ src, ref, terms }: TestRow) {
  return explicitTerms(src, terms, PAIR).find((occurrence, _, all) => {
    const { text } = occurrence.targets[0]!;
    const isTwice = (form: string): boolean =>
      ref.toLowerCase().split(form.toLowerCase()).length > 2;
    const [place] = locateTerms([occurrence], ref, PAIR).found;
    const isOnce =
      all.filter(({ term }) => term === occurrence.term).length === 1 && !isTwice(text);
    return (
      occurrence.role === 'enforced' &&
      isOnce &&
      inflect(text, 'de').gender &&
      place &&
      !/[\p{L}-]/u.test(ref[place.end] ?? '')
    );
  });
}

/** The client forbids the reference's term, for one of another gender. */
function changeIn(row: TestRow, number: number): Bitext {
  const occurrence = nounIn(row)!;
  const others = NEW_TERMS.filter(
    (text) => inflect(text, 'de').gender !== inflect(occurrence.targets[0]!.text, 'de').gender,
  );
  const term = inflectTerm({ text: others[number % others.length]!, language: 'de' });
  const terms = [{ ...occurrence, targets: [term], forbidden: occurrence.targets }];
  return { source: plainSegment(row.src), target: plainSegment(row.ref), terms };
}

const marked = (before: string, after: string): string =>
  wordDifference(before, after)
    .map(({ kind, text }) =>
      kind === 'same' ? text : kind === 'removed' ? `[-${text}-]` : `{+${text}+}`,
    )
    .join('');

export async function termChanges(simulation: Simulation): Promise<void> {
  const { assistant } = simulation;
  const isPlural = (row: TestRow): boolean =>
    isPluralIn(plainSegment(row.src), nounIn(row)!, PAIR) === true;
  const cases = [
    ...sample(simulation, 75, (row) => nounIn(row) !== undefined && !isPlural(row)),
    ...sample(simulation, 25, (row) => nounIn(row) !== undefined && isPlural(row)),
  ].map(changeIn);
  const repairAll = async (
    all: readonly Bitext[],
    helper: typeof assistant | { pair: typeof PAIR },
  ): Promise<string[]> =>
    (await Promise.all(all.map((bitext) => repairTerms(helper, bitext)))).map(
      ({ target }) => target.text,
    );
  const texts = await repairAll(cases, assistant);
  const byGrammar = await repairAll(cases, { pair: PAIR });
  const unknown = cases.map((bitext) => ({
    ...bitext,
    terms: [{ ...bitext.terms[0]!, forbidden: [] }],
  }));
  const guessed = await repairAll(unknown, assistant);

  const keys = texts.map((text) => hash('sha1', text).slice(0, 8));
  for (const [at, { target }] of cases.entries()) {
    const other = (name: string, text: string): string[] =>
      text === texts[at] ? [] : [`${name}: ${marked(texts[at]!, text)}`];
    simulation.show(
      `${keys[at]} ${LABELS[keys[at]!] ?? 'unlabelled'} ${marked(target.text, texts[at]!)}`,
      ...other('grammar alone', byGrammar[at]!),
      ...other('old term unknown', guessed[at]!),
    );
  }
  const labels = keys.flatMap((key) => (LABELS[key] ? [LABELS[key]] : []));
  const untouched = sum(
    cases.flatMap(({ target }, at) =>
      wordDifference(target.text, texts[at]!).map(({ kind, text }) =>
        kind === 'same' ? countWords(text) : 0,
      ),
    ),
  );
  const stray = sum(labels.map(([, words]) => words));
  const same = (others: string[]): number => others.filter((text, at) => text === texts[at]).length;
  console.log(
    `${cases.length} changes, ${cases.length - labels.length} of them with a result that has no label`,
  );
  console.log(`Grammatical: ${labels.filter(([grammatical]) => grammatical).length}`);
  console.log(
    `Other words untouched: ${percent(untouched, untouched + stray)} of ${untouched + stray}`,
  );
  console.log(`The same result without a model: ${same(byGrammar)}`);
  console.log(`The same result when the termbase does not know the old term: ${same(guessed)}`);
}
