import type { LanguageDefinition } from '../language.ts';
import { romance } from '../romance/index.ts';
import { facts } from './facts.ts';
import { sentences } from './sentences.ts';
import { syntax } from './syntax.ts';

/** Outside Brazil, guillemets come first, and three numbers are spelt otherwise. */
const EUROPEAN = {
  quotationMarks: ['«…»', '“…”'],
  facts: { ...facts, cardinals: facts.cardinals.replace(/(deze\p{L}+), (deza\p{L}+)/gu, '$2, $1') },
};

export const portuguese: LanguageDefinition = {
  ...romance(syntax, /(?<=..)[aeos]{1,4}$/),
  sentences,
  facts,
  quotationMarks: ['“…”', '«…»'],
  regions: { PT: EUROPEAN, AO: EUROPEAN, MZ: EUROPEAN },
};
