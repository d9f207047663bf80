import { germanic } from '../germanic/index.ts';
import type { LanguageDefinition } from '../language.ts';
import { facts } from './facts.ts';
import { adjectiveForms, classes, listedVerbs } from './lexemes.ts';
import { adjective, noun, PREPOSITIONS } from './nouns.ts';
import { PARTICLES } from './particles.ts';
import { sentences } from './sentences.ts';
import { CONJUNCTIONS, verb } from './verbs.ts';

function partsOfSpeech(words: readonly string[]): ('noun' | 'verb' | 'adjective')[] {
  const last = words.at(-1)!;
  const isNoun = classes.listed(last).some(({ kind }) => kind === 'noun');
  const isVerb =
    listedVerbs(last).length > 0 || (/.{3}eren$/.test(last) && classes.analyse(last).length === 0);
  // "Algemene voorwaarden" is a plural, and "in werking stellen" a verb.
  const isModified = words.length > 1 && /e$/.test(words.at(-2)!);
  if (isVerb && !isModified) return isNoun && words.length === 1 ? ['noun', 'verb'] : ['verb'];
  if (words.length > 1) return PREPOSITIONS.has(words[0]!) ? [] : ['noun'];
  return adjectiveForms(last)?.plain === last
    ? isNoun
      ? ['noun', 'adjective']
      : ['adjective']
    : ['noun'];
}

export const dutch: LanguageDefinition = {
  ...germanic({
    classes,
    noun,
    verb,
    adjective,
    partsOfSpeech,
    ending: /(?<=..)(?:je|[enst]){1,6}$/,
    affix: RegExp(
      `^(?:${PARTICLES.join('|')}|ver|ont|her|(?:e?lijk|baar|bar|loos|loz|achtig|isch|ing|erij|heid|schap|atie|eren|eerd|ator)(?:en?|s)?)$`,
    ),
  }),
  particles: {
    reach: 120,
    boundary: /[.,;:!?]/,
    clauseEnd: RegExp(
      `^(?: ?(?:$|[.,;:!?()])| (?:${[...CONJUNCTIONS, ...PREPOSITIONS].join('|')}) )`,
    ),
  },
  sentences,
  facts,
  quotationMarks: ['“…”', '„…”'],
};
