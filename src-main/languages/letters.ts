export function capitalise(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function isCapitalised(word: string): boolean {
  return /^\p{Lu}/u.test(word);
}

/** Whether it has at least two capitals and no small letter but ß. */
export function isAllCapitals(text: string): boolean {
  return /\p{Lu}.*\p{Lu}/su.test(text) && !/[^\P{Ll}ß]/u.test(text);
}

/** PC, PCs, GmbH, mRNA, iPhone: a capital after the first letter. */
export function hasInnerCapital(word: string): boolean {
  return /\p{L}\p{Lu}/u.test(word);
}

export const opensSentence = (text: string, at: number): boolean =>
  /^\P{L}*$|[.!?:]\s\P{L}*$/u.test(text.slice(Math.max(0, at - 40), at));

/** A word with the capitals of the one that it replaces. */
export function casedLike(word: string, old: string): string {
  if (old.length > 1 && isAllCapitals(old)) return word.toUpperCase();
  return isCapitalised(old) ? capitalise(word) : word;
}

/** "defekte Armatur" may open a sentence with a capital; "pH-Wert" and "iPhone" may not. */
export function capitaliseOpening(text: string): string {
  return text.replace(/^(?!ß)\p{Ll}(?!\p{Ll}*\p{Lu})/u, (first) => first.toUpperCase());
}
