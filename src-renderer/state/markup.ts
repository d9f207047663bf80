import type { Answer, Input } from '../../src-main/api/messages.ts';
import { call } from './bridge.svelte.ts';

export const previewMarkup = (
  input: Input<'projects.previewMarkup'>,
): Promise<Answer<'projects.previewMarkup'>> => call('projects.previewMarkup', input);
