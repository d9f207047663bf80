import { germanic } from '../germanic/index.ts';
import type { LanguageDefinition } from '../language.ts';
import { facts } from './facts.ts';
import { adjectiveOf, classes, PREPOSITIONS } from './lexemes.ts';
import { noun } from './nouns.ts';
import { sentences } from './sentences.ts';
import { adjective, verb } from './words.ts';

function partsOfSpeech([first = '', second]: readonly string[]): ('noun' | 'verb' | 'adjective')[] {
  const kinds = classes.listed(first).map(({ kind }) => kind.split(':')[0]);
  const isVerb = kinds.includes('verb') || (kinds.length === 0 && /.{3}era$/.test(first));
  if (second) return PREPOSITIONS.has(first) ? [] : isVerb ? ['verb', 'noun'] : ['noun'];
  const isAdjective = adjectiveOf(first)?.cells.includes('c');
  const isNoun = kinds.includes('noun') || (!isVerb && !isAdjective);
  return (['noun', 'verb', 'adjective'] as const).filter(
    (_, at) => [isNoun, isVerb, isAdjective][at],
  );
}

export const swedish: LanguageDefinition = {
  ...germanic({
    classes,
    noun,
    verb,
    adjective,
    partsOfSpeech,
    ending: /(?<=..)[aeonrst]{1,9}$/,
    affix:
      /^(?:för|över|under|upp|till|från|fram|bort|åter|efter|sam|miss|mot|(?:lig|bar|isk|lös|sam|n?ing|het|skap|are|ande|ende|ation|era|ator)\p{L}{0,4})$/u,
  }),
  particles: { reach: 16, boundary: /[.,;:!?]/, clauseEnd: /^/, mayAdjoin: true },
  sentences,
  facts,
  quotationMarks: ['”…”'],
};
