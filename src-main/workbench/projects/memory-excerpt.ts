import { CONTEXT_ID_PROPERTY, contextIdOf, type Unit } from '../../formats/memories/unit.ts';
import type { Progress } from '../../platform/threads.ts';
import type { Database } from '../../store/database.ts';
import { readUnit, unitIds, unitsWithText } from '../../store/memory/units.ts';
import type { StoredSegment } from '../../store/projects/segments.ts';
import type { LanguagePair } from '../../text/language.ts';
import { sameSegment } from '../../text/segment.ts';
import { storedPair } from '../memories/languages.ts';
import { findMatches } from '../memories/matches.ts';

/**
 * The units of a memory that the editor would offer for a job's segments, the oldest first. They
 * lose what tells of other jobs: other languages, notes, properties, and neighbouring sentences
 * that are not this job's.
 */
export function matchingUnits(
  db: Database,
  segments: readonly StoredSegment[],
  pair: LanguagePair,
  progress: Progress,
): Unit[] {
  const { from, to } = storedPair(db, pair);
  const matched = new Map<string, string[]>();
  const ids = new Set<number>();
  for (const [index, segment] of segments.entries()) {
    progress(index / segments.length);
    const { source, fileId } = segment;
    const textAt = (at: number): string =>
      segments[at]?.fileId === fileId ? segments[at].source.text : '';
    const context = { before: textAt(index - 1), after: textAt(index + 1) };
    if (!matched.has(source.text)) {
      const matches = findMatches([{ name: '', db }], { source, pair });
      matched.set(
        source.text,
        matches.map((match) => match.source.text),
      );
    }
    for (const text of matched.get(source.text)!) {
      for (const id of from.flatMap((code) => unitsWithText(db, code, text, context))) ids.add(id);
    }
  }

  const isOwn = (text: string): boolean => text === '' || matched.has(text);
  return [...ids]
    .sort((a, b) => a - b)
    .flatMap((id) => {
      const unit = readUnit(db, id)!;
      const { context, author, changedAt } = unit;
      const texts = unit.texts.filter(({ language }) => [...from, ...to].includes(language));
      if (!texts.some(({ language }) => to.includes(language))) return [];
      const value = contextIdOf(unit);
      return {
        ...{ texts, author, changedAt },
        context: context && isOwn(context.before) && isOwn(context.after) ? context : undefined,
        extra: value === undefined ? undefined : { fields: [{ type: CONTEXT_ID_PROPERTY, value }] },
      };
    });
}

/** Whether a memory has every translation that another has. */
export function holdsAllOf(memory: Database, part: Database, progress: Progress): boolean {
  return unitIds(part, 'oldest').every((id) => {
    progress(1);
    const { texts, context } = readUnit(part, id)!;
    const hasTexts = (other: Unit): boolean =>
      texts.every(({ language, segment }) =>
        other.texts.some((its) => its.language === language && sameSegment(its.segment, segment)),
      );
    return texts.some(({ language, segment }) =>
      unitsWithText(memory, language, segment.text, context).some((twin) =>
        hasTexts(readUnit(memory, twin)!),
      ),
    );
  });
}
