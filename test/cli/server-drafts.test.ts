import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { resourcePath } from '../../src-main/platform/paths.ts';
import { jsonl } from '../support/cli.ts';
import { fileOf, scratchFolder } from '../support/scratch.ts';
import { completion, failure, serve, sourceIn } from '../support/servers.ts';

const GLOSSARY = fileOf('terms.csv', 'en,de,de forbidden\nvalve,Armatur,Ventil\n');
const DRAFTS = {
  'Replace the faulty valve.': 'Tauschen Sie das defekte Ventil aus.',
  'Close the <g1>valve</g1>.': 'Schließen Sie das <g1>Ventil</g1>.',
  'It weighs 1,500 kg.': 'Es wiegt 1,500 kg.',
  'Wait a moment.': 'Warten Sie einen Moment.',
};
const translating = (call) => completion(DRAFTS[sourceIn(call)]);
const chatFlags = ({ url }) => ['--drafts-from', `${url}/v1`, '--drafts-model', 'any'];

/** Runs `translate` on a computer that has no model, while this process serves it. */
async function translate(args, { input = '', env = {} } = {}) {
  const [home, models] = [scratchFolder(), scratchFolder()];
  const { promise, resolve } = Promise.withResolvers();
  const child = execFile(
    process.execPath,
    [resourcePath('src-main/cli/main.ts'), 'translate', '--from', 'en', '--to', 'de', ...args],
    { env: { ...process.env, INTARSIA_HOME: home, INTARSIA_MODELS: models, ...env } },
    (_, stdout, stderr) => resolve({ status: child.exitCode, stdout, stderr }),
  );
  child.stdin.end(input);
  const result = await promise;
  assert.deepEqual(readdirSync(models), []);
  const rows = result.stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
  return { ...result, rows };
}

test('rows are drafted by a server, and get their terms, tags and notation here', async (t) => {
  const mock = await serve(t, (call) =>
    sourceIn(call) in DRAFTS ? translating(call) : completion('I’m sorry, I cannot help.'),
  );
  const sources = ['Replace the faulty valve.', 'Close the <b>valve</b>.', 'It weighs 1,500 kg.'];
  const { status, rows } = await translate(
    ['--jsonl', '--termbase', GLOSSARY, ...chatFlags(mock)],
    {
      input: jsonl([...sources, 'Drain the tank.'].map((src) => ({ src }))),
      env: { INTARSIA_API_KEY: 'the-key' },
    },
  );
  assert.equal(status, 0);
  assert.deepEqual(
    rows.slice(0, 3).map(({ text }) => text),
    [
      'Tauschen Sie die defekte Armatur aus.',
      'Schließen Sie die <b>Armatur</b>.',
      'Es wiegt 1.500 kg.',
    ],
  );
  assert.match(rows[3].error, /refused to translate/);
  assert.equal(mock.seen[0].headers.authorization, 'Bearer the-key');
  assert.match(mock.seen[0].body, /valve translates to Armatur/);
});

test('a term that the server left out, and a number that it changed, are mended without a model', async (t) => {
  const mock = await serve(t, () => completion('Prüfen Sie den Hahn alle 51 Tage.'));
  const { rows } = await translate(['--jsonl', '--termbase', GLOSSARY, ...chatFlags(mock)], {
    input: jsonl([{ src: 'Check the valve every 15 days.' }]),
  });
  assert.match(rows[0].text, /Armatur.* 15 Tage/);
  assert.deepEqual(
    rows[0].findings.filter(({ severity }) => severity === 'error'),
    [],
  );
});

