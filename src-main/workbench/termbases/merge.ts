import { isDeepStrictEqual } from 'node:util';
import { groupByLanguage } from '../../formats/termbases/entry.ts';
import { headOf } from '../../formats/termbases/tbx-fields.ts';
import { isBanned, type Concept, type ExtraField, type Term } from '../../terms/concept.ts';
import { splitFieldName } from '../../terms/data-categories.ts';
import { processStatusOf, withProcessStatus } from '../../terms/process-status.ts';

const pick = <T>(base: T, ours: T, theirs: T): T => (isDeepStrictEqual(base, ours) ? theirs : ours);

type Extra = readonly ExtraField[] | undefined;

/** Merges extra fields by name, each together with its attributes and the members of its group. */
function mergeExtra(base: Extra, ours: Extra, theirs: Extra): Extra {
  const sides = [base, ours, theirs];
  if (sides.some((x, at) => isDeepStrictEqual(x, sides.at(at - 1))))
    return pick(base, ours, theirs);
  const [old, mine, other] = sides.map((x) => Map.groupBy(x ?? [], ({ name }) => headOf(name)));
  // The order does not depend on the side, or it would look like a conflict.
  const heads = new Set([...old!.keys(), ...[...mine!.keys(), ...other!.keys()].sort()]);
  const language = ({ name }: ExtraField): string => splitFieldName(name)[0];
  const merged = [...heads]
    .flatMap((head) => pick(old!.get(head), mine!.get(head), other!.get(head)) ?? [])
    .sort((a, b) => language(a).localeCompare(language(b), 'en'));
  return merged.length > 0 ? merged : undefined;
}

/** Each field as `theirs` has it, unless `ours` has changed it since `base`. */
function mergeFields<T extends Concept | Term>(base: Partial<T>, ours: T, theirs: T): T {
  const keys = Object.keys({ ...ours, ...theirs }) as (keyof T)[];
  const valueOf = (key: keyof T): unknown =>
    key === 'extra'
      ? mergeExtra(base.extra, ours.extra, theirs.extra)
      : pick<unknown>(base[key], ours[key], theirs[key]);
  return Object.fromEntries(
    keys.map((key) => [key, valueOf(key)]).filter(([, value]) => value !== undefined),
  ) as T;
}

/** A term is known by its language and text, and by its rank among equal ones. */
function byIdentity(terms: readonly Term[]): Map<string, Term> {
  const groups = Map.groupBy(terms, ({ language, text }) => `${language} ${text}`);
  return new Map(
    [...groups].flatMap(([name, same]) => same.map((term, rank) => [`${rank} ${name}`, term])),
  );
}

function mergeTerms(base: Concept, ours: Concept, theirs: Concept): readonly Term[] {
  const [old, mine, other] = [
    byIdentity(base.terms),
    byIdentity(ours.terms),
    byIdentity(theirs.terms),
  ];
  const terms = [...new Set([...mine.keys(), ...other.keys()])].flatMap((identity) => {
    const [was, a, b] = [old.get(identity), mine.get(identity), other.get(identity)];
    if (a && b) return mergeFields(was ?? {}, a, b);
    if (a) return isDeepStrictEqual(a, was) ? [] : a;
    return was ? [] : b!;
  });
  return groupByLanguage(terms);
}

/**
 * A three-way merge: what `theirs` changed since `base` is taken, except where `ours` changed the
 * same field or term. Undefined is a deleted concept: our deletion stands, and theirs does only if
 * we changed nothing.
 */
export function threeWayMerge(
  base: Concept | undefined,
  ours: Concept | undefined,
  theirs: Concept | undefined,
): Concept | undefined {
  if (isDeepStrictEqual(base, ours)) return theirs;
  if (!base || !ours || !theirs) return ours;
  const terms = mergeTerms(base, ours, theirs);
  return terms.length > 0 ? { ...mergeFields(base, ours, theirs), terms } : ours;
}

