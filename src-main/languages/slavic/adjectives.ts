/** Declines adjectives, participles and determiners by their endings. */
import { memo } from '../memo.ts';

/** Its cells are a case and a column: `gen.f`. `nom.v` is the virile plural, and `nom.q` the Czech neuter one. */
export type Declension = Readonly<Record<string, string | undefined>>;

export interface Adjectives {
  readonly decline: (lemma: string) => Declension | undefined;
  /** The dictionary forms from which a word may come, whether they exist or not. */
  readonly lemmasOf: (word: string) => string[];
}

/**
 * What a stem must match, and its endings: the nominative, genitive, dative, accusative, locative and
 * instrumental of the masculine, feminine, neuter and plural, with bars between them. The virile and the
 * neuter plural may follow. The first ending is the dictionary form's, and `-` is none.
 */
export type AdjectiveClass = readonly [stem: RegExp, endings: string];

const CASES = ['nom', 'gen', 'dat', 'acc', 'loc', 'ins'];

/** `softenings` are the changes before the virile ending: `ty>ci`, for "złoty", "złoci". The first that fits is made. */
export function adjectivesOf(table: readonly AdjectiveClass[], softenings = ''): Adjectives {
  const classes = table.map(([stem, endings]) => ({
    stem,
    endings: endings.split(/\s*\|\s*/).flatMap((column, at) =>
      column.split(' ').map((ending, index) => ({
        cell: `${CASES[index]}.${'mfnpvq'[at]}`,
        ending: ending === '-' ? '' : ending,
      })),
    ),
  }));
  const changes = softenings.split(/\s+/).map((pair) => pair.split('>') as [string, string?]);

  function decline(lemma: string): Declension | undefined {
    for (const { stem: pattern, endings } of classes) {
      const stem = lemma.slice(0, lemma.length - endings[0]!.ending.length);
      if (!lemma.endsWith(endings[0]!.ending) || !pattern.test(stem)) continue;
      const cells = Object.fromEntries(endings.map(({ cell, ending }) => [cell, stem + ending]));
      const [from = '', to] = changes.find(([from, to]) => to && lemma.endsWith(from)) ?? [];
      return { ...(to && { 'nom.v': lemma.slice(0, -from.length) + to }), ...cells };
    }
    return undefined;
  }

  function lemmasOf(word: string): string[] {
    const lemmas = new Set<string>();
    for (const { endings } of classes)
      for (const { ending } of endings)
        if (word.endsWith(ending))
          lemmas.add(word.slice(0, word.length - ending.length) + endings[0]!.ending);
    for (const [from, to] of changes)
      if (to && word.endsWith(to)) lemmas.add(word.slice(0, -to.length) + from);
    return [...lemmas].filter((lemma) => Object.values(decline(lemma) ?? {}).includes(word));
  }

  const remember = memo<string[]>(2000);
  return { decline, lemmasOf: (word) => remember(word, () => lemmasOf(word)) };
}
