import { capitalise, hasInnerCapital, isCapitalised } from '../letters.ts';
import {
  buildParadigm,
  row,
  surround,
  tableForms,
  unique,
  type Gender,
  type Grammar,
  type Paradigm,
} from '../paradigm.ts';
import { comparativeOf, declineAdjective, POSSESSIVE_ENDING } from './adjective.ts';
import { CASE_NAMES, declineNoun, isGuessed, type CzechGender, type Declension } from './noun.ts';
import { inflectVerb } from './verb.ts';

/** The most forms that a phrase offers. The rest are only recognised. */
const MOST_FORMS = 14;

const GENDERS: Record<CzechGender, Gender> = {
  a: 'masculine',
  m: 'masculine',
  f: 'feminine',
  n: 'neuter',
};
const GENDER_BY_ENDING: Record<string, string> = { ý: 'm', v: 'm', á: 'f', a: 'f', é: 'n', o: 'n' };

const PREPOSITION =
  /^(v|ve|na|o|z|ze|s|se|k|ke|do|od|po|pro|při|za|u|bez|pod|nad|před|mezi|proti|podle)$/i;

/** Nouns made from verbs and places, which end like soft adjectives: řízení, pojištění, prostředí. */
const NOUN_IN_I = /([eě]ní|[áa]ní|utí|ití|ytí|ětí|etí|ství|ctví|[^c]í(?<!ní|ší|čí|zí|tí))$/;
const ADJECTIVE_IN_ENI = /(denní|ranní|zemní|státní)$/;

/** Applies a rule for lower-case words, and gives the results the word's own capital. */
function spelt(word: string, { gender, singular, plural, rare = [] }: Declension): Declension {
  const cases = (cells: Declension['singular']): string[][] =>
    cells.map((forms) => forms.map((form) => (isCapitalised(word) ? capitalise(form) : form)));
  return {
    gender,
    singular: cases(singular),
    plural: cases(plural),
    rare: rare.map((each) => spelt(word, each)),
  };
}

const lower = (word: string): string => word.charAt(0).toLowerCase() + word.slice(1);

export function isAttribute(word: string): boolean {
  if (isCapitalised(word) && POSSESSIVE_ENDING.test(word)) return true;
  return (
    /..[ýáé]$/.test(word) ||
    (/..í$/.test(word) &&
      (!NOUN_IN_I.test(word) || ADJECTIVE_IN_ENI.test(word) || word === 'třetí'))
  );
}

function declensionsOf(word: string, gender: string): Declension[] {
  const small = lower(word);
  if (hasInnerCapital(word) || !/\p{Ll}{2}$/u.test(word)) return [];
  // vedoucí, dovolená and mýtné are adjectives in form.
  const adjectival = small === 'lidé' ? undefined : /[ýáé]$|(ou|í)cí$/.exec(small)?.[0];
  if (!adjectival) return declineNoun(small, gender).map((declension) => spelt(word, declension));
  const genders: CzechGender[] = adjectival === 'á' ? ['f'] : adjectival === 'é' ? ['n'] : ['a'];
  return genders.map((each) => spelt(word, declineAdjective(small, each)));
}

