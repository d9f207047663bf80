/**
 * Rules that mend the German around a term. The model takes every verb term for one small word, and
 * often misjudges a noun's gender. A rule costs no search, and cannot escape into another wording.
 */
import { closest } from 'fastest-levenshtein';
import { readPhrase, rewritePhrase } from '../languages/german/attributes.ts';
import { finiteForm, partVerb } from '../languages/german/clause.ts';
import {
  ACCUSATIVE,
  GENDERS,
  NOMINATIVE,
  PREPOSITIONS,
  READINGS,
} from '../languages/german/determiners.ts';
import { wordsIn } from '../languages/german/words.ts';
import { isCapitalised } from '../languages/letters.ts';
import { overlaps, type Span } from '../text/segment.ts';
import { capitalised } from './casing.ts';
import { isWordCharacter } from './constraint.ts';
import type { Passage } from './decoder.ts';
import type { Need } from './demands.ts';
import { type Draft, stepAt, type Task } from './draft.ts';
import { type Rendering, rewrite } from './rendering.ts';

/** "Anlegen Sie ein Konto." becomes "Legen Sie ein Konto an." Given text stays as it is. */
function parted({ suffix }: Passage, rendering: Rendering, index: number, need: Need): Rendering {
  const { text, anchors } = rendering;
  const place = anchors[index]!.target;
  const parts = partVerb(text, place, need.germanVerb!.split);
  if (!parts) return rendering;
  const { verb, particle, at } = parts;
  const isTaken = anchors.some(({ target }) => target.start < at && at < target.end);
  if (isTaken || (suffix !== '' && at === text.length)) return rendering;
  const isThere = text.slice(place.end, at).endsWith(` ${particle}`);
  const mended = rewrite(rendering, [
    { ...place, text: verb },
    { start: at, end: at, text: isThere ? '' : ` ${particle}` },
  ]);
  return need.demand.metBy!(mended.text.slice(place.start)) ? mended : rendering;
}

/** A verb that names a button keeps its capital: "Klicken Sie auf Freigeben." */
function asLabel({ text: source }: Passage, rendering: Rendering, index: number): Rendering {
  const { source: origin, target } = rendering.anchors[index]!;
  const before = /(\S+) $/.exec(rendering.text.slice(0, target.start))?.[1] ?? '';
  const isLabel = origin!.start > 0 && isCapitalised(source.slice(origin!.start));
  if (!isLabel || before === 'zu' || !PREPOSITIONS.has(before)) return rendering;
  const text = capitalised(rendering.text.slice(target.start, target.end));
  return rewrite(rendering, [{ ...target, text }]);
}

/** The model tends to copy the infinitive that it was shown, even for "when the user starts it". */
function conjugated(
  { text: source }: Passage,
  rendering: Rendering,
  index: number,
  need: Need,
): Rendering {
  const { source: origin, target } = rendering.anchors[index]!;
  const [verb = ''] = source.slice(origin!.start, origin!.end).split(' ');
  const isInfinitive = rendering.text.slice(target.start, target.end) === need.demand.lemma;
  const text = isInfinitive && /[^s]s$/.test(verb) && finiteForm(rendering.text, target);
  return text && need.demand.forms.includes(text)
    ? rewrite(rendering, [{ ...target, text }])
    : rendering;
}

const RELATIVE_CLAUSE =
  /^, (\p{Ll}+ )?(de[mnr]|die|das|dessen|deren|welche.?) (?!\p{Lu}\p{L}+(,| und| oder|\.))/u;

/**
 * The ways to give the article and adjectives before a noun its gender, in a case that they show.
 * None if a relative pronoun may follow, which only a search mends along with them.
 */
