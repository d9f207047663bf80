import { z } from 'zod';
import type { DocumentKey } from '../formats/documents/document.ts';
import type { Readiness } from '../workbench/projects/findings.ts';
import type { ReturnedReview } from '../workbench/projects/reviewing.ts';
import type { RevisionPreview } from '../workbench/projects/revision.ts';
import type { Applied } from '../workbench/projects/versions.ts';
import { versioned } from './editor.ts';
import { chosenFile, request, segmentShape } from './request.ts';

const fileId = z.int();
const withComments = z.boolean().default(false);
const documents = z.array(chosenFile).min(1).max(1000);

/** These bring files into the open project, and take its translations out. */
export const projectFileRequests = {
  /** This and the other changes of files answer with the number of their undo step. */
  'project.addFiles': request(documents).answers<number>(),
  'project.removeFile': request(fileId).answers<number | undefined>(),
  /** Reads a revised source. Nothing changes until `project.revise`. */
  'project.previewRevision': request(
    z.object({ fileId, file: chosenFile }),
  ).answers<RevisionPreview>(),
  'project.keys': request(fileId).answers<readonly DocumentKey[]>(),
  /** Reads a JSON file again with other keys translated, as a revision of itself. */
  'project.previewKeys': request(
    z.object({ fileId, changed: z.record(z.string(), z.boolean()) }),
  ).answers<RevisionPreview>(),
  /** Applies the revision that was previewed last. */
  'project.revise': request(z.void()).answers<number>(),
  'project.readiness': request(fileId.nullable()).answers<Readiness & { comments?: number }>(),
  'project.exportName': request(fileId).answers<string>(),
  /** Answers with the number of cells that keep their source text, because formulas need it. */
  'project.export': request(z.object({ fileId, to: chosenFile, withComments })).answers<number>(),
  /** Writes every file into a new folder inside the chosen one, and answers with its name. */
  'project.exportAll': request(z.object({ folder: chosenFile, withComments })).answers<{
    folder: string;
    kept: number;
  }>(),

  'review.export': request(z.object({ kind: z.enum(['docx', 'xliff']), to: chosenFile })).answers(),
  'review.read': request(chosenFile).answers<ReturnedReview>(),
  'review.accept': request(
    z.object({
      changes: z.array(versioned.extend({ target: segmentShape })),
      comments: z.array(z.object({ id: z.int(), text: z.string() })),
    }),
  ).answers<Applied & { withErrors: number }>(),
};
