// Imports and exports one FILE in a process of its own, so that the peak memory is its own.
import { exportDocument, openDocument } from '../../src-main/workbench/documents.ts';
import { drafted, inCapitals } from './samples.ts';

export interface Timing {
  readonly segments: number;
  /** In CPU seconds. Opening includes the trial export, and each export is read back. */
  readonly opening: number;
  readonly exporting: number;
  readonly megabytes: number;
}

const cpuMs = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

const [path = ''] = process.argv.slice(2);
const started = cpuMs();
const { file, document } = await openDocument(path, { from: 'en' });
const opened = cpuMs();
await exportDocument(file, drafted(document.segments, inCapitals), `${path}.out`, { to: 'de' });
const timing: Timing = {
  segments: document.segments.length,
  opening: (opened - started) / 1000,
  exporting: (cpuMs() - opened) / 1000,
  megabytes: process.resourceUsage().maxRSS / 1024,
};
console.log(JSON.stringify(timing));
