import { z } from 'zod';
import { BANDS, type Rates } from '../text/bands.ts';
import type { Analysis } from '../workbench/reports/counts.ts';
import type { PostEditingReport } from '../workbench/reports/post-editing.ts';
import type { TermReport } from '../workbench/reports/terms.ts';
import { chosenFile, request } from './request.ts';

const rates = z.object({
  currency: z.string().trim().max(8),
  perWord: z.number().min(0).max(1e6),
  weights: z.record(z.enum(BANDS), z.number().min(0).max(1000)),
});

/** Each is about the open project. Rates are those of its client. */
export const reportRequests = {
  'reports.counts': request(z.void()).answers<Analysis>(),
  'reports.postEditing': request(z.void()).answers<PostEditingReport>(),
  'reports.terms': request(z.void()).answers<TermReport>(),
  'reports.rates': request(z.void()).answers<Rates>(),
  'reports.setRates': request(rates).answers(),
  'reports.export': request(
    z.object({ kind: z.enum(['counts', 'post-editing', 'terms']), file: chosenFile }),
  ).answers(),
};
