import type { LanguageDefinition } from '../language.ts';
import { romance } from '../romance/index.ts';
import { facts } from './facts.ts';
import { sentences } from './sentences.ts';
import { syntax } from './syntax.ts';

export const romanian: LanguageDefinition = {
  ...romance(syntax, /(?<=..)(?:[aeiuls]|[ou]r){1,7}$/),
  sentences,
  facts,
  quotationMarks: ['„…”', '«…»'],
};
