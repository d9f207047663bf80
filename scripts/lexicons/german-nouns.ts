import { parse } from 'csv-parse/sync';
import { describeCell, formsTagged, PLAIN_WORD, type TaggedForm } from './tagged-forms.ts';

type Row = Record<string, string>;

/** Genitive, dative and accusative singular, then the plural. */
type Cells = [string[], string[], string[], string[]];

function describeReading(lemma: string, gender: string, cells: Cells): string {
  const [genitive, dative, accusative, plural] = cells;
  const withoutArchaicE = dative.filter((form) => accusative.includes(form) || !form.endsWith('e'));
  const kept = [genitive, withoutArchaicE, accusative, plural];
  return [gender, ...kept.map((forms) => describeCell(lemma, forms))].join(' ');
}

/** Tables also hold other spellings and plain slips: Landesregierung, Länderregierungen. */
function isInflection(lemma: string, form: string): boolean {
  const plain = (word: string): string => word.normalize('NFD').replace(/\p{M}/gu, '');
  return plain(form).startsWith(plain(lemma).slice(0, Math.max(1, lemma.length - 4)));
}

/** Wiktionary also lists regional and technical forms. Beyond its first, a plural must be in both sources. */
function wiktionaryReadings(row: Row, forms: readonly TaggedForm[]): string[] {
  const lemma = row.lemma!;
  const cell = (name: string): string[] =>
    ['', ' 1', ' 2', ' 3', ' 4', '*']
      .map((variant) => row[name + variant] ?? '')
      .filter((form) => PLAIN_WORD.test(form) && isInflection(lemma, form));
  const attested = formsTagged(forms, /^SUB:NOM:PLU/);
  const listed = cell('nominativ plural').filter(
    (form, index) => index === 0 || attested.length === 0 || attested.includes(form),
  );
  const countable = /(ung|heit|keit)$/.test(lemma) && row.genus === 'f' ? [`${lemma}en`] : [];
  const plural = [listed, attested, countable].find((found) => found.length > 0) ?? [];
  if (!cell('nominativ singular').includes(lemma)) {
    return plural.includes(lemma) ? [describeReading(lemma, 'p', [[], [], [], [lemma]])] : [];
  }
  const cells: Cells = [
    [
      ...cell('genitiv singular'),
      ...formsTagged(forms, /^SUB:GEN:SIN/).filter(
        (form) => form === `${lemma}es` && row['genitiv singular'] === `${lemma}s`,
      ),
    ],
    cell('dativ singular'),
    cell('akkusativ singular'),
    plural,
  ];
  const genders = [row.genus, row['genus 1'], row['genus 2'], row['genus 3']].join('');
  return genders ? [describeReading(lemma, [...new Set(genders)].join(''), cells)] : [];
}

function taggedReadings(lemma: string, forms: readonly TaggedForm[]): string[] {
  return Object.entries({ MAS: 'm', FEM: 'f', NEU: 'n', NOG: 'p' }).flatMap(([tag, gender]) => {
    const cell = (name: string): string[] => formsTagged(forms, RegExp(`^SUB:${name}:${tag}$`));
    const plural = cell('NOM:PLU');
    if (cell('NOM:SIN').includes(lemma) && gender !== 'p') {
      const cells: Cells = [cell('GEN:SIN'), cell('DAT:SIN'), cell('AKK:SIN'), plural];
      return describeReading(lemma, gender, cells);
    }
    return plural.includes(lemma) ? describeReading(lemma, 'p', [[], [], [], [lemma]]) : [];
  });
}

/**
 * A noun is described as `adjectival` (filed under its form in -e), as `name`, or by its readings,
 * joined by `|`: `genders genitive dative accusative plural`. The gender `p` is plural only.
 * Wiktionary comes first, and german-pos-dict gives the nouns that it lacks.
 */
export function compileNouns(
  csv: Buffer,
  tagged: ReadonlyMap<string, readonly TaggedForm[]>,
): Map<string, string> {
  const readings = new Map<string, string[]>();
  const names = new Set<string>();
  const add = (lemma: string, found: string[]): void => {
    const key = lemma.toLowerCase();
    if (found.length > 0) readings.set(key, [...new Set([...(readings.get(key) ?? []), ...found])]);
  };
  const isNoun = (word: string): boolean => PLAIN_WORD.test(word) && /^\p{Lu}\p{Ll}+$/u.test(word);

  for (const row of parse<Row>(csv, { columns: true, relax_column_count: true })) {
    const { lemma = '', pos = '' } = row;
    if (!isNoun(lemma) || /Abkürzung|Affix|Lexem|Buchstabe|Nachname/.test(pos)) continue;
    if (/Toponym|name/.test(pos)) names.add(lemma.toLowerCase());
    else if (pos.includes('adjektivisch')) add(lemma.replace(/e[rs]$/, 'e'), ['adjectival']);
    else add(lemma, wiktionaryReadings(row, tagged.get(lemma) ?? []));
  }
  for (const [lemma, forms] of tagged) {
    const key = lemma.toLowerCase();
    const adjectival = readings.get(key.replace(/er$/, 'e'))?.includes('adjectival');
    if (isNoun(lemma) && !readings.has(key) && !adjectival)
      add(lemma, taggedReadings(lemma, forms));
  }

  const nouns = new Map([...names].map((name) => [name, 'name']));
  for (const [key, found] of readings) {
    const declined = found.filter((reading) => reading !== 'adjectival');
    nouns.set(key, declined.length > 0 ? declined.join('|') : 'adjectival');
  }
  return nouns;
}
