import { z } from 'zod';
import type { ModelSummary } from '../workbench/models.ts';
import type { PackSummary } from '../workbench/spelling/packs.ts';
import { chosenFile, languageCode, request } from './request.ts';

const name = z.string().trim().min(1).max(200);

/** For a model that serves several pairs, or whose files do not name its own. */
const pair = z.object({ from: languageCode, to: languageCode }).optional();

export const modelRequests = {
  'models.list': request(z.void()).answers<ModelSummary[]>(),
  /** Downloads or repairs a listed model, or downloads any OPUS-MT model on the hub. */
  'models.install': request(z.object({ name, pair })).answers<ModelSummary>(),
  'models.addFolder': request(z.object({ folder: chosenFile, pair })).answers<ModelSummary>(),
  'models.use': request(name).answers(),
  'models.remove': request(name).answers(),
  'packs.list': request(z.void()).answers<PackSummary[]>(),
  /** Downloads or repairs the pack for a language. */
  'packs.install': request(languageCode).answers<PackSummary>(),
  'packs.addFile': request(chosenFile).answers<PackSummary>(),
  'packs.remove': request(languageCode).answers(),
};