/** The languages in which both sides have taken out the same term, and not put in the same ones. */
function contestedLanguages(base: Concept, ours: Concept, theirs: Concept): string[] {
  const lacks = ({ terms }: Concept, term: Term): boolean => !terms.some((x) => sameTerm(x, term));
  const isKept = (side: Concept, term: Term): boolean =>
    side.terms.some((x) => sameTerm(x, term) && (isBanned(term) || !isBanned(x)));
  const adds = (side: Concept, other: Concept, language: string): boolean =>
    side.terms.some((x) => x.language === language && lacks(base, x) && lacks(other, x));
  const isEdited = (side: Concept, term: Term): boolean =>
    isKept(side, term) && !side.terms.some((x) => isDeepStrictEqual(x, term));
  return base.terms.flatMap((term) => {
    const isReplacedTwice =
      !isKept(ours, term) &&
      !isKept(theirs, term) &&
      adds(theirs, ours, term.language) &&
      adds(ours, theirs, term.language);
    const isEditedAndRemoved =
      (isEdited(ours, term) && lacks(theirs, term)) ||
      (isEdited(theirs, term) && lacks(ours, term));
    return isReplacedTwice || isEditedAndRemoved ? term.language : [];
  });
}

const sorted = (concept: Concept): object => ({ ...concept, terms: byIdentity(concept.terms) });

/**
 * The two ways to settle a concept that both sides have changed, each with all the changes that do not
 * clash. Undefined if none clash.
 */
export function settlements(
  base: Concept,
  ours: Concept | undefined,
  theirs: Concept,
): { ours: Concept | undefined; theirs: Concept } | undefined {
  if (isDeepStrictEqual(base, theirs) || isDeepStrictEqual(base, ours)) return undefined;
  if (!ours) return { ours, theirs };
  const contested = contestedLanguages(base, ours, theirs);
  const settle = (winner: Concept, loser: Concept): Concept => {
    const merged = threeWayMerge(base, winner, loser)!;
    const terms = merged.terms.filter((x) => !contested.includes(x.language));
    const languages = [...base.terms, ...merged.terms].map(({ language }) => language);
    const order = ({ language }: Term): number => languages.indexOf(language);
    terms.push(...winner.terms.filter((x) => contested.includes(x.language)));
    return { ...merged, terms: terms.sort((a, b) => order(a) - order(b)) };
  };
  const both = { ours: settle(ours, theirs), theirs: settle(theirs, ours) };
  return isDeepStrictEqual(sorted(both.ours), sorted(both.theirs)) ? undefined : both;
}

export const sameTerm = (a: Term, b: Term): boolean =>
  a.language === b.language && a.text === b.text;

const unique = <T>(items: readonly T[]): T[] => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];

/** Drops what is empty, so that equal content is equal data. */
export function withoutBlanks<T extends object>(value: T): T {
  const isFilled = (x: unknown): boolean => (Array.isArray(x) ? x.length > 0 : Boolean(x));
  return Object.fromEntries(Object.entries(value).filter(([, x]) => isFilled(x))) as T;
}

const joinTexts = (texts: readonly (string | undefined)[]): string =>
  unique(texts.filter(Boolean)).join('\n');

/** Of the same term in several concepts, the one that has come furthest in review counts. */
function combineTerms(all: readonly Term[]): Term {
  const order = ['approved', 'in review', 'proposed', 'rejected'] as const;
  const best = order.find((status) => all.some((term) => processStatusOf(term) === status))!;
  const same = all.map((term) =>
    processStatusOf(term) === best
      ? term
      : withProcessStatus({ ...term, status: 'admitted' as const }, best),
  );
  return withoutBlanks({
    ...(Object.assign({}, ...same.toReversed()) as Term),
    status: same.find(({ status }) => status !== 'admitted')?.status ?? 'admitted',
    context: joinTexts(same.map(({ context }) => context)),
    note: joinTexts(same.map(({ note }) => note)),
    source: joinTexts(same.map(({ source }) => source)),
    extra: unique(same.flatMap(({ extra = [] }) => extra)),
  });
}

/** Combines concepts into one, which has the first one's id and the terms and fields of all. */
export function combineConcepts(concepts: readonly Concept[]): Concept {
  const terms = concepts.flatMap((concept) => concept.terms);
  const same = Map.groupBy(terms, ({ language, text }) => `${language} ${text}`);
  return withoutBlanks({
    id: concepts[0]!.id,
    terms: groupByLanguage([...same.values()].map(combineTerms)),
    domains: unique(concepts.flatMap(({ domains = [] }) => domains)),
    definition: joinTexts(concepts.map(({ definition }) => definition)),
    note: joinTexts(concepts.map(({ note }) => note)),
    doNotTranslate: concepts.some(({ doNotTranslate }) => doNotTranslate),
    extra: unique(concepts.flatMap(({ extra = [] }) => extra)),
  });
}
