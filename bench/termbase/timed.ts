// One timed step in a process of its own, so that its peak memory is its own: FILE [DB].
// Without a database it is the bare parse that an import is compared with.
import { createReadStream } from 'node:fs';
import { SaxesParser } from 'saxes';

export interface Timing {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly megabytes: number;
  readonly concepts?: number;
  readonly terms?: number;
}

async function parseOnly(file: string): Promise<object> {
  const parser = new SaxesParser();
  parser.on('error', () => {});
  for await (const chunk of createReadStream(file, 'utf8')) parser.write(chunk as string);
  parser.close();
  return {};
}

async function importFile(file: string, db: string): Promise<object> {
  const { importTermbase } = await import('../../src-main/workbench/termbases/import.ts');
  const { concepts, terms } = await importTermbase(file, db);
  return { concepts, terms };
}

const [file = '', db] = process.argv.slice(2);
const started = performance.now();
const result = await (db ? importFile(file, db) : parseOnly(file));
const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
const timing: Timing = {
  ...result,
  seconds: (performance.now() - started) / 1000,
  cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
  megabytes: maxRSS / 1024,
};
console.log(JSON.stringify(timing));
