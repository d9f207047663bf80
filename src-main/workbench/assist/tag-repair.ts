/** Puts back the tags that a draft has lost, doubled or crossed. */
import { checkTags } from '../../checks/tags.ts';
import type { Link } from '../../decoding/output/aligned-text.ts';
import { projectTags } from '../../decoding/tags/projection.ts';
import { placedWords } from '../../terms/extraction/words.ts';
import { locateTerms } from '../../terms/locate.ts';
import type { Segment, Span } from '../../text/segment.ts';
import { textAt } from '../../text/splice.ts';
import { tokenise } from '../../text/words.ts';
import type { Assistant, Bitext } from './bitext.ts';
import { scoreOf } from './judge.ts';

/** The weight of a link that is certain, beside the model's, which are at most 1. */
const CERTAIN = 5;

/** Links by the model, or else by the encoder. Without either, there are none. */
async function alignedLinks(assistant: Assistant, bitext: Bitext): Promise<readonly Link[]> {
  const { source, target } = bitext;
  const scored = await scoreOf(assistant, bitext, target.text);
  if (scored || !assistant.aligner) return scored?.links ?? [];
  const words = placedWords(source.text, assistant.pair.from);
  const places = await assistant.aligner.align(source.text, target.text, words);
  return words.flatMap((word, at) =>
    places[at]!.slice(0, 1).map(({ span, score }) => ({
      source: word,
      target: span,
      weight: score,
    })),
  );
}

/** What the pair of tags with this id holds, if the segment has it once and in order. */
function heldBy({ tags }: Segment, id: number): Span | undefined {
  const [open, close, more] = tags.filter((tag) => tag.id === id);
  const isWhole = open?.kind === 'open' && close?.kind === 'close' && !more;
  return isWhole ? { start: open.at, end: close.at } : undefined;
}

/** Links for the draft's intact pairs of tags, for copied words, and faintly for the order of the words. */
function plainLinks({ source, target }: Bitext): Link[] {
  const originals = tokenise(source.text);
  const others = originals.filter(({ text }) => !target.text.includes(text));
  const pairs = source.tags.flatMap(({ kind, id }) => {
    const [was, is] = [heldBy(source, id), heldBy(target, id)];
    return kind === 'open' && was && is ? [{ was, is }] : [];
  });
  return tokenise(target.text).flatMap((token, at, { length }) => {
    const held = pairs.findLast(({ is }) => is.start <= token.start && token.end <= is.end)?.was;
    const copies = originals.filter((other) => textAt(source.text, other) === token.text);
    const sure = held ?? (copies.length === 1 && token.text.length > 2 ? copies[0] : undefined);
    const near = others[Math.floor(((at + 0.5) / length) * others.length)];
    return [
      ...(sure ? [{ source: sure, target: token, weight: CERTAIN }] : []),
      ...(near && !sure ? [{ source: near, target: token, weight: 0.01 }] : []),
    ];
  });
}

/** The draft with each of the source's tags once, or nothing if it has them. `isGuess` is set if nothing could align. */
export async function mendTags(
  assistant: Assistant,
  bitext: Bitext,
): Promise<{ target: Segment; isGuess: boolean } | undefined> {
  const { source, target, terms } = bitext;
  const { pair } = assistant;
  const faultsOf = (segment: Segment) =>
    checkTags({ ...bitext, target: segment, pair }).filter(({ severity }) => severity === 'error');
  const [fault] = faultsOf(target);
  if (!fault) return undefined;
  if (fault.fix && faultsOf(fault.fix).length === 0) return { target: fault.fix, isGuess: false };
  const aligned = await alignedLinks(assistant, bitext);
  const anchors = locateTerms(terms, target.text, pair).found.flatMap((place, at) =>
    place && terms[at]!.role === 'enforced' ? [{ source: terms[at]!, target: place }] : [],
  );
  const links = [...aligned, ...plainLinks(bitext)];
  return {
    target: projectTags(source, { text: target.text, links, anchors }),
    isGuess: aligned.length === 0,
  };
}
