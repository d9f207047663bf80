import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup/commands.js';
import { readJson } from '../setup/packages.js';

/** Development dependencies that ship, but that the bundler does not list. */
const SHIPPED = /\/onnxruntime-(?:node|common)$/;

/** The licence texts of all the libraries in an installer. Needs the built app. */
export function thirdPartyLicences() {
  /** @type {Record<string, { dev?: boolean, version: string, license?: string }>} */
  const packages = readJson('package-lock.json').packages;
  const sections = Object.entries(packages).flatMap(([path, { dev, version, license }]) => {
    const folder = join(ROOT, path);
    if (!path || (dev && !SHIPPED.test(path)) || !existsSync(folder)) return [];
    const texts = readdirSync(folder)
      .filter((name) => /^(?:licen[cs]e|copying|notice)/i.test(name))
      .map((name) => readFileSync(join(folder, name), 'utf8').trim());
    return [`## ${path.replace(/^.*node_modules\//, '')} - ${version} (${license})`, ...texts];
  });
  const inWindow = readFileSync(join(ROOT, 'out', 'renderer', 'licences.md'), 'utf8');
  return [inWindow.trim(), ...sections].join('\n\n');
}
