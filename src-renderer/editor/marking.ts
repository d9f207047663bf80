import type { EditorFilter } from '../../src-main/api/editor.ts';
import type { Span } from '../../src-main/text/segment.ts';
import { spanOf } from '../../src-main/text/splice.ts';
import type { Row } from '../../src-main/workbench/projects/rows.ts';
import type { Mark } from '../ui/marks.ts';

export interface Marking {
  /** The term occurrence that is pointed at. */
  readonly lit: number | undefined;
  readonly isActive: boolean;
  readonly showSpaces: boolean;
  readonly markUnsure: boolean;
  readonly filter: EditorFilter;
}

const marked = ({ start, end }: Span, name: string, term?: number): Mark => ({
  start,
  end,
  class: name,
  term,
});

const spansOf = (text: string, pattern: string, flags = 'gu'): Span[] =>
  Array.from(text.matchAll(new RegExp(pattern, flags)), spanOf);

const whole = (pattern: string): string => `(?<![\\p{L}\\p{N}])(?:${pattern})(?![\\p{L}\\p{N}])`;

export function wordSpans(text: string, words: readonly string[]): Span[] {
  return words.length > 0 ? spansOf(text, whole(words.map((w) => RegExp.escape(w)).join('|'))) : [];
}

const SPACES: Record<string, string> = { ' ': 'space', '\t': 'tab', '\n': 'line-break' };

function commonMarks(text: string, side: 'source' | 'target', marking: Marking): Mark[] {
  const { search, side: searched } = marking.filter;
  const marks = marking.showSpaces
    ? spansOf(text, '\\s').map((span) => marked(span, SPACES[text[span.start]!] ?? 'fixed-space'))
    : [];
  // The user's regular expressions run only in main, where they cannot run away.
  if (search.text === '' || search.regex || (searched !== 'both' && searched !== side))
    return marks;
  const literal = RegExp.escape(search.text);
  const pattern = search.wholeWords ? whole(literal) : literal;
  const hits = spansOf(text, pattern, search.matchCase ? 'gu' : 'giu');
  return [...marks, ...hits.map((span) => marked(span, 'hit'))];
}

function termMarks(row: Row, spans: readonly (Span | null)[], lit: number | undefined): Mark[] {
  return spans.flatMap((span, index) => {
    const role = row.terms[index]?.role;
    if (!span || (role === 'nested' && index !== lit)) return [];
    const name = `term ${role === 'reference' ? 'reference' : ''} ${index === lit ? 'lit' : ''}`;
    return marked(span, name, index);
  });
}

function findingMarks({ findings }: Row, side: 'source' | 'target'): Mark[] {
  return findings.flatMap((finding) => {
    const span = finding[side];
    return span ? marked(span, `fault-${finding.severity}`) : [];
  });
}

export function sourceMarks(row: Row, marking: Marking): Mark[] {
  return [
    ...termMarks(row, row.terms, marking.lit),
    ...findingMarks(row, 'source'),
    ...commonMarks(row.source.text, 'source', marking),
  ];
}

/** The misspelt words of a target, but for one that is still being typed at an offset. */
export const misspeltSpans = (text: string, words: readonly string[], typingAt = -1): Span[] =>
  wordSpans(text, words).filter(({ start, end }) => typingAt < start || end < typingAt);

export function targetMarks(row: Row, marking: Marking, misspelt: readonly Span[]): Mark[] {
  const text = row.target?.text ?? '';
  return [
    ...termMarks(row, row.found, marking.lit),
    ...(marking.isActive ? row.kept : []).map((span) => marked(span, 'kept')),
    ...(marking.markUnsure ? row.unsure : []).map((span) => marked(span, 'unsure')),
    ...findingMarks(row, 'target'),
    ...misspelt.map((span) => marked(span, 'misspelt')),
    ...commonMarks(text, 'target', marking),
  ];
}
