// Repairs other systems' drafts, and measures the terms, the places and the labelled sample.
// npm run bench:repair -- DATA [--parts tuning,wmt25,agreement,confidence] [--to de] [--without model|aligner] [--rows N] [--show]
import { parseArgs } from 'node:util';
import { installedAligner, openTranslator } from '../src-main/workbench/translators.ts';
import { agreement } from './repair/agreement.ts';
import { confidence } from './repair/confidence.ts';
import type { Setup } from './repair/drafts.ts';
import { tuning } from './repair/tuning.ts';
import { wmt25 } from './repair/wmt25.ts';

const PARTS = { tuning, wmt25, agreement, confidence };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    parts: { type: 'string', default: 'tuning' },
    to: { type: 'string', default: 'de' },
    without: { type: 'string' },
    rows: { type: 'string', default: 'Infinity' },
    show: { type: 'boolean', default: false },
  },
});
const [data] = positionals;
if (!data) throw new Error('Give the data folder.');

const pair = { from: 'en', to: values.to };
const translator =
  values.without === 'model'
    ? undefined
    : await openTranslator(pair, {
        engine: 'intrus',
        device: 'cpu',
        threads: 1,
        onMissing: ({ name }) => Promise.reject(new Error(`Run: intarsia models install ${name}`)),
      });
const aligner = values.without === 'aligner' ? undefined : installedAligner();
const setup: Setup = {
  data,
  rows: Number(values.rows),
  assistant: { pair, translate: translator?.translate, aligner },
  shows: values.show,
};
for (const name of values.parts.split(',')) {
  if (!Object.hasOwn(PARTS, name)) throw new Error(`There is no part ${name}.`);
  console.log(`\n## ${name}`);
  await PARTS[name as keyof typeof PARTS](setup);
}
await Promise.all([translator?.close(), aligner?.close()]);
