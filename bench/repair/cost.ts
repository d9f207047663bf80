import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { printHead, printRow } from '../figures.ts';
import { readRows, type Row, type Setup } from './drafts.ts';

const CLI = join(import.meta.dirname, '..', '..', 'src-main', 'cli', 'main.ts');

/** Makes a process print what it has used as it ends. */
const REPORT = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

function measure(rows: readonly object[], to: string): { seconds: number; megabytes: number } {
  const command = [
    'translate',
    '--jsonl',
    '--offline',
    '--threads',
    '1',
    '--from',
    'en',
    '--to',
    to,
  ];
  const { stderr, status } = spawnSync(process.execPath, ['--import', REPORT, CLI, ...command], {
    input: rows.map((row) => JSON.stringify(row)).join('\n'),
    encoding: 'utf8',
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  if (status !== 0) throw new Error(stderr);
  const used = JSON.parse(stderr.trim().split('\n').at(-1)!) as NodeJS.ResourceUsage;
  return { seconds: (used.userCPUTime + used.systemCPUTime) / 1e6, megabytes: used.maxRSS / 1024 };
}

/** `translate --jsonl` with and without drafts. Nearly every tuning draft needs a repair. */
export function cost(setup: Setup): void {
  const rows = readRows<Row & { draft: string }>(setup, 'sap-tune');
  const { to } = setup.assistant.pair;
  const afresh = measure(
    rows.map(({ src, terms }) => ({ src, terms })),
    to,
  );
  const repair = measure(rows, to);
  printHead('', 'Afresh', 'Repair', 'Ratio');
  for (const [name, key] of [
    ['CPU seconds', 'seconds'],
    ['Peak memory, MB', 'megabytes'],
  ] as const)
    printRow(
      name,
      afresh[key].toFixed(0),
      repair[key].toFixed(0),
      (repair[key] / afresh[key]).toFixed(2),
    );
}
