// Simulates a translator who knows the reference, with each kind of assistance.
// npm run bench:assist -- DATA [--parts kept,terms,matches,keystrokes,speed] [--model NAME] [--tuning] [--show]
import { parseArgs } from 'node:util';
import { openTranslator, type EngineName } from '../src-main/workbench/translators.ts';
import { keptSpans } from './assist/kept.ts';
import { keystrokes } from './assist/keystrokes.ts';
import { repairedMatches } from './assist/matches.ts';
import { PAIR, type Simulation } from './assist/simulation.ts';
import { speed } from './assist/speed.ts';
import { termChanges } from './assist/terms.ts';

const PARTS = { kept: keptSpans, terms: termChanges, matches: repairedMatches, keystrokes, speed };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    parts: { type: 'string', default: Object.keys(PARTS).join() },
    model: { type: 'string' },
    threads: { type: 'string' },
    tuning: { type: 'boolean', default: false },
    show: { type: 'boolean', default: false },
  },
});
const [data] = positionals;
if (!data) throw new Error('Give the data folder.');

const open = (engine: EngineName) =>
  openTranslator(PAIR, {
    engine,
    model: values.model,
    device: 'auto',
    threads: values.threads === undefined ? undefined : Number(values.threads),
    onMissing: ({ name }) => Promise.reject(new Error(`Run: intarsia models install ${name}`)),
  });

const translator = await open('intrus');
const simulation: Simulation = {
  data,
  open,
  isTuning: values.tuning,
  assistant: { pair: PAIR, translate: (request) => translator.translate(request) },
  show: (...lines) => void (values.show && console.log(lines.join('\n\t'))),
};
for (const name of values.parts.split(',')) {
  if (!Object.hasOwn(PARTS, name)) throw new Error(`There is no part ${name}.`);
  console.log(`\n## ${name}`);
  await PARTS[name as keyof typeof PARTS](simulation);
}
await translator.close();
