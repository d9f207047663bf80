import type { Database } from '../../store/database.ts';
import { listFiles } from '../../store/projects/files.ts';
import { eachSegment, type StoredSegment } from '../../store/projects/segments.ts';

export interface ReportedSegment extends StoredSegment {
  /** As the editor shows it: from 1, through all the files. */
  readonly number: number;
  readonly file: string;
}

/** A project's segments in reading order, all as they were at one moment. */
export function reportedSegments(db: Database): ReportedSegment[] {
  return db.transaction(() => {
    const names = new Map(listFiles(db).map(({ id, name }) => [id, name]));
    return Array.from(eachSegment(db), (segment, index) => ({
      ...segment,
      number: index + 1,
      file: names.get(segment.fileId)!,
    }));
  })();
}
