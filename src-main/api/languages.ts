import { z } from 'zod';
import type { PairSupport } from '../workbench/language-support.ts';
import { languageCode, request } from './request.ts';

const name = z.string().max(1000);
const term = z.string().trim().min(1).max(500);

export const languageRequests = {
  'languages.support': request(
    z.object({ from: languageCode, to: languageCode }),
  ).answers<PairSupport>(),
  /** Stores a form of a concept's term in the open project's target language. */
  'languages.addForm': request(
    z.object({ concept: z.object({ termbase: name, conceptId: name }), term, form: term }),
  ).answers(),
};
