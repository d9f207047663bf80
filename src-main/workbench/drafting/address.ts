import { keepsTerms } from '../../decoding/address.ts';
import type { Address, Addressing } from '../../languages/address.ts';
import { languageOf } from '../../languages/registry.ts';
import { sentenceSplitter } from '../../languages/sentences.ts';
import type { Segment } from '../../text/segment.ts';
import { splice, textAt } from '../../text/splice.ts';
import type { NotationContext } from './notation.ts';

/** How any sentence of a text speaks to its reader. */
export function addressingOf(text: string, language: string): Addressing {
  const { addressing } = languageOf(language);
  const all = sentenceSplitter(language)(text).map((span) => addressing?.(textAt(text, span)));
  const inAny = (trait: keyof Addressing): boolean => all.some((each) => each?.[trait]);
  return {
    isInstruction: inAny('isInstruction'),
    namesReader: inAny('namesReader'),
    opensWithOthers: inAny('opensWithOthers'),
  };
}

/** A server's draft, with what is formal in it put into the wanted form, unless a term would suffer. */
export function readdressed(
  target: Segment,
  address: Address,
  { source, terms, pair }: NotationContext,
): Segment {
  const rules = languageOf(pair.from).addressing && languageOf(pair.to).address;
  const edit = rules?.fromFormal(target.text, addressingOf(source.text, pair.from), address) ?? [];
  if (edit.length === 0) return target;
  const changed = splice(target, edit);
  return keepsTerms(terms, target.text, changed.text, pair) ? changed : target;
}
