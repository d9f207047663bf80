import { lineEndOf } from '../../encoding.ts';
import { OUTSIDE, renderPieces, type TextUnit } from '../units/unit.ts';
import { linesOf, renderLines, textFormat, withLineFeeds } from './text-file.ts';

export const TXT = textFormat('Plain text', ['.txt', '.text'], (text) => {
  const usual = lineEndOf(text);
  const paragraphs: { start: number; end: number }[] = [];
  let open = false;
  for (const line of linesOf(text)) {
    const isBlank = line.text.trim() === '';
    if (!isBlank && open) paragraphs.at(-1)!.end = line.end;
    else if (!isBlank) paragraphs.push({ start: line.start, end: line.end });
    open = !isBlank;
  }
  const units = paragraphs.map(({ start, end }): TextUnit => {
    const original = text.slice(start, end);
    return {
      start,
      end,
      pieces: [{ content: withLineFeeds(original), within: OUTSIDE }],
      render: (pieces, { expand }) =>
        renderLines(renderPieces(pieces, expand, String), original, usual),
    };
  });
  return { units };
});
