import { z } from 'zod';
import type { Client } from '../workbench/clients/clients.ts';
import { request } from './request.ts';

export const clientRequests = {
  'clients.list': request(z.void()).answers<Client[]>(),
  /** Brings a client's memory up to date with its jobs. Answers with its id if it had to be made. */
  'clients.gather': request(z.string().max(300)).answers<string | undefined>(),
  'clients.rename': request(
    z.object({ name: z.string(), to: z.string().trim().max(300) }),
  ).answers(),
  'clients.delete': request(z.string()).answers(),
  /** Keeps the open project's settings for its client's next job. */
  'clients.keepSetup': request(z.void()).answers(),
};
