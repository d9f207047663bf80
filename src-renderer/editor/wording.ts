import type { Row } from '../../src-main/workbench/projects/rows.ts';

/** A context match is the same source between the same neighbours. */
export const matchLabel = (percent: number): string => (percent > 100 ? 'CM' : `${percent}%`);

export const matchName = (percent: number): string =>
  percent > 100 ? 'Context match' : `${percent}% match`;

export function originOf({ origin, engine, edited, match }: Row): string {
  if (origin === null) return 'Untranslated';
  if (origin === 'human') return 'Typed';
  const name = {
    machine: engine === null ? 'Machine translation' : `Drafted by ${engine}`,
    memory: matchName(match ?? 100),
    repetition: 'From a repetition',
    file: match === null ? 'Came with the file' : `${matchName(match)} in the file`,
    source: 'Copied from the source',
  }[origin];
  return edited ? `${name}, edited` : name;
}
