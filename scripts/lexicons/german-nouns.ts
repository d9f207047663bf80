import { parse } from 'csv-parse/sync';
import { applyEdits } from '../../src-main/languages/lexicon.ts';
import { DECLINED_LIKE, OTHER_SENSES, USUAL_PLURALS } from './german-usage.ts';
import { describeCell, formsTagged, PLAIN_WORD, type TaggedForm } from './tagged-forms.ts';

type Row = Record<string, string>;

/** Genitive, dative and accusative singular, then the plural. */
type Cells = [string[], string[], string[], string[]];

/** One reading for each plural. All but the first are rare, and for a mass noun that one too. */
function describeReadings(lemma: string, gender: string, cells: Cells, isCounted = true): string[] {
  const [genitive, dative, accusative, plurals] = cells;
  const withoutArchaicE = dative.filter((form) => accusative.includes(form) || !form.endsWith('e'));
  // A loan with a plural in -s has its genitive in -s too: des Tanks.
  const isLoan = plurals[0] === `${lemma}s` && genitive.includes(plurals[0]);
  const singular = [
    isLoan ? genitive.filter((form) => form !== `${lemma}es`) : genitive,
    withoutArchaicE,
    accusative,
  ].map((cell) => describeCell(lemma, cell));
  const distinct = [...new Set(plurals)].map((form) => describeCell(lemma, [form]));
  const edits = isCounted && distinct.length > 0 ? distinct : ['', ...distinct];
  return edits.map((edit, rank) => [gender, ...singular, edit].join(' ') + (rank ? ' rare' : ''));
}

/** Tables also hold other spellings and plain slips: Landesregierung, Länderregierungen. */
function isInflection(lemma: string, form: string): boolean {
  const plain = (word: string): string => word.normalize('NFD').replace(/\p{M}/gu, '');
  return plain(form).startsWith(plain(lemma).slice(0, Math.max(1, lemma.length - 4)));
}

/**
 * Wiktionary also lists regional and technical forms. Beyond its first, a plural must be in both
 * sources, or be a usual one. german-pos-dict gives mass nouns a plural in theory, so Wiktionary says which are counted.
 */
function wiktionaryReadings(row: Row, forms: readonly TaggedForm[]): string[] {
  const lemma = row.lemma!;
  const cell = (name: string): string[] =>
    ['', ' 1', ' 2', ' 3', ' 4', '*']
      .map((variant) => row[name + variant] ?? '')
      .filter((form) => PLAIN_WORD.test(form) && isInflection(lemma, form));
  const attested = formsTagged(forms, /^SUB:NOM:PLU/).filter((form) => isInflection(lemma, form));
  const hasShortGenitive =
    cell('genitiv singular').includes(`${lemma}es`) && /^.{7,}(?<!sch|st|[sßxz])$/.test(lemma);
  const isStated = (form: string): boolean =>
    !!USUAL_PLURALS.get(lemma.toLowerCase())?.includes(form.toLowerCase());
  const listed = cell('nominativ plural').filter(
    (form, index) =>
      index === 0 || attested.length === 0 || attested.includes(form) || isStated(form),
  );
  const countable = /(ung|heit|keit)$/.test(lemma) && row.genus === 'f' ? [`${lemma}en`] : [];
  const plural = [listed, attested, countable].find((found) => found.length > 0) ?? [];
  if (!cell('nominativ singular').includes(lemma)) {
    return plural.includes(lemma) ? describeReadings(lemma, 'p', [[], [], [], [lemma]]) : [];
  }
  const cells: Cells = [
    // The table often has the genitive in -es twice, and lacks the one in -s that a long noun prefers.
    [...new Set([...cell('genitiv singular'), ...(hasShortGenitive ? [`${lemma}s`] : [])])],
    cell('dativ singular'),
    cell('akkusativ singular'),
    plural,
  ];
  const genders = [row.genus, row['genus 1'], row['genus 2'], row['genus 3']].join('');
  const isCounted = listed.length > 0 || lemma.endsWith('ung');
  return genders ? describeReadings(lemma, [...new Set(genders)].join(''), cells, isCounted) : [];
}

function taggedReadings(lemma: string, forms: readonly TaggedForm[]): string[] {
  return Object.entries({ MAS: 'm', FEM: 'f', NEU: 'n', NOG: 'p' }).flatMap(([tag, gender]) => {
    const cell = (name: string): string[] =>
      formsTagged(forms, RegExp(`^SUB:${name}:${tag}$`)).filter((form) =>
        isInflection(lemma, form),
      );
    const plural = cell('NOM:PLU');
    if (cell('NOM:SIN').includes(lemma) && gender !== 'p') {
      const cells: Cells = [cell('GEN:SIN'), cell('DAT:SIN'), cell('AKK:SIN'), plural];
      return describeReadings(lemma, gender, cells);
    }
    return plural.includes(lemma) ? describeReadings(lemma, 'p', [[], [], [], [lemma]]) : [];
  });
}

/** Adjectives as nouns that name no person, and so have no masculine forms. */
const FEMININE_THING =
  /(variable|gerade|gonale|vertikale|horizontale|parallele|(senk|waage)rechte|konstante|halbierende)$/i;

