import type { LanguageDefinition } from '../language.ts';
import { slavic } from '../slavic/index.ts';
import { facts } from './facts.ts';
import { grammar } from './grammar.ts';
import { sentences } from './sentences.ts';

export const polish: LanguageDefinition = {
  ...slavic(grammar, /(?<=...)[aeiouyjmwzcsłlktgh]{1,12}$/),
  sentences,
  facts,
  quotationMarks: ['„…”', '«…»'],
};
