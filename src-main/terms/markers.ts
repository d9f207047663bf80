// Placeholders such as "tbd", and do-not-translate notes, which stand where a term should.
import { entriesOf, MARKERS } from '../languages/glossary-words.ts';
import { isCapitalised } from '../languages/letters.ts';
import { languageOf } from '../languages/registry.ts';
import type { Term } from './concept.ts';

type Kind = keyof typeof MARKERS;

const LONGEST = 40;
const SIGNS = /^(?:[-–—?_.…*/ ]+|x+|X+|#(?:NV|REF!|BEZUG!|NAME\?|VALUE!|WERT!))$/;

const keyOf = (text: string): string =>
  text
    .toLowerCase()
    .replace(/^[\s([{<"„“*#–—-]+|[\s)\]}>"“”*.!?…–—-]+$|\s/g, '')
    .replace('’', "'");

const tableOf = (list: 'marks' | 'meanings'): Map<string, Kind> =>
  new Map(
    (Object.keys(MARKERS) as Kind[]).flatMap((kind) =>
      entriesOf(MARKERS[kind][list]).map((entry) => [keyOf(entry), kind] as const),
    ),
  );
const [MARKS, MEANINGS] = [tableOf('marks'), tableOf('meanings')];
/** A large import asks about millions of terms, nearly all of which begin like no marker. */
const BEGINNINGS = new Set([...MARKS.keys(), 'xxx'].map((key) => key.slice(0, 3)));
const THREE_LETTERS = /^[A-Za-zÀ-ÖØ-öø-ӿ]{3}/;

/** The kind of marker that a text looks like, whatever its concept. */
export function markerKind(text: string): Kind | undefined {
  if (text.length > LONGEST) return undefined;
  if (THREE_LETTERS.test(text) && !BEGINNINGS.has(text.slice(0, 3).toLowerCase())) return undefined;
  return text === 'NA' ? 'absent' : SIGNS.test(text) ? 'sign' : MARKS.get(keyOf(text));
}

/** Whether a clause of a note says so: "Brand name. Do not translate!" */
export const saysDoNotTranslate = (note = ''): boolean =>
  note.split(/[.,;:!()[\]\n]| [-–—] /).some((x) => markerKind(x.trim()) === 'doNotTranslate');

function isNoun({ text, language }: Term): boolean {
  const { capitalisesNouns, mayBe } = languageOf(language);
  const last = text.split(' ').at(-1)!;
  if (capitalisesNouns) return isCapitalised(last);
  return mayBe(last, 'noun') && !mayBe(last, 'adjective') && !/^no(t|n)?\b/.test(text);
}

const initialsOf = (text: string): string => text.toLowerCase().replace(/(\S)[^\s-]*[\s-]*/g, '$1');

/** Whether the other side of a concept shows a text to mean what it says, as "Namibia" does for "NA". */
function isMeant(text: string, kind: Kind, other: Term): boolean {
  if (other.text === text) return kind !== 'doNotTranslate' && /^\p{Lu}+$/u.test(text);
  const key = keyOf(other.text.slice(0, 2 * LONGEST));
  if (MEANINGS.get(key) === kind || (MARKS.get(key) === kind && key !== keyOf(text))) return true;
  if (kind === 'word' && markerKind(other.text)) return true;
  return /^\p{Lu}{2,}$/u.test(text) && initialsOf(other.text) === text.toLowerCase();
}

/**
 * What a term is if it is only a marker, which a remark may follow: "N/A (DE)", "DNT – brand name".
 * `others` are the concept's terms on the other side.
 */
export function markerOf(
  { text, language }: Term,
  others: readonly Term[],
): 'placeholder' | 'doNotTranslate' | undefined {
  const head = markerKind(text) ? text : text.split(/ ?[([:;,]| [-–—] /, 1)[0]!;
  const kind = markerKind(head);
  if (!kind || (head === 'todo' && /^(es|pt|gl)\b/.test(language))) return undefined;
  // "x (Achse)" and "pending, open" begin with real terms.
  if (head !== text && (kind === 'word' || /^x$/i.test(head))) return undefined;
  if (kind === 'word' && (isCapitalised(text) || !others.some(isNoun))) return undefined;
  if (others.some((other) => isMeant(head, kind, other))) return undefined;
  return kind === 'doNotTranslate' ? kind : 'placeholder';
}
