import { analyseNoun, GENDERS } from './german/noun.ts';
import type { Grammar, PartOfSpeech } from './paradigm.ts';

/** A term without the grammar that a glossary wrote into its cell. */
export interface Citation extends Omit<Grammar, 'forms'> {
  readonly text: string;
}

const ARTICLES: Record<string, string> = { der: 'm', die: 'f', das: 'n' };

const PARTS: [RegExp, PartOfSpeech][] = [
  [/^(noun|Subst\.|Substantiv|Nomen)$/, 'noun'],
  [/^(v\.|vb\.?|[Vv]erb)$/, 'verb'],
  [/^([Aa]dj\.?|adjective|Adjektiv)$/, 'adjective'],
];

/** "valve(s)", "Armatur(en)" */
const PLURAL = /^(.*\p{Ll})\((?:e?s|e?n|e|nen)\)$/u;
/** "Ventil (n)", "Ventil {n}", "Vertrag, der", "book [verb]" */
const LABEL = /^(.*\p{L})(?:, ([\w.]+)| [([{]([\w.]+)[)\]}])$/u;
const ARTICLE = /^(der|die|das) (\p{Lu}\S+)$/u;

/** A mark that the noun's own gender contradicts is something else: "Länge (m)", "der Ware". */
function withGender(text: string, mark: string): Citation | undefined {
  const key = Object.hasOwn(ARTICLES, mark) ? ARTICLES[mark] : /^([mfn])\.?$/.exec(mark)?.[1];
  const noun = text.split(' ').findLast((word) => /^\p{Lu}/u.test(word));
  if (!key || !noun) return undefined;
  const fits = analyseNoun(noun).declensions.some(({ genders }) => genders.includes(key));
  return fits ? { text, gender: GENDERS[key] } : undefined;
}

/** Reads a term as dictionaries cite it, given its base language. Most terms are just themselves. */
export function readCitation(term: string, language: string): Citation {
  const isPlain = !/[)\]}]$|, |^d/.test(term) || term.length > 200;
  if (isPlain || (language !== 'de' && language !== 'en')) return { text: term };
  const singular = PLURAL.exec(term)?.[1];
  if (singular) return { text: singular };

  const [, text = '', afterComma, bracketed] = LABEL.exec(term) ?? [];
  const partOfSpeech = PARTS.find(([pattern]) => pattern.test(bracketed ?? ''))?.[1];
  if (partOfSpeech) return { text, partOfSpeech };
  if (language !== 'de')
    return bracketed === 'n.' ? { text, partOfSpeech: 'noun' } : { text: term };
  const [, article = '', noun = ''] = ARTICLE.exec(term) ?? [];
  return (
    withGender(text, afterComma ?? bracketed ?? '') ?? withGender(noun, article) ?? { text: term }
  );
}
