// Reads the notes that follow a term in its cell: grammar, a status, related terms and remarks.
import { entriesOf, PHRASE_WORDS, RELATED_TERM_LABELS } from '../languages/glossary-words.ts';
import { isCapitalised } from '../languages/letters.ts';
import { languageOf } from '../languages/registry.ts';
import { isBanned, type Term, type TermStatus } from './concept.ts';
import { usageStatusOf, isUnapproved } from './data-categories.ts';
import { contradictsLexicon, formsWithPlural, hasGenders } from './grammar-notes.ts';
import {
  readGrammarLabel,
  withGrammar,
  withoutArticle,
  type GrammarNote,
} from './grammar-notes.ts';
import { markerKind, saysDoNotTranslate } from './markers.ts';

/** A term, and what its notes say. */
export interface Annotated {
  term: Term;
  /** The other terms that the notes name. */
  readonly related: Term[];
  /** What was written in brackets and has no other meaning. */
  remark?: string;
  doNotTranslate?: boolean;
  isUnsettled?: boolean;
}

const BRACKETED = /^(.*?\S)( ?)([([{<])([^()[\]{}<>]+)[)\]}>]$/;
const AFTER_COMMA = /^(.*[\p{L}.)]), ?([^,]+)$/u;
const AFTER_DASH = /^(.*\p{L}) [-–—] (.+)$/u;
const BARE_LABEL =
  /^(.*\p{L}) ((?:[mfn](?:\/[mfn])?|nt|masc|fem|neut)\.?(?: ?pl\.?| [-¨]\S*)?|[Pp]l\.?|(?:adj|adv|vb?)\.)$/u;
const MOST_NOTES = 5;

const PHRASE = new Set(entriesOf(PHRASE_WORDS));
const LABELS = Object.entries(RELATED_TERM_LABELS)
  .flatMap(([status, list]) => entriesOf(list).map((x) => [x, status as TermStatus] as const))
  .sort(([a], [b]) => b.length - a.length);

export const hasPhraseWord = (text: string): boolean =>
  text.split(/[ /,]+/).some((word) => PHRASE.has(word.toLowerCase()) || word === '&');

