import * as words from './exceptions.ts';
import {
  attach,
  bareForms,
  endsInVowel,
  isVelar,
  soften,
  withHook,
  withoutFleetingE,
} from './sounds.ts';

/** `a` is masculine animate, and `m` masculine inanimate. */
export type CzechGender = 'a' | 'm' | 'f' | 'n';

export const CASE_NAMES = [
  'Nominative',
  'Genitive',
  'Dative',
  'Accusative',
  'Locative',
  'Instrumental',
  'Vocative',
];

/** The variants for each of `CASE_NAMES`. A number that the noun lacks is empty. */
export interface Declension {
  readonly gender: CzechGender;
  readonly singular: readonly (readonly string[])[];
  readonly plural: readonly (readonly string[])[];
  /** Other ways to decline it, which are recognised but never written. */
  readonly rare?: readonly Declension[];
}

/**
 * Endings are written a case at a time, with `/` between variants and `~` before rare ones. `=` is the dictionary form, `0`
 * the bare stem, and a leading `'` softens the stem.
 */
function decline(
  gender: CzechGender,
  word: string,
  stem: string,
  singular: string,
  plural: string,
): Declension {
  const forms = (ending: string): string[] => {
    if (ending === '=') return [word];
    if (ending === '0')
      return words.SHORTENED.has(word) ? [words.SHORTENED.get(word)!] : bareForms(stem);
    return [ending.startsWith("'") ? attach(soften(stem), ending.slice(1)) : attach(stem, ending)];
  };
  const declension = (variants: (cell: string) => string[]): Declension => {
    const cases = (endings: string): string[][] =>
      endings ? endings.split(' ').map((cell) => variants(cell).flatMap(forms)) : [];
    const plurals = cases(plural);
    return {
      gender,
      singular: cases(singular),
      plural: plurals[0] ? [...plurals, plurals[0]] : [],
    };
  };
  const rare = (singular + plural).includes('~') ? [declension((cell) => cell.split(/[/~]/))] : [];
  return { ...declension((cell) => cell.split('~')[0]!.split('/')), rare };
}

/** The likeliest way to decline a noun, with the others as rare ones. */
function likeliest(first: Declension, ...others: Declension[]): Declension {
  return { ...first, rare: [...others, ...[first, ...others].flatMap(({ rare = [] }) => rare)] };
}

function hardMasculine(word: string, stem: string, animate: boolean): Declension {
  const velar = isVelar(stem);
  const vocative = velar ? 'u' : /[^aáeéěiíoóuúůyý]r$/.test(stem) && animate ? "'e" : 'e';
  const locatives = velar ? "'ích" : /(^les|prales|[eo]tel|ostel)$/.test(word) ? 'ích/ech' : 'ech';
  if (animate) {
    const nominative = /(an|host|soused|manžel|anděl|žid)$/.test(word)
      ? "é/'i"
      : /(log|gog|of|af|nom|člen|syn|pán|ál|šéf|druh|rus)$/.test(word)
        ? 'ové'
        : "'i~ové";
    return decline(
      'a',
      word,
      stem,
      `= a ovi/u a ovi/u em ${vocative}`,
      `${nominative} ů ům y ${locatives} y`,
    );
  }
  const genitive = words.GENITIVE_A.test(word) ? 'a/u' : /(ov|ín)$/.test(word) ? 'u~a' : 'u';
  const locative = words.LOCATIVE_E.test(word) ? "u/'ě" : /[bdtnvszl]$/.test(stem) ? "u~'ě" : 'u';
  return decline(
    'm',
    word,
    stem,
    `= ${genitive} u = ${locative} em ${vocative}`,
    `y ů ům y ${locatives} y`,
  );
}

function softMasculine(word: string, stem: string, animate: boolean): Declension {
  if (!animate) return decline('m', word, stem, '= e i = i em i', 'e ů ům e ích i');
  const nominative = word.endsWith('tel') ? 'é' : word.endsWith('ec') ? 'i' : 'i~ové';
  const declension = decline(
    'a',
    word,
    stem,
    '= e i/ovi e i/ovi em i',
    `${nominative} ů ům e ích i`,
  );
  return word.endsWith('ec')
    ? { ...declension, singular: declension.singular.with(6, [`${stem.slice(0, -1)}če`]) }
    : declension;
}