function regendered(
  { prefix }: Passage,
  rendering: Rendering,
  index: number,
  need: Need,
): Rendering[] {
  const { text, anchors } = rendering;
  const { start, end } = anchors[index]!.target;
  if (RELATIVE_CLAUSE.test(text.slice(end))) return [];
  const next = wordAfter(text, end);
  const [phrase] = readPhrase(wordsIn(textBefore(rendering, index)), READINGS);
  const isFree = (span: Span): boolean =>
    span.start >= prefix.length && !anchors.some(({ target }) => overlaps(target, span));
  return phrase!.readings
    .filter(({ isPlural }) => !isPlural)
    .flatMap((reading) =>
      reading.case === NOMINATIVE ? [reading, { ...reading, case: ACCUSATIVE }] : reading,
    )
    .flatMap((reading) =>
      GENDERS.map((gender) => rewritePhrase(phrase!, { ...reading, gender }, false)),
    )
    .filter((changes) => changes.every(isFree))
    .map((changes) => rewrite(rendering, changes))
    .filter((mended) =>
      need.demand.agrees!(textBefore(mended, index), text.slice(start, end), next),
    );
}

/** A wrong ending gives way to the nearest form that agrees: "Die Sieben sind" becomes "Die Siebe sind". */
function reinflected(
  { prefix }: Passage,
  rendering: Rendering,
  index: number,
  { demand }: Need,
): Rendering | undefined {
  const { target } = rendering.anchors[index]!;
  const written = rendering.text.slice(target.start, target.end);
  // Where the model wrote the dictionary form, it meant a singular, and so does the rest of its clause.
  if (target.start < prefix.length || written.toLowerCase() === demand.lemma.toLowerCase())
    return undefined;
  const [before, next] = [textBefore(rendering, index), wordAfter(rendering.text, target.end)];
  const forms = demand.forms
    .map((form) => written[0] + form.slice(1))
    .filter(
      (form, at) =>
        form.toLowerCase() === demand.forms[at]!.toLowerCase() &&
        demand.agrees!(before, form, next),
    );
  return forms.length > 0
    ? rewrite(rendering, [{ ...target, text: closest(written, forms) }])
    : undefined;
}

const wordAfter = (text: string, end: number): string =>
  /^ ?(?:\p{L}+|.?)/u.exec(text.slice(end))![0];

/** The text up to the word that holds an anchor. */
const textBefore = ({ text, anchors }: Rendering, index: number): string =>
  text.slice(0, text.lastIndexOf(' ', anchors[index]!.target.start) + 1);

/** "die" may be "der" or "den". The model tells the case by what else it would have written there. */
function likeliest(
  { vocabulary }: Task,
  draft: Draft,
  index: number,
  old: Rendering,
  versions: readonly Rendering[],
): Rendering | undefined {
  const words = textBefore(old, index).split(' ');
  const viewed = draft.text
    .slice(0, draft.text.lastIndexOf(' ', draft.placed[index]!.start) + 1)
    .split(' ');
  const logP = (version: Rendering): number => {
    const own = textBefore(version, index).split(' ');
    const at = own.findIndex((word, place) => word !== words[place]);
    if (at < 0) return 0;
    const offset = viewed.slice(0, at - words.length).join(' ').length + 1;
    return stepAt(draft, offset).state.logP(vocabulary.encode(` ${own[at]}`)[0]!);
  };
  return versions.toSorted((a, b) => logP(b) - logP(a))[0];
}

/** `first` is the draft's rendering, and `needs` are the task's constraints. */
export function mend(
  passage: Passage,
  task: Task,
  needs: readonly Need[],
  draft: Draft,
  first: Rendering,
): Rendering {
  return draft.placed.reduce(
    (rendering: Rendering, { constraint, clashes }, index): Rendering => {
      const need = needs[constraint]!;
      const isTyped = rendering.anchors[index]!.target.start < passage.prefix.length;
      if (clashes) {
        const hasGrown = isWordCharacter(rendering.text[rendering.anchors[index]!.target.end]);
        if (need.germanVerb || hasGrown) return { ...rendering, clashes };
        const versions = regendered(passage, rendering, index, need);
        return (
          likeliest(task, draft, index, rendering, versions) ??
          reinflected(passage, rendering, index, need) ?? { ...rendering, clashes }
        );
      }
      if (!need.germanVerb || isTyped) return rendering;
      const labelled = asLabel(passage, rendering, index);
      return passage.words
        ? labelled
        : parted(passage, conjugated(passage, labelled, index, need), index, need);
    },
    { ...first, clashes: false },
  );
}
