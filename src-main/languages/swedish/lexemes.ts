/**
 * The Swedish lexicon. A noun is `noun:c` with "en" or `noun:n` with "ett", and has `s` and `p`, each also
 * with `.def`. An adjective or a participle has `c`, `n` and `p`. A verb has `inf`, `pres`, `past`,
 * `supine` and `imp`, the first four also with `.pass`. A genitive adds an s.
 */
import { inflectionClasses, type Lexeme } from '../inflection-classes.ts';
import { words } from '../sentence-rules.ts';

export const classes = inflectionClasses('sv-classes');

export const PREPOSITIONS = words(
  'av för med på i till från om vid under över utan mot per mellan efter enligt genom ur',
);

export const withGenitive = (form: string): string => (/[sxz]$/.test(form) ? form : `${form}s`);

/** The adjective or participle of which a word is a form in the positive, and its cells. */
export function adjectiveOf(word: string): { lexeme: Lexeme; cells: string[] } | undefined {
  const listed = classes.analyse(word);
  const guessed = listed.length === 0 && /(i[sg]k?|[ae]r?ad|bar|ell|iv)[ta]?$|(at|ade)$/.test(word);
  const readings = (guessed ? classes.analyseUnknown(word) : listed)
    .filter(({ lexeme, cell }) => /^[cnp]$/.test(cell) && !lexeme.kind.startsWith('noun'))
    .sort((a, b) => Number(a.lexeme.kind === 'verb') - Number(b.lexeme.kind === 'verb'));
  const lexeme = readings[0]?.lexeme;
  return (
    lexeme && {
      lexeme,
      cells: readings.filter((x) => x.lexeme.lemma === lexeme.lemma).map(({ cell }) => cell),
    }
  );
}
