// A file in the shape of IATE's TBX v2 dump, grown from a real slice of it. The slice gives each
// entry its languages and lengths. In every copy after the first, one word of each term is replaced
// by another word of its language or by a new one, so that the vocabulary grows as a real one does
// and common words gather several senses.
import { writeAtomically } from '../../src-main/platform/files.ts';
import { openTermbaseReader } from '../../src-main/formats/termbases/read.ts';
import { escapeXml } from '../../src-main/formats/xml.ts';
import type { Concept, Term } from '../../src-main/terms/concept.ts';

export const IATE_TERMS = 7_125_353;

/** Returns whole numbers below its argument, the same ones in every run. */
export function seededRandom(seed: number): (below: number) => number {
  return (below) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
}

function vocabularies(concepts: readonly Concept[]): Map<string, string[]> {
  const terms = Map.groupBy(
    concepts.flatMap((x) => x.terms),
    ({ language }) => language,
  );
  const wordsOf = ({ text }: Term): string[] => text.match(/\p{L}{3,}/gu) ?? [];
  return new Map(
    [...terms].map(([language, all]) => [language, [...new Set(all.flatMap(wordsOf))]]),
  );
}

function termXml({ status, reliability = 3, extra }: Term, text: string): string {
  const usage = `\n            <termNote type="administrativeStatus">${status}Term-admn-sts</termNote>`;
  return `
          <tig>
            <term>${escapeXml(text)}</term>
            <termNote type="termType">${extra?.[0]?.value ?? 'fullForm'}</termNote>
            <descrip type="reliabilityCode">${reliability}</descrip>${status === 'admitted' ? '' : usage}
          </tig>`;
}

function entryXml(
  id: number,
  { domains = [] }: Concept,
  sections: readonly string[],
  definition = '',
): string {
  const codes = domains.map((domain) => /\d+/.exec(domain)?.[0]).join(', ') || '00';
  return `
      <termEntry id="IATE-${id}">
        <descripGrp>
          <descrip type="subjectField">${codes}</descrip>
        </descripGrp>${definition}${sections.join('')}
      </termEntry>`;
}

function* pieces(slice: readonly Concept[], terms: number, isDefined: boolean): Generator<string> {
  const [random, words] = [seededRandom(1), vocabularies(slice)];
  function varied({ text, language }: Term): string {
    const known = words.get(language)!;
    const [a, b] = [known[random(known.length)]!, known[random(known.length)]!];
    const parts = text.split(' ');
    const word = random(2) ? a : a.slice(0, 2 + random(4)) + b.slice(2).toLowerCase();
    return parts.with(random(parts.length), word).join(' ');
  }

  const english = slice.flatMap((x) => x.terms).filter(({ language }) => language === 'en');
  function definition(): string {
    if (!isDefined) return '';
    const text = Array.from({ length: 6 }, () => varied(english[random(english.length)]!));
    return `<descrip type="definition">${escapeXml(text.join(' '))}</descrip>`;
  }

  let xml = '<?xml version="1.0" encoding="UTF-8"?>\n<martif type="TBX-Default"><text><body>';
  for (let written = 0, id = 0, at = 0; written < terms; at++) {
    const concept = slice[at % slice.length]!;
    const textOf = (term: Term): string => (at < slice.length ? term.text : varied(term));
    const sections = [...Map.groupBy(concept.terms, ({ language }) => language)].map(
      ([language, own]) =>
        `\n        <langSet xml:lang="${language}">${own.map((x) => termXml(x, textOf(x))).join('')}\n        </langSet>`,
    );
    // The slice has 9.5 terms a concept and the whole dump 7.6.
    if (sections.length > 3 && random(2))
      xml += entryXml(++id, concept, sections.splice(0, 2), definition());
    xml += entryXml(++id, concept, sections, definition());
    written += concept.terms.length;
    if (xml.length < 2 ** 20) continue;
    yield xml;
    xml = '';
  }
  yield `${xml}\n</body></text></martif>\n`;
}

/** IATE's download has no definitions. With `isDefined`, each entry gets one of six English terms. */
export async function generateIate(
  slicePath: string,
  path: string,
  terms: number,
  isDefined: boolean,
): Promise<void> {
  const reader = await openTermbaseReader(slicePath);
  const slice = (await Array.fromAsync(reader.batches)).flat();
  writeAtomically(path, pieces(slice, terms, isDefined));
}
