/** Brings a sentence's translation into the wanted form of address. */
import type { Addressing } from '../languages/address.ts';
import { languageOf } from '../languages/registry.ts';
import { locateTerms } from '../terms/locate.ts';
import type { LanguagePair } from '../text/language.ts';
import { overlaps, type Span } from '../text/segment.ts';
import type { DecodingOptions } from './options.ts';
import { rewrite, type SentenceTranslation } from './output/aligned-text.ts';
import type { Sentence } from './splitting.ts';

/** Whether a change of a translation loses none of its terms, and brings in no forbidden one. */
export function keepsTerms(
  terms: Sentence['terms'],
  old: string,
  changed: string,
  pair: LanguagePair,
): boolean {
  const [before, after] = [locateTerms(terms, old, pair), locateTerms(terms, changed, pair)];
  const losesTerm = before.found.some((place, at) => place && !after.found[at]);
  return !losesTerm && after.forbidden.length <= before.forbidden.length;
}

/** Rewrites what is formal, unless that would touch the user's own text or a placeholder, or lose a term. */
function fromFormal(
  { pair, address, prefix }: DecodingOptions,
  { terms, placeholders }: Sentence,
  source: Addressing,
  translation: SentenceTranslation,
): SentenceTranslation {
  const edit = languageOf(pair.to).address!.fromFormal(translation.text, source, address!);
  const fixed = translation.anchors
    .filter(
      (anchor) => !anchor.source || placeholders.some((span) => overlaps(span, anchor.source!)),
    )
    .map(({ target }) => target);
  const isFixed = (span: Span): boolean =>
    span.start < prefix.length || fixed.some((other) => overlaps(other, span));
  if (edit.length === 0 || edit.some(isFixed)) return translation;
  const changed = rewrite(translation, edit);
  return keepsTerms(terms, translation.text, changed.text, pair) ? changed : translation;
}

/**
 * The model writes the formal form best, and rules make the others from it. An instruction that came
 * out in no form, or in a wrong one, goes to `searchWith` again, with a word that it must hold.
 */
export async function inAddress(
  options: DecodingOptions,
  sentence: Sentence,
  translations: SentenceTranslation[],
  searchWith: (word: string) => Promise<SentenceTranslation[]>,
): Promise<SentenceTranslation[]> {
  const { pair, address, prefix, keep, suffix, maxWords } = options;
  const rules = languageOf(pair.to).address;
  const source = address && rules && languageOf(pair.from).addressing?.(sentence.text);
  // A completion has not reached the end of its clause, where an infinitive or a particle would stand.
  if (!source || !translations[0] || (maxWords && address !== 'informal')) return translations;
  const formOf = ({ text }: SentenceTranslation) => rules.formOf(text, source);
  const form = formOf(translations[0]);
  const isWrong = form !== address && form !== 'formal' && (source.isInstruction || form);
  if (isWrong && !maxWords && prefix + suffix + keep.join('') === '') {
    const faults = (each: SentenceTranslation): number => each.wrongFacts?.length ?? 0;
    const formal = (await searchWith(rules.formalPronoun))
      .filter((each) => formOf(each) === 'formal' && faults(each) <= faults(translations[0]!))
      // The word that was asked for is not the user's.
      .map((each) => ({ ...each, anchors: each.anchors.filter(({ source }) => source) }));
    if (formal.length > 0) translations = formal;
  }
  return translations.map((each) => fromFormal(options, sentence, source, each));
}
