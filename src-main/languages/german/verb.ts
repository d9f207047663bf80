import { applyEdits, listedEndings, lookUp } from '../lexicon.ts';
import { buildParadigm, row, unique, type Paradigm, type ParadigmOrigin } from '../paradigm.ts';
import { withEndings } from './adjective.ts';
import { isListedAdjective, VERBS, WORDS } from './vocabulary.ts';

/** The forms from which all others follow, without the particle. */
interface PrincipalParts {
  readonly particle: string;
  readonly infinitive: string;
  readonly du: string[];
  readonly er: string[];
  readonly past: string[];
  readonly subjunctive: string[];
  readonly participle: string[];
}

const INSEPARABLE = /^(be|emp|ent|er|ge|miss|miß|ver|zer|de|re|über|unter|hinter|wider)$/;
const PARTICLE =
  /^((?:her|hin|dar|vor)(?:ab|an|auf|aus|bei|ein|über|um|unter|vor|weg|zu)|ab|an|auf|aus|bei|durch|ein|fest|fort|frei|her|hin|hoch|los|mit|nach|um|vor|weg|weiter|zurück|zusammen|zu)(?=[^aeiouäöü]*[aeiouäöü].*e[lr]?n$)/;

const stemOf = (infinitive: string): string => infinitive.replace(/e?n$/, '');

/** arbeit·e·t, rechn·e·t, but lern·t */
const needsE = (stem: string): boolean => /([dt]|(?:[^aeiouäöüylrmnh]|ch)[mn])$/.test(stem);

/**
 * Puts the usual variants first: "verwendet" before "verwandt", and "geschliffen", for to grind, before
 * "geschleift". The lexicon has some forms only as they were spelt before 1996.
 */
function inUsualOrder(infinitive: string, variants: readonly string[]): string[] {
  const isLessUsual = (form: string): number =>
    Number(/[sw]enden$/.test(infinitive) ? form.includes('andt') : /schleifte?$/.test(form));
  const modern = infinitive.endsWith('ssen') ? variants.map((x) => x.replace('ßt', 'sst')) : [];
  return unique([...modern, ...variants]).sort((a, b) => isLessUsual(a) - isLessUsual(b));
}

function listedParts(verb: string, reading: string, prefix: string): PrincipalParts {
  const [length, ge, ...edits] = reading.split(' ');
  // A further prefix either joins the particle, or binds everything and takes the place of ge-.
  const bound = INSEPARABLE.test(prefix);
  const particle = bound ? '' : verb.slice(0, prefix.length + Number(length));
  const infinitive = verb.slice(particle.length);
  const cell = (index: number): string[] =>
    inUsualOrder(infinitive, applyEdits(infinitive, edits[index]));
  const participle = cell(4).map((form) => (ge === 'ge' && !bound ? `ge${form}` : form));
  return {
    particle,
    infinitive,
    du: cell(0),
    er: cell(1),
    past: cell(2),
    subjunctive: cell(3),
    participle,
  };
}

function weakParts(verb: string): PrincipalParts {
  const latin = /^(ab(s|d|r|o)|an(a|i|o|n|t)|au[st][ct]).*ieren$/.test(verb);
  const particle = latin ? '' : (PARTICLE.exec(verb)?.[0] ?? '');
  const infinitive = verb.slice(particle.length);
  const stem = stemOf(infinitive);
  const t = stem + (needsE(stem) ? 'et' : 't');
  const st = stem + (needsE(stem) ? 'est' : /[sßxz]$/.test(stem) ? 't' : 'st');
  const unstressed =
    /^(be|emp|ent|er|ge|miss|ver|zer|über|unter|hinter)[^aeiouäöü]*[aeiouäöü].*e[lr]?n$|ieren$/;
  const participle = [unstressed.test(infinitive) ? t : `ge${t}`];
  return { particle, infinitive, du: [st], er: [t], past: [`${t}e`], subjunctive: [], participle };
}

