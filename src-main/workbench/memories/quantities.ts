/*
 * A match takes its numbers, signs, currencies and units from the new source. With `$40` → `40 $` in
 * the memory, the source `-€45` gets `-45 €`: each part that changed is replaced where the
 * translation has it. That is done only if the translation has the part just as the old source did.
 */
import type { LanguagePair } from '../../text/language.ts';
import { isQuantity, localiseNumeral, type Numeral } from '../../facts/numerals.ts';
import { findFigures, QUALIFIERS, sameQualifiers } from '../../facts/symbols.ts';
import type { QualifierKind, Figure } from '../../facts/symbols.ts';
import type { Segment } from '../../text/segment.ts';
import { splice, type Replacement } from '../../text/splice.ts';
import type { Example } from './adapt.ts';

/** A quantity of the memory's source, the one in its place in the new source, and its translation. */
interface Change {
  readonly old: Figure;
  readonly now: Figure;
  readonly place: Figure;
}

/** The texts that the three quantities of a change stand in. */
type Texts = Readonly<Record<keyof Change, string>>;

const keyOf = (quantity: Figure): string =>
  [quantity.numeral.text, ...QUALIFIERS.map((kind) => quantity[kind]?.value)].join('\0');

/** Whether the two lists hold the same numbers with the same qualifiers, in the same order. */
export const sameQuantities = (a: readonly Figure[], b: readonly Figure[]): boolean =>
  a.length === b.length && a.every((quantity, index) => keyOf(quantity) === keyOf(b[index]!));

const sameNumber = (a: Numeral, b: Numeral): boolean =>
  a.text === b.text || (a.value !== null && a.value === b.value);

/** The words on either side of a quantity. */
function neighboursOf(text: string, { start, end }: Figure): string {
  const before = /\p{L}*(?=\P{L}*$)/u.exec(text.slice(Math.max(0, start - 40), start))![0];
  const after = /^\P{L}*(\p{L}*)/u.exec(text.slice(end, end + 40))![1];
  return `${before} ${after}`.toLowerCase();
}

/** Undefined if it is not certain how the translation should change. */
function qualifierReplacement(
  kind: QualifierKind,
  { old, now, place }: Change,
  texts: Texts,
): Replacement | undefined {
  const [written, wanted, { numeral }] = [place[kind], now[kind], place];
  if (written?.value !== old[kind]?.value) return undefined;
  const isBefore = (written ?? wanted!).start < (written ? numeral : now.numeral).start;
  const spaced = (text: string, gap: string): string => (isBefore ? text + gap : gap + text);
  if (written && wanted) {
    const needsSpace = kind === 'currency' && written.gap === '' && /\p{L}$/u.test(wanted.text);
    return { ...written, text: spaced(wanted.text, needsSpace ? ' ' : '') };
  }
  // A symbol that comes or goes may only have changed places with a word: `minus 8` and `-8`.
  if (neighboursOf(texts.old, old) !== neighboursOf(texts.now, now)) return undefined;
  if (written) {
    const { start, end, gap } = written;
    return isBefore
      ? { start, end: end + gap.length, text: '' }
      : { start: start - gap.length, end, text: '' };
  }
  const amountStart = Math.min(place.currency?.start ?? Infinity, numeral.start);
  const at = !isBefore ? numeral.end : kind === 'comparison' ? place.start : amountStart;
  // There is no room for it inside a range or a word: `5–8`, `5-fach`.
  const neighbour = texts.place.charAt(isBefore ? place.start - 1 : place.end);
  if (/[\p{L}\p{Pd}]/u.test(neighbour)) return undefined;
  return { start: at, end: at, text: spaced(wanted!.text, wanted!.gap) };
}

function numeralReplacement({ old, now, place }: Change, texts: Texts, to: string): Replacement {
  const showsNotation = /\D/.test(old.numeral.text);
  const isLocalised = showsNotation
    ? place.numeral.value === old.numeral.value
    : isQuantity(texts.now, now.numeral);
  return {
    ...place.numeral,
    text: isLocalised ? localiseNumeral(now.numeral, to) : now.numeral.text,
  };
}

/** Each quantity that changed with its place in the translation, or undefined if one has none. */
function changesOf(
  olds: readonly Figure[],
  news: readonly Figure[],
  places: readonly Figure[],
): Change[] | undefined {
  const changes: Change[] = [];
  const pairs = olds.map((old, index) => ({ old, now: news[index]! }));
  for (const [key, group] of Map.groupBy(pairs, ({ old }) => keyOf(old))) {
    if (group.every(({ now }) => keyOf(now) === key)) continue;
    const { old, now } = group[0]!;
    const hasNumber = ({ numeral }: Figure): boolean => sameNumber(numeral, old.numeral);
    const isShared = olds.filter(hasNumber).length > group.length;
    const own = places.filter(
      (each) => hasNumber(each) && (!isShared || sameQualifiers(each, old)),
    );
    // A translation may change the order, so equal quantities that now differ cannot be told apart.
    const isCertain = group.every((each) => keyOf(each.now) === keyOf(now));
    if (own.length !== group.length || !isCertain) return undefined;
    changes.push(...own.map((place, index) => ({ ...group[index]!, place })));
  }
  return new Set(changes.map(({ place }) => place)).size === changes.length ? changes : undefined;
}

/**
 * The example's target with the quantities of the new source, or undefined if any part of one that
 * changed has no certain place in it.
 */
export function withQuantities(
  example: Example,
  source: Segment,
  { from, to }: LanguagePair,
): Segment | undefined {
  const texts = { old: example.source.text, now: source.text, place: example.target.text };
  const [olds, news] = [findFigures(texts.old, from), findFigures(texts.now, from)];
  if (olds.length !== news.length) return undefined;
  const replacements = changesOf(olds, news, findFigures(texts.place, to))?.flatMap((change) => {
    const { old, now } = change;
    const kinds = QUALIFIERS.filter((kind) => old[kind]?.value !== now[kind]?.value);
    return [
      ...kinds.map((kind) => qualifierReplacement(kind, change, texts)),
      ...(old.numeral.text === now.numeral.text ? [] : [numeralReplacement(change, texts, to)]),
    ];
  });
  if (!replacements?.every((each) => each !== undefined)) return undefined;
  // Text that is inserted goes before text that is replaced at the same place.
  return splice(
    example.target,
    replacements.toSorted((a, b) => a.end - b.end),
  );
}