function masculine(word: string, stem: string): Declension[] {
  const soft = /[cčďjňřšťž]$/.test(word) || words.SOFT_MASCULINE.test(word);
  const make = (animate: boolean): Declension =>
    (soft ? softMasculine : hardMasculine)(word, stem, animate);
  const isAnimate = words.ANIMATE.test(word) && !words.INANIMATE.test(word);
  // A short word in another ending is often another word: sad, sada.
  const isSure = !isAnimate && word.length < 5 && !words.PERHAPS_ANIMATE.test(word);
  return [isSure ? make(false) : likeliest(make(isAnimate), make(!isAnimate))];
}

function endingInConsonant(word: string, gender: string): Declension[] {
  const fleeting = words.FLEETING_E.test(word) && !words.STEADY_E.test(word);
  const stem = words.STEMS.get(word) ?? (fleeting ? withoutFleetingE(word) : word);
  if (gender !== 'm' && (gender === 'f' || !words.MASCULINE.test(word))) {
    const kost = decline(
      'f',
      word,
      stem,
      '= i i = i í i',
      /[ďťň]$|moc$|noc$|[šžs]$/.test(word)
        ? `i í ím i ${word.endsWith('moc') ? 'ech/ích' : 'ích'} mi/emi`
        : 'i í em i ech mi',
    );
    const pisen = decline('f', word, stem, '= e i = i í i', 'e í ím e ích emi');
    const both = [
      words.LIKE_KOST.test(word) ? [kost] : [],
      words.LIKE_PISEN.test(word) && !/(pověď|paměť|oběť|zeď|lež)$/.test(word) ? [pisen] : [],
    ].flat();
    if (both.length > 0) return both;
    if (gender === 'f') return [word.endsWith('t') ? kost : pisen];
  }
  const latin = words.NATIVE_ENDING.test(word)
    ? undefined
    : /u[sm]$|(?<=kosm|ep)os$/.exec(word)?.[0];
  const cut = word.slice(0, -2);
  if (latin === 'um' && gender !== 'm') {
    return [
      endsInVowel(cut)
        ? decline('n', word, cut, '= a u = u em =', 'a í ím a ích i')
        : decline('n', word, cut, '= a u = u em =', `a 0 ům a ${isVelar(cut) ? 'ách' : 'ech'} y`),
    ];
  }
  if (latin) return [hardMasculine(word, cut, false)];
  if (/^(den|týden)$/.test(word))
    return [decline('m', word, withoutFleetingE(word), '= e/u i/u = i/u em i', 'y ů ům y ech y')];
  const declensions = masculine(word, stem);
  // kámen, kořen and pramen keep some soft endings.
  return /(kámen|kořen|pramen|plamen|kmen|řemen|hřeben|ječmen|křemen)$/.test(word)
    ? [decline('m', word, stem, '= e/u i/u = i/u em i', 'y ů ům y ech y')]
    : declensions;
}

function endingInA(word: string, gender: string): Declension[] {
  const stem = word.slice(0, -1);
  if (words.LIKE_TEMA.test(word) && gender !== 'f')
    return [decline('n', word, `${word}t`, '= u u = u em =', 'a 0 ům a ech y')];
  if (gender === 'n' || words.NEUTER_PLURAL.test(word))
    return [decline('n', word, stem, '', endsInVowel(stem) ? '= í ím = ích i' : '= 0 ům = ech y')];
  if (gender === 'm' || (gender !== 'f' && words.MAN_IN_A.test(word))) {
    const nominative = /(ista|ita)$/.test(word) ? 'é~i' : 'ové';
    return [
      decline(
        'a',
        word,
        stem,
        '= y ovi u ovi ou o',
        `${nominative} ů ům y ${isVelar(stem) ? "'ích" : 'ech'} y`,
      ),
    ];
  }
  if (endsInVowel(stem))
    return [
      decline('f', word, stem, '= y/je ji u ji ou o', 'y/je jí ám/jím y/je ách/jích ami/jemi'),
    ];
  const y = /[čďjňřšťž]$/.test(stem) ? 'i' : 'y';
  return [decline('f', word, stem, `= ${y} 'ě u 'ě ou o`, `${y} 0 ám ${y} ách ami`)];
}

