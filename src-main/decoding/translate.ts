import type { TermOccurrence } from '../terms/occurrence.ts';
import { overlaps, type Span } from '../text/segment.ts';
import { forbiddenForms } from './demands.ts';
import { findDoubts } from './doubts.ts';
import { type Decoder, translatePassage } from './passage.ts';
import { findPassages } from './cutting.ts';
import { concatenate, copied, type Rendering, shifted } from './rendering.ts';
import { findUnspellable } from './stand-ins.ts';
import { projectTags } from './tag-projection.ts';
import { closeSlots, openSlots } from './tag-slots.ts';
import type { Translation, TranslationRequest } from './translator.ts';

export const LIMITS = { characters: 20_000, tags: 1000, givenCharacters: 1500 };

function refuseOversized({ source, keep = [], prefix = '' }: TranslationRequest): void {
  const given = prefix + keep.join('');
  const refuse = (size: number, limit: number, what: string): void => {
    if (size > limit) throw new RangeError(`${size} ${what} are over the limit of ${limit}`);
  };
  refuse(source.text.length, LIMITS.characters, 'characters in one segment');
  refuse(source.tags.length, LIMITS.tags, 'tags in one segment');
  if (given === '') return;
  const longest = Math.max(source.text.length, given.length);
  refuse(longest, LIMITS.givenCharacters, 'characters in a segment with kept text');
}

/** The terms of each passage, with offsets into it. One that lies in none goes to the nearest. */
function shareOut(terms: readonly TermOccurrence[], passages: readonly Span[]): TermOccurrence[][] {
  const shares = passages.map((): TermOccurrence[] => []);
  for (const term of terms) {
    const at = Math.max(
      0,
      passages.findLastIndex(({ start }) => start <= term.start),
    );
    const { start, end } = passages[at]!;
    const within = (offset: number): number => Math.max(start, Math.min(end, offset)) - start;
    shares[at]!.push({ ...term, start: within(term.start), end: within(term.end) });
  }
  return shares;
}

/** A segment's way through the decoder: tags out, passages translated, tags back in. */
export async function translateSegment(
  decoder: Decoder,
  request: TranslationRequest,
): Promise<Translation> {
  refuseOversized(request);
  const keep = (request.keep ?? []).filter((span) => span.trim() !== '');
  const prefix = request.prefix?.trim() ? request.prefix : '';
  const isEnforced = ({ role }: TermOccurrence): boolean => role === 'enforced';
  const slotted = openSlots(request.source, request.terms.filter(isEnforced));
  const { text, tags } = slotted.segment;
  const terms = request.terms.map(slotted.moved);
  const enforced = terms.filter(isEnforced);

  // Kept text could belong to any sentence, so a segment that has some goes to the model whole.
  const isWhole = keep.length > 0 || prefix !== '';
  const standIns = findUnspellable(text, enforced, decoder.model.vocabulary, isWhole);
  const passages = isWhole ? [] : findPassages(text, decoder.pair.from, enforced, standIns);
  if (passages.length === 0 && (isWhole || enforced.length > 0)) {
    passages.push({ start: 0, end: text.length });
  }
  const shares = passages.length > 0 ? shareOut(terms, passages) : [];

  const forbidden = forbiddenForms(terms);
  const renderings = await Promise.all(
    passages.map((span, at) =>
      translatePassage(decoder, {
        text: text.slice(span.start, span.end),
        terms: shares[at]!,
        forbidden,
        standIns: standIns.filter((s) => overlaps(s, span)).map((s) => shifted(s, -span.start)),
        keep,
        prefix,
        wantsLinks: tags.length > 0,
      }),
    ),
  );

  const parts: { rendering: Rendering; at: number }[] = [];
  const doubts = new Set<string>();
  let done = 0;
  passages.forEach(({ start, end }, at) => {
    const rendering = renderings[at]!;
    parts.push({ rendering: copied(text.slice(done, start)), at: done }, { rendering, at: start });
    findDoubts(text.slice(start, end), rendering).forEach((doubt) => doubts.add(doubt));
    done = end;
  });
  const rendering = concatenate([...parts, { rendering: copied(text.slice(done)), at: done }]);
  const target = closeSlots(projectTags(slotted.segment, rendering), rendering, slotted);
  return { target, doubts: [...doubts] };
}
