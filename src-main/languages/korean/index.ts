import type { LanguageDefinition } from '../language.ts';
import { substitute } from './particles.ts';

export const korean: LanguageDefinition = {
  substitute,
  repairsAgreement: true,
};
