import type { LanguageDefinition } from '../language.ts';

export const japanese: LanguageDefinition = {
  repairsAgreement: true,
  spacesWords: false,
  endMarks: 'full-width',
};
