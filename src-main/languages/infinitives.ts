import { baseLanguage } from '../text/language.ts';

const ENDINGS = new Map([
  ['fr', /([eiï]r|re)$/],
  ['es', /[aeií]r(se)?$/],
  ['pt', /[aeioô]r(-se)?$/],
  ['it', /(re|rsi)$/],
  ['ro', /[aeiî]$/],
  ['nl', /n$/],
  ['sv', /[aeoyåäö]s?$/],
  ['fi', /[aä]$/],
  ['pl', /[cć]$/],
  ['sk', /ť$/],
  ['ru', /(ть|ти|чь)(ся|сь)?$/],
  ['uk', /ти(ся|сь)?$/],
  ['tr', /m[ae]k$/],
]);

/** Whether no word of a term ends as the language's infinitives do. The converse proves nothing. */
export function lacksInfinitive(term: string, language: string): boolean {
  const ending = ENDINGS.get(baseLanguage(language));
  const words = term.toLowerCase().split(' ');
  return ending !== undefined && !words.some((word) => ending.test(word));
}
