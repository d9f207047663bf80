import { z } from 'zod';
import type { Volumes } from '../text/billing.ts';
import { chosenFile, request } from './request.ts';

/** Each request is about one count of the open project. */
export const billingRequests = {
  'billing.volumes': request(z.int()).answers<Volumes>(),
  'billing.export': request(
    z.object({
      countId: z.int(),
      kind: z.enum(['quote', 'statement']),
      format: z.enum(['xlsx', 'html']),
      file: chosenFile,
    }),
  ).answers(),
};
