import { partsOfSpeech } from '../english/word.ts';
import { capitalise, hasInnerCapital, isAllCapitals, isCapitalised } from '../letters.ts';
import { lookUp } from '../lexicon.ts';
import { buildParadigm, surround, type Grammar, type Paradigm } from '../paradigm.ts';
import { inflectAdjective } from './adjective.ts';
import { isListedNoun } from './compound.ts';
import { inflectNounPhrase } from './noun-phrase.ts';
import { inflectVerb, looksLikeVerb } from './verb.ts';
import {
  ADJECTIVE_ENDING,
  isAdjectiveStem,
  isFunctionWord,
  isListedAdjective,
  isParticiple,
  isLowerCaseWord,
  looksLikeAdjectiveStem,
  WORDS,
} from './vocabulary.ts';

const CONJUNCTION = /^(und|oder|bzw\.|sowie|&)$/;

/** Only the last part of a hyphenated word tells: "EU-weite", "E-Mail". */
const lastPart = (word: string): string => word.replace(/^.*[- ]/, '');

/** Words that share their last part inflect as one: "Wirtschafts- und Sozialausschuss". */
const joinSuspended = (words: readonly string[]): string[] =>
  words.join(' ').match(/(?:\S+[-‑],? (?:(?:und|oder|bzw\.|sowie|&|und\/oder) )?)*\S+/g)!;

function isNounLike(word: string): boolean {
  if (word.endsWith('-') || !/\p{Lu}/u.test(word)) return false;
  const last = lastPart(word);
  return /\p{Lu}/u.test(last) || !(agrees(word) || isListedAdjective(last) || isParticiple(last));
}

/** Whether a word in front of a noun is a declined adjective. */
function agrees(word: string): boolean {
  const last = lastPart(word).replace(/,$/, '');
  const lower = last.toLowerCase();
  const stem = lower.replace(ADJECTIVE_ENDING, '');
  if (stem === lower || last !== lastPart(word) || hasInnerCapital(last)) return false;
  // A capital may start a name, "Europäische Union", but "Kölner" and "Online" never change.
  if (isCapitalised(last))
    return looksLikeAdjectiveStem(stem) && (isAdjectiveStem(stem) || !isListedNoun(lower));
  if (word !== last) return looksLikeAdjectiveStem(stem);
  return isAdjectiveStem(stem) || lookUp(WORDS(), lower) === undefined;
}

/** The noun that the rest depends on: the first one, or the last of a run such as "SAP Cloud Connector". */
function headIndex(words: readonly string[]): number {
  const nounFollows = (index: number): boolean => {
    const next = words.findIndex(
      (word, at) => at > index && !agrees(word) && !CONJUNCTION.test(word),
    );
    const last = next < 0 ? words.length - 1 : next;
    return last > index && isNounLike(words[last]!) && !CONJUNCTION.test(words[last - 1]!);
  };
  let head = words.findIndex(
    (word, index) => isNounLike(word) && !(agrees(word) && nounFollows(index)),
  );
  const continues = (word: string): boolean =>
    /^\p{Lu}\p{Ll}/u.test(word)
      ? !agrees(word)
      : isAllCapitals(word) && isAllCapitals(words[head]!);
  while (head >= 0 && continues(words[head + 1] ?? '')) head++;
  return head;
}

