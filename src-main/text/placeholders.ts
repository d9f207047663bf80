import type { Span } from './segment.ts';

/** Text that a translation must give back letter for letter. */
export interface Placeholder extends Span {
  readonly text: string;
}

const PLACEHOLDER = new RegExp(
  [
    /\b(?:https?:\/\/|www\.)[!#-&*-;=?-~]*[\w/#=]/,
    /(?<![\w.+-])[\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63})+/,
    /\{\{ ?[\w.$!-]{1,60} ?\}\}/,
    /[$%]?\{[\w.$!]{0,60}(?:[:,][^\s{}]{1,20})?\}/,
    /(?<!\d)%(?:\d\$|\(\w{1,60}\))?[-+0#]?\d*(?:\.\d+)?l{0,2}[sdifux@](?![\p{L}\d])/u,
    /(?<![\p{L}\d])%\d(?![\d.,]?\d)/u,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'gu',
);

/** Variables such as `{name}` and `%s`, web addresses and e-mail addresses. */
export function findPlaceholders(text: string): Placeholder[] {
  if (!/[{%@]|:\/\/|www\./.test(text)) return [];
  return Array.from(text.matchAll(PLACEHOLDER), ({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
    text: found,
  }));
}

/** The text with its placeholders blanked out, so that offsets still hold. */
export function maskPlaceholders(text: string): string {
  let masked = '';
  for (const { start, end } of findPlaceholders(text)) {
    masked += text.slice(masked.length, start) + '\ufffc'.repeat(end - start);
  }
  return masked + text.slice(masked.length);
}

const COUNT =
  /^(?:#|%(?:\d\$|\(\w+\))?[\d.']*(?:ll?|z)?[diuf]|%L?n|[$%]?\{+ ?\$?(?:n|\w*(?:count|Count|total|Total)|num(?:ber|[A-Z_]\w*)?)(?:, ?number)? ?\}+)$/;

/** Whether a placeholder stands for a number. */
export const isCount = (placeholder: string): boolean => COUNT.test(placeholder);
