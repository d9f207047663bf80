/** What an English source says about a term's place in its sentence. */
import type { PlacedWord, SourcePhrase, SourceTerm, Word } from '../language.ts';
import { nounHeadIndex } from './phrase.ts';
import { partOfSpeechAt } from './tagger.ts';
import { isIrregular, isPlural, partsOfSpeech, pluralsOf } from './word.ts';

const DETERMINER = /^(the|an?|another|this|these|those|each|every|my|your|his|her|its|our|their)$/i;

const QUANTIFIER = /^(all|any|both|few|many|no|several|some|two|three|four|five|six)$/i;

/** A noun phrase after one of these words is the subject of its clause. */
const OPENS_CLAUSE = /(^|\b(if|when|whether|unless|because|while|sure that|ensure that) )$/i;

/** One word for many, which a plural may well translate. */
const COLLECTIVE =
  /^(staff|crew|team|police|public|audience|management|workforce|population|stock)$/;

/** Plurals that name one thing. */
const PLURALE_TANTUM =
  /^(scissors|pliers|tweezers|tongs|shears|pincers|bellows|(sun|eye)?glasses|goggles|spectacles|binoculars|trousers|pants|jeans|shorts|overalls|pyjamas|scales|stairs|premises|outskirts|surroundings|customs|headquarters|minutes|proceeds|contents)$/;

/** Not as in "keep the valve open" or "let the pump run". */
const isNoun = ({ kind, lemma }: Word): boolean =>
  kind === 'noun' && /^(n[^a]*)?$/.test(partsOfSpeech(lemma));

/** The word that shows a noun phrase's number, in lower case: "bills" in "bills of lading". */
function headOf(phrase: string): string {
  const words = phrase.toLowerCase().split(/\s+/);
  return words[nounHeadIndex(words)]!.replace(/^.*-/, '');
}

const BEFORE_GERUND = /\b(after|before|by|without|when|while|upon|instead of) $/i;

/** The number of the noun phrase that these words make up, if they open the text and are one. */
function numberOf(text: string, words: readonly PlacedWord[]): SourcePhrase['subject'] {
  const isPhrase =
    /^[\p{L} -]+$/u.test(text.slice(0, words.at(-1)?.end ?? 0)) &&
    words.some((word) => partOfSpeechAt(text, word) === 'noun' || isNoun(word)) &&
    words.every((word, at) =>
      word.kind === 'stop'
        ? at === 0 && (DETERMINER.test(word.text) || QUANTIFIER.test(word.text))
        : partOfSpeechAt(text, word) !== 'verb',
    );
  if (!isPhrase) return undefined;
  return isPlural(words.at(-1)!.text.toLowerCase()) ? 'plural' : 'singular';
}

function clauseAround(text: string, words: readonly PlacedWord[], term: SourceTerm): SourcePhrase {
  const [verb = '', lemma] = [text.slice(term.start, term.end), term.term].map(
    (each) => each.toLowerCase().split(' ')[0],
  );
  const lead = text.slice(0, term.start);
  const before = words.filter(({ end }) => end <= term.start);
  // A present tense may translate "is starting" and "shall start".
  const auxiliary = /\b(is|are|shall|will) $/.exec(lead)?.[1];
  const subject = numberOf(text, auxiliary ? before.slice(0, -1) : before);
  if (/[^s]s$/.test(verb)) return { verbForm: 'third-person', subject: subject && 'singular' };
  if (/[aeiouy].*ing$/.test(verb)) {
    if (auxiliary) return { subject, ...(auxiliary === 'is' && { verbForm: 'third-person' }) };
    return BEFORE_GERUND.test(lead) ? { verbForm: 'gerund' } : {};
  }
  if (/[^e]ed$/.test(verb) || (verb !== lemma && (verb === `${lemma}d` || isIrregular(lemma!))))
    return { verbForm: 'past' };
  if (/\bto $/i.test(lead)) return { verbForm: 'infinitive' };
  return subject === 'plural' || /^(shall|will)$/.test(auxiliary ?? '') ? { subject } : {};
}

export function phraseAround(
  text: string,
  words: readonly PlacedWord[],
  term: SourceTerm,
): SourcePhrase {
  const own = words.findLast(({ start, end }) => start < term.end && end === term.end);
  const { partOfSpeech } = term.targets[0]!;
  if (partOfSpeech === 'verb') return clauseAround(text, words, term);
  if (!own || partOfSpeech !== 'noun') return {};
  const [noun, lemma] = [headOf(text.slice(term.start, term.end)), headOf(term.term)];
  const isInflected =
    !lemma.endsWith(noun) && (isPlural(noun) || pluralsOf(lemma).flat().includes(noun));
  const [next, after] = words.slice(words.indexOf(own) + 1);
  const takesObject = after?.gap && DETERMINER.test(after.text);
  const mayModify = !isInflected && !isPlural(own.text.toLowerCase());
  const head = next?.gap && isNoun(next) && !takesObject && mayModify ? next : undefined;
  // In "the crane stops", it may as well be a verb.
  if (head && !(isPlural(head.text) && partsOfSpeech(head.lemma).includes('v'))) return { head };

  const before = words.filter(({ end }) => end <= term.start);
  const last = before.findLast(({ kind, text }) => kind === 'stop' && text !== 'new');
  const opener = last && /^( [\p{L}-]+){0,2} $/u.test(text.slice(last.end, term.start)) && last;
  const hasArticle = opener ? DETERMINER.test(opener.text) : false;
  const start = opener && (hasArticle || QUANTIFIER.test(opener.text)) ? opener.start : term.start;
  // It is a verb: "References an attribute".
  if (term.start === 0 && next?.gap && DETERMINER.test(next.text)) return {};
  const previous = before.findLast(({ end }) => end === start - 1);
  const isOneThing = noun === lemma && PLURALE_TANTUM.test(noun);
  const isCounted =
    hasArticle && (isOneThing || (!COLLECTIVE.test(noun) && pluralsOf(noun)[0].length > 0));
  const endsPhrase = !next?.gap || (next.kind === 'stop' && !/^(and|or)$/.test(next.text));
  const isWhole = hasArticle || isInflected;
  const isDependent = /^(of|for)$/i.test(previous?.text ?? '');
  const followsVerb =
    /\bthere (is|are) $/i.test(text.slice(0, start)) ||
    (previous !== undefined &&
      previous.kind !== 'stop' &&
      partOfSpeechAt(text, previous) === 'verb');
  return {
    head,
    hasArticle,
    standsAlone: isWhole && endsPhrase && !isDependent && !/^[-/,'’]/.test(text.slice(term.end)),
    isSubject: (isWhole || start < term.start) && OPENS_CLAUSE.test(text.slice(0, start)),
    isAttribute: previous?.text === 'of',
    isDirectObject:
      followsVerb &&
      !(next?.gap && (next.kind !== 'stop' ? isNoun(next) : DETERMINER.test(next.text))),
    ...((isInflected || isCounted) && { isPlural: isInflected }),
  };
}
