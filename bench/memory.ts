// Lookups in a large memory, and how the work on a parts catalogue grows with its size.
// npm run bench:memory -- DATA [--units 1000000] [--queries 1000] [--compared 100] [--keep FOLDER]
// npm run bench:memory -- --parts growth [--lines 2000]
import { parseArgs } from 'node:util';
import { growth } from './memory/growth.ts';
import { lookups } from './memory/lookups.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    parts: { type: 'string', default: 'lookups' },
    units: { type: 'string', default: '1000000' },
    queries: { type: 'string', default: '1000' },
    compared: { type: 'string', default: '100' },
    keep: { type: 'string' },
    lines: { type: 'string', default: '2000' },
  },
});

const parts = values.parts.split(',');
if (parts.includes('lookups')) await lookups({ ...values, data: positionals[0] });
if (parts.includes('growth')) await growth(+values.lines);
