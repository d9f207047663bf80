/*
 * The translator turns the first output into the reference, from left to right. Each key counts 1,
 * and so does each click or drag that selects what is wrong. By hand she types only the letters that
 * differ, or a whole wrong stretch if that takes fewer. With assistance she makes the same changes,
 * and presses Tab whenever the grey word saves keys, also if she must then delete its ending.
 */
import { diffChars } from 'diff';
import type { Replacement } from '../../src-main/text/splice.ts';
import type { Original } from '../../src-main/workbench/assist/bitext.ts';
import { createCompleter } from '../../src-main/workbench/assist/completion.ts';
import { changesBetween } from '../../src-main/workbench/assist/edits.ts';
import { percent } from '../figures.ts';
import { originalOf, sample, sum, type Simulation } from './simulation.ts';

/** One click, and then the letters or one key to delete. */
const typing = (text: string): number => 1 + Math.max(1, text.length);

function byHand(old: string, { start, end, text }: Replacement): number {
  const parts = diffChars(old.slice(start, end), text);
  const letters = parts.map(({ added, removed, value }, at) =>
    added ? typing(value) : removed && !parts[at + 1]?.added ? typing('') : 0,
  );
  return Math.min(typing(text), sum(letters));
}

/** The keys that write `wanted` after `before`. Tab takes one word, with any space before it. */
async function withCompletion(
  { assistant }: Simulation,
  original: Original,
  before: string,
  wanted: string,
): Promise<number> {
  const complete = createCompleter(assistant);
  let keys = 0;
  for (let done = 0; done < wanted.length; keys++) {
    const word =
      /^\s*\S+/.exec((await complete(original, before + wanted.slice(0, done))) ?? '')?.[0] ?? '';
    const wrong = [...word].findIndex((letter, at) => letter !== wanted[done + at]);
    const right = wrong < 0 ? word.length : wrong;
    const deleted = word.length - right;
    const isWorthIt = right > 1 + deleted;
    done += isWorthIt ? right : 1;
    keys += isWorthIt ? deleted : 0;
  }
  return keys;
}

export async function keystrokes(simulation: Simulation): Promise<void> {
  const rows = sample(simulation, simulation.isTuning ? 24 : 60, ({ ref }) => ref.length < 200);
  const counts = await Promise.all(
    rows.map(async (row) => {
      const original = originalOf(row);
      const first = (await simulation.assistant.translate(original)).target.text;
      const changes = changesBetween(first, row.ref);
      let [assisted, shift] = [0, 0];
      for (const change of changes) {
        const { start, end, text } = change;
        const before = row.ref.slice(0, start + shift);
        shift += text.length - (end - start);
        // A change of a few letters she makes as ever. She cannot know beforehand what will be offered.
        const isSmall = byHand(first, change) < typing(text) / 2 || text === '';
        assisted += isSmall
          ? byHand(first, change)
          : 1 + (await withCompletion(simulation, original, before, text));
      }
      const hand = sum(changes.map((change) => byHand(first, change)));
      simulation.show(`${hand} → ${assisted}`, first, row.ref);
      return { typed: row.ref.length, hand, assisted };
    }),
  );
  const [typed, hand, assisted] = (['typed', 'hand', 'assisted'] as const).map((way) =>
    sum(counts.map((count) => count[way])),
  ) as [number, number, number];
  console.log(
    `${rows.length} segments. Keys and clicks: ${typed} from scratch, ${hand} editing by hand, ${assisted} with assistance`,
  );
  console.log(`${percent(hand - assisted, hand)} fewer than by hand`);
}
