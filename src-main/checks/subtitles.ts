import { layOut, lineLimit, widthOf } from '../text/subtitles.ts';
import type { UnkeyedFinding } from './finding-keys.ts';
import type { CheckInput } from './finding.ts';

const CHARACTERS_A_SECOND = 20;
const MAX_LINES = 2;

/** Line length and reading speed, as the export wraps the target. The source's own excess is allowed. */
export function checkSubtitles({ target: { text }, cues = [] }: CheckInput): UnkeyedFinding[] {
  return layOut(text, cues).flatMap((lines, index) => {
    const cue = cues[index]!;
    const faults: UnkeyedFinding[] = [];
    const target = { start: lines[0]!.start, end: lines.at(-1)!.end };
    const report = (subject: string, message: string): void => {
      faults.push({ kind: 'length', severity: 'warning', subject, message, target });
    };
    const widths = lines.map(({ start, end }) => widthOf(text.slice(start, end)));
    const [longest, limit] = [Math.max(...widths), lineLimit(cue)];
    if (longest > limit)
      report('line', `A subtitle line has ${longest} characters, but the limit is ${limit}`);
    if (lines.length > MAX_LINES)
      report('lines', `A subtitle has ${lines.length} lines, but the limit is ${MAX_LINES}`);
    const speedOf = (length: number): number => Math.round(length / cue.seconds);
    const speed = speedOf(widthOf(text.slice(target.start, target.end)));
    const most = Math.max(CHARACTERS_A_SECOND, speedOf(cue.length));
    if (cue.seconds > 0 && speed > most)
      report('speed', `Too fast to read: ${speed} characters a second, but the limit is ${most}`);
    return faults;
  });
}
