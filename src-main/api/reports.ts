import { z } from 'zod';
import { BANDS } from '../text/bands.ts';
import type { PostEditingReport } from '../workbench/reports/post-editing.ts';
import type { ProjectCount } from '../workbench/reports/stored-counts.ts';
import type { TermReport } from '../workbench/reports/terms.ts';
import { chosenFile, request } from './request.ts';

const rates = z.object({
  currency: z.string().trim().max(8),
  perWord: z.number().min(0).max(1e6),
  weights: z.record(z.enum(BANDS), z.number().min(0).max(1000)),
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
