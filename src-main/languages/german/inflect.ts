import { readCitation } from '../citation.ts';
import { inflector } from '../inflection.ts';
import type { Citation } from '../paradigm.ts';
import { analyseNoun, GENDERS } from './noun.ts';
import { inflectGerman } from './phrase.ts';

const ARTICLES: Record<string, string> = { der: 'm', die: 'f', das: 'n' };

const ARTICLE = /^(der|die|das) (\p{Lu}\S+)$/u;

/** A mark that the noun's own gender contradicts is something else: "Länge (m)", "der Ware". */
function withGender(text: string, mark: string): Citation | undefined {
  const key = Object.hasOwn(ARTICLES, mark) ? ARTICLES[mark] : /^([mfn])\.?$/.exec(mark)?.[1];
  const noun = text.split(' ').findLast((word) => /^\p{Lu}/u.test(word));
  if (!key || !noun) return undefined;
  const fits = analyseNoun(noun).declensions.some(({ genders }) => genders.includes(key));
  return fits ? { text, gender: GENDERS[key] } : undefined;
}

/** Reads a gender too, from a label or an article: "Ventil (n)", "der Vertrag". */
export function readGermanCitation(term: string): Citation {
  const cited = readCitation(term, withGender);
  const match = cited.text === term && term.length <= 200 && ARTICLE.exec(term);
  return (match && withGender(match[2]!, match[1]!)) || cited;
}

/** Swiss spelling has no ß, though the lexicon does. A term that is written with one keeps it. */
export const inSwissSpelling = (form: string, term = ''): string =>
  term.includes('ß') ? form : form.replaceAll('ß', 'ss');

const RULES = { inflectWords: inflectGerman, readCitation: readGermanCitation };

export const inflect = inflector(RULES);
export const inflectSwiss = inflector({ ...RULES, respell: inSwissSpelling });
