import { baseLanguage } from '../text/language.ts';

const INFINITIVE_ENDINGS = new Map([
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

const ACTION_ENDINGS = new Map([
  ['de', /(ung|ion|en)$/],
  ['fr', /(ion|age|ement)$/],
  ['es', /(ión|miento)$/],
  ['pt', /(ão|mento)$/],
  ['it', /(ione|mento|aggio)$/],
  ['ru', /(ие|ция|ка)$/],
]);

/** Whether a noun ends as those do that name a verb's action: "Nutzung", "affichage". */
export const namesAction = (noun: string, language: string): boolean =>
  ACTION_ENDINGS.get(baseLanguage(language))?.test(noun) ?? false;

/** Whether no word of a term ends as the language's infinitives do. The converse proves nothing. */
export function lacksInfinitive(term: string, language: string): boolean {
  const ending = INFINITIVE_ENDINGS.get(baseLanguage(language));
  const words = term.toLowerCase().split(' ');
  return ending !== undefined && !words.some((word) => ending.test(word));
}