/** The terms that a remark such as "nicht: Kasten" names. "nicht rostend" names none. */
function relatedTerms(remark: string, { language, text }: Term): Term[] | undefined {
  const lower = remark.toLowerCase();
  const [label = '', status] =
    LABELS.find(([x]) => lower.startsWith(x) && /[: ]/.test(lower[x.length] ?? '')) ?? [];
  const rest = remark.slice(label.length).trim();
  const texts = rest
    .replace(/^: ?|["„“”«»‚‘]|(?<!\p{L})'|'(?!\p{L})|!$/gu, '')
    .split(/[,;/]| (?:or|oder) /)
    .map((x) => x.trim())
    .filter(Boolean);
  const { capitalisesNouns, mayBe } = languageOf(language);
  const isNoun = (word: string): boolean =>
    capitalisesNouns
      ? isCapitalised(word) && isCapitalised(text) && !word.includes(' ')
      : mayBe(word, 'noun') && !mayBe(word, 'adjective') && label !== 'no';
  if (!status || texts.length === 0) return undefined;
  if (!/^[:"„“«'‚‘]/.test(rest) && !label.endsWith('.') && !texts.every(isNoun)) return undefined;
  return texts.map((x) => withoutArticle({ language, text: x, status }));
}

/** Whether the letters of a short form stand in the full form, the first at the start of a word. */
function abbreviates(short: string, full: string): boolean {
  if (!/^\p{Lu}(?:\p{Ll}{0,2}\p{Lu}){1,7}\p{Ll}?$/u.test(short)) return false;
  const letters = [...full.toLowerCase()];
  let at = letters.findIndex(
    (x, index) => x === short[0]!.toLowerCase() && /[ -]/.test(letters[index - 1] ?? ' '),
  );
  for (const letter of short.toLowerCase().slice(1))
    if (at >= 0) at = letters.indexOf(letter, at + 1);
  return at >= 0 && full.length > 2 * short.length;
}

/** Separates a term from its notes. `others` are the concept's terms on the other side. */
export function readNotes(written: Term, others: readonly Term[]): Annotated {
  const { language } = written;
  const result: Annotated = { term: written, related: [] };
  const isQuestion = others.some((x) => /[?？]/.test(x.text));
  let grammar: GrammarNote = {};
  let { text, status } = written;

  function takeGrammar(rest: string, label: string): boolean {
    const note = readGrammarLabel(label, language);
    if (!note || (note.gender && contradictsLexicon(rest, language, note.gender))) return false;
    // The letter is a symbol or a unit if a language without genders has it too: "frequency f".
    const ending = text.slice(rest.length).toLowerCase();
    const hasSame = (x: Term): boolean =>
      !hasGenders(x.language) &&
      !readGrammarLabel(label, x.language) &&
      x.text.toLowerCase().endsWith(ending);
    if (others.some(hasSame)) return false;
    grammar = { ...grammar, ...note };
    return true;
  }

  function takeInstruction(rest: string, note: string): boolean {
    const related = relatedTerms(note, { ...written, text: rest });
    const kind = markerKind(note);
    if (related) result.related.push(...related);
    else if (saysDoNotTranslate(note)) result.doNotTranslate = true;
    else if (kind === 'pending' || (/^\?+$/.test(note) && !isQuestion) || isUnapproved(note))
      result.isUnsettled = true;
    else if (usageStatusOf(note)) status = usageStatusOf(note)!;
    else return false;
    return true;
  }

  function takeRemark(rest: string, remark: string): void {
    const isShort =
      abbreviates(remark, rest) ||
      abbreviates(rest, remark) ||
      others.some((other) => abbreviates(remark, other.text.split(' (', 1)[0]!));
    if (isShort) result.related.push({ language, text: remark, status });
    else result.remark = result.remark ? `${remark}; ${result.remark}` : remark;
  }

  /** The text without its last note, if it ends with one. */
  function shortened(): string | undefined {
    const [, head, gap, bracket = '', inside = ''] = BRACKETED.exec(text) ?? [];
    if (head) {
      const isLabel = gap || !/^(e?s|e?n|e|nen)$/.test(inside);
      if (isLabel && takeGrammar(head, inside.trim())) return head;
      if (!gap || '{<'.includes(bracket) || !/\p{L}/u.test(head)) return undefined;
      // The same brackets on both sides belong to the term: "Frankfurt (Oder)".
      if (others.some((x) => x.text === text) && !saysDoNotTranslate(inside)) return undefined;
      const isParallel = others.some((x) => /[)\]]$/.test(x.text));
      for (const note of inside.split(';').map((x) => x.trim())) {
        // "page (draft)" = "Seite (Entwurf)" states no status.
        const isContent = isParallel && (isUnapproved(note) || usageStatusOf(note));
        if (isContent || !(takeGrammar(head, note) || takeInstruction(head, note)))
          takeRemark(head, note);
      }
      return head;
    }
    const [, beforeComma, label = ''] = AFTER_COMMA.exec(text) ?? [];
    if (beforeComma && takeGrammar(beforeComma, label)) return beforeComma;
    const [, bare, mark = ''] = BARE_LABEL.exec(text) ?? [];
    const isLabel = bare && (hasGenders(language) || mark.endsWith('.'));
    if (isLabel && !hasPhraseWord(bare.split(' ').at(-1)!) && takeGrammar(bare, mark)) return bare;
    const [, beforeDash, note = ''] = AFTER_DASH.exec(text) ?? [];
    const isParallel = others.some((x) => AFTER_DASH.test(x.text));
    return beforeDash && !isParallel && takeInstruction(beforeDash, note) ? beforeDash : undefined;
  }

  for (let count = 0, rest; count < MOST_NOTES && (rest = shortened()); count++) text = rest;
  // A question mark doubts a translation, unless it translates a question.
  if (/^[^¿]*\p{L} ?\?+$/u.test(text) && text.split(' ').length < 4 && others.length > 0) {
    result.isUnsettled ||= !isQuestion;
  }
  const { plural } = grammar;
  const term = withoutArticle(
    text === written.text
      ? written
      : withGrammar(
          { ...written, text, status: isBanned(written) ? written.status : status },
          grammar,
        ),
  );
  const forms = plural && !term.forms ? formsWithPlural(term, plural) : undefined;
  result.term = forms ? { ...term, forms } : term;
  return result;
}