test('a document is drafted by DeepL, which is not shown the terms', async (t) => {
  const mock = await serve(t, ({ body }) => ({
    translations: new URLSearchParams(body)
      .getAll('text')
      .map((text) => ({ text: DRAFTS[text], detected_source_language: 'EN' })),
  }));
  const folder = scratchFolder();
  const job = [
    fileOf('job.md', 'Close the **valve**.\n\nWait a moment.\n'),
    '--termbase',
    GLOSSARY,
  ];
  const { status, stderr } = await translate(
    [...job, '-o', join(folder, 'out.md'), '--drafts-from', 'deepl'],
    { env: { DEEPL_AUTH_KEY: 'the-key', DEEPL_SERVER_URL: mock.url } },
  );
  assert.equal(status, 0, stderr);
  assert.equal(
    readFileSync(join(folder, 'out.md'), 'utf8'),
    'Schließen Sie die **Armatur**.\n\nWarten Sie einen Moment.\n',
  );
  assert.deepEqual(readdirSync(folder), ['out.md']);
  assert.doesNotMatch(mock.seen.map(({ body }) => body).join(), /Armatur/);
});

test('a run that stops writes no document, and is resumed without asking twice', async (t) => {
  let isSpent = true;
  const mock = await serve(t, (call) =>
    isSpent && sourceIn(call) === 'Wait a moment.' ? failure(402)(call) : translating(call),
  );
  const memory = fileOf(
    'memory.tmx',
    `<tmx version="1.4"><header srclang="en"/><body><tu>
      <tuv xml:lang="en"><seg>Replace the faulty pump.</seg></tuv>
      <tuv xml:lang="de"><seg>Tauschen Sie die defekte Pumpe aus.</seg></tuv></tu></body></tmx>`,
  );
  const out = join(scratchFolder(), 'out.md');
  const document = fileOf('job.md', 'Replace the faulty valve.\n\nWait a moment.\n');
  const args = [document, '-o', out, '--memory', memory, ...chatFlags(mock)];
  const env = { INTARSIA_API_KEY: 'the-key' };

  const stopped = await translate(args, { env });
  assert.equal(stopped.status, 1);
  assert.match(stopped.stderr, /the quota is spent.*\n.*The same command goes on/);
  assert.ok(!existsSync(out));
  assert.doesNotMatch(readFileSync(`${out}.drafts.jsonl`, 'utf8'), /the-key/);
  const { body } = mock.seen.find((call) => sourceIn(call).startsWith('Replace'));
  assert.match(body, /defekte Pumpe.*The text after.*Wait a moment/);

  [isSpent, mock.seen.length] = [false, 0];
  assert.equal((await translate(args, { env })).status, 0);
  assert.deepEqual(mock.seen.map(sourceIn), ['Wait a moment.']);
  assert.match(readFileSync(out, 'utf8'), /^Tauschen.*\n\nWarten/);
  assert.ok(!existsSync(`${out}.drafts.jsonl`));
});

test('a key that is refused fails the rows and the command, and is not quoted', async (t) => {
  const mock = await serve(t, failure(401, 'Wrong key: the-key'));
  const { status, rows, stdout, stderr } = await translate(['--jsonl', ...chatFlags(mock)], {
    input: jsonl([{ src: 'Wait a moment.' }]),
    env: { INTARSIA_API_KEY: 'the-key' },
  });
  assert.equal(status, 1);
  assert.match(rows[0].error, /the key is missing or was not accepted/);
  assert.doesNotMatch(stdout + stderr, /the-key/);
});

test('flags that do not fit together send nothing', async (t) => {
  const mock = await serve(t, translating);
  const from = ['--drafts-from', `${mock.url}/v1`];
  for (const [flags, message] of [
    [from, /needs --drafts-model/],
    [['--drafts-model', 'any'], /goes with --drafts-from URL/],
    [[...chatFlags(mock), '--engine', 'copy'], /both name where drafts come from/],
    [[...from, '--drafts-model', 'big:cloud', '--offline'], /forbids sending text to ollama\.com/],
    [['--drafts-from', 'deepl'], /set DEEPL_AUTH_KEY/],
  ]) {
    const { status, stderr } = await translate(['--jsonl', ...flags], {
      input: jsonl([{ src: 'Wait a moment.' }]),
      env: { DEEPL_AUTH_KEY: '', DEEPL_SERVER_URL: mock.url },
    });
    assert.notEqual(status, 0);
    assert.match(stderr, message);
  }
  assert.deepEqual(mock.seen, []);
});