function nounPhrase(
  words: readonly string[],
  head: number,
  grammar: Grammar,
): Paradigm | undefined {
  const before = words.slice(0, head);
  // A phrase that an article or a preposition governs is fixed in its case: "auf eigene Gefahr".
  const governs = (word: string): boolean =>
    !CONJUNCTION.test(word) &&
    !/^(nicht|zu|sehr)$/.test(word) &&
    isFunctionWord(word.toLowerCase()) &&
    !agrees(word);
  const isAttribute = (word: string, index: number): boolean =>
    index > 0 && agrees(word) && /(end|t|en)e[rs]?$/.test(word);
  if (before[0] && governs(before[0]) && !before.slice(1).some(isAttribute)) return undefined;

  // In "in sich geschlossenes System", only what follows the last such word agrees.
  const free = before.findLastIndex(governs) + 1;
  const attributes = before.map((word, index) => ({ word, agrees: index >= free && agrees(word) }));
  // "Knowledge Base" is English, whatever the German Base does.
  const loan =
    head > 0 &&
    !attributes[head - 1]!.agrees &&
    [words[head - 1]!, words[head]!].every(
      (word) => /^[A-Z][a-z]+$/.test(word) && partsOfSpeech(word),
    );
  const paradigm = inflectNounPhrase(attributes, words[head]!, grammar, loan);
  const after = words.slice(head + 1);
  // The second noun may share the first one's beginning: "Softwarehersteller und -händler".
  const asNoun = (word: string): string =>
    word.replace(/^-(.)/, (_, first: string) => first.toUpperCase());
  const asWritten = (form: string): string =>
    after[1]!.startsWith('-') ? `-${form.toLowerCase()}` : form;
  if (after.length !== 2 || !CONJUNCTION.test(after[0]!) || !isNounLike(asNoun(after[1]!))) {
    return surround('', paradigm, after.map((word) => ` ${word}`).join(''));
  }

  // Two nouns take the same case: "Rechte und Pflichten", "Rechten und Pflichten".
  const second = inflectNounPhrase([], asNoun(after[1]!), {});
  const pair = (firsts: readonly string[], seconds: readonly string[]): string[] =>
    firsts.flatMap((first) => seconds.map((form) => `${first} ${after[0]} ${asWritten(form)}`));
  const number = paradigm.table.rows[0]?.cells[0]?.length ? 0 : 1;
  const cell = ({ table }: Paradigm, index: number): readonly string[] => {
    const cells = table.rows[index]?.cells ?? [];
    return (cells[number]?.length ? cells[number] : cells.flat()).slice(0, 1);
  };
  return buildParadigm(words.join(' '), {
    origin: paradigm.origin,
    partOfSpeech: paradigm.partOfSpeech,
    forms: [1, 2, 3].flatMap((index) => pair(cell(paradigm, index), cell(second, index))),
    rare: pair(paradigm.recognised, second.recognised),
  });
}

function smallWord(words: readonly string[], { partOfSpeech }: Grammar): Paradigm | undefined {
  const word = words.at(-1)!;
  const before = words.slice(0, -1);
  const last = lastPart(word);
  if (!/^\p{Ll}{2,}$/u.test(last)) return undefined;

  const isVerb = partOfSpeech ? partOfSpeech === 'verb' && word.endsWith('n') : looksLikeVerb(word);
  if (isVerb && before[0] !== 'zu') {
    const verb = inflectVerb(word, before.filter((other) => other !== 'sich').join(' '));
    if (!before.includes('sich')) return verb;
    // The pronoun changes with the person and moves about the clause, so it is left to the writer.
    return buildParadigm(words.join(' '), { ...verb, rare: verb.recognised });
  }
  if (partOfSpeech === 'verb') return undefined;
  if (partOfSpeech !== 'adjective' && !isListedAdjective(last)) {
    if (lookUp(WORDS(), last) || last.endsWith('weise')) return undefined;
    const stem = last.replace(ADJECTIVE_ENDING, '');
    const shaped =
      looksLikeAdjectiveStem(last) || looksLikeAdjectiveStem(stem) || isParticiple(last);
    if (!shaped && (isLowerCaseWord(last) || last.length < 5 || last.endsWith('e')))
      return undefined;
  }
  const lead = words.join(' ').slice(0, -last.length);
  return surround(lead, inflectAdjective(last), '');
}

/** A glossary in small letters: "armatur" is inflected as the noun, and keeps its spelling. */
function isUncapitalisedNoun(word: string, { partOfSpeech }: Grammar): boolean {
  if (!/^\p{Ll}{3,}$/u.test(word)) return false;
  return partOfSpeech ? partOfSpeech === 'noun' : isListedNoun(word) && !isLowerCaseWord(word);
}

export function inflectGerman(words: string[], grammar: Grammar): Paradigm | undefined {
  const { partOfSpeech } = grammar;
  const last = words.at(-1)!;
  if (/[.!?:]$/.test(last) || words.slice(0, -1).some((word) => /[!?:;]$/.test(word)))
    return undefined;

  const joined = joinSuspended(words);
  const head = headIndex(joined);
  const nominal =
    partOfSpeech === 'noun' || partOfSpeech === 'name' || (head >= 0 && last.startsWith('-'));
  if (head < 0 && isUncapitalisedNoun(last, grammar))
    return nounPhrase(words, words.length - 1, grammar);
  if (
    words.length === 1 &&
    isCapitalised(last) &&
    (partOfSpeech === 'verb' || partOfSpeech === 'adjective')
  ) {
    const small = smallWord([last.toLowerCase()], grammar);
    return small && buildParadigm(last, { ...small, rare: small.recognised.map(capitalise) });
  }
  const small = nominal || head === joined.length - 1 ? undefined : smallWord(words, grammar);
  if (small || head < 0 || partOfSpeech === 'adjective') return small;
  return nounPhrase(joined, head, grammar);
}
