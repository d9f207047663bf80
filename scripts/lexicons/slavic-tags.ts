/**
 * The tags of the Polish and the Russian dictionary, as the kinds and cells that
 * src-main/languages/slavic/grammar.ts describes. Adjectives and participles are declined by rule, so
 * only their dictionary forms are kept.
 */
import type { Cells, Filing, TagMapping } from './inflection-classes.ts';

const ADVERB = [{ kind: 'adverb', cell: 'all' }];

const POLISH_GENDERS: Record<string, string> = { m1: 'p', m2: 'a', m3: 'm', f: 'f', p1: 'p' };
const POLISH_PERSONS: Record<string, string> = { pri: '1', sec: '2', ter: '3' };
const POLISH_PARTICIPLES: Record<string, string> = { ppas: 'passive', pact: 'active' };

function polishVerbCells([part, first, second = '', third = '', fourth]: string[]): string[] {
  const isCited = first === 'sg' && second.includes('nom');
  if (part === 'ger') return isCited ? ['noun'] : [];
  if (part === 'pcon' || part === 'pant') return ['gerund'];
  if (part !== 'verb') return isCited && third.includes('m3') ? [POLISH_PARTICIPLES[part!]!] : [];
  if (first === 'inf' || first === 'imps') return [first];
  if (first === 'fin' || first === 'bedzie') return [`pres.${POLISH_PERSONS[third]}${second[0]}`];
  if (first === 'impt') return [`imp.${POLISH_PERSONS[third]}${second[0]}`];
  if (first !== 'praet' || fourth !== 'ter') return [];
  return [`past.${second === 'sg' ? third[0] : third.includes('m1') ? 'v' : 'p'}`];
}

function polishTag(tag: string, form: string): Filing[] {
  const features = tag.split(':');
  const [part, number = '', cases = '', gender = '', degree] = features;
  if (part === 'subst') {
    const kind = `noun:${POLISH_GENDERS[gender] ?? 'n'}`;
    return [{ kind, cell: `${cases.slice(0, 3)}.${number[0]}` }];
  }
  if (part === 'adj') {
    const isCited = number === 'sg' && cases.includes('nom') && gender.includes('m3');
    return isCited && degree !== 'sup' ? [{ kind: 'adjective', cell: degree ?? 'pos' }] : [];
  }
  if (part === 'adv') return number === 'com' || number === 'sup' ? [] : ADVERB;
  // An imperative may have the particle -że.
  if (!/^(verb|ger|p(pas|act|con|ant))$/.test(part!) || /:neg/.test(tag)) return [];
  if (number === 'impt' && /(że|cież|myż)$/.test(form)) return [];
  const kind = /imperf/.test(tag) ? 'verb:imperfective' : 'verb:perfective';
  return polishVerbCells(features).map((cell) => ({ kind, cell }));
}

const RUSSIAN_CASES: Record<string, string> = {
  Nom: 'nom',
  R: 'gen',
  D: 'dat',
  V: 'acc',
  T: 'ins',
  P: 'loc',
};
const RUSSIAN_GENDERS: Record<string, string> = { Masc: 'm', Fem: 'f', Neut: 'n', PL: 'p' };

function russianNoun([, animacy, gender = '', number, ofCase]: string[]): Filing[] {
  const genders: Record<string, string> =
    animacy === 'Anim' ? { Masc: 'a', Fem: 'b' } : RUSSIAN_GENDERS;
  const kind = `noun:${genders[gender] ?? 'n'}`;
  // A noun without a case is not declined. The second genitive and locative are rare.
  const cases = ofCase ? [RUSSIAN_CASES[ofCase] ?? 'rare'] : Object.values(RUSSIAN_CASES);
  const numbers = number ? [number === 'PL' ? 'p' : 's'] : ['s', 'p'];
  return cases.flatMap((each) => numbers.map((cell) => ({ kind, cell: `${each}.${cell}` })));
}

function russianVerbCell([part, tense, , , first = '', second = '', ofCase]: string[]):
  string | false {
  if (part === 'DPT') return 'gerund';
  if (part === 'PT_Short') return tense === 'Past' && `short.${RUSSIAN_GENDERS[second]}`;
  if (part === 'PT') {
    const names = first === 'STR' ? ['passive', 'passive.pres'] : ['active.past', 'active'];
    return second === 'Masc' && ofCase === 'Nom' && names[tense === 'Past' ? 0 : 1]!;
  }
  if (tense === 'INF') return 'inf';
  if (tense === 'Past') return `past.${RUSSIAN_GENDERS[first]}`;
  return `${tense === 'IMP' ? 'imp' : 'pres'}.${second[1]}${first === 'PL' ? 'p' : 's'}`;
}

function russianTag(tag: string): Filing[] {
  const features = tag.split(':');
  const [part, type, gender = '', ofCase] = features;
  if (part === 'NN') return type === 'Anim' || type === 'Inanim' ? russianNoun(features) : [];
  if (part === 'ADV') return ADVERB;
  if (part === 'ADJ') {
    if (type === 'Short') return [{ kind: 'adjective', cell: `short.${RUSSIAN_GENDERS[gender]}` }];
    const isCited = gender === 'Masc' && ofCase === 'Nom';
    const cell = type === 'Comp' ? 'short.com' : isCited && (type === 'Sup' ? 'com' : 'pos');
    return cell ? [{ kind: 'adjective', cell }] : [];
  }
  const cell = /^(VB|D?PT)/.test(tag) && russianVerbCell(features);
  const kind = tag.includes(':PFV') ? 'verb:perfective' : 'verb:imperfective';
  return cell && !cell.includes('undefined') ? [{ kind, cell }] : [];
}

/** Reads each tag only once. */
function remembering(read: (tag: string) => Filing[]): (tag: string) => Filing[] {
  const known = new Map<string, Filing[]>();
  return (tag) => known.get(tag) ?? known.set(tag, read(tag)).get(tag)!;
}

const readRussian = remembering(russianTag);
const withoutDiaeresis = (word: string): string => word.replaceAll('ё', 'е');

/** Of a cell’s variants, the shorter come first and the dated last. */
function revise(lemma: string, _kind: string, cells: Cells): string[] {
  const isDated = (form: string): number => Number(/[ое]ю$|yj$|ij$/.test(form));
  for (const forms of cells.values())
    forms.sort((a, b) => isDated(a) - isDated(b) || a.length - b.length);
  return [lemma];
}

export const SLAVIC_TAGS: Readonly<Record<string, TagMapping>> = {
  pl: {
    // Nearly every adjective has a noun in nie…ość, which analogy declines as well.
    read: (tags, form, lemma) =>
      /^\p{Lu}|^nie.*ość$/u.test(lemma)
        ? []
        : tags.split('+').flatMap((tag) => polishTag(tag, form)),
    revise,
  },
  ru: {
    read: (tag, form, lemma) =>
      readRussian(tag).map((filing) => ({
        ...filing,
        // A comparative may have по- before it.
        form: withoutDiaeresis(filing.cell === 'short.com' && form[0] !== lemma[0] ? lemma : form),
        lemma: withoutDiaeresis(lemma),
      })),
    revise,
  },
};
