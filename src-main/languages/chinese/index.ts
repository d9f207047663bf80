import type { LanguageDefinition } from '../language.ts';
import { facts } from './facts.ts';

export const chinese: LanguageDefinition = {
  facts,
  repairsAgreement: true,
  spacesWords: false,
  endMarks: 'full-width',
};
