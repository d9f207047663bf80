// Parts catalogues, whose lines all resemble each other, each with a memory of its last edition.
import type { Unit } from '../../src-main/formats/memories/unit.ts';
import { plainSegment } from '../../src-main/text/segment.ts';

type Random = (below: number) => number;
export type Line = (random: Random, isNewEdition: boolean) => string;

const SLOTS = [
  'Small Large Long Short Heavy Light Flat Round Thin Wide',
  'black white grey green blue red yellow brown silver clear',
  'steel brass copper nylon rubber bronze titanium zinc iron ceramic',
  'bolt nut washer screw pin clip bracket hinge spring valve',
  'pumps motors fans presses lathes mixers boilers cranes drills saws',
  'flange thread collar groove cap seal slot handle lug sleeve',
  'polished coated painted hardened oiled sealed brushed ground cast forged',
].map((words) => words.split(' '));
const VOCABULARY = SLOTS.flatMap((words) => words.slice(0, 6));

const pick = <T>(random: Random, items: ArrayLike<T>): T => items[random(items.length)]!;
const code = (random: Random, length: number, signs = 'ABCDEFGHJKLMNPQRSTUVWXYZ'): string =>
  Array.from({ length }, () => pick(random, signs)).join('');

const combination: Line = (random) => {
  const [size, colour, metal, part, machine, end, finish] = SLOTS.map((each) => pick(random, each));
  return `${size} ${colour} ${metal} ${part} for ${machine} with ${end}, ${finish}`;
};

export const CATALOGUES = {
  'Only numbers differ': (random) =>
    `Hexagon bolt M${3 + random(30)} x ${10 + random(200)} mm, zinc plated, part ${random(1e6)}`,
  'Numbers, with other signs than in the memory': (random, isNew) =>
    `Sealing ring ${random(90)}${isNew ? '/' : '-'}${random(900)}, pack of ${random(500)}`,
  'Codes differ': (random) =>
    `${code(random, 4)}-${random(1e4)} Spare seal kit for pump ${code(random, 2)}-${random(100)}`,
  'Codes of mixed letters and digits': (random) =>
    `Replacement filter ${code(random, 6, 'ABCDEFGHJKLMNP0123456789')} for the hydraulic unit`,
  'Codes, in lines that were reworded': (random, isNew) =>
    isNew
      ? `Spare seal kits ${code(random, 5)} for the rotary pump, with mounting instructions`
      : `Spare seal kit for the rotary pump ${code(random, 5)}, with mounting instructions`,
  'A small vocabulary in many combinations': combination,
  'A small vocabulary in any order': (random) =>
    Array.from({ length: 5 + random(5) }, () => pick(random, VOCABULARY)).join(' '),
  'Many equal sources': (random, isNew) =>
    random(2) ? `Price on request${isNew && random(2) ? ' only' : ''}` : combination(random, isNew),
} satisfies Record<string, Line>;

/** The lines of a catalogue, and as many units. A tenth of the lines are the memory's. */
export function catalogueOf(line: Line, size: number): { lines: string[]; units: Unit[] } {
  let state = 1;
  const random: Random = (below) => (state = (state * 48271) % 2147483647) % below;
  const sources = Array.from({ length: size }, () => line(random, false));
  return {
    lines: sources.map((source, at) => (at % 10 === 0 ? source : line(random, true))),
    units: sources.map((source, at) => ({
      texts: [
        { language: 'en', segment: plainSegment(source) },
        { language: 'de', segment: plainSegment(`Artikel: ${source}`) },
      ],
      context: { before: sources[at - 1] ?? '', after: sources[at + 1] ?? '' },
    })),
  };
}
