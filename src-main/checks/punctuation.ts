import { languageOf } from '../languages/registry.ts';
import { maskPlaceholders } from '../text/placeholders.ts';
import type { Segment } from '../text/segment.ts';
import { spanOf, splice } from '../text/splice.ts';
import { countWords } from '../text/words.ts';
import type { UnkeyedFinding } from './finding-keys.ts';
import type { CheckInput } from './finding.ts';
import { checkQuotationMarks } from './quotation-marks.ts';

const NAMES: Record<string, string> = {
  '.': 'a full stop',
  '?': 'a question mark',
  '!': 'an exclamation mark',
  ':': 'a colon',
};
const FULL_WIDTH: Record<string, string> = { '.': '。', '?': '？', '!': '！', ':': '：' };

interface Ending {
  /** The last mark, in its Latin form; empty if the text ends in a word. */
  readonly mark: string;
  readonly at: number;
  /** A quotation or a bracket closes after it. */
  readonly enclosed: boolean;
}

function endingOf(text: string): Ending {
  let end = text.length;
  while (end > 0 && /[\s"'’‘”“»«›‹)\]）」』]/.test(text[end - 1]!)) end--;
  const last = text
    .slice(end - 1, end)
    .normalize('NFKC')
    .replace(/[。।]/, '.')
    .replace('؟', '?');
  const mark =
    text.endsWith('...', end) || /[…,;、\-–—]|\.\.\./.test(last)
      ? 'open'
      : last in NAMES
        ? last
        : '';
  return { mark, at: mark ? end - 1 : end, enclosed: end < text.trimEnd().length };
}

/** `etc.`, `z. B.` and `3.` bring their own full stop. */
const ABBREVIATED =
  /(?:(?:^|[^\p{L}])(?:\p{L}|etc|usw|ff|inc|ltd|co|corp|jr|sr|no|nr|min|max|mio|mrd|std|sek|ca|bzw|ggf|inkl|approx|atd|apod)|\.\p{L}{1,3})\.$/iu;

/** The new mark goes inside the tags that the source has around its own. */
function withMark(source: Segment, target: Segment, mark: string): Segment {
  const end = target.text.trimEnd().length;
  const marked = splice(target, [{ start: end, end, text: mark }]);
  const outer = source.tags.filter((tag) => tag.at >= source.text.trimEnd().length);
  const tags = [...marked.tags];
  for (let index = tags.findLastIndex((tag) => tag.at <= end); tags[index]?.at === end; index--) {
    const tag = tags[index]!;
    if (!outer.some(({ kind, id }) => kind === tag.kind && id === tag.id)) break;
    tags[index] = { ...tag, at: end + mark.length };
  }
  return { ...marked, tags };
}

const LONGEST_LABEL = 3;

function checkEnding({ source, target, pair }: CheckInput): UnkeyedFinding[] {
  const [was, is] = [endingOf(source.text), endingOf(target.text)];
  if (was.mark === is.mark || was.mark === 'open' || is.mark === 'open') return [];
  // Languages differ on what belongs inside a quotation, and on when to exclaim.
  if (was.enclosed || (is.enclosed && is.mark)) return [];
  if (was.mark && is.mark && was.mark !== '?' && is.mark !== '?') return [];
  const tail = (text: string): string => text.trimEnd().slice(-12);
  if (!is.mark && ABBREVIATED.test(tail(source.text))) return [];
  if (!was.mark && ABBREVIATED.test(tail(target.text))) return [];
  // A sentence gets its full stop even where the source forgot it; only a label must stay without.
  if (!was.mark && is.mark === '.' && countWords(target.text) > LONGEST_LABEL) return [];
  // A question may move within a segment of several sentences.
  if (was.mark && is.mark && /[?？]/.test(source.text) && /[?？]/.test(target.text)) return [];
  const { endMarks } = languageOf(pair.to);
  if (endMarks === 'none') return [];
  const mark = endMarks === 'full-width' ? (FULL_WIDTH[was.mark] ?? '') : was.mark;
  const span = { start: is.at, end: is.mark ? is.at + 1 : is.at };
  return [
    {
      kind: 'punctuation',
      severity: 'warning',
      subject: 'end',
      message: was.mark
        ? `The source ends in ${NAMES[was.mark]}`
        : `The source does not end in ${NAMES[is.mark]}`,
      target: span,
      fix: is.mark ? splice(target, [{ ...span, text: mark }]) : withMark(source, target, mark),
    },
  ];
}

/** The offset of a bracket that has no partner. The `)` of a list label such as `a)` needs none. */
function loneBracket(text: string): number | undefined {
  const open: number[] = [];
  for (const { 0: bracket, index } of text.matchAll(/[()[\]（）【】]/g)) {
    if ('([（【'.includes(bracket)) open.push(index);
    else if (open.pop() === undefined) {
      if (!/(?:^|\s)(?:\w{1,2}\.?|[:;]-?)$/.test(text.slice(Math.max(0, index - 5), index)))
        return index;
    }
  }
  return open[0];
}

const DOUBLED = /([,;:])\1+|(?<!\.)\.\.(?![./\\])/g;

export function checkPunctuation(input: CheckInput): UnkeyedFinding[] {
  const [source, target] = [
    maskPlaceholders(input.source.text),
    maskPlaceholders(input.target.text),
  ];
  const faults = [...checkEnding(input), ...checkQuotationMarks(input)];
  const lone = loneBracket(target);
  if (lone !== undefined && loneBracket(source) === undefined) {
    faults.push({
      kind: 'punctuation',
      severity: 'warning',
      subject: `bracket:${target[lone]}`,
      message: `The bracket ${target[lone]} has no partner`,
      target: { start: lone, end: lone + 1 },
    });
  }
  for (const match of target.matchAll(DOUBLED)) {
    if (source.includes(match[0])) continue;
    faults.push({
      kind: 'punctuation',
      severity: 'warning',
      subject: `doubled:${match[0][0]}`,
      message: `“${match[0][0]}” is doubled`,
      target: spanOf(match),
      fix: splice(input.target, [{ ...spanOf(match), text: match[0][0]! }]),
    });
  }
  return faults;
}
