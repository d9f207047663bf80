import { z } from 'zod';
import { BANDS, UNITS } from '../text/bands.ts';
import type { PostEditingReport } from '../workbench/reports/post-editing.ts';
import type { ProjectCount } from '../workbench/reports/stored-counts.ts';
import type { TermReport } from '../workbench/reports/terms.ts';
import { chosenFile, request } from './request.ts';

const price = z.number().min(0).max(1e6);
const weight = z.number().min(0).max(1000);

const rates = z.object({
  currency: z.string().trim().max(8),
  unit: z.enum(UNITS),
  side: z.enum(['source', 'target']),
  perWord: price,
  perLine: price,
  perPage: price,
  perHour: price,
  pageLength: z.number().min(1).max(1e5),
  wordsPerHour: z.number().min(1).max(1e5),
  hours: z.number().min(0).max(1e5).nullable(),
  minimum: z.number().min(0).max(1e9),
  machineWeight: weight.nullable(),
  weights: z.record(z.enum(BANDS), weight),
});

/** Each request is about the open project. */
export const reportRequests = {
  'reports.counts': request(z.void()).answers<ProjectCount[]>(),
  /** Answers with the new count's id. */
  'reports.countAgain': request(z.void()).answers<number>(),
  'reports.postEditing': request(z.void()).answers<PostEditingReport>(),
  'reports.terms': request(z.void()).answers<TermReport>(),
  /** Sets the rates of one count, which the client's next project then starts with. */
  'reports.setRates': request(z.object({ countId: z.int(), rates })).answers(),
  'reports.export': request(
    z.object({
      kind: z.enum(['counts', 'post-editing', 'terms']),
      countId: z.int(),
      file: chosenFile,
    }),
  ).answers(),
};
