import { z } from 'zod';
import type { Backup } from '../workbench/projects/backups.ts';
import type { Readiness } from '../workbench/projects/findings.ts';
import type { ReturnedReview } from '../workbench/projects/reviewing.ts';
import type { Revision } from '../workbench/projects/revision.ts';
import { chosenFile, request, segmentShape } from './request.ts';

const fileId = z.int();
const documents = z.array(chosenFile).min(1).max(1000);

/** These bring files into the open project, and take its translations out. */
export const projectFileRequests = {
  'project.addFiles': request(documents).answers(),
  'project.removeFile': request(fileId).answers<Backup>(),
  'project.revise': request(z.object({ fileId, file: chosenFile })).answers<
    Omit<Revision, 'segments'>
  >(),
  'project.readiness': request(fileId.nullable()).answers<Readiness>(),
  'project.exportName': request(fileId).answers<string>(),
  'project.export': request(z.object({ fileId, to: chosenFile })).answers(),
  /** Writes every file into a new folder inside the chosen one, and answers with its name. */
  'project.exportAll': request(chosenFile).answers<string>(),

  'review.export': request(z.object({ kind: z.enum(['docx', 'xliff']), to: chosenFile })).answers(),
  'review.read': request(chosenFile).answers<ReturnedReview>(),
  /** Answers with the number of changes that have errors, and so stay drafts. */
  'review.accept': request(
    z.object({
      changes: z.array(z.object({ id: z.int(), target: segmentShape })),
      comments: z.array(z.object({ id: z.int(), text: z.string() })),
    }),
  ).answers<number>(),
};
