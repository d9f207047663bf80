import type { Answer } from '../../src-main/api/messages.ts';
import type { ChosenFile } from '../../src-main/api/request.ts';
import type { LanguagePair } from '../../src-main/text/language.ts';
import { call } from './bridge.svelte.ts';

export const previewMarkup = (input: {
  documents: ChosenFile[];
  pair: LanguagePair;
  hidden: boolean;
  markup: boolean;
  patterns: string[];
}): Promise<Answer<'projects.previewMarkup'>> => call('projects.previewMarkup', input);
