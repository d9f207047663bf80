import type { LanguageDefinition } from '../language.ts';

export const chinese: LanguageDefinition = {
  repairsAgreement: true,
  spacesWords: false,
  endMarks: 'full-width',
};
