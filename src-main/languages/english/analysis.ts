import type { PlacedWord } from '../language.ts';
import { isAllCapitals, isCapitalised } from '../letters.ts';
import { isCommon, partsOfSpeech } from './word.ts';

/** A capitalised word may be a name or a loanword, unless it is a verb. */
export function needsTranslating({ text: word, kind, start }: PlacedWord): boolean {
  const lower = word.toLowerCase();
  const parts = partsOfSpeech(lower);
  if (isAllCapitals(word)) return word.length > 2 && isCommon(lower);
  if (isCapitalised(word))
    return parts[0] === 'v' || (start === 0 && lower.endsWith('ing') && parts !== '');
  return (kind === 'stop' && word.length > 2) || word === 'if' || (word.length > 3 && parts !== '');
}