/** The lexicon leads with their intransitive forms, "lischt" and "angehangen", which no term means. */
const WEAK = /^(löschen|(an|auf|aus|ein|um)hängen)$/;

/** Of the verbs that may be stressed on either part, these are mostly separated. */
const MOSTLY_SEPARABLE = /^(um(stell|bau|leg|zieh|schreib|setz|klapp|steck)|durch(setz|les))en$/;

/** The usual reading comes first. */
function analyse(verb: string): { origin: ParadigmOrigin; readings: PrincipalParts[] } {
  if (WEAK.test(verb)) return { origin: 'lexicon', readings: [weakParts(verb)] };
  for (const { size, description } of listedEndings(VERBS(), verb)) {
    const prefix = verb.slice(0, -size);
    const readings = description.split('|');
    const isPrefix = (): boolean =>
      INSEPARABLE.test(prefix) ||
      PARTICLE.exec(`${prefix}sagen`)?.[0] === prefix ||
      (prefix.length > 2 && lookUp(WORDS(), prefix) !== undefined);
    if (prefix && (size < 5 || !isPrefix())) continue;
    const origin = prefix ? 'compound' : 'lexicon';
    const parts = readings.map((reading) => listedParts(verb, reading, prefix));
    if (MOSTLY_SEPARABLE.test(verb)) parts.sort((a, b) => b.particle.length - a.particle.length);
    return { origin, readings: parts };
  }
  return { origin: 'rule', readings: [weakParts(verb)] };
}

/** Whether a word in lower case has the shape of an infinitive, and not of a declined adjective. */
export function looksLikeVerb(word: string): boolean {
  if (!/^\p{Ll}{2,}n$/u.test(word)) return false;
  const { origin } = analyse(word);
  if (origin === 'lexicon') return true;
  if (lookUp(WORDS(), word) || isListedAdjective(word.slice(0, -2))) return false;
  return (
    origin === 'compound' ||
    (/e[lr]?n$/.test(word) && !/(lich|isch|bar|iert|end|iv|al)en$|ge.*[^e]en$/.test(word))
  );
}

/** Six persons, each with its variants. */
type Tense = string[][];

function presentOf({ infinitive, du, er }: PrincipalParts): Tense {
  if (infinitive === 'sein') return [['bin'], du, er, ['sind'], ['seid'], ['sind']];
  const stem = stemOf(infinitive);
  const modal = er.every((form) => !/[td]$/.test(form));
  const ich = modal
    ? er
    : [`${stem}e`, ...(/[^aeiou]eln$/.test(infinitive) ? [`${stem.slice(0, -2)}le`] : [])];
  return [ich, du, er, [infinitive], [stem + (needsE(stem) ? 'et' : 't')], [infinitive]];
}

function personsOf(thirds: readonly string[]): Tense {
  const each = (ending: (form: string) => string): string[] => thirds.map((x) => x + ending(x));
  const plural = each((form) => (/[^i]e$/.test(form) ? 'n' : 'en'));
  const du = each((form) => (/[sßzdt]$/.test(form) ? 'est' : 'st'));
  return [
    [...thirds],
    du,
    [...thirds],
    plural,
    each((x) => (/[dt]$/.test(x) ? 'et' : 't')),
    plural,
  ];
}

function imperativeOf({ infinitive, er }: PrincipalParts): string[] {
  const stem = stemOf(infinitive);
  const raised = er.filter(
    (form) => /i/.test(form) && form.split('i').length > stem.split('i').length,
  );
  if (raised.length > 0)
    return raised.map((form) => (stem.endsWith('t') ? form : form.slice(0, -1)));
  return needsE(stem) || /e[lr]n$/.test(infinitive) ? [`${stem}e`] : [stem, `${stem}e`];
}

