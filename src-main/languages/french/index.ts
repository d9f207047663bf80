import type { LanguageDefinition } from '../language.ts';
import { romance } from '../romance/index.ts';
import { facts } from './facts.ts';
import { syntax } from './syntax.ts';
import { sentences } from './sentences.ts';

export const french: LanguageDefinition = {
  ...romance(syntax, /(?<=..)[esx]{1,4}$/),
  sentences,
  facts,
  quotationMarks: ['«\u00a0…\u00a0»'],
  spacesHighMarks: true,
};
