import { serveJobs } from '../../platform/threads.ts';
import { exportBill } from './bills.ts';
import { exportReport, projectPostEditing, projectTerms } from './project.ts';
import { countAgain, countNewFiles, projectCounts } from './stored-counts.ts';
import { projectVolumes } from './volumes.ts';

const jobs = {
  countNewFiles,
  countAgain,
  projectCounts,
  projectPostEditing,
  projectTerms,
  exportReport,
  projectVolumes,
  exportBill,
};

export type ReportJobs = typeof jobs;

serveJobs(jobs);
