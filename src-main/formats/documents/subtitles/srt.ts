import { InputError } from '../../../platform/errors.ts';
import { lineEndOf } from '../../encoding.ts';
import { excerpt } from '../faults.ts';
import { placeholder, stringUnit } from '../placeholders.ts';
import { tokenise, type Code, type Token } from '../tokens.ts';
import type { TextUnit } from '../units/unit.ts';
import { linesOf, renderLines, textFormat, withLineFeeds } from '../plain/text-file.ts';
import { subtitlePart, type Cue } from './sentences.ts';

const TIMING = /^\s*(\d+:\d+(?::\d+)?(?:[,.:]\d+)?)\s*--?>\s*(\d+:\d+(?::\d+)?(?:[,.:]\d+)?)/;
const COUNTER = /^\s*\d+\s*$/;
/** HTML-like formatting, and the positions and styles that players take in braces. */
const CODES =
  /<(?<slash>\/?)(?<element>[bius]|font)(?:\s[^<>]{0,200})?>|\{(?:\\|[yY]:)[^{}]{1,200}\}/gi;

function codeOf(match: RegExpExecArray): Code {
  const { literal: _literal, actsAs: _acts, ...code } = placeholder(match);
  return code;
}

/** The lines of each subtitle, after its timing. */
function cuesOf(text: string, name: string): Cue[] {
  const cues: Cue[] = [];
  const lines = linesOf(text);
  const isBlank = (index: number): boolean => !lines[index]?.text.trim();
  for (const [index, line] of lines.entries()) {
    if (isBlank(index)) continue;
    const isCounter =
      COUNTER.test(line.text) && (isBlank(index - 1) || TIMING.test(lines[index + 1]?.text ?? ''));
    const opensCue = isBlank(index - 1) || COUNTER.test(lines[index - 1]!.text);
    const timing = opensCue && TIMING.exec(line.text);
    const afterCounter = COUNTER.test(lines[index - 1]?.text ?? '') && isBlank(index - 2);
    if (timing) cues.push({ from: timing[1]!, to: timing[2]!, body: [] });
    else if (afterCounter || (cues.length === 0 && !isCounter)) {
      throw new InputError(
        name,
        `"${excerpt(line.text)}" stands where the timing of a subtitle should`,
        `line ${index + 1}`,
      );
    } else if (!isCounter) cues.at(-1)!.body.push(line);
  }
  return cues;
}

export const SRT = textFormat('SubRip subtitles', ['.srt'], (text, name, encoding, version) => {
  const tokensOf = (line: string): Token[] => tokenise(line, CODES, codeOf);
  if (version > 1) return subtitlePart(text, name, encoding, { cuesOf, tokensOf, escape: String });
  // The first reader made a unit of each cue, with its line breaks, and stored segments have those.
  const lineEnd = lineEndOf(text);
  const units = cuesOf(text, name).flatMap(({ body }): TextUnit[] => {
    if (body.length === 0) return [];
    const span = { start: body[0]!.start, end: body.at(-1)!.end };
    const original = text.slice(span.start, span.end);
    const tokens = tokensOf(withLineFeeds(original));
    const unit = stringUnit(span, tokens, (changed) => renderLines(changed, original, lineEnd));
    return [{ ...unit, isOneSegment: true }];
  });
  return { units };
});
