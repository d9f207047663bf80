import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { intarsia, jsonl } from '../support/cli.ts';
import { fileWith, tmx, tu } from '../support/memory.ts';
import { ensureModel } from '../support/model.ts';
import { fileOf, scratchFolder } from '../support/scratch.ts';

await ensureModel();

const SALES = 'Sales rose by 4% in May and fell by 2% in June.';
const STEP = 'Close the valve, and wait until the pressure in the tank has dropped.';
const PAIRS = [
  [SALES, 'Der Umsatz stieg im Mai um 4 % und im Juni um 2 %.'],
  [SALES, 'Der Umsatz stieg im Mai um 4 % und fiel im Juni um 2 %.'],
  [STEP, 'Schließen Sie das Ventil.'],
  [STEP, 'Schließen Sie das Ventil und warten Sie, bis der Druck im Tank gesunken ist.'],
];
const units = PAIRS.map(
  ([source, target], id) =>
    `<trans-unit id="${id}"><source>${source}</source><target>${target}</target></trans-unit>`,
);
const JOB = fileWith(
  `<xliff version="1.2"><file original="a" datatype="plaintext" source-language="en" target-language="de"><body>${units.join('')}</body></file></xliff>`,
  'job.xlf',
);
const LANGUAGES = ['--from=en', '--to=de'];

function omissions(env = {}) {
  const [{ findings }] = intarsia(['check', JOB, '--json'], { env }).rows();
  return findings
    .filter(({ kind }) => kind === 'omission')
    .map(({ id, severity, source, sourceSpan: { start, end } }) => [
      id,
      severity,
      source.slice(start, end),
    ]);
}

test('check names the words that a translation leaves out', () => {
  assert.deepEqual(omissions(), [
    ['0', 'warning', 'fell'],
    ['2', 'warning', 'and wait until the pressure in the tank has dropped'],
  ]);
});

test('without a model, check finds the dropped clause and downloads nothing', () => {
  const models = scratchFolder();
  assert.deepEqual(
    omissions({ INTARSIA_MODELS: models }).map(([id]) => id),
    ['0', '2'],
  );
  assert.deepEqual(readdirSync(models), []);
});

test('our own draft holds the second verb, or a finding names it', () => {
  const input = jsonl([{ src: SALES }, { src: 'Start the pump.' }]);
  const [sales, plain] = intarsia(['translate', '--jsonl', ...LANGUAGES], { input }).rows();
  const said = sales.findings
    .filter(({ kind }) => kind === 'omission')
    .map(({ message }) => message);
  assert.match(`${sales.text} ${said}`, /fiel|sank|zurück|"fell"/);
  assert.deepEqual([plain.findings, plain.doubts], [[], undefined]);
});

test('the omissions of a document or a row are named, wherever the draft came from', () => {
  const memory = fileWith(tmx(tu(STEP, 'Schließen Sie das Ventil.')), 'memory.tmx');
  const flags = [...LANGUAGES, '--engine=copy', '--memory', memory];
  const [{ findings }] = intarsia(['translate', '--jsonl', ...flags], {
    input: jsonl([{ src: STEP }]),
  }).rows();
  const { message, ...rest } = findings.find(({ kind }) => kind === 'omission');
  assert.deepEqual(rest, { kind: 'omission', severity: 'warning' });
  const out = join(scratchFolder(), 'out.txt');
  const { stderr } = intarsia(['translate', fileOf('steps.txt', STEP), ...flags, '-o', out]);
  assert.ok(stderr.includes(message), stderr);
});
