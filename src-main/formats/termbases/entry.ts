import { decodeHTMLStrict } from 'entities';
import { InputError } from '../../platform/errors.ts';
import type { Concept, ExtraField, Term } from '../../terms/concept.ts';
import {
  dataCategoryOf,
  flagOf,
  genderOf,
  partOfSpeechOf,
  reliabilityOf,
  splitFieldName,
  statusOf,
  usageStatusOf,
} from '../../terms/data-categories.ts';
import { interpretTerm } from '../../terms/interpretation.ts';
import { splitDomains } from './domains.ts';
import { notice, type Notices } from './notices.ts';
import type { ReviewRow } from './review-row.ts';
import type { ReferenceObject } from './tbx-references.ts';

/** A term with its raw fields, like TBX's `termSec`. Only this module interprets the fields. */
export interface TermSection {
  /** Undefined if the file names none that is known. */
  readonly language: string | undefined;
  text: string;
  readonly fields: ExtraField[];
  readonly line: number;
}

/** A concept as a reader found it, like TBX's `conceptEntry`. */
export interface ConceptEntry {
  /** Empty if the file gives none. */
  id: string;
  /** A field of one language is named like `[en] definition`. */
  readonly fields: ExtraField[];
  readonly terms: TermSection[];
  readonly line: number;
}

/** A cell that is stored, but is not enforced as a term. */
export interface SuspiciousCell {
  readonly line: number;
  readonly language: string;
  readonly text: string;
  readonly reason: string;
}

/** What a reader knows about its file so far. */
export interface ReaderState {
  readonly file: string;
  readonly notices: Notices;
  /** Those found since the reader's caller last emptied the list. */
  readonly suspicious: SuspiciousCell[];
  /** Likewise, what a TBX file holds beside its entries. */
  readonly objects: ReferenceObject[];
  /** The name to show, such as `TBX v3` or `CSV`. */
  format: string;
  isIate: boolean;
  /** Whether entries with one id are parts of one concept, as in a table with a row a term. */
  repeatsIds: boolean;
  /** What a place in this file is called. */
  unit: 'line' | 'row';
  /** The rows of a review workbook, which has no entries. */
  review?: readonly ReviewRow[];
}

const MAX_TERM_LENGTH = 2000;

const MAX_TERMS = 2000;
const MAX_FIELDS = 2000;

/** Refuses an entry that is over the size limits, since comparing its parts takes quadratic time. */
export function checkEntrySize({ terms, fields, line }: ConceptEntry, state: ReaderState): void {
  const hasManyFields =
    fields.length > MAX_FIELDS || terms.some((x) => x.fields.length > MAX_FIELDS);
  if (terms.length <= MAX_TERMS && !hasManyFields) return;
  const cause = `a concept is over the limit of 2,000 ${hasManyFields ? 'fields' : 'terms'}`;
  throw new InputError(state.file, cause, `${state.unit} ${line}`);
}

/** Tells a superseded term from the other deprecated ones, for export. */
export const SUPERSEDED: ExtraField = { name: 'deprecatedAs', value: 'superseded' };

type Mutable<T> = { -readonly [K in keyof T]: T[K] };

const NEEDS_CLEANING =
  // eslint-disable-next-line no-control-regex
  /[\u0300-\u036f\0-\x1f<&\x7f-\xa0\xad\u2000-\u200b\u2028-\u202f\u2060\u3000\ufeff]|^ | $| {2}/;
const HTML_TAG = /<\/?(?:su[bp]|[biup]|em|strong|span|font|div|small|a|br)(?:\s[^<>]*)?\/?>/gi;
// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff]/g;

/** A term on one line, composed, with single ordinary spaces and nothing invisible. */
export function normaliseTerm(text: string): string {
  return text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim().normalize();
}

function cleanTerm({ text, line }: TermSection, state: ReaderState): string {
  if (!NEEDS_CLEANING.test(text)) return text;
  // Outside IATE a lone `<b>` or `</b>` may well be the term itself.
  const hasElement = text.includes('</') && /<\w[^<>]*>[^<>]+<\//.test(text);
  let bare = state.isIate || hasElement ? text.replace(HTML_TAG, tagAsText) : text;
  if (state.isIate) bare = decodeHTMLStrict(bare);
  const tidy = normaliseTerm(bare);
  if (tidy && tidy !== text.normalize()) {
    const kind = bare === text ? 'white-space' : 'markup';
    notice(state.notices, kind, `${state.unit} ${line}`, kind === 'markup' ? text : tidy);
  }
  return tidy;
}

const tagAsText = (tag: string): string => (/^<\/?(br|p|div)\b/i.test(tag) ? ' ' : '');

const joined = (old: string | undefined, value: string): string =>
  old === undefined || old === value ? value : `${old}\n${value}`;

function setIfAbsent<T, K extends keyof T>(result: T, key: K, value: T[K] | undefined): boolean {
  if (value === undefined || result[key] !== undefined) return false;
  result[key] = value;
  return true;
}

