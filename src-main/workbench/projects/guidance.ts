/** How a project's memories and settings guide its drafts, and what a draft remembers of that. */
import { hash } from 'node:crypto';
import type { Neighbour } from '../../decoding/translator.ts';
import type { AddressRules } from '../../languages/address.ts';
import { languageOf } from '../../languages/registry.ts';
import {
  findSegment,
  type GuidedBy,
  isMachineDraft,
  type StoredSegment,
} from '../../store/projects/segments.ts';
import type { LanguagePair } from '../../text/language.ts';
import type { Segment } from '../../text/segment.ts';
import { addressingOf } from '../drafting/address.ts';
import type { MemoryGuidance } from '../memories/guidance.ts';
import type { NamedNeighbour } from '../memories/neighbours.ts';
import { memoriesOf } from './memory.ts';
import type { OpenProject } from './project.ts';

export function guidanceFor(project: OpenProject, source: Segment): Promise<MemoryGuidance> {
  const { pair, address } = project.settings;
  const query = { source, pair, address: address ?? undefined };
  return project.libraries.memories.guidance(memoriesOf(project), query);
}

export const addressExamplesFor = ({
  from,
  to,
}: LanguagePair): AddressRules['examples'] | undefined =>
  languageOf(from).addressing && languageOf(to).address?.examples;

const digestOf = ({ source, target }: Neighbour): string =>
  hash('sha1', `${source}\0${target}`, 'base64url').slice(0, 11);

/** A draft keeps no text of the units, since a project may be sent on without its memories. */
export const recordOf = ({ units, address }: MemoryGuidance): GuidedBy => ({
  units: units.map((unit) => ({ id: unit.id, digest: digestOf(unit) })),
  address,
});

/** Whether our own model wrote the target, and the translator has done nothing with it. */
export const isUntouchedDraft = (segment: StoredSegment): boolean =>
  isMachineDraft(segment) &&
  segment.engine === null &&
  !segment.locked &&
  // Typing may have ended in the machine's own words.
  segment.editMs === 0 &&
  [segment.trace?.kept ?? [], segment.waivers, segment.comments].every(
    ({ length }) => length === 0,
  );

/** Whether the draft was written with other units than these, or in another form of address. */
export function isOutdated(
  project: OpenProject,
  { source, trace }: StoredSegment,
  guidance: MemoryGuidance,
): boolean {
  const { units = [], address = 'formal' } = trace?.guidedBy ?? {};
  const { isInstruction, namesReader } = addressingOf(source.text, project.settings.pair.from);
  const known = new Set(units.map(({ digest }) => digest));
  return (
    known.symmetricDifference(new Set(guidance.units.map(digestOf))).size > 0 ||
    (address !== guidance.address && (isInstruction || namesReader))
  );
}

export interface GuidingUnits {
  /** Those that guided the draft, as far as the memories still hold them. */
  readonly units: readonly NamedNeighbour[];
  /** Whether a new draft would have other guidance. */
  readonly isOutdated: boolean;
}

export async function guidingUnits(project: OpenProject, id: number): Promise<GuidingUnits> {
  const segment = findSegment(project.db, id);
  if (segment?.origin !== 'machine' || segment.engine !== null)
    return { units: [], isOutdated: false };
  const stored = segment.trace?.guidedBy?.units ?? [];
  const query = { pair: project.settings.pair, ids: stored.map(({ id }) => id) };
  const [guidance, byId] = await Promise.all([
    guidanceFor(project, segment.source),
    project.libraries.memories.unitsById(memoriesOf(project), query),
  ]);
  const held = [...guidance.units, ...byId];
  return {
    units: stored.flatMap(({ digest }) => held.find((unit) => digestOf(unit) === digest) ?? []),
    isOutdated: isUntouchedDraft(segment) && isOutdated(project, segment, guidance),
  };
}
