import type { Answer, Input } from '../../src-main/api/messages.ts';
import type { LanguagePair } from '../../src-main/text/language.ts';
import { call } from './bridge.svelte.ts';

export const findSupport = ({ from, to }: LanguagePair): Promise<Answer<'languages.support'>> =>
  call('languages.support', { from, to });

export const addForm = (form: Input<'languages.addForm'>): Promise<void> =>
  call('languages.addForm', form);