const pluralOf = (word: string, reading: string): string =>
  applyEdits(word, reading.split(' ')[4])[0] ?? '';

const marked = (reading: string, mark: string): string =>
  reading.split(' ').slice(0, 5).join(' ') + (mark && ` ${mark}`);

/**
 * Marks the readings of a noun that has several plurals. Compounds take the one that most of its
 * listed compounds have. The plural of another sense serves the noun alone.
 */
function rankReadings(word: string, readings: string[], compounds: readonly string[]): string[] {
  const stated = USUAL_PLURALS.get(word);
  const votes = (reading: string): number =>
    compounds.filter((edit) => edit === reading.split(' ')[4]).length;
  const [best] = readings.toSorted((a, b) => votes(b) - votes(a));
  const usual = stated ?? [pluralOf(word, votes(best!) > 2 ? best! : readings[0]!)];
  const rank = (reading: string): number => {
    const at = usual.indexOf(pluralOf(word, reading));
    return at < 0 ? usual.length : at;
  };
  const missing = usual.find(
    (form) => form !== '/' && !readings.some((each) => pluralOf(word, each) === form),
  );
  if (missing) throw new Error(`The dictionaries do not have the plural ${missing}.`);
  return readings
    .toSorted((a, b) => rank(a) - rank(b))
    .map((reading) => {
      if (rank(reading) < usual.length)
        return marked(reading, usual.slice(0, rank(reading)).includes('/') ? 'alone' : '');
      return marked(reading, stated || reading.endsWith(' rare') ? 'rare' : 'alone');
    });
}

/** For each noun, the plural edits of the listed compounds that end in it. */
function pluralsByHead(nouns: ReadonlyMap<string, string[]>): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const [word, [first]] of nouns) {
    const edit = first!.split(' ')[4];
    for (let at = 3; edit && at <= word.length - 3; at++) {
      const head = word.slice(at);
      if (!nouns.has(head) || !nouns.has(word.slice(0, at).replace(/(e?n|e?s)$/, ''))) continue;
      found.set(head, [...(found.get(head) ?? []), edit]);
    }
  }
  return found;
}

/** The longest noun of four letters or more that a compound ends in, unless its s may link: Erfolgs|konto. */
function headOf(compound: string, nouns: ReadonlySet<string>): string | undefined {
  for (let at = 3; at <= compound.length - 4; at++) {
    const head = compound.slice(at);
    if (nouns.has(head)) return head[0] === 's' && nouns.has(head.slice(1)) ? undefined : head;
  }
  return undefined;
}

/**
 * A noun is described as `adjectival` (filed under its form in -e), as `name`, or by its readings,
 * joined by `|`: `genders genitive dative accusative plural`. The gender `p` is plural only.
 * A reading may end in `rare`, which is recognised but not written, or in `alone`, which is rare in compounds.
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
    else if (pos.includes('adjektivisch') && FEMININE_THING.test(lemma))
      add(lemma, ['f 0n,0 0n,0 0 0n']);
    else if (pos.includes('adjektivisch')) add(lemma.replace(/e[rs]$/, 'e'), ['adjectival']);
    else add(lemma, wiktionaryReadings(row, tagged.get(lemma) ?? []));
  }
  const described = new Set(readings.keys());
  const heads: [compound: string, head: string][] = [];
  for (const [lemma, forms] of tagged) {
    const key = lemma.toLowerCase();
    const adjectival = readings.get(key.replace(/er$/, 'e'))?.includes('adjectival');
    if (!isNoun(lemma) || readings.has(key) || adjectival) continue;
    const own = taggedReadings(lemma, forms);
    add(lemma, own);
    const head =
      own.length > 0 && !own.some((each) => pluralOf(key, each)) && headOf(key, described);
    if (head) heads.push([key, head]);
  }

  const nouns = new Map([...names].map((name) => [name, 'name']));
  const compounds = pluralsByHead(readings);
  for (const [key, found] of readings) {
    const declined = found.filter((reading) => reading !== 'adjectival');
    const ranked =
      declined.length > 1 ? rankReadings(key, declined, compounds.get(key) ?? []) : declined;
    nouns.set(key, [...new Set(ranked)].join('|') || 'adjectival');
  }
  // german-pos-dict gives many compounds no plural, though their head has one: Bremskräfte.
  for (const [key, head] of heads) {
    const description = nouns.get(head)!;
    if (description[0] === nouns.get(key)![0] && !description.includes('alone'))
      nouns.set(key, description);
  }
  for (const [plural, modifiers] of OTHER_SENSES) {
    const [head] = [...USUAL_PLURALS].find(([, plurals]) => plurals.includes(plural))!;
    const senses = nouns.get(head)!.split('|');
    const own = senses.find((reading) => pluralOf(head, reading) === plural)!;
    const description = [marked(own, ''), marked(senses[0]!, 'rare')].join('|');
    for (const modifier of modifiers)
      if (!nouns.has(modifier + head)) nouns.set(modifier + head, description);
  }
  for (const [word, [model]] of DECLINED_LIKE) nouns.set(word, nouns.get(model!)!);
  return nouns;
}
