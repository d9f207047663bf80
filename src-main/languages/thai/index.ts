import type { LanguageDefinition } from '../language.ts';

export const thai: LanguageDefinition = {
  spacesWords: false,
  endMarks: 'none',
};
