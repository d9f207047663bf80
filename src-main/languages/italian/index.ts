import type { LanguageDefinition } from '../language.ts';
import { romance } from '../romance/index.ts';
import { facts } from './facts.ts';
import { sentences } from './sentences.ts';
import { syntax } from './syntax.ts';

export const italian: LanguageDefinition = {
  ...romance(syntax, /(?<=..)h?[aeios]{1,4}$/),
  sentences,
  facts,
  quotationMarks: ['«…»', '“…”'],
};
