import { statement, type Database } from '../database.ts';
import { fold } from './variants.ts';

export function isRejected(db: Database, language: string, text: string): boolean {
  const sql = 'SELECT 1 FROM rejected_candidates WHERE language = ? AND folded = ?';
  return statement(db, sql).get(language, fold(text)) !== undefined;
}

export function setRejected(db: Database, language: string, text: string, rejected: boolean): void {
  const sql = rejected
    ? 'INSERT OR IGNORE INTO rejected_candidates VALUES (?, ?)'
    : 'DELETE FROM rejected_candidates WHERE language = ? AND folded = ?';
  statement(db, sql).run(language, fold(text));
}
