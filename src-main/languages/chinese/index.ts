import type { LanguageDefinition } from '../language.ts';

export const chinese: LanguageDefinition = {
  repairsAgreement: true,
};
