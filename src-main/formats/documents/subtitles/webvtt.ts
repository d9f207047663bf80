// WebVTT: https://www.w3.org/TR/webvtt1/
import { decodeHTML } from 'entities';
import { InputError } from '../../../platform/errors.ts';
import { excerpt } from '../faults.ts';
import { linesOf, textFormat } from '../plain/text-file.ts';
import type { Edit } from '../splice.ts';
import { tokenise, type Code } from '../tokens.ts';
import { subtitlePart, type Cue, type SubtitleSyntax } from './sentences.ts';

const TIMING = /^\s*((?:\d+:)?\d+:\d+[.,]\d+)\s*-->\s*((?:\d+:)?\d+:\d+[.,]\d+)/;
const TAG = /<(?<slash>\/?)(?<element>[a-z]+)(?:[.\s][^<>]{0,500})?>|<[\d:.]+>/gi;
const ESCAPES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

function cuesOf(text: string, name: string): Cue[] {
  if (!/^\s*WEBVTT/.test(text))
    throw new InputError(name, 'it does not begin with WEBVTT', 'line 1');
  const cues: Cue[] = [];
  const lines = linesOf(text);
  /** What the lines since the last empty one are. */
  let block: 'none' | 'cue' | 'other' = 'none';
  for (const [index, line] of lines.entries()) {
    const timing = TIMING.exec(line.text);
    if (timing) {
      cues.push({ from: timing[1]!, to: timing[2]!, body: [] });
      block = 'cue';
    } else if (line.text.trim() === '') {
      // A line of spaces, which automatic captions have, does not end a cue.
      const isPadding = line.text !== '' && !TIMING.test(lines[index + 2]?.text ?? '');
      if (!isPadding) block = 'none';
    } else if (block === 'cue') cues.at(-1)!.body.push(line);
    else if (block === 'none' && !lines[index + 1]?.text.includes('-->')) {
      if (!/^\s*(?:WEBVTT|NOTE|STYLE|REGION|Region:|X-TIMESTAMP)/.test(line.text)) {
        const cause = `"${excerpt(line.text)}" stands where the timing of a subtitle should`;
        throw new InputError(name, cause, `line ${index + 1}`);
      }
      block = 'other';
    }
  }
  return cues;
}

function codeOf({ 0: markup, groups }: RegExpExecArray): Code {
  const { slash, element } = groups!;
  const kind = slash ? 'close' : element ? 'open' : 'empty';
  return { kind, name: element ?? markup, markup, label: excerpt(markup) };
}

const SYNTAX: SubtitleSyntax = {
  cuesOf,
  tokensOf: (line) =>
    tokenise(line, TAG, codeOf).map((x) => (typeof x === 'string' ? decodeHTML(x) : x)),
  escape: (text) => text.replace(/[&<>]/g, (found) => ESCAPES[found]!),
};

/** Captions from video sites name their language in the header. */
function languageEdits(text: string, to: string): Edit[] {
  const found = /^\s*WEBVTT.*\r?\n(?:.+\r?\n){0,20}?Language: *([\w-]+)/d.exec(text)?.indices?.[1];
  return found ? [{ start: found[0], end: found[1], text: to }] : [];
}

/** Players read only UTF-8, so a file in a code page is written in that. */
export const WEBVTT = textFormat('WebVTT subtitles', ['.vtt'], (text, name, { encoding, bom }) => ({
  ...subtitlePart(
    text,
    name,
    { encoding: encoding.startsWith('utf') ? encoding : 'utf-8', bom },
    SYNTAX,
  ),
  extraEdits: (to) => languageEdits(text, to),
}));
