/**
 * Fits the gate of decoding/guidance by maximum likelihood, and writes its weights. The model reads
 * references by forced decoding, and the gate learns which of the memory's offers were taken.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { readTarget } from '../src-main/decoding/forced-decoding.ts';
import { activation, weightOf } from '../src-main/decoding/guidance/gate.ts';
import { guideFor } from '../src-main/decoding/guidance/guide.ts';
import { advance, offersAt, type Progress } from '../src-main/decoding/guidance/offers.ts';
import { readNeighbours } from '../src-main/decoding/guidance/neighbours.ts';
import { END_PIECE, type Model, START_PIECE } from '../src-main/decoding/model.ts';
import { openNetwork } from '../src-main/engine/engine.ts';
import { modelNamed } from '../src-main/engine/files/catalogue.ts';
import { Scheduler } from '../src-main/engine/scheduler.ts';
import { openVocabulary } from '../src-main/engine/vocabulary.ts';
import { resourcePath } from '../src-main/platform/paths.ts';
import { plainSegment } from '../src-main/text/segment.ts';
import type { Memory } from '../src-main/workbench/memories/matches.ts';
import { findNeighbours } from '../src-main/workbench/memories/neighbours.ts';
import { sampleOf, type TestRow } from './test-sets.ts';
import { memoryOf, PAIR, readRows, split } from './guidance/splits.ts';

/** One piece of a reference: the model's probability of it, and what the memory offered. */
interface Step {
  readonly probability: number;
  readonly offers: readonly { features: readonly number[]; isRight: boolean }[];
}

/** The text to translate, how many rows of it, the text of the memory, and how many units. */
const MIXTURE = [
  ['sap', 400, 'sap', 1000],
  ['sap', 150, 'sap', 60],
  ['libreoffice-help', 250, 'libreoffice-help', 3000],
  ['firefox-ui', 150, 'firefox-ui', 2000],
  ['libreoffice-help', 900, 'libreoffice-help', 25000],
  ['libreoffice-help', 400, 'libreoffice-help', 1500],
  ['godot-ui', 300, 'godot-ui', 2500],
  ['opus-it', 300, 'opus-it', 1500],
  ['opus-medical', 250, 'opus-medical', 1500],
  ['opus-law', 50, 'opus-law', 1500],
  ['sap', 150, 'ntrex', 1800],
  ['libreoffice-help', 200, 'opus-law', 3000],
  ['sap', 100, 'opus-medical', 2500],
  ['libreoffice-help', 100, 'tatoeba', 5000],
  ['firefox-ui', 60, 'opus-medical', 150],
  ['ntrex', 80, 'libreoffice-help', 5000],
] as const;

/** The first rows of every split are left for tuning the search. */
const HELD_OUT = 150;
const [HIDDEN_UNITS, EPOCHS, BATCH, RATE, WEIGHT_DECAY] = [24, 10, 64, 0.006, 0.02];

const [data, kept] = process.argv.slice(2);
if (!data) {
  console.error('node scripts/run.js bench/fit-gate.ts DATA [FILE-TO-KEEP-THE-STEPS-IN]');
  process.exit(2);
}

async function stepsOf(model: Model, memory: Memory, { src, ref }: TestRow): Promise<Step[]> {
  const neighbours = findNeighbours([memory], plainSegment(src), PAIR);
  if (neighbours.length === 0) return [];
  const [{ spans, pieces, states }, readings] = await Promise.all([
    readTarget(model, { source: src, target: ref }),
    readNeighbours({ model, pair: PAIR }, src, neighbours),
  ]);
  const sentence = { text: src, terms: [], placeholders: [] };
  const guide = guideFor({ model, pair: PAIR }, sentence, spans, readings);
  let progress: Progress | undefined;
  return [...pieces, END_PIECE].map((right, at) => {
    const state = states[at]!;
    progress = advance(guide, progress, pieces[at - 1] ?? START_PIECE, state);
    return {
      probability: Math.max(1e-9, Math.min(1, Math.exp(state.logP(right)))),
      offers: offersAt(guide, progress, state).map(({ piece, features }) => ({
        features: features.map((value) => Number(value.toFixed(3))),
        isRight: piece === right,
      })),
    };
  });
}

