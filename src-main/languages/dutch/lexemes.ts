/**
 * The Dutch lexicon. A noun has `p`, and `s.c` with "de" or `s.n` with "het". An adjective has `plain`,
 * `e` and `com`. A verb has `inf`, `pres.1`, `pres.3`, `past.s`, `past.p`, and its participle in `plain`
 * and `e`, or without its ge- in `ge.plain` and `ge.e`. Most separable verbs are not listed.
 */
import { inflectionClasses, type Lexeme } from '../inflection-classes.ts';
import { PARTICLES } from './particles.ts';

export const classes = inflectionClasses('nl-classes');

export interface Verb extends Pick<Lexeme, 'origin'> {
  readonly particle: string;
  /** The forms without the particle. */
  readonly cells: Lexeme['cells'];
}

const withGe = (form: string): string =>
  `ge${form.replace(/^[eiu]/, (vowel) => (form.startsWith('ij') ? vowel : `${vowel}\u0308`.normalize()))}`;

function toVerb({ cells, origin }: Lexeme, particle = ''): Verb {
  const [plain, e] = ['plain', 'e'].map((cell) => [
    ...(cells[`ge.${cell}`] ?? []).map(withGe),
    ...(cells[cell] ?? []),
  ]);
  const own = Object.entries(cells).filter(([cell]) => !cell.startsWith('ge.'));
  return { particle, origin, cells: { ...Object.fromEntries(own), plain, e } };
}

const isVerb = ({ kind }: Lexeme): boolean => kind === 'verb';

/** The listed verbs with this infinitive, whole or behind a particle. */
export function listedVerbs(infinitive: string): Verb[] {
  const separable = PARTICLES.filter((particle) => infinitive.startsWith(particle)).flatMap(
    (particle) =>
      classes
        .listed(infinitive.slice(particle.length))
        .filter(isVerb)
        .map((lexeme) => toVerb(lexeme, particle)),
  );
  const whole = classes
    .listed(infinitive)
    .filter(isVerb)
    .map((lexeme) => toVerb(lexeme));
  const isSeparable = ({ cells }: Verb): boolean =>
    separable.some(({ particle }) => cells.plain![0]?.startsWith(`${particle}ge`));
  return whole.some(isSeparable) ? [...separable, ...whole] : [...whole, ...separable];
}

export function verbsFor(infinitive: string): Verb[] {
  const listed = listedVerbs(infinitive);
  return listed.length > 0
    ? listed
    : classes
        .guess(infinitive)
        .filter(isVerb)
        .slice(0, 1)
        .map((x) => toVerb(x));
}

/** The cells in which a written word stands as a verb, with the particle that is joined to it. */
export function verbReadings(word: string): { cell: string; particle: string; lexeme: Lexeme }[] {
  return ['', ...PARTICLES.filter((particle) => word.startsWith(particle))].flatMap((particle) => {
    const rest = word.slice(particle.length);
    const bare = rest.replace(/^ge(.)/, (_, first: string) => first.normalize('NFD')[0]!);
    const participles =
      bare === rest ? [] : classes.analyse(bare).filter(({ cell }) => cell.startsWith('ge.'));
    return [...participles, ...classes.analyse(rest).filter(({ cell }) => !cell.startsWith('ge.'))]
      .filter(({ lexeme }) => isVerb(lexeme))
      .map(({ lexeme, cell }) => ({ cell: cell.replace('ge.', ''), particle, lexeme }));
  });
}

/** An adjective or participle without and with its -e, from either. */
export function adjectiveForms(
  word: string,
): { plain: string; e: string; isParticiple: boolean } | undefined {
  for (const { lexeme, cell } of classes.analyse(word)) {
    if (lexeme.kind !== 'adjective') continue;
    const [plain = word, e = plain] =
      cell === 'com' ? [word, `${word}e`] : [lexeme.cells.plain?.[0], lexeme.cells.e?.[0]];
    return {
      plain,
      e,
      isParticiple: verbReadings(word).some((x) => x.cell === 'plain' || x.cell === 'e'),
    };
  }
  const participle = verbReadings(word).find(({ cell }) => cell === 'plain' || cell === 'e');
  if (participle) {
    const { plain = [], e = plain } = toVerb(participle.lexeme).cells;
    return {
      plain: participle.particle + plain[0],
      e: participle.particle + (e[0] ?? plain[0]),
      isParticiple: true,
    };
  }
  const plain = word.replace(/e$/, '');
  const isRegular =
    /(end|isch|lijk|ig)$/.test(plain) || classes.analyse(plain).some(({ cell }) => cell === 'com');
  return isRegular && classes.listed(word).length === 0
    ? { plain, e: `${plain}e`, isParticiple: false }
    : undefined;
}
