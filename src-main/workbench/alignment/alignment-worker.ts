import { serveJobs } from '../../platform/threads.ts';
import { alignByForm, alignByMeaning } from './beads.ts';
import { pairFiles, readSentences } from './files.ts';
import type { Sides } from './sentence.ts';

const jobs = {
  pairFiles,
  async alignByForm({ paths, languages }: { paths: Sides<string>; languages: Sides<string> }) {
    const documents = [
      await readSentences(paths[0], languages, 0),
      await readSentences(paths[1], languages, 1),
    ] as const;
    return { documents, beads: alignByForm(documents) };
  },
  alignByMeaning: (input: Parameters<typeof alignByMeaning>) => alignByMeaning(...input),
};

export type AlignmentJobs = typeof jobs;

serveJobs(jobs);
