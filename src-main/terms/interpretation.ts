// A termbase stores each cell as the client wrote it. This module says what the cells mean, whenever
// a concept is filed, enforced or checked.
import { baseLanguage, type LanguagePair } from '../text/language.ts';
import { splitAbbreviated } from './abbreviations.ts';
import { isBanned, type Concept, type ExtraField, type Term } from './concept.ts';
import { doubtIn, flagsDoNotTranslate, splitFieldName, statusIn } from './data-categories.ts';
import { markerKind, markerOf, saysDoNotTranslate } from './markers.ts';
import { readNotes } from './remarks.ts';
import { splitSynonyms } from './synonyms.ts';

/** What one stored term means. */
export interface Interpretation {
  /** None if it is in doubt, or only says not to translate. */
  readonly terms: readonly Term[];
  readonly doNotTranslate?: boolean;
  /** Why it is not enforced. */
  readonly doubt?: string;
}

/** The user sets this field on a term whose text is to be taken as it stands. */
const AS_WRITTEN = 'asWritten';
/** A longer text is a title or a sentence. */
const LONGEST = 200;
/** A longer term with a type, as in IATE, has its notes in brackets if it has any. */
const LONGEST_TYPED = 20;

/** Most terms have none of this. The tests spare nearly all of a large import any further work. */
const MAY_HAVE_NOTES =
  /[)\]}>?]$|[ ,](?:[-¨]\S*|(?:[mfn]|nt|masc|fem|neut|[mfn]?[Pp]l|adj|adv|vb?|der|die|das)\.?)$|^(?:d(?:er|ie|as)|l[aeo]|[ei]l) \S+$/;
const MAY_HAVE_PARTS = /[,;/:]| [-–—] /;

const typeOf = ({ extra }: Term): string | undefined =>
  extra?.find(({ name }) => name === 'termType')?.value;

/** Whether a term's text surely means what it says. */
export function isPlainText(term: Term): boolean {
  const { text } = term;
  const isTyped = typeOf(term) !== undefined;
  if (text.length > (isTyped && !')]?'.includes(text.at(-1)!) ? LONGEST_TYPED : LONGEST))
    return true;
  return !(
    (!isTyped && MAY_HAVE_PARTS.test(text)) ||
    MAY_HAVE_NOTES.test(text) ||
    markerKind(text)
  );
}

/**
 * What a term's text means. `others` are the concept's terms on the other side. A source term keeps
 * a remark that its translation lacks, since a text may have it with or without: "page (left)".
 */
export function interpretText(
  term: Term,
  others: readonly Term[],
  isSource = false,
): Interpretation {
  if (isPlainText(term) || term.extra?.some(({ name }) => name === AS_WRITTEN))
    return { terms: [term] };
  const type = typeOf(term);
  const marker = /abbrev|acronym|short|symbol|formula/i.test(type ?? '')
    ? undefined
    : markerOf(term, others);
  if (marker === 'doNotTranslate') return { terms: [], doNotTranslate: true };
  if (marker) return { terms: [], doubt: 'a placeholder' };
  // Recognition finds either part of such a source term, and chooses the same part of its target.
  const isPaired = isSource || others.some((x) => splitAbbreviated(x.text));
  if (isPaired && splitAbbreviated(term.text)) {
    return { terms: [term] };
  }
  // A termbase that gives each term a type, as IATE does, has an element for each synonym.
  const texts = (type ? undefined : splitSynonyms(term, others)) ?? [term.text];
  if (texts === 'unclear') return { terms: [], doubt: 'one term or several' };
  const { forms, gender, ...shared } = term;
  const parts = texts
    .filter((text) => texts.length === 1 || markerKind(text) !== 'pending')
    .map((text, at) =>
      readNotes(text === term.text ? term : { ...(at === 0 ? term : shared), text }, others),
    );
  const keepsRemark = isSource && !others.some((x) => /[)\]]$/.test(x.text));
  const terms = parts.flatMap(({ term: own, remark, related, isUnsettled }) => {
    if (isUnsettled) return related.filter(isBanned);
    const remarked = keepsRemark
      ? { text: `${own.text} (${remark})` }
      : { note: own.note ?? remark };
    // A term that is wrong as a translation need not mean this concept in a source.
    return [
      remark ? { ...own, ...remarked } : own,
      ...related.filter((x) => !isSource || x.status !== 'forbidden'),
    ];
  });
  return {
    terms,
    ...(parts.some((x) => x.doNotTranslate) && { doNotTranslate: true }),
    ...(parts.some((x) => x.isUnsettled) && { doubt: 'marked as unsettled' }),
  };
}

