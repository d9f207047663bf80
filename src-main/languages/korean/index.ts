import type { LanguageDefinition } from '../language.ts';

export const korean: LanguageDefinition = {
  repairsAgreement: true,
};