function nounPhrase(words: readonly string[], grammar: Grammar): Paradigm | undefined {
  if (PREPOSITION.test(words[0]!) && words.length > 1) return undefined;
  const leads = (word: string, index: number): boolean => {
    const next = words[index + 1];
    if (next === undefined || PREPOSITION.test(next)) return false;
    // An adverb or "a" may stand among the adjectives: "veřejně prospěšná stavba".
    return (
      isAttribute(word) ||
      (/^a$|[ěo]$|ky$/.test(word) && isAttribute(next) && index + 2 < words.length)
    );
  };
  const head = words.findIndex((word, index) => !leads(word, index));
  // So may one adjective after the noun: "kyselina sírová".
  const follows =
    words.length === head + 2 && /..[ýá]$|(?<!in|ren)[oáí]vací$/.test(words[head + 1]!);
  const agrees = words.map((word, index) =>
    index < head ? isAttribute(word) : follows && index > head,
  );
  const ending = words[agrees.indexOf(true)]?.at(-1) ?? '';
  const noun = words[head]!;
  // -é before a noun in -y is a plural, and -á before one in -a may be.
  const shown =
    ending === 'é' && !/([oíeě]|um|ma)$/.test(noun) ? '' : (GENDER_BY_ENDING[ending] ?? '');
  const pluralOnly =
    ending === 'é' &&
    /[^t][eě]$/.test(noun) &&
    !declineNoun(lower(noun), '').some(({ gender }) => gender === 'n');
  const stated = grammar.gender?.[0] ?? (pluralOnly ? '' : shown);
  const declensions = declensionsOf(noun, stated);
  if (declensions.length === 0) return undefined;

  const cell = (declension: Declension, number: 'singular' | 'plural', index: number): string[] => {
    if (
      number === 'singular'
        ? pluralOnly
        : grammar.partOfSpeech === 'name' && declension.singular.length > 0
    )
      return [];
    const gender = number === 'plural' && /^(dítě|oko|ucho)$/.test(noun) ? 'f' : declension.gender;
    const parts = words.map((word, at) =>
      agrees[at] ? declineAdjective(word, gender)[number][index]![0]! : word,
    );
    return (declension[number][index] ?? []).map((form) => parts.with(head, form).join(' '));
  };
  const rows = CASE_NAMES.map((name, index) =>
    row(
      name,
      ...(['singular', 'plural'] as const).map((number) =>
        declensions.flatMap((each) => cell(each, number, index)),
      ),
    ),
  );
  const table = { columns: ['Singular', 'Plural'], rows };

  // Each cell's first variant comes before any second one. Nobody addresses a phrase.
  const cases = [...CASE_NAMES.keys()].slice(0, words.length > 1 ? -1 : undefined);
  const cellsOf = (each: Declension): string[][] =>
    cases.flatMap((index) => [cell(each, 'singular', index), cell(each, 'plural', index)]);
  const cells = declensions.flatMap(cellsOf);
  const rare = declensions.flatMap((each) => each.rare ?? []).flatMap(cellsOf);
  const forms = unique([
    words.join(' '),
    ...cells.flatMap((variants) => variants.slice(0, 1)),
    ...cells.flat(),
  ]);
  return buildParadigm(words.join(' '), {
    origin: declensions.length > 1 || isGuessed(lower(noun), stated) ? 'analogy' : 'rule',
    partOfSpeech: grammar.partOfSpeech === 'name' ? 'name' : 'noun',
    gender: GENDERS[declensions[0]!.gender],
    table,
    forms: words.length > 1 ? forms.slice(0, MOST_FORMS) : forms,
    rare: [...tableForms(table), ...rare.flat()],
  });
}

function adjective(word: string): Paradigm {
  const declensions = (form: string): Declension[] =>
    (['a', 'm', 'f', 'n'] as const).map((gender) => declineAdjective(form, gender));
  const genders = declensions(word);
  const rows = CASE_NAMES.slice(0, -1).map((name, index) =>
    row(
      name,
      ...genders.map(({ singular }) => singular[index]!),
      genders.flatMap(({ plural }) => plural[index]!),
    ),
  );
  const compared = declensions(comparativeOf(word)).flatMap(({ singular, plural }) =>
    [...singular, ...plural].flat(),
  );
  return buildParadigm(word, {
    origin: 'rule',
    partOfSpeech: 'adjective',
    table: {
      columns: ['Masculine animate', 'Masculine inanimate', 'Feminine', 'Neuter', 'Plural'],
      rows,
    },
    rare: [...compared, ...compared.map((form) => `nej${form}`)],
  });
}

/** Nouns that end like infinitives are many (formát, limit, počet), so a guess needs a sure ending. */
const INFINITIVE =
  /(ovat|nout|..[čřšžjvbpnlzd]it(?<!kredit|audit|elit|olit)|[áíý]vat|[^aeiouyáéíóúý][^aeiouyáéíóúý]at|[áíé][^aeiouyáéíóúý](at|it|et|ět)|[čřšž]et(?<!čet)|ést|íst|ýt|[ej]ít)$/;

export function inflectCzech(words: string[], grammar: Grammar): Paradigm | undefined {
  const { partOfSpeech } = grammar;
  const first = words[0]!;
  const last = words.at(-1)!;
  if (/[.!?:]$/.test(last)) return undefined;
  if (
    partOfSpeech === 'verb' ||
    (!partOfSpeech && INFINITIVE.test(first) && !isCapitalised(first))
  ) {
    const verb = inflectVerb(first);
    const reflexive = /^s[ei]$/.test(words[1] ?? '');
    const phrase =
      verb &&
      surround(
        '',
        verb,
        words
          .slice(reflexive ? 2 : 1)
          .map((word) => ` ${word}`)
          .join(''),
      );
    // The pronoun moves about the clause, so it is left to the writer.
    return phrase && buildParadigm(words.join(' '), { ...phrase, rare: phrase.recognised });
  }
  const guessed = !partOfSpeech && words.length === 1 && isAttribute(last) && /[ýí]$/.test(last);
  if (partOfSpeech !== 'adjective' && !guessed) return nounPhrase(words, grammar);
  return /[ýáéí]$|ův$/.test(last)
    ? surround(words.join(' ').slice(0, -last.length), adjective(last), '')
    : undefined;
}

/** Whether a term without a part of speech would be taken for a verb. */
export function looksLikeInfinitive(word: string): boolean {
  return word.endsWith('t') && INFINITIVE.test(word);
}
