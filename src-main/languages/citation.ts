import type { Citation, PartOfSpeech } from './paradigm.ts';

const PARTS: [RegExp, PartOfSpeech][] = [
  [/^(noun|Subst\.|Substantiv|Nomen)$/, 'noun'],
  [/^(v\.|vb\.?|[Vv]erb)$/, 'verb'],
  [/^([Aa]dj\.?|adjective|Adjektiv)$/, 'adjective'],
];

/** "valve(s)", "Armatur(en)" */
const PLURAL = /^(.*\p{Ll})\((?:e?s|e?n|e|nen)\)$/u;
/** "Ventil (n)", "Ventil {n}", "Vertrag, der", "book [verb]" */
const LABEL = /^(.*\p{L})(?:, ([\w.]+)| [([{]([\w.]+)[)\]}])$/u;

/**
 * Reads the plural endings and parts of speech that dictionaries write after a term. Most terms have
 * none. `readLabel` is given any other label, with the text before it.
 */
export function readCitation(
  term: string,
  readLabel: (text: string, label: string, isBracketed: boolean) => Citation | undefined,
): Citation {
  if (!/[)\]}]$|, /.test(term) || term.length > 200) return { text: term };
  const singular = PLURAL.exec(term)?.[1];
  if (singular) return { text: singular };
  const [, text = '', afterComma = '', bracketed] = LABEL.exec(term) ?? [];
  const partOfSpeech = PARTS.find(([pattern]) => pattern.test(bracketed ?? ''))?.[1];
  if (partOfSpeech) return { text, partOfSpeech };
  return readLabel(text, bracketed ?? afterComma, bracketed !== undefined) ?? { text: term };
}
