import { cpus, release, totalmem } from 'node:os';
import { app } from 'electron';
import { shippedModels } from '../engine/files/catalogue.ts';
import { isInstalled } from '../engine/files/manifest.ts';
import { log, logFault, recentLog } from './log.ts';

/** Logs the start, and every crash that no request reports. */
export function logCrashes(): void {
  log(`Intarsia ${app.getVersion()} started`);
  process.on('uncaughtExceptionMonitor', (error) => logFault('main', error));
  app.on('render-process-gone', (_event, _contents, { reason, exitCode }) =>
    log(`the page ended: ${reason} ${exitCode}`),
  );
  app.on('child-process-gone', (_, { type, name = type, reason, exitCode }) =>
    log(`${name} ended: ${reason} ${exitCode}`),
  );
}

/** For a bug report. Like the log, it names no file, project or person. */
export function diagnostics(): string {
  const { electron, node } = process.versions;
  const models = shippedModels().flatMap((model) => (isInstalled(model) ? model.name : []));
  return [
    `Intarsia ${app.getVersion()}, Electron ${electron}, Node ${node}`,
    `System: ${process.platform} ${release()} ${process.arch}, ${app.getLocale()}`,
    `Processor: ${cpus().length} × ${cpus()[0]?.model}`,
    `Memory: ${Math.round(totalmem() / 2 ** 30)} GB`,
    `Sandbox: ${app.commandLine.hasSwitch('no-sandbox') ? 'off' : 'on'}`,
    `Models: ${models.join(', ') || 'none'}`,
    '',
    ...recentLog(60),
  ].join('\n');
}
