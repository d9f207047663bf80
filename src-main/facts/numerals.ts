import type { Span } from '../text/segment.ts';

/** A run of digits with the separators inside it: `1,250.5`, `12.10.2026`, `10 000`. */
export interface Numeral extends Span {
  readonly text: string;
  /** `1250.5`, with the decimals as written. Null if it is no number in this language's notation. */
  readonly value: string | null;
  /** Its runs of digits, without leading zeros. */
  readonly parts: readonly string[];
}

interface Notation {
  readonly decimal: string;
  readonly group: string;
}

const notations = new Map<string, Notation>();

function notationOf(language: string): Notation {
  if (!notations.has(language)) {
    const parts = new Intl.NumberFormat(language, { numberingSystem: 'latn' }).formatToParts(
      1234567.5,
    );
    const sign = (type: string): string => parts.find((part) => part.type === type)?.value ?? '';
    notations.set(language, { decimal: sign('decimal'), group: sign('group') });
  }
  return notations.get(language)!;
}

/** Spaces and apostrophes group thousands in any language, but only before exactly three digits. */
const NUMERAL =
  /\d{1,3}(?:[ \u00a0\u2009\u202f'’]\d{3}(?!\d))+(?:[.,]\d+)?|\d+(?:[.,]\d+)*|(?<=[\s(<=>])\.\d+|[０-９]+/g;

const withoutZeros = (digits: string): string => digits.replace(/^0+(?=\d)/, '');

function valueOf(text: string, { decimal, group }: Notation): string | null {
  const [whole = '', decimals, ...rest] = text.split(decimal);
  if (rest.length > 0 || /\D/.test(decimals ?? '')) return null;
  const groups = whole.replaceAll(group, ' ').split(/[\s'’]/);
  const isGrouped = /^[1-9]\d{0,2}( \d{3})+$/.test(groups.join(' '));
  if (!isGrouped && !/^\d+$/.test(whole)) return null;
  return withoutZeros(groups.join('')) + (decimals === undefined ? '' : `.${decimals}`);
}

export function findNumerals(text: string, language: string): Numeral[] {
  return Array.from(text.matchAll(NUMERAL), ({ 0: written, index }) => {
    // Statistics are written without their zero in English: p < .05.
    const plain = written.normalize('NFKC').replace(/^\./, '0.');
    return {
      start: index,
      end: index + written.length,
      text: written,
      value: valueOf(plain, notationOf(language)),
      parts: plain.split(/\D/).map(withoutZeros),
    };
  });
}

/** The numeral in another language's notation. What is no number, such as `1.2.3`, stays as it is. */
export function localiseNumeral({ text, value }: Numeral, language: string): string {
  if (value === null || /^\d+$/.test(text)) return text;
  const { decimal, group } = notationOf(language);
  const [whole = '', decimals] = value.split('.');
  const wasGrouped = text.replace(/\d/g, '').length > (decimals === undefined ? 0 : 1);
  const head = whole.length % 3 || 3;
  const grouped = [whole.slice(0, head), ...(whole.slice(head).match(/.../g) ?? [])].join(group);
  return (wasGrouped ? grouped : whole) + (decimals === undefined ? '' : decimal + decimals);
}

const LABEL =
  /(?:\b(?:v|ver|version|release|section|sec|chapter|clause|article|art|paragraph|para|point|item|step|figure|fig|table|annex|appendix|rule|no|nr|abschnitt|kapitel|abbildung|tabelle|punkt|ziffer)s?\.?|§)\s*$/i;
const UNIT =
  /^\s?(?:[%‰°€$£]|(?:[kmcµμn]?(?:m|g|l|s|v|a|w|hz|pa|wh)|[kmgt]b|bar|psi|nm|t|h|min|ft|lbs?|per ?cent|[mb]illion|bn)(?![\p{L}\d]))/iu;

/** Whether the words around a numeral say that it is a name or a time: `section 2.5`, `7.30 pm`. */
export function isLabel(text: string, { start, end }: Numeral): boolean {
  const before = text.slice(Math.max(0, start - 30), start);
  return LABEL.test(before) || /^\s?[ap]\.?m\b/i.test(text.slice(end, end + 5));
}

/**
 * Whether a numeral such as `2.5` counts or measures something, and so changes its notation in a
 * translation. In `section 2.5` or `Android 2.5` it is a name, and stays.
 */
export function isQuantity(text: string, numeral: Numeral): boolean {
  if (isLabel(text, numeral)) return false;
  const { start, end, text: written } = numeral;
  const before = text.slice(Math.max(0, start - 30), start);
  if (UNIT.test(text.slice(end, end + 12)) || /[€$£]\s?$/.test(before)) return true;
  if (/^\d{1,3}(\D\d{3})+(\D\d+)?$/.test(written)) return true;
  // At the start, `2.5 litres` is a quantity, and `2.5 Installation` a heading.
  if (!/\p{L}/u.test(before)) return /^\s\p{Ll}/u.test(text.slice(end, end + 2));
  const endsInName = /\p{L}[-_/]?$|\S\s+\p{L}*\p{Lu}[\p{L}\d]*\s$|^\p{L}+\p{Lu}\p{L}*\s$/u;
  // A word may be joined to a quantity: `27.5-inch wheels`.
  return !endsInName.test(before) && !/^(?:\p{L}|-(?!\p{Ll}{3}))/u.test(text.slice(end, end + 4));
}
