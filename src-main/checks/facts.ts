/*
 * Digits that are missing, added, changed or in the source's notation are `number` warnings. Any
 * other change to a fact is a `fact` error.
 */
import { compareFacts } from '../facts/compare.ts';
import type { Aspect, Difference, Excerpt } from '../facts/fact.ts';
import { copiedNumerals } from '../facts/notation.ts';
import { findNumerals, isQuantity, localiseNumeral } from '../facts/numerals.ts';
import { languageName } from '../text/language.ts';
import { overlaps, type Span } from '../text/segment.ts';
import { splice } from '../text/splice.ts';
import type { UnkeyedFinding } from './finding-keys.ts';
import type { CheckInput } from './finding.ts';

const NAMES: Partial<Record<Aspect, string>> = { 'number-word': 'number' };

const spansOf = (was?: Span, is?: Span) => ({
  ...(was && { source: { start: was.start, end: was.end } }),
  ...(is && { target: { start: is.start, end: is.end } }),
});

function notationFindings({ source, target, pair }: CheckInput): UnkeyedFinding[] {
  const copied = copiedNumerals(source.text, target.text, pair);
  return copied.slice(0, 1).map(({ original, copy, localised }) => {
    const more = copied.length > 1 ? `; likewise ${copied.length - 1} more` : '';
    return {
      kind: 'number',
      severity: 'warning',
      subject: `notation:${copied.map((each) => each.original.text).join(' ')}`,
      message: `${copy.text} is written ${localised} in ${languageName(pair.to)}${more}`,
      ...spansOf(original, copy),
      fix: splice(
        target,
        copied.map((each) => ({ ...each.copy, text: each.localised })),
      ),
    };
  });
}

/** One finding names them all: a sentence that was freely reworded is one thing to look at. */
function numberFindings(
  { source, target, pair }: CheckInput,
  differences: readonly Difference[],
): UnkeyedFinding[] {
  const missing = differences.flatMap((each) => each.source ?? []);
  const surplus = differences.flatMap((each) => each.target ?? []);
  const [was, is] = [missing[0], surplus[0]];
  if (!was && !is) return [];
  const [lacks, adds] = [missing, surplus].map((all) => all.map(({ text }) => text).join(' · '));
  const change = was && is ? 'changed' : was ? 'missing' : 'surplus';
  const message = {
    changed: `The source has ${lacks}, not ${adds}`,
    missing: `${lacks} ${missing.length > 1 ? 'are' : 'is'} missing`,
    surplus: `${adds} ${surplus.length > 1 ? 'are' : 'is'} not in the source`,
  }[change];
  const right =
    was &&
    differences.length === 2 &&
    findNumerals(source.text, pair.from).find((each) => overlaps(each, was));
  const text =
    right && (isQuantity(source.text, right) ? localiseNumeral(right, pair.to) : right.text);
  return [
    {
      kind: 'number',
      severity: 'warning',
      subject: [change, lacks, adds].filter(Boolean).join(':'),
      message,
      ...spansOf(was, is),
      ...(is && text && { fix: splice(target, [{ ...is, text }]) }),
    },
  ];
}

function factFinding({ aspect, source, target }: Difference): UnkeyedFinding {
  const [was, is] = [source, target].map((side?: Excerpt) => side?.text.replace(/\s+/g, ' '));
  const message = !is
    ? `The source has “${was}”, but the target is not negated`
    : !was
      ? `The target has “${is}”, but the source is not negated`
      : aspect === 'opposite'
        ? `“${is}” is the opposite of “${was}”`
        : `Another ${NAMES[aspect] ?? aspect}: the source has “${was}”, not “${is}”`;
  // The words between a verb and its particle may change while the fault stays.
  const subject = [was, is].map((text = '') =>
    (aspect === 'opposite' ? text.replace(/ .* /, ' ') : text).toLowerCase(),
  );
  return {
    kind: 'fact',
    severity: 'error',
    subject: [aspect, ...subject].join(':'),
    message,
    ...spansOf(source, target),
  };
}

const omissionFinding = ({ source }: Difference): UnkeyedFinding => ({
  kind: 'omission',
  severity: 'warning',
  subject: `opposite:${source!.text.toLowerCase()}`,
  message: `“${source!.text}” is missing, and only its opposite is there`,
  ...spansOf(source),
});

export function checkFacts(input: CheckInput): UnkeyedFinding[] {
  const differences = compareFacts(input.source.text, input.target.text, input.pair);
  const isChange = ({ aspect, source, target }: Difference): boolean =>
    aspect === 'negation' || (!!source && !!target);
  return [
    ...differences.filter(isChange).map(factFinding),
    ...differences
      .filter(({ aspect, target }) => aspect === 'opposite' && !target)
      .map(omissionFinding),
    ...notationFindings(input),
    ...numberFindings(
      input,
      differences.filter(({ aspect }) => aspect === 'number'),
    ),
  ];
}
