// The grammar that glossaries write beside a term: "Mutter f", "Welle, -n", "Bremsen (Pl.)".
import { ARTICLES, GENDERLESS } from '../languages/glossary-words.ts';
import { formsIn, unique } from '../languages/paradigm.ts';
import { languageOf } from '../languages/registry.ts';
import { baseLanguage } from '../text/language.ts';
import type { Gender, PartOfSpeech, Term } from './concept.ts';
import { genderOf, partOfSpeechOf } from './data-categories.ts';

export interface GrammarNote {
  gender?: Gender | undefined;
  partOfSpeech?: PartOfSpeech | undefined;
  /** The plural, or its ending: "-n", "¨-e". */
  plural?: string;
}

const ENDING = /^(?:[-–~]?[¨⸚"]|[-–~])[-–]?(?:\(e\))?\p{Ll}{0,4}$/u;
const NUMBER = /^(?:[mfn]\.?)?(?:pl|plur|plural|sg|sing|singular|mz|nur|ohne|kein|only)\.?$/i;

export const hasGenders = (language: string): boolean =>
  !GENDERLESS.includes(baseLanguage(language));

/** What a label says, if all of it is grammar. A capital letter, as in "(N)", is a unit. */
export function readGrammarLabel(label: string, language: string): GrammarNote | undefined {
  const plural = /^(?:pl\.:?|pl:|plural:) ?(?:die )?([\p{L}¨-]+)$/iu.exec(label)?.[1];
  if (plural) return { plural };
  const note: GrammarNote = {};
  const genders = new Set<Gender>();
  for (const word of label.split(/[\s,;/]+/)) {
    if (ENDING.test(word) && (word.length > 1 || languageOf(language).capitalisesNouns))
      note.plural = word;
    else if (NUMBER.test(word)) continue;
    else if (
      !/^\p{L}\p{Ll}*\.?$/u.test(word) ||
      /^(\p{Lu}\.?|[Nn]ame|[Oo]ther|.*lich)$/u.test(word)
    ) {
      return undefined;
    } else if (hasGenders(language) && genderOf(word)) genders.add(genderOf(word)!);
    else if (!(note.partOfSpeech = partOfSpeechOf(word))) return undefined;
  }
  // A plural is not looked up by its gender.
  const isPlural = /pl/i.test(label);
  return genders.size === 1 && !isPlural ? { ...note, gender: [...genders][0] } : note;
}

/** Whether the lexicon knows the noun with other genders only, so that "Vitamin f" has no note. */
export function contradictsLexicon(text: string, language: string, gender: Gender): boolean {
  const { inflect, readCitation } = languageOf(language);
  if (readCitation(`${text} (${gender[0]})`).gender) return false;
  const known = inflect(text);
  return /lexicon|compound/.test(known.origin) && (known.gender ?? gender) !== gender;
}

/** A term with the grammar of a note, where its own fields state none. */
export function withGrammar(term: Term, note: GrammarNote): Term {
  const { gender = note.gender, partOfSpeech = note.partOfSpeech } = term;
  return { ...term, ...(gender && { gender }), ...(partOfSpeech && { partOfSpeech }) };
}

/** A term without its article and the labels that its language reads by itself. */
export function withoutArticle(term: Term): Term {
  const article = ARTICLES[baseLanguage(term.language)]?.exec(term.text);
  const cited = article
    ? ({ text: term.text.slice(3), gender: article[1] ? 'masculine' : 'feminine' } as const)
    : languageOf(term.language).readCitation(term.text);
  return cited.text === term.text ? term : withGrammar({ ...term, text: cited.text }, cited);
}

function pluralOf(text: string, note: string): string {
  if (!ENDING.test(note)) return note;
  const stem = /[¨⸚"]/.test(note)
    ? text.replace(/(a(?=u)|[aou])(?=u?[^aouäöü]*$)/i, '$1\u0308').normalize()
    : text;
  return stem + note.replace(/\P{L}/gu, '');
}

/** The forms of a noun whose plural is noted, if they are not those that it has anyway. */
export function formsWithPlural(term: Term, note: string): string[] | undefined {
  const paradigm = languageOf(term.language).inflect(term.text, term);
  const [singulars, plurals] = [formsIn(paradigm, 'Singular'), formsIn(paradigm, 'Plural')];
  const plural = pluralOf(term.text, note);
  if (term.text.includes(' ')) return undefined;
  const own = plurals.filter((form) => form === plural || form === `${plural}n`);
  if (plurals.includes(plural)) {
    return own.length === plurals.length ? undefined : unique([...singulars, ...own]);
  }
  // "Ventil, -s" gives the genitive, and "Zentrum, -en" replaces an ending.
  const ending = note.replace(/\P{L}/gu, '');
  const isGenitive = ending !== '' && singulars.includes(plural);
  if (isGenitive || (ending.length > 1 && plurals.some((x) => x.endsWith(ending))))
    return undefined;
  const hasDative = languageOf(term.language).capitalisesNouns && /e[lr]?$/.test(plural);
  return unique([term.text, ...singulars, plural, ...(hasDative ? [`${plural}n`] : [])]);
}
