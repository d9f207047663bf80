import { serveJobs } from '../threads.ts';
import { JOBS } from './jobs.ts';

serveJobs(JOBS);
