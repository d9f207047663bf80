// 200 kills at random moments. Each check gives the work that was acknowledged and is not there.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { build } from 'vite';
import { resourcePath } from '../../src-main/platform/paths.ts';
import { closing } from '../../src-main/store/files.ts';
import { clearUpProjects, projectPath } from '../../src-main/workbench/projects/folders.ts';
import { unzipped } from '../support/blocking.ts';
import { createProject } from '../support/projects.ts';
import { fileOf, scratchFolder } from '../support/scratch.ts';
import { linesOf, OWN_MIGRATIONS, SEGMENTS, stepOf } from './steps.ts';

const KILLS_EACH = Number(process.env.INTARSIA_KILLS ?? 200) / 5;

// As one file, the victim starts several times as fast. It finds its resources from where it lies.
const outDir = resourcePath('node_modules', '.cache', `victim-${process.pid}`);
after(() => rmSync(outDir, { recursive: true, force: true }));
await build({
  configFile: false,
  logLevel: 'error',
  ssr: { noExternal: true, external: ['better-sqlite3', 'multilingual-stemmer'] },
  build: {
    ssr: join(import.meta.dirname, 'victim.ts'),
    outDir,
    rollupOptions: { output: { entryFileNames: 'victim.mjs', chunkFileNames: '[hash].mjs' } },
  },
});

/**
 * Kills the victim after its first step, and gives the last step that it acknowledged. The delay is
 * a share of that step's time, so the kills fall all over a step on a machine of any speed.
 */
async function killDuring(activity, { id, home }, first, share) {
  const env = { ...process.env, INTARSIA_HOME: home, NODE_COMPILE_CACHE: outDir };
  const child = spawn(process.execPath, [join(outDir, 'victim.mjs'), activity, id, first], { env });
  let [said, complaint] = ['', ''];
  child.stdout.on('data', (text) => (said += text));
  child.stderr.on('data', (text) => (complaint += text));
  child.stdout.once('data', () =>
    setTimeout(() => child.kill('SIGKILL'), share * parseFloat(said.split(' ')[1])),
  );
  assert.equal((await once(child, 'close'))[1], 'SIGKILL', complaint);
  return parseInt(said.trim().split('\n').at(-1));
}

/** The rows of each query, from a database that passes SQLite's checks. */
const query = (path, ...queries) =>
  closing(new Sqlite(path, { fileMustExist: true }), (db) => {
    assert.equal(db.pragma('integrity_check', { simple: true }), 'ok', path);
    assert.deepEqual(db.pragma('foreign_key_check'), []);
    return queries.map((sql) => db.prepare(sql).all());
  });

const SEGMENT_ROWS = 'SELECT * FROM segments ORDER BY id';
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
const databasesIn = (folder) =>
  readdirSync(folder)
    .sort()
    .flatMap((name) => (name.endsWith('.db') ? join(folder, name) : []));
const stepIn = (path) => stepOf(query(path, SEGMENT_ROWS)[0][0].target_text);

function typing({ path, steps }) {
  const [rows] = query(path, SEGMENT_ROWS);
  return steps.filter((step) => !(stepOf(rows[step % SEGMENTS].target_text) >= step));
}

/** A confirmation is the segment, its repetition and its unit in the memory: all, or none. */
function confirming({ path, steps }) {
  const [rows, units] = query(
    path,
    SEGMENT_ROWS,
    "SELECT segment_id, text FROM memory_units JOIN memory_texts ON unit_id = id WHERE language = 'de'",
  );
  return steps.filter((step) => {
    const [row, repetition] = [rows[step % SEGMENTS], rows[(step % SEGMENTS) + SEGMENTS]];
    const unit = units.find(({ segment_id }) => segment_id === row.id);
    const isConfirmed = row.state === 'confirmed';
    assert.equal(unit?.text, isConfirmed ? row.target_text : undefined);
    if (isConfirmed) assert.equal(repetition.state, 'confirmed');
    // A later step may have been typed over it, and not yet confirmed.
    return !(stepOf(row.target_text) >= (isConfirmed ? step : step + 1));
  });
}

