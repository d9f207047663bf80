/** The ways in which the rules of the target language can write a term into a draft. */
import type { Edit } from '../../languages/edits.ts';
import { inflect } from '../../languages/inflect.ts';
import type { TermPlace } from '../../languages/language.ts';
import { isCapitalised } from '../../languages/letters.ts';
import { formsIn } from '../../languages/paradigm.ts';
import { languageOf } from '../../languages/registry.ts';
import { placedWords } from '../../terms/extraction/words.ts';
import type { InflectedTerm, TermOccurrence } from '../../terms/occurrence.ts';
import type { LanguagePair } from '../../text/language.ts';
import { overlaps, type Segment } from '../../text/segment.ts';
import { textAt } from '../../text/splice.ts';
import { countWords } from '../../text/words.ts';
import type { Bitext } from './bitext.ts';
import { withDoubled } from './doubled-words.ts';
import type { Candidate } from './judge.ts';
import type { CurrentWording, GuessedPlace } from './term-places.ts';

export interface TermCandidate extends Candidate, Partial<GuessedPlace> {
  readonly route: 'rule' | 'refill' | 'brackets';
  readonly changesClass?: boolean;
}

/** In log probability. The rules are surer of a verb's form than the model is, which likes to copy the lemma. */
const COSTS = {
  fit: 12,
  laterOption: 0.7,
  laterVerbForm: 3,
  classChange: 4,
  furtherWord: 2,
  doubledWord: 6,
};

/** Whether the source word is in the plural. It is undefined where the form does not show that. */
export function isPluralIn(
  source: Segment,
  occurrence: TermOccurrence,
  { from }: LanguagePair,
): boolean | undefined {
  const written = textAt(source.text, occurrence).toLowerCase();
  const paradigm = inflect(occurrence.term, from, { partOfSpeech: 'noun' });
  const [singular, plural] = (['Singular', 'Plural'] as const).map((number) =>
    formsIn(paradigm, number).some((form) => form.toLowerCase() === written),
  );
  return singular === plural ? undefined : plural;
}

/** Of two replacements that overlap, the first wins. */
const apart = (edit: Edit): Edit =>
  edit.filter((each, at) => !edit.slice(0, at).some((other) => overlaps(each, other)));

/** Only a language that capitalises its nouns shows this. */
function changesClass(
  text: string,
  place: TermPlace,
  term: InflectedTerm,
  language: string,
): boolean {
  const { capitalisesNouns, infinitiveOf } = languageOf(language);
  if (!capitalisesNouns) return false;
  const old = placedWords(text, language).filter((word) => overlaps(word, place));
  const isVerb = (word: string): boolean => infinitiveOf?.(word.toLowerCase()) !== undefined;
  if (/\p{Lu}/u.test(term.text) && term.partOfSpeech !== 'verb')
    return (
      !!place.particle ||
      !old.some(({ kind, text }) => kind === 'noun' || (isCapitalised(text) && !isVerb(text)))
    );
  return term.partOfSpeech === 'verb'
    ? !old.some((word) =>
        word.kind === 'noun'
          ? infinitiveOf?.(word.text.toLowerCase()) === word.text.toLowerCase()
          : isVerb(word.text),
      )
    : old.some(({ kind }) => kind === 'noun');
}

/** The occurrence's first target in each of these places, in each way that grammar allows. */
export function ruleCandidates(
  { source, target: { text }, terms }: Bitext,
  index: number,
  wordings: readonly (CurrentWording & GuessedPlace)[],
  pair: LanguagePair,
): TermCandidate[] {
  const term = terms[index]!.targets[0]!;
  const isPlural = isPluralIn(source, terms[index]!, pair);
  const widened = wordings.flatMap((wording) => {
    const place = withDoubled(text, wording.place, term, pair.to);
    const own = { ...wording, words: countWords(textAt(text, wording.place)), cost: 0 };
    return place === wording.place
      ? [own]
      : [
          { ...own, place, former: undefined },
          { ...own, cost: COSTS.doubledWord },
        ];
  });
  return widened.flatMap(({ place, former, fit, words, cost }) => {
    const isOtherClass = changesClass(text, place, term, pair.to);
    const further = Math.max(0, words - countWords(terms[index]!.term));
    const prior =
      COSTS.fit * Math.log(fit) -
      COSTS.classChange * Number(isOtherClass) -
      COSTS.furtherWord * further -
      cost;
    const later = term.partOfSpeech === 'verb' ? COSTS.laterVerbForm : COSTS.laterOption;
    const edits = languageOf(pair.to)
      .substitute({ place, former, text, term, isPlural })
      .map(apart);
    const distinct = Map.groupBy(edits, (edit) => edit.map((each) => each.text).join('\n'));
    return [...distinct.values()].map(([edit], rank): TermCandidate => ({
      edit: edit!,
      prior: prior - later * Math.min(rank, 4),
      route: 'rule',
      changesClass: isOtherClass,
      place,
      fit,
    }));
  });
}

/** The last resort, which loses no word: the term in brackets, as far into the draft as it is in the source. */
export function inBrackets(
  { source, target: { text }, terms }: Bitext,
  index: number,
  language: string,
): TermCandidate {
  const { end, targets } = terms[index]!;
  const wanted = (end / Math.max(1, source.text.length)) * text.length;
  const ends = placedWords(text, language)
    .filter(({ kind }) => kind !== 'stop')
    .map((word) => word.end)
    .filter((at) => /^(\s|[.,;:!?](\s|$)|$)/.test(text.slice(at, at + 2)));
  const [at = text.length] = ends.sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
  const edit = [{ start: at, end: at, text: `${at > 0 ? ' ' : ''}[${targets[0]!.text}]` }];
  return { edit, prior: 0, route: 'brackets' };
}
