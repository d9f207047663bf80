#!/usr/bin/env node
// The `intarsia` command in a checkout, or installed by npm.
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildApp, COMMAND_LINE, ensureRuntime, exitThrough, typedIn } from './setup/runtime.js';
import { SMALL_HEAP_FLAGS } from './setup/runtime.js';
import { isNpmPackage, workingCopy } from './setup/staging.js';

if (isNpmPackage()) {
  await import(pathToFileURL(join(workingCopy(), 'scripts', 'intarsia.js')).href);
} else {
  const args = process.argv.slice(2);
  const [first = '--example'] = args;
  const electron = ensureRuntime();
  const file = statSync(resolve(typedIn(), first), { throwIfNoEntry: false });
  if (first === '--example' || file?.isFile()) buildApp(electron);
  exitThrough(electron, [...SMALL_HEAP_FLAGS, COMMAND_LINE, ...args], typedIn());
}
