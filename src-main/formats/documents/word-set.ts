/** The words of a table that is written as running text. */
export const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));