function endingInE(word: string, gender: string): Declension[] {
  const stem = word.endsWith('ě') ? withHook(word.slice(0, -1)) : word.slice(0, -1);
  const e = word.at(-1)!;
  if (word.endsWith('ware')) return [decline('m', word, stem, '= u u = u em =', 'y ů ům y ech y')];
  if (words.MASCULINE_PLURAL.test(word) && gender !== 'f' && gender !== 'n')
    return [decline('m', word, stem, '', '= ů ům = ích i')];
  if (words.LIKE_KURE.test(word)) {
    const { plural } = decline('n', word, `${stem}at`, '', 'a 0 ům a ech y');
    return [{ ...decline('n', word, `${word}t`, '= e i = i em =', ''), plural }];
  }
  if (
    gender === 'm' ||
    (gender !== 'f' && words.MAN_IN_CE.test(word) && !/(srdce|vejce|ovce)$/.test(word))
  ) {
    return [decline('a', word, stem, '= e i/ovi e i/ovi em =', 'i~ové ů ům e ích i')];
  }
  if (gender === 'n' || (gender !== 'f' && words.NEUTER_E.test(word))) {
    return [
      decline(
        'n',
        word,
        stem,
        `= = i = i ${e}m =`,
        `= ${/(iště|vejce)$/.test(word) ? '0' : 'í'} ím = ích i`,
      ),
    ];
  }
  const bare = /(ice|íce|yně)$/.test(word) || words.SHORTENED.has(word);
  const genitive = /(tice|dice|zice|sice|yně)$/.test(word) ? '0/í' : bare ? '0' : 'í';
  return [decline('f', word, stem, '= = i i i í =', `= ${genitive} ím = ích ${e}mi`)];
}

function endingInO(word: string): Declension[] {
  const stem = word.slice(0, -1);
  if (endsInVowel(stem)) return [decline('n', word, stem, '= a u = u em =', 'a í ím a ích i')];
  const velar = isVelar(stem);
  const locatives = velar ? (/sk$/.test(stem) ? "'ích/ách" : 'ách') : 'ech';
  return [
    decline(
      'n',
      word,
      stem,
      `= a u = ${velar || /(stv|ctv)$/.test(stem) ? 'u' : "'ě/u"} em =`,
      `a 0 ům a ${locatives} y`,
    ),
  ];
}

function regular(word: string, gender: string): Declension[] {
  const stem = word.slice(0, -1);
  if (word.endsWith('a')) return endingInA(word, gender);
  if (/[eě]$/.test(word)) return endingInE(word, gender);
  if (word.endsWith('o')) return endingInO(word);
  if (word.endsWith('í')) return [decline('n', word, stem, '= = = = = ím =', '= = ím = ích ími')];
  if (!word.endsWith('y')) return endsInVowel(word) ? [] : endingInConsonant(word, gender);
  // Only a plural ends in -y, and it does not show its gender: náklady, noviny.
  const asMasculine = decline('m', word, stem, '', `= ů ům = ${isVelar(stem) ? "'ích" : 'ech'} =`);
  const asFeminine = decline('f', word, stem, '', '= 0 ám = ách ami');
  if (gender === 'm' || gender === 'f') return [gender === 'm' ? asMasculine : asFeminine];
  return [
    words.FEMININE_PLURAL.test(word)
      ? likeliest(asFeminine, asMasculine)
      : likeliest(asMasculine, asFeminine),
  ];
}

/** The ways in which a noun in lower case may decline, the likeliest first. `gender` is `m`, `f`, `n` or empty. */
export function declineNoun(word: string, gender: string): Declension[] {
  const declensions = regular(word, gender);
  const plural = words.PLURALS.get(word)?.split(' ');
  if (!plural) return declensions;
  const cases = [...plural, plural[0]!].map((form) => [form]);
  if (plural[0] === word && word !== 'práce')
    return [{ gender: word === 'lidé' ? 'a' : 'm', singular: [], plural: cases }];
  const first = declensions[0]!;
  const keepsRegular = /^(rok|den|oko|ucho|obyvatel)$/.test(word);
  return [
    {
      ...first,
      plural: cases.map((forms, index) =>
        keepsRegular ? [...forms, ...first.plural[index]!] : forms,
      ),
    },
  ];
}

/** Whether its ending leaves open how a noun declines, and no list settles it. */
export const isGuessed = (word: string, gender: string): boolean =>
  word.endsWith('y')
    ? !gender
    : gender !== 'f' &&
      words.PERHAPS_ANIMATE.test(word) &&
      !words.ANIMATE.test(word) &&
      !words.INANIMATE.test(word);

/** Whether some form of the noun has another stem than its ending suggests. */
export function isIrregularNoun(word: string): boolean {
  return (
    words.PLURALS.has(word) ||
    words.STEMS.has(word) ||
    words.SHORTENED.has(word) ||
    words.LIKE_KURE.test(word) ||
    /(ma|[eo]a)$/.test(word) ||
    word.length < 4 ||
    /^(šev|čest|lest)$/.test(word)
  );
}