function buildTerm(raw: TermSection, language: string, text: string, state: ReaderState): Term {
  const term: Mutable<Term> = { language, text, status: 'admitted' };
  let hasStatus = false;
  let flagged: 'forbidden' | 'preferred' | undefined;
  let extra: ExtraField[] | undefined;
  let superseded = false;

  /** Stores a known field in the term, and returns whether it did. */
  const applyField = ({ name, value }: ExtraField): boolean => {
    const category = dataCategoryOf(name);
    switch (category) {
      case 'status': {
        const status = statusOf(value);
        if (!status && !hasStatus && name.toLowerCase() !== 'usage') {
          notice(state.notices, 'unknown-status', `${state.unit} ${raw.line}`, value);
        }
        if (!usageStatusOf(value) || hasStatus) return false;
        superseded = status === 'superseded';
        term.status = usageStatusOf(value)!;
        return (hasStatus = true);
      }
      case 'forbidden':
      case 'preferred':
        if (flagOf(value) && flagged !== 'forbidden') flagged = category;
        return flagOf(value) !== undefined;
      case 'caseSensitive':
        if (flagOf(value)) term.caseSensitive = true;
        return flagOf(value) !== undefined;
      case 'partOfSpeech':
        return setIfAbsent(term, category, partOfSpeechOf(value));
      case 'gender':
        return setIfAbsent(term, category, genderOf(value));
      case 'reliability':
        return setIfAbsent(term, category, reliabilityOf(value));
      case 'context':
      case 'source':
        return setIfAbsent(term, category, value);
      case 'note':
        term.note = joined(term.note, value);
        return true;
      case 'form':
        term.forms = [
          ...(term.forms ?? []),
          ...value.split('\n').map(normaliseTerm).filter(Boolean),
        ];
        return true;
      default:
        return false;
    }
  };

  for (const field of raw.fields) if (!applyField(field)) (extra ??= []).push(field);
  if (flagged) term.status = flagged;
  if (superseded) (extra ??= []).push(SUPERSEDED);
  if (extra) term.extra = extra;
  return term;
}

/** The terms of each language together, the languages in the order in which they first appear. */
export function groupByLanguage(terms: readonly Term[]): readonly Term[] {
  return terms.length < 3 ? terms : [...Map.groupBy(terms, (x) => x.language).values()].flat();
}

function buildTerms(entry: ConceptEntry, state: ReaderState): readonly Term[] {
  const terms: Term[] = [];
  const skip = (kind: Parameters<typeof notice>[1], { line, text }: TermSection): void =>
    notice(state.notices, kind, `${state.unit} ${line}`, text.trim());
  const languages: string[] = [];
  let isGrouped = true;
  for (const raw of entry.terms) {
    const text = cleanTerm(raw, state);
    if (text === '') skip('empty-term', raw);
    else if (!raw.language) skip('unknown-language', raw);
    else if (text.length > MAX_TERM_LENGTH) skip('long-term', raw);
    else {
      if (raw.language !== terms.at(-1)?.language) {
        isGrouped &&= !languages.includes(raw.language);
        languages.push(raw.language);
      }
      terms.push(buildTerm(raw, raw.language, text, state));
    }
  }
  return isGrouped ? terms : groupByLanguage(terms);
}

/** Files often define a concept in one of its languages or terms. That one then stands for all. */
export function innerDefinition({ extra = [], terms }: Concept): string | undefined {
  const defines = ({ name }: ExtraField): boolean =>
    dataCategoryOf(splitFieldName(name)[1]) === 'definition';
  return (extra.find(defines) ?? terms.find((x) => x.extra?.some(defines))?.extra?.find(defines))
    ?.value;
}

function noteSuspicious(concept: Concept, entry: ConceptEntry, state: ReaderState): void {
  for (const term of concept.terms) {
    const reason = interpretTerm(term, concept).doubt;
    if (!reason) continue;
    const { language, text } = term;
    const { line } = entry.terms.find((x) => x.language === language && x.text === text) ?? entry;
    state.suspicious.push({ line, language, text, reason });
  }
}

/** The concept that an entry describes, or undefined if it has no usable term. */
export function buildConcept(entry: ConceptEntry, state: ReaderState): Concept | undefined {
  checkEntrySize(entry, state);
  const concept: Mutable<Concept> = { id: entry.id, terms: buildTerms(entry, state) };
  if (concept.terms.length === 0) {
    notice(state.notices, 'empty-concept', `${state.unit} ${entry.line}`, entry.id);
    return undefined;
  }
  const applyField = ({ name, value }: ExtraField): boolean => {
    switch (name.startsWith('[') ? undefined : dataCategoryOf(name)) {
      case 'domain': {
        const domains = [...(concept.domains ?? []), ...splitDomains(value, state.isIate)];
        if (domains.length > 0) concept.domains = [...new Set(domains)];
        return true;
      }
      case 'definition':
        return setIfAbsent(concept, 'definition', value);
      case 'note':
        concept.note = joined(concept.note, value);
        return true;
      case 'doNotTranslate':
        if (flagOf(value)) concept.doNotTranslate = true;
        return flagOf(value) !== undefined;
      default:
        return false;
    }
  };
  const extra = entry.fields.filter((field) => !applyField(field));
  if (extra.length > 0) {
    const language = (field: ExtraField): string => splitFieldName(field.name)[0];
    concept.extra = extra.sort((a, b) => language(a).localeCompare(language(b), 'en'));
  }
  if (!state.isIate) setIfAbsent(concept, 'definition', innerDefinition(concept));
  noteSuspicious(concept, entry, state);
  return concept;
}
