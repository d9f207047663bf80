import type { LanguageDefinition } from '../language.ts';
import { slavic } from '../slavic/index.ts';
import { facts } from './facts.ts';
import { grammar } from './grammar.ts';
import { sentences } from './sentences.ts';

export const russian: LanguageDefinition = {
  ...slavic(grammar, /(?<=..)(?:[аеиоуыьюямхв]|(?<=[ое])г){1,9}$/),
  sentences,
  facts,
  quotationMarks: ['«…»', '„…“'],
};
