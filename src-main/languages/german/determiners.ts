export const [NOMINATIVE, GENITIVE, DATIVE, ACCUSATIVE] = [0, 1, 2, 3];
export const CASES = [NOMINATIVE, GENITIVE, DATIVE, ACCUSATIVE];
export const GENDERS = ['m', 'f', 'n'];

/** What the words of a noun phrase agree in. */
export interface Reading {
  readonly gender: string;
  readonly isPlural: boolean;
  readonly case: number;
}

export const READINGS: readonly Reading[] = [false, true].flatMap((isPlural) =>
  GENDERS.flatMap((gender) => CASES.map((index) => ({ gender, isPlural, case: index }))),
);

export const columnOf = ({ gender, isPlural }: Reading): string => (isPlural ? 'plural' : gender);

/** A word's form for each reading. */
export type Declined = (reading: Reading) => string;

/** From the cases of each gender and of the plural. A dash is no ending. */
function declined(m: string, f: string, n: string, plural: string): Declined {
  const table: Record<string, string> = { m, f, n, plural };
  return (reading) => table[columnOf(reading)]!.split(' ')[reading.case]!.replace('-', '');
}

const ARTICLE = declined(
  'der des dem den',
  'die der der die',
  'das des dem das',
  'die der den die',
);
export const FULL_ENDING = declined('er es em en', 'e er er e', 'es es em es', 'e er en e');
const EIN_ENDING = declined('- es em en', 'e er er e', '- es em -', 'e er en e');
const SAME_ENDING = declined('e en en en', 'e en en e', 'e en en e', 'en en en en');

export const RELATIVE = declined(
  'der dessen dem den',
  'die deren der die',
  'das dessen dem das',
  'die deren denen die',
);
export const PERSONAL = declined('er - ihm ihn', 'sie - ihr sie', 'es - ihm es', 'sie - ihnen sie');

export interface Determiner {
  readonly form: Declined;
  /** It has no ending in this reading, so the adjectives show the gender: ein neues Ventil. */
  readonly isBare?: (reading: Reading) => boolean;
  readonly lacksPlural?: boolean;
}

export const DEFINITE: Determiner = { form: ARTICLE };

function likeEin(stem: string): Determiner {
  const lacksPlural = /^(irgend)?ein$/.test(stem);
  return {
    form(reading) {
      const ending = EIN_ENDING(reading);
      if (lacksPlural && reading.isPlural) return '';
      return (ending && stem === 'euer' ? 'eur' : stem) + ending;
    },
    isBare: (reading) => EIN_ENDING(reading) === '' || (lacksPlural && reading.isPlural),
    lacksPlural,
  };
}

const DETERMINERS: readonly Determiner[] = [
  DEFINITE,
  ...'ein irgendein kein mein dein sein ihr unser euer'.split(' ').map(likeEin),
  ...'dies jen welch solch manch all sämtlich beid jeglich'
    .split(' ')
    .map((stem) => ({ form: (reading: Reading) => stem + FULL_ENDING(reading) })),
  {
    form: (reading) => (reading.isPlural ? 'all' : 'jed') + FULL_ENDING(reading),
    lacksPlural: true,
  },
  ...['selb', 'jenig'].map((stem) => ({
    form: (reading: Reading) => ARTICLE(reading) + stem + SAME_ENDING(reading),
  })),
];

export const isFormOf = ({ form, lacksPlural }: Determiner, word: string, at: Reading): boolean =>
  form(at) === word && !(lacksPlural && at.isPlural);

/** A form that two determiners have is the first's. */
const BY_FORM = new Map(
  DETERMINERS.toReversed().flatMap((each) =>
    READINGS.filter((at) => isFormOf(each, each.form(at), at)).map((at) => [each.form(at), each]),
  ),
);

/** Takes a word in lower case. */
export const determinerOf = (word: string): Determiner | undefined => BY_FORM.get(word);

/** A preposition and an article in one word. */
export const CONTRACTIONS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    im: 'in dem',
    am: 'an dem',
    vom: 'von dem',
    zum: 'zu dem',
    beim: 'bei dem',
    zur: 'zu der',
    ins: 'in das',
    ans: 'an das',
    aufs: 'auf das',
    fürs: 'für das',
    ums: 'um das',
    durchs: 'durch das',
  }),
);

const governing = (words: string, cases: number[]): [string, number[]][] =>
  words.split(' ').map((word) => [word, cases]);

/** The cases that each preposition takes. */
export const PREPOSITIONS: ReadonlyMap<string, readonly number[]> = new Map([
  ...governing('durch für gegen ohne um bis per pro je', [ACCUSATIVE]),
  ...governing('aus außer bei mit nach seit von zu ab gegenüber gemäß entgegen samt', [DATIVE]),
  ...governing('an auf hinter in neben über unter vor zwischen', [DATIVE, ACCUSATIVE]),
  ...governing('während wegen trotz dank laut entsprechend entlang längs binnen', [
    GENITIVE,
    DATIVE,
  ]),
  ...governing(
    'statt anstatt anstelle innerhalb außerhalb oberhalb unterhalb aufgrund anhand mithilfe mittels ' +
      'bezüglich hinsichtlich einschließlich infolge angesichts zwecks seitens zugunsten ' +
      'zuzüglich abzüglich inklusive exklusive jenseits diesseits unweit ungeachtet anlässlich',
    [GENITIVE],
  ),
]);
