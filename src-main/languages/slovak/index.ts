import { sentences } from '../czech/sentences.ts';
import type { LanguageDefinition } from '../language.ts';

export const slovak: LanguageDefinition = {
  sentences,
};