/** The fields of a concept that concern this language. */
function conceptFields({ extra = [] }: Concept, language: string): ExtraField[] {
  return extra.filter(({ name }) => {
    const [own] = splitFieldName(name);
    return own === '' || baseLanguage(own) === baseLanguage(language);
  });
}

/** The terms on the other side of the pair, or else in the concept's first other language. */
function otherSide({ terms }: Concept, language: string, pair?: LanguagePair): Term[] {
  const own = baseLanguage(language);
  const languages = pair ? [pair.from, pair.to] : terms.map((x) => x.language);
  const other = languages.map(baseLanguage).find((x) => x !== own);
  return terms.filter((x) => baseLanguage(x.language) === other);
}

/** What a term means within its concept, by its text and by the fields that other tools set. */
export function interpretTerm(term: Term, concept: Concept, pair?: LanguagePair): Interpretation {
  const hasFields = concept.extra ?? term.extra?.some(({ name }) => name !== 'termType');
  if (!hasFields && isPlainText(term)) return { terms: [term] };
  const fields = [...(term.extra ?? []), ...conceptFields(concept, term.language)];
  const status = !isBanned(term) ? term.extra?.map(statusIn).find(Boolean) : undefined;
  const stated = status ? { ...term, status } : term;
  const doubt = !isBanned(stated) ? fields.map(doubtIn).find(Boolean) : undefined;
  if (doubt) return { terms: [], doubt };
  const isSource = pair && baseLanguage(term.language) === baseLanguage(pair.from);
  // In the first column these are terms, since nobody translates a gap.
  const isLiteral = term === concept.terms[0] && /^(NA|X|TB[AC]|[Tt]o[ -][Dd]o:?)$/.test(term.text);
  const meaning =
    isLiteral || isPlainText(term)
      ? { terms: [stated] }
      : interpretText(stated, otherSide(concept, term.language, pair), isSource);
  return fields.some(flagsDoNotTranslate) ? { ...meaning, doNotTranslate: true } : meaning;
}

/** Whether a note says not to translate a concept, which is believed where it has no translation. */
function isNotedUntranslated(concept: Concept, terms: readonly Term[], to: string): boolean {
  const sides = Map.groupBy(terms, (x) => baseLanguage(x.language) === baseLanguage(to));
  const [sources = [], targets = []] = [sides.get(false), sides.get(true)];
  if (targets.some((x) => !isBanned(x) && !sources.some(({ text }) => text === x.text)))
    return false;
  const fields = [...conceptFields(concept, to), ...terms.flatMap((x) => x.extra ?? [])];
  const notes = [concept.note, concept.definition, ...terms.map((x) => x.note)];
  return [...notes, ...fields.map((x) => x.value)].some((note) => saysDoNotTranslate(note));
}

/** The terms that a bare do-not-translate note stands for: those of the other side, unchanged. */
export function untranslatedTerms(
  { language }: Term,
  concept: Concept,
  pair?: LanguagePair,
): Term[] {
  return otherSide(concept, language, pair)
    .flatMap((other) => interpretText(other, []).terms.filter((x) => !isBanned(x)))
    .map(({ text, status }) => ({ language, text, status }));
}

/** A concept as it is enforced in a language pair. It is the same object if that changes nothing. */
export function interpretConcept(concept: Concept, pair: LanguagePair): Concept {
  const [from, to] = [baseLanguage(pair.from), baseLanguage(pair.to)];
  let doNotTranslate =
    concept.doNotTranslate || conceptFields(concept, to).some(flagsDoNotTranslate);
  const own = concept.terms.filter((x) => [from, to].includes(baseLanguage(x.language)));
  const terms = own.flatMap((term) => {
    const meaning = interpretTerm(term, concept, pair);
    doNotTranslate ||= meaning.doNotTranslate === true;
    const isBareNote = meaning.doNotTranslate && !meaning.doubt && meaning.terms.length === 0;
    return isBareNote && baseLanguage(term.language) === from
      ? untranslatedTerms(term, concept, pair)
      : meaning.terms;
  });
  doNotTranslate ||= isNotedUntranslated(concept, terms, to);
  const isSame = terms.length === own.length && terms.every((term, at) => term === own[at]);
  if (isSame && doNotTranslate === Boolean(concept.doNotTranslate)) return concept;
  return { ...concept, terms, ...(doNotTranslate && { doNotTranslate }) };
}
