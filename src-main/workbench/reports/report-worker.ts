import { serveJobs } from '../../platform/threads.ts';
import { exportReport, projectPostEditing, projectTerms } from './project.ts';
import { countAgain, countNewFiles, projectCounts } from './stored-counts.ts';

const jobs = {
  countNewFiles,
  countAgain,
  projectCounts,
  projectPostEditing,
  projectTerms,
  exportReport,
};

export type ReportJobs = typeof jobs;

serveJobs(jobs);
