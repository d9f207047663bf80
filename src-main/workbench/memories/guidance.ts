import { LRUCache } from 'lru-cache';
import type { Guidance } from '../../decoding/translator.ts';
import type { Address } from '../../languages/address.ts';
import { languageOf } from '../../languages/registry.ts';
import type { Database } from '../../store/database.ts';
import { memoryInfo } from '../../store/memory/info.ts';
import { readUnit, unitIds } from '../../store/memory/units.ts';
import type { LanguagePair } from '../../text/language.ts';
import type { Segment } from '../../text/segment.ts';
import { spacedText } from '../../text/words.ts';
import { storedPair, textIn } from './languages.ts';
import type { Memory } from './matches.ts';
import { findNeighbours, type NamedNeighbour } from './neighbours.ts';

export interface GuidanceQuery {
  readonly source: Segment;
  readonly pair: LanguagePair;
  /** Without it, the form of address follows the memories. */
  readonly address?: Address | undefined;
}

export interface MemoryGuidance extends Guidance {
  readonly units: readonly NamedNeighbour[];
}

/** A memory's form of address is read from so many of its newest instructions, among so many units. */
const SAMPLE = { instructions: 60, units: 1500 };

/** Where instructions are rarer than one in so many units, those found are mostly misread statements. */
const UNITS_AN_INSTRUCTION = 50;

/** By a database's path, or by its connection if it has none. */
const known = new LRUCache<string | Database, { version: string; forms: Address[] }>({ max: 32 });

/** The forms of a memory's newest instructions. "Sie können" goes with an infinitive too, and tells nothing. */
function formsIn({ db }: Memory, pair: LanguagePair): Address[] {
  const [{ addressing }, { address: rules }] = [languageOf(pair.from), languageOf(pair.to)];
  if (!addressing || !rules) return [];
  const [key, version] = [db.name || db, JSON.stringify([memoryInfo(db), pair])];
  const last = known.get(key);
  if (last?.version === version) return last.forms;
  const languages = storedPair(db, pair);
  let read = 0;
  const found = unitIds(db, 'newest')
    .take(SAMPLE.units)
    .flatMap((id) => {
      read++;
      const unit = readUnit(db, id);
      const [from, to] = [languages.from, languages.to].map((codes) => unit && textIn(unit, codes));
      const source = from && addressing(from.text);
      if (!to || !source || !(source.isInstruction || source.namesReader)) return [];
      const form = rules.formOf(to.text, source);
      return form && (source.isInstruction || form === 'informal') ? [form] : [];
    })
    .take(SAMPLE.instructions)
    .toArray();
  const forms = found.length >= Math.floor(read / UNITS_AN_INSTRUCTION) ? found : [];
  known.set(key, { version, forms });
  return forms;
}

/** An instruction in the first memory, which is a project's own, counts for so many in another. */
const FIRST_MEMORY_VOTES = 20;

/** The form that most of the memories' instructions have. With none to go by, it is the formal one. */
function prevailingAddress(memories: readonly Memory[], pair: LanguagePair): Address {
  const votes: Record<Address, number> = { formal: 0, informal: 0, impersonal: 0 };
  memories.forEach((memory, at) => {
    for (const form of formsIn(memory, pair)) votes[form] += at === 0 ? FIRST_MEMORY_VOTES : 1;
  });
  return (Object.keys(votes) as Address[]).sort((a, b) => votes[b] - votes[a])[0]!;
}

export interface UnitsQuery {
  readonly pair: LanguagePair;
  readonly ids: readonly number[];
}

/** Each memory's units with these ids, as they would be neighbours. */
export function unitsById(
  memories: readonly Memory[],
  { pair, ids }: UnitsQuery,
): NamedNeighbour[] {
  return memories.flatMap(({ db, name }) => {
    const { from, to } = storedPair(db, pair);
    return ids.flatMap((id) => {
      const unit = readUnit(db, id);
      const [source, target] = [from, to].map((codes) => unit && textIn(unit, codes));
      if (!source || !target) return [];
      return {
        id,
        memory: name,
        source: spacedText(source).trim(),
        target: spacedText(target).trim(),
      };
    });
  });
}

/** What the memories, the form of address and the target's region ask of one source's translation. */
export function findGuidance(
  memories: readonly Memory[],
  { source, pair, address }: GuidanceQuery,
): MemoryGuidance {
  return {
    units: findNeighbours(memories, source, pair),
    address: address ?? prevailingAddress(memories, pair),
    to: pair.to,
  };
}