async function collect(data: string): Promise<Step[]> {
  const manifest = modelNamed('en-de-fast');
  const network = await openNetwork(manifest, true, { provider: 'cpu', threads: 1 }, 6);
  const scheduler = new Scheduler(network, (error) => Promise.reject(error));
  const vocabulary = await openVocabulary(manifest);
  const model = { vocabulary, prompt: manifest.prompt, run: scheduler.run.bind(scheduler) };
  const steps: Step[] = [];
  const used = new Set<string>();
  for (const [name, size, other, units] of MIXTURE) {
    const rows = readRows(data, name);
    for (const { src } of split(rows, HELD_OUT).test) used.add(src);
    const unused = rows.filter(({ src }) => !used.has(src));
    const { test, rest } = split(unused, size);
    for (const { src } of test) used.add(src);
    const memory = memoryOf(sampleOf(other === name ? rest : readRows(data, other), units));
    steps.push(...(await Promise.all(test.map((row) => stepsOf(model, memory, row)))).flat());
    console.error(`${name} with ${other}: ${steps.length} pieces so far`);
  }
  return steps.filter(({ offers }) => offers.length > 0);
}

let seed = 1;
const random = (): number => (seed = (seed * 48271) % 2147483647) / 2147483647;

/** AdamW on the negative log likelihood of the mixture. */
function fit(steps: readonly Step[]): { units: number[][]; bias: number } {
  const width = steps[0]!.offers[0]!.features.length + 2;
  const matrix = (value: () => number): number[][] =>
    Array.from({ length: HIDDEN_UNITS }, () => Array.from({ length: width }, value));
  const gate = { units: matrix(() => 0.6 * (random() - 0.5)), bias: -2 };
  const [slopes, means, squares] = [matrix(() => 0), matrix(() => 0), matrix(() => 0)];
  for (let epoch = 0, seen = 0; epoch < EPOCHS; epoch++) {
    let gain = 0;
    const shuffled = steps.map((step) => ({ step, lot: random() })).sort((a, b) => a.lot - b.lot);
    for (const { probability, offers } of shuffled.map(({ step }) => step)) {
      const weights = offers.map(({ features }) => weightOf(gate, features));
      const total = weights.reduce((sum, weight) => sum + weight, 1);
      const right = weights.reduce((sum, w, at) => sum + w * +offers[at]!.isRight, probability);
      gain += Math.log(right / total / probability);
      offers.forEach(({ features, isRight }, at) => {
        const slope = weights[at]! * (1 / total - +isRight / right);
        gate.units.forEach((unit, index) => {
          const [active, own] = [activation(unit, features), slopes[index]!];
          if (active === 0) return;
          own[0]! += slope * active;
          own[1]! += slope * unit[0]!;
          for (let f = 2; f < width; f++) own[f]! += slope * unit[0]! * features[f - 2]!;
        });
      });
      if (++seen % BATCH > 0) continue;
      const rate = RATE * Math.min(seen / BATCH / 100, 1 - seen / EPOCHS / steps.length);
      gate.units.forEach((unit, index) =>
        slopes[index]!.forEach((slope, at) => {
          const mean = (means[index]![at] = 0.9 * means[index]![at]! + 0.1 * slope);
          const square = (squares[index]![at] = 0.99 * squares[index]![at]! + 0.01 * slope ** 2);
          unit[at]! -= rate * (mean / (Math.sqrt(square) + 1e-6) + WEIGHT_DECAY * unit[at]!);
          slopes[index]![at] = 0;
        }),
      );
    }
    console.error(`Epoch ${epoch + 1}: ${(gain / steps.length).toFixed(4)} nats gained a piece`);
  }
  return gate;
}

const steps: Step[] =
  kept && existsSync(kept) ? JSON.parse(readFileSync(kept, 'utf8')) : await collect(data);
if (kept) writeFileSync(kept, JSON.stringify(steps));
const rounded = JSON.stringify(fit(steps), (_, value) =>
  typeof value === 'number' ? Number(value.toFixed(2)) : value,
);
writeFileSync(
  resourcePath('src-main', 'decoding', 'guidance', 'weights.ts'),
  `import type { Gate } from './gate.ts';

/** Written by bench/fit-gate.ts, which must run again when a feature changes. */
export const GATE: Gate = ${rounded};
`,
);
