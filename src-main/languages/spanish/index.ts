import type { LanguageDefinition } from '../language.ts';
import { facts } from './facts.ts';

export const spanish: LanguageDefinition = {
  facts,
};
