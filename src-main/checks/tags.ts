import { isWellNested, type Segment, type Tag } from '../text/segment.ts';
import { unpaired } from '../text/pairing.ts';
import type { UnkeyedFinding } from './finding-keys.ts';
import type { CheckInput } from './finding.ts';

const nameOf = ({ kind, id }: Tag): string =>
  ({ open: `⟨${id}⟩`, close: `⟨/${id}⟩`, empty: `⟨${id}/⟩` })[kind];

const placeOf = ({ at }: Tag): { start: number; end: number } => ({ start: at, end: at });

/** A missing tag has a plain place only if the source has it before or after all the text. */
function restored(source: Segment, target: Segment, missing: readonly Tag[]): Segment | undefined {
  const first = missing.filter((tag) => tag.at === 0);
  const last = missing.filter((tag) => tag.at > 0 && tag.at === source.text.length);
  if (first.length + last.length < missing.length) return undefined;
  const tags = [
    ...first,
    ...target.tags,
    ...last.map((tag) => ({ ...tag, at: target.text.length })),
  ];
  return isWellNested(tags) || !isWellNested(source.tags) ? { ...target, tags } : undefined;
}

/** The pairs with nothing between their two tags. */
function emptyPairs({ tags }: Segment): Tag[] {
  return tags.filter((tag, index) => {
    const next = tags[index + 1];
    return (
      tag.kind === 'open' && next?.kind === 'close' && next.id === tag.id && next.at === tag.at
    );
  });
}

export function checkTags({ source, target }: CheckInput): UnkeyedFinding[] {
  const [missing, surplus] = unpaired(source.tags, target.tags, nameOf);
  const faults: UnkeyedFinding[] = [];
  const fix = restored(source, target, missing);
  for (const [id, tags] of Map.groupBy(missing, (tag) => tag.id)) {
    faults.push({
      kind: 'tag',
      severity: 'error',
      subject: `missing:${id}`,
      message: `Tag ${tags.map(nameOf).join('…')} is missing`,
      source: { start: tags[0]!.at, end: tags.at(-1)!.at },
      ...(fix && { fix }),
    });
  }
  for (const [id, tags] of Map.groupBy(surplus, (tag) => tag.id)) {
    const fault = source.tags.some((tag) => tag.id === id) ? 'is doubled' : 'is not in the source';
    faults.push({
      kind: 'tag',
      severity: 'error',
      subject: `surplus:${id}`,
      message: `Tag ${tags.map(nameOf).join('…')} ${fault}`,
      target: placeOf(tags[0]!),
      fix: { ...target, tags: target.tags.filter((tag) => !tags.includes(tag)) },
    });
  }
  if (faults.length > 0) return faults;
  if (!isWellNested(target.tags) && isWellNested(source.tags)) {
    const message =
      'Tags are out of order: each pair must open, then close inside the pair around it';
    return [{ kind: 'tag', severity: 'error', subject: 'order', message }];
  }
  return unpaired(emptyPairs(source), emptyPairs(target), nameOf)[1].map((tag) => ({
    kind: 'tag',
    severity: 'warning',
    subject: `hollow:${tag.id}`,
    message: `Tag pair ${nameOf(tag)} holds no text`,
    target: placeOf(tag),
  }));
}
