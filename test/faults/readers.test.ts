// The readers of memories, reviews and project files. Documents, termbases and models are fuzzed
// beside their other tests.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { damaged } from '../../bench/documents/damage.ts';
import { segmentShape } from '../../src-main/api/request.ts';
import { patchTmx } from '../../src-main/formats/memories/tmx-patch.ts';
import { readTmx } from '../../src-main/formats/memories/tmx-reader.ts';
import { writeTmx } from '../../src-main/formats/memories/tmx-writer.ts';
import { openDatabase } from '../../src-main/store/database.ts';
import { closing } from '../../src-main/store/files.ts';
import { importUnits } from '../../src-main/workbench/memories/files.ts';
import { unpackProject } from '../../src-main/workbench/projects/archive.ts';
import { listProjects } from '../../src-main/workbench/projects/library.ts';
import {
  exportForReview,
  readReturnedReview,
} from '../../src-main/workbench/projects/reviewing.ts';
import { unzipped, zipOf } from '../support/blocking.ts';
import { EN_DE, tmx, tu } from '../support/memory.ts';
import { fixture } from '../support/models.ts';
import { mutate, mutations, readOrRefuse, RUNS } from '../support/mutations.ts';
import { jobOf, noProgress } from '../support/projects.ts';
import { fileOf, scratchFolder } from '../support/scratch.ts';

/** Hands `use` the file again and again, damaged in its bytes or, still well-formed, in its XML. */
function fuzz(path, use) {
  const file = { name: path.replace(/.*\./, '.'), bytes: readFileSync(path) };
  const versions = fc.oneof(
    mutations.map((steps) => () => mutate(file.bytes, steps)),
    fc.nat().map((seed) => async () => (await damaged(file, seed)).bytes),
  );
  const property = fc.asyncProperty(versions, async (version) => {
    writeFileSync(path, await version());
    await use();
  });
  return fc.assert(property, { seed: 13, numRuns: 3 * RUNS });
}

test('a mangled TMX is refused, or else is imported, written and patched whole', async () => {
  const tagged = (text) =>
    `<bpt i="1" x="1">&lt;b&gt;</bpt>${text}<ept i="1">&lt;/b&gt;</ept><ph/>`;
  const units = [
    tu(tagged('Stop'), tagged('Halt'), ' changedate="20260101T120000Z" tuid="1"'),
    tu('Go <hi>on</hi>.', '<hi>Weiter</hi>.').replace('<tuv', '<prop type="prev">a</prop><tuv'),
  ];
  const [path, copy] = [fileOf('a.tmx', tmx(units.join(''))), fileOf('copy.tmx', '')];
  const textsIn = (file) =>
    [...readTmx(file)].flatMap((entry) => entry.texts ?? []).map(({ segment }) => segment.text);
  return fuzz(path, async () => {
    const entries = await readOrRefuse(path, () => [...readTmx(path)]);
    if (!entries) return;
    const usable = entries.filter((entry) => !('skipped' in entry));
    assert.equal(
      closing(openDatabase(':memory:'), (db) => importUnits(db, path)).units,
      usable.length,
    );
    writeFileSync(copy, [...writeTmx(usable)].join(''));
    assert.deepEqual(textsIn(copy), textsIn(path));
    const patches = entries.flatMap(({ texts = [] }, at) =>
      texts
        .slice(1, 2)
        .map(({ language, segment }) => [
          at + 1,
          { language, before: segment.text, after: segment },
        ]),
    );
    writeFileSync(copy, Buffer.concat([...patchTmx(path, new Map(patches))]));
    assert.deepEqual(textsIn(copy), textsIn(path));
  });
});

for (const [kind, name] of Object.entries({ xliff: 'review.xlf', docx: 'review.docx' })) {
  test(`a mangled ${name} is refused, or gives changes that can be taken over`, async () => {
    const { project, translate } = jobOf(['Stop the <b>pump</b>.', 'Wait.']);
    translate(1, 'Die <1>Pumpe</1> anhalten.');
    translate(2, 'Warten.');
    const path = fileOf(name, '');
    await exportForReview(project.db, EN_DE, kind, path);
    return fuzz(path, async () => {
      const review = await readOrRefuse(name, () => readReturnedReview(project.db, path));
      for (const { after } of review?.changes ?? []) segmentShape.parse(after);
    });
  });
}

test('a mangled project file is refused and changes nothing, or else is listed', async () => {
  const sound = readFileSync(fixture('project-0.1.intarsia'));
  const parts = unzipped(sound);
  const inDatabase = ([name, changes]) => {
    const bytes = changes.reduce((all, [at, byte]) => all.with(at % all.length, byte), parts[name]);
    return zipOf({ ...parts, [name]: bytes });
  };
  const bytes = fc.array(fc.noBias(fc.tuple(fc.nat(), fc.nat(255))), {
    minLength: 5,
    maxLength: 10,
  });
  const versions = fc.oneof(
    mutations.map((steps) => mutate(sound, steps)),
    fc.tuple(fc.constantFrom(...Object.keys(parts)), bytes).map(inDatabase),
  );
  const path = fileOf('job.intarsia', '');
  const property = fc.asyncProperty(versions, async (version) => {
    const home = (process.env.INTARSIA_HOME = scratchFolder());
    writeFileSync(path, version);
    const id = await readOrRefuse(path, () => unpackProject(path, noProgress));
    if (id)
      assert.deepEqual(
        listProjects().projects.map((each) => each.id),
        [id],
      );
    else assert.deepEqual(readdirSync(home), []);
  });
  return fc.assert(property, { seed: 13, numRuns: RUNS });
});
