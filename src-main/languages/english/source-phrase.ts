/** What an English source says about a term's place in its sentence. */
import type { PlacedWord, SourcePhrase, SourceTerm, Word } from '../language.ts';
import { isPlural, partsOfSpeech, pluralsOf } from './word.ts';

const DETERMINER = /^(the|an?|this|these|those|each|every|my|your|his|her|its|our|their)$/i;

/** One word for many, which a plural may well translate. */
const COLLECTIVE =
  /^(staff|crew|team|police|public|audience|management|workforce|population|stock)$/;

/** Not as in "keep the valve open" or "let the pump run". */
const isNoun = ({ kind, lemma }: Word): boolean =>
  kind === 'noun' && /^(n[^a]*)?$/.test(partsOfSpeech(lemma));

export function phraseAround(
  text: string,
  words: readonly PlacedWord[],
  term: SourceTerm,
): SourcePhrase {
  const own = words.findLast(({ start, end }) => start < term.end && end === term.end);
  if (!own || term.targets[0]!.partOfSpeech !== 'noun') return {};
  const last = own.text.toLowerCase();
  const [next, after] = words.slice(words.indexOf(own) + 1);
  const takesObject = after?.gap && DETERMINER.test(after.text);
  const head = next?.gap && isNoun(next) && !takesObject && !isPlural(last) ? next : undefined;
  // In "the crane stops", it may as well be a verb.
  if (head && !(isPlural(head.text) && partsOfSpeech(head.lemma).includes('v'))) return { head };

  const before = words.filter(({ end }) => end <= term.start);
  const article = before.findLast(({ kind, text }) => kind === 'stop' && text !== 'new');
  const hasArticle =
    article !== undefined &&
    DETERMINER.test(article.text) &&
    /^( [\p{L}-]+){0,2} $/u.test(text.slice(article.end, term.start));
  const isInflected = isPlural(last) && !term.term.toLowerCase().endsWith(last);
  const isCounted = hasArticle && !COLLECTIVE.test(last) && pluralsOf(last)[0].length > 0;
  const endsPhrase = !next?.gap || (next.kind === 'stop' && !/^(and|or)$/.test(next.text));
  const isAttribute = /\b(of|for) $/i.test(text.slice(0, article?.start));
  return {
    head,
    hasArticle,
    standsAlone: hasArticle && endsPhrase && !isAttribute && !/^[-/,'’]/.test(text.slice(term.end)),
    isSubject: hasArticle && article.start === 0,
    ...((isInflected || isCounted) && { isPlural: isInflected }),
  };
}
