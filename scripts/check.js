// Runs every linter and type checker, and names those that fail. Needs Python 3.11 for two of them.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, fail, ROOT } from './setup/commands.js';
import { ensurePackages } from './setup/packages.js';

const PYTHON_TOOLS = ['ruff==0.17.8', 'mypy==2.5.0'];

ensurePackages();
const environment = join(ROOT, 'node_modules', '.cache', 'python');
const programs = join(environment, process.platform === 'win32' ? 'Scripts' : 'bin');
const systemPython = process.platform === 'win32' ? 'python' : 'python3';
const python = join(programs, 'python');
const hasTools =
  (existsSync(programs) || attempt(systemPython, ['-m', 'venv', environment])) &&
  attempt(python, ['-m', 'pip', 'install', '-q', '--disable-pip-version-check', ...PYTHON_TOOLS]);
if (!hasTools) fail('ruff and mypy could not be installed. They need python3 with venv.');

const npmTools = [
  'eslint --cache .',
  'prettier --check --cache --log-level warn .',
  'tsc',
  'svelte-check --workspace src-renderer --fail-on-warnings --output machine',
  'depcruise src-main src-renderer',
  'knip',
];
const pythonTools = ['ruff check -q', 'ruff format -q --check', 'mypy'];

const failed = [
  ...npmTools.filter((line) => !attempt('npm', ['exec', '--no', '--', ...line.split(' ')])),
  ...pythonTools.filter((line) => !attempt(python, ['-m', ...line.split(' ')])),
];
if (failed.length > 0) fail(`These checks failed:\n  ${failed.join('\n  ')}`);
console.error('All checks passed.');