function tensesOf(parts: PrincipalParts): Tense[] {
  const { infinitive, past, subjunctive } = parts;
  const present = presentOf(parts);
  const reported = personsOf([infinitive === 'sein' ? 'sei' : `${stemOf(infinitive)}e`]);
  reported[3] = reported[5] = [infinitive === 'sein' ? 'seien' : infinitive];
  const imperative = [[], imperativeOf(parts), [], [], present[4]!, []];
  return [
    present,
    personsOf(past),
    reported,
    personsOf(subjunctive.length ? subjunctive : past),
    imperative,
  ];
}

const PERSONS = ['ich', 'du', 'er, sie, es', 'wir', 'ihr', 'sie, Sie'];
const TENSES = ['Present', 'Past', 'Subjunctive I', 'Subjunctive II', 'Imperative'];

/** [tense, person] of the forms that documents mostly use. */
const COMMON = [
  [0, 2],
  [0, 5],
  [1, 2],
  [1, 5],
] as const;

/**
 * A verb, with any words that go before its infinitive: "in Kraft" treten. Like a separable
 * particle, those stand before the verb in a subordinate clause and after it in a main clause.
 */
export function inflectVerb(verb: string, complement = ''): Paradigm {
  const { origin, readings } = analyse(verb);
  const lead = complement && `${complement} `;
  const verbs = readings.map((parts) => {
    const { particle, infinitive } = parts;
    const trail = `${lead}${particle}`.trim();
    const tenses = tensesOf(parts);
    return {
      tenses,
      join: (form: string): string => lead + particle + form,
      part: (form: string): string => (trail ? `${form} ${trail}` : form),
      finite: [
        ...COMMON.flatMap(([tense, person]) => tenses[tense]![person]!),
        ...tenses.slice(0, 4).flat(2),
      ],
      participles: [
        ...parts.participle,
        /e[lr]?n$/.test(infinitive) ? `${infinitive}d` : `${stemOf(infinitive)}end`,
      ],
      withZu: particle ? `${lead}${particle}zu${infinitive}` : lead && `${lead}zu ${infinitive}`,
      separates: trail !== '',
    };
  });

  const joined = verbs.flatMap(({ join, finite, participles, withZu }) => [
    ...participles.slice(0, -1).map(join),
    ...(withZu ? [withZu] : []),
    ...finite.slice(0, COMMON.length).map(join),
    // The past participle is the usual attribute: "die ausgewählte Datei".
    ...withEndings(participles.slice(0, -1), ['e', 'en']).map(join),
    ...[...finite, ...participles].map(join),
  ]);
  const inMainClause = (separated: boolean): string[] =>
    verbs
      .filter(({ separates }) => separates === separated)
      .flatMap(({ part, finite, tenses }) => [...finite, ...tenses[4]!.flat()].map(part));
  const cell = (tense: number, person: number): string[] =>
    verbs.flatMap(({ tenses, part }) => tenses[tense]![person]!.map(part));
  const participles = unique(verbs.flatMap(({ participles, join }) => participles.map(join)));
  const nonFinite = (label: string, forms: string[]) =>
    row(label, ...TENSES.map((_, index) => (index ? [] : forms)));
  const rows = [
    ...PERSONS.map((name, person) => row(name, ...TENSES.map((_, tense) => cell(tense, person)))),
    nonFinite('Infinitive', [lead + verb, ...verbs.map(({ withZu }) => withZu).filter(Boolean)]),
    nonFinite('Participles', participles),
  ];
  const gerundives = verbs.flatMap(({ withZu }) => (withZu ? [`${withZu}d`] : []));
  return buildParadigm(lead + verb, {
    origin,
    partOfSpeech: 'verb',
    table: { columns: TENSES, rows },
    forms: [...joined, ...inMainClause(false), ...inMainClause(true)],
    split: inMainClause(true),
    rare: [...withEndings([...participles, ...gerundives]), `${lead}${verb}s`],
  });
}
