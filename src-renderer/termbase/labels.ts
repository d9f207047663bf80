import type { ParadigmOrigin } from '../../src-main/languages/paradigm.ts';
import type { Concept, Term } from '../../src-main/terms/concept.ts';
import type { Interpretation } from '../../src-main/terms/interpretation.ts';
import { baseLanguage } from '../../src-main/text/language.ts';

export const RELIABILITY_CODES = [
  { grade: 4, title: 'Very reliable' },
  { grade: 3, title: 'Reliable' },
  { grade: 2, title: 'Minimum reliability' },
  { grade: 1, title: 'Not verified' },
] as const;

export const MIN_RELIABILITY_CHOICES = [
  { grade: 2, title: 'Minimum or better' },
  { grade: 3, title: 'Reliable or better' },
  { grade: 4, title: 'Very reliable' },
] as const;

export const ORIGINS: Record<ParadigmOrigin, { title: string; text: string }> = {
  user: { title: 'Corrected', text: 'These are your own forms.' },
  lexicon: { title: 'Lexicon', text: 'The word is in the lexicon.' },
  compound: { title: 'Compound', text: 'It inflects like its last part.' },
  rule: { title: 'Rule', text: 'It follows the regular pattern.' },
  analogy: { title: 'Analogy', text: 'Guessed from words with the same ending. Please check.' },
  invariant: { title: 'Invariant', text: 'It is used as written.' },
  stored: {
    title: 'Stored forms',
    text: 'Intarsia writes only these forms. Regular others count as the term too.',
  },
};

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** How a term is understood, if that differs from what its fields show. */
export function describeMeaning(
  written: Term,
  { terms, doNotTranslate, doubt }: Interpretation,
): string {
  const parts = terms.map(({ text, status, gender, partOfSpeech }) => {
    const notes = [gender, partOfSpeech, status].filter(
      (x) => x && ![written.gender, written.partOfSpeech, written.status].includes(x),
    );
    return notes.length > 0 ? `${text} (${notes.join(', ')})` : text;
  });
  const isPlain = parts.length === 0 || (parts.length === 1 && parts[0] === written.text);
  return [
    !isPlain && `Read as ${new Intl.ListFormat('en').format(parts)}`,
    doNotTranslate && 'Not to be translated',
    doubt && `Not enforced: ${doubt}`,
  ]
    .filter(Boolean)
    .join('. ');
}

/** Those of the language and its varieties. */
export function termsOfLanguage({ terms }: Pick<Concept, 'terms'>, language: string): Term[] {
  return terms.filter((term) => baseLanguage(term.language) === baseLanguage(language));
}
