/** Applies the target language's agreement repair to the terms of a finished translation. */
import { closest } from 'fastest-levenshtein';
import type { Agreement } from '../languages/language.ts';
import { languageOf } from '../languages/registry.ts';
import { overlaps, type Span } from '../text/segment.ts';
import { isWordCharacter } from './constraint.ts';
import type { Passage } from './decoder.ts';
import type { Need } from './demands.ts';
import { type Draft, stepAt, type Task } from './draft.ts';
import { type Rendering, rewrite } from './rendering.ts';

/** The best repair of a verb that changes no given text and no other term, and keeps the verb whole. */
function withVerbRepaired(
  agreement: Agreement,
  passage: Passage,
  rendering: Rendering,
  index: number,
  { demand, germanVerb }: Need,
): Rendering {
  const { text, anchors } = rendering;
  const { source: origin, target: place } = anchors[index]!;
  const { lemma, forms } = demand;
  const verb = {
    text,
    place,
    source: passage.text,
    origin: origin!,
    lemma,
    forms,
    split: germanVerb!.split,
  };
  const edits = agreement.repairVerb({ ...verb, isUnfinished: Boolean(passage.words) });
  const isTaken = ({ start: at }: Span): boolean =>
    anchors.some(({ target }) => target.start < at && at < target.end) ||
    (passage.suffix !== '' && at === text.length);
  const allowed = edits.find(
    (edit) =>
      !edit.some(isTaken) && demand.metBy!(rewrite(rendering, edit).text.slice(place.start)),
  );
  return rewrite(rendering, allowed ?? edits.at(-1)!);
}

/** The versions in which the words before a noun agree with it, and no given text or term has changed. */
function regendered(
  agreement: Agreement,
  { prefix }: Passage,
  rendering: Rendering,
  index: number,
  need: Need,
): Rendering[] {
  const { text, anchors } = rendering;
  const { start, end } = anchors[index]!.target;
  const next = wordAfter(text, end);
  const isFree = (span: Span): boolean =>
    span.start >= prefix.length && !anchors.some(({ target }) => overlaps(target, span));
  return agreement
    .repairNoun(text, { start, end })
    .filter((edit) => edit.every(isFree))
    .map((edit) => rewrite(rendering, edit))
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
  language = 'de',
): Rendering {
  const { agreement } = languageOf(language);
  if (!agreement) return { ...first, clashes: false };
  return draft.placed.reduce(
    (rendering: Rendering, { constraint, clashes }, index): Rendering => {
      const need = needs[constraint]!;
      const isTyped = rendering.anchors[index]!.target.start < passage.prefix.length;
      if (clashes) {
        const hasGrown = isWordCharacter(rendering.text[rendering.anchors[index]!.target.end]);
        if (need.germanVerb || hasGrown) return { ...rendering, clashes };
        const versions = regendered(agreement, passage, rendering, index, need);
        return (
          likeliest(task, draft, index, rendering, versions) ??
          reinflected(passage, rendering, index, need) ?? { ...rendering, clashes }
        );
      }
      if (!need.germanVerb || isTyped) return rendering;
      return withVerbRepaired(agreement, passage, rendering, index, need);
    },
    { ...first, clashes: false },
  );
}
