import { languageOf } from '../languages/registry.ts';
import { maskPlaceholders } from '../text/placeholders.ts';
import type { Segment, Span } from '../text/segment.ts';
import { spanOf, splice } from '../text/splice.ts';
import type { UnkeyedFinding } from './finding-keys.ts';
import type { CheckInput } from './finding.ts';

interface Rule {
  readonly subject: string;
  readonly pattern: RegExp;
  readonly message: string;
  readonly replacement: string;
}

const RULES: readonly Rule[] = [
  { subject: 'double', pattern: /(?<=\S) {2,}(?=\S)/g, message: 'Double space', replacement: ' ' },
  {
    subject: 'before-mark',
    pattern: /(?<=[\p{L}\d]) (?=[,.)](?:\s|$))/gu,
    message: 'A space stands before the punctuation mark',
    replacement: '',
  },
  {
    subject: 'after-mark',
    pattern: /(?<=\p{Ll}{2}[,;])(?=\p{Script=Latin}{2})|(?<=\p{Ll}{4}[.?!])(?=\p{Lu}\p{Ll}+ )/gu,
    message: 'A space is missing after the punctuation mark',
    replacement: ' ',
  },
];

/** French sets a space before these marks. */
const BEFORE_HIGH_MARK: Rule = { ...RULES[1]!, pattern: /(?<=[\p{L}\d]) (?=[?!;:](?:\s|$))/gu };

/** Where the rule applies. A picture or a line break that stands there explains the spacing. */
function spansOf(segment: Segment, { pattern }: Rule): Span[] {
  const objects = new Set(segment.tags.filter((tag) => tag.kind === 'empty').map((tag) => tag.at));
  return Array.from(maskPlaceholders(segment.text).matchAll(pattern), spanOf).filter(
    ({ start, end }) => ![start, start + 1, end].some((at) => at <= end && objects.has(at)),
  );
}

export function checkSpaces({ source, target, pair }: CheckInput): UnkeyedFinding[] {
  const faults: UnkeyedFinding[] = [];
  const report = (subject: string, message: string, span: Span, text: string): void => {
    const fix = splice(target, [{ ...span, text }]);
    faults.push({ kind: 'space', severity: 'warning', subject, message, target: span, fix });
  };
  for (const rule of languageOf(pair.to).spacesHighMarks ? RULES : [...RULES, BEFORE_HIGH_MARK]) {
    const spans = spansOf(target, rule);
    if (spans.length === 0 || spansOf(source, rule).length > 0) continue;
    for (const span of spans.slice(0, 20))
      report(rule.subject, rule.message, span, rule.replacement);
  }

  const lead = ({ text }: Segment): string => text.slice(0, text.length - text.trimStart().length);
  const trail = ({ text }: Segment): string => text.slice(text.trimEnd().length);
  const hasObjectAt = ({ tags }: Segment, at: number): boolean =>
    tags.some((tag) => tag.kind === 'empty' && tag.at === at);
  const { length } = target.text;
  if (!lead(source) !== !lead(target) && !hasObjectAt(source, 0) && !hasObjectAt(target, 0)) {
    const message = lead(source) ? 'The source begins with a space' : 'Space at the beginning';
    report('leading', message, { start: 0, end: lead(target).length }, lead(source));
  }
  const endsInObject = hasObjectAt(source, source.text.length) || hasObjectAt(target, length);
  if (!trail(source) !== !trail(target) && !endsInObject) {
    const message = trail(source) ? 'The source ends with a space' : 'Space at the end';
    report(
      'trailing',
      message,
      { start: length - trail(target).length, end: length },
      trail(source),
    );
  }
  return faults;
}