/** An import is there whole, or not at all. */
function importing({ path, home, steps, seen }) {
  const memory = join(home, 'memory.db');
  const projects = databasesIn(join(home, 'projects'));
  const texts = projects.flatMap(
    (each) => query(each, 'SELECT source_text AS text FROM segments')[0],
  );
  // A memory that was killed at its birth has no tables yet.
  if (existsSync(memory) && query(memory, 'SELECT 1 FROM sqlite_schema')[0].length > 0) {
    texts.push(...query(memory, "SELECT text FROM memory_texts WHERE language = 'en'")[0]);
  }
  for (const { text } of texts) seen.add(text);
  for (const each of projects) if (each !== path) rmSync(each);
  const linesFound = (step) => linesOf(step).filter((line) => seen.has(line)).length;
  assert.ok([0, SEGMENTS].includes(linesFound(steps.at(-1) + 1)));
  return steps.filter((step) => linesFound(step) < SEGMENTS);
}

/** A database is wholly of its version, and a backup of the one before lies beside it. */
function migrating({ path, steps }) {
  const stepOfFile = (file) => {
    const [[{ user_version }], rows] = query(file, 'PRAGMA user_version', SEGMENT_ROWS);
    const step = user_version - OWN_MIGRATIONS.length;
    assert.deepEqual(
      rows.map(({ edit_ms }) => edit_ms),
      Array(2 * SEGMENTS).fill(step),
    );
    return step;
  };
  const reached = stepOfFile(path);
  for (const step of [reached, reached + 1]) {
    const backup = `${path}.before-version-${OWN_MIGRATIONS.length + step}`;
    if (step === reached || existsSync(backup)) assert.equal(stepOfFile(backup), step - 1);
  }
  return steps.filter((step) => step > reached);
}

/** An export, a backup and a project file are each whole, and no older than acknowledged. */
function exporting({ home, steps }) {
  const exported = () => {
    const lines = readFileSync(join(home, 'out.txt'), 'utf8').split('\n');
    assert.deepEqual(lines.slice(1), SOURCE.slice(1));
    return stepOf(lines[0]);
  };
  const backedUp = () => stepIn(databasesIn(join(home, 'backups')).at(-1));
  const packed = () =>
    stepIn(fileOf('project.db', unzipped(readFileSync(join(home, 'out.intarsia')))['project.db']));
  return steps.slice(-3).filter((step) => !([exported, backedUp, packed][step % 3]() >= step));
}

const SOURCE = [...linesOf(0), ...linesOf(0)];
const CHECKS = { typing, confirming, importing, migrating, exporting };

describe(`${5 * KILLS_EACH} kills lose nothing`, { concurrency: availableParallelism() }, () => {
  for (const [seed, [activity, check]] of Object.entries(CHECKS).entries()) {
    test(`during ${activity}`, async (t) => {
      const home = (process.env.INTARSIA_HOME = scratchFolder());
      const source = fileOf('job.txt', SOURCE.join('\n'));
      const id = createProject([source], { skippedChecks: ['number'] });
      const job = { id, home, path: projectPath(id), steps: [], seen: new Set() };
      const lost = new Set();
      for (const percent of fc.sample(fc.nat(150), { seed, numRuns: KILLS_EACH, unbiased: true })) {
        const first = job.steps.length + 1;
        job.steps.push(...range(first, await killDuring(activity, job, first, percent / 100)));
        for (const step of check(job)) lost.add(step);
      }
      t.diagnostic(`${job.steps.length} steps acknowledged, ${lost.size} lost`);
      assert.deepEqual([...lost], []);

      process.env.INTARSIA_HOME = home;
      clearUpProjects();
      const names = readdirSync(home, { recursive: true });
      assert.deepEqual(
        names.filter((name) => name.includes('draft')),
        [],
      );
    });
  }
});
