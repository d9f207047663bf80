import type { LanguageDefinition } from '../language.ts';
import { facts } from './facts.ts';
import { sentences } from './sentences.ts';

export const french: LanguageDefinition = {
  sentences,
  facts,
  spacesHighMarks: true,
};
