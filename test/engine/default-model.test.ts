import assert from 'node:assert/strict';
import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as catalogue from '../../src-main/engine/files/catalogue.ts';
import { folderOf } from '../../src-main/engine/files/manifest.ts';
import { writeWork } from '../../src-main/store/projects/segments.ts';
import { plainSegment } from '../../src-main/text/segment.ts';
import { suggested } from '../../src-main/workbench/projects/editing.ts';
import { keepModel } from '../../src-main/workbench/projects/model.ts';
import { emptyModelsFolder } from '../support/models.ts';
import { jobOf } from '../support/projects.ts';

const [fast, best] = ['en-de-fast', 'en-de-best'].map((name) => catalogue.modelNamed(name));
const defaultModel = (kept) => catalogue.modelsFor({ from: 'en', to: 'de-CH' }, { kept })[0].name;

/** Empty files of the right sizes count as installed. */
function install(model) {
  mkdirSync(folderOf(model), { recursive: true });
  for (const { name, bytes } of model.base.files) {
    writeFileSync(join(folderOf(model), name), '');
    truncateSync(join(folderOf(model), name), bytes);
  }
}

test('the better model is the default once it is installed, but not in a project that has begun', () => {
  emptyModelsFolder();
  delete process.env.INTARSIA_MODEL;
  const [early, older, late] = [1, 2, 3].map(() => jobOf(['Open the lid.']));
  keepModel(early.project);
  assert.deepEqual([defaultModel(), early.project.settings.model], [fast.name, null]);
  install(fast);
  keepModel(early.project);
  const draft = suggested(older.segment(1), plainSegment('Öffnen.'), 'machine');
  older.project.write(() => writeWork(older.project.db, older.idOf(1), draft));

  install(best);
  const kept = [early, older, late].map(({ project }) => (keepModel(project), project.settings));
  assert.deepEqual(
    kept.map(({ model }) => defaultModel(model)),
    [fast.name, fast.name, best.name],
  );
  assert.equal(defaultModel(), best.name);
  catalogue.preferModel(fast);
  assert.deepEqual([defaultModel(), defaultModel(best.name)], [fast.name, best.name]);
  process.env.INTARSIA_MODEL = best.name;
  assert.equal(defaultModel(), best.name);
});

test('it is recommended on a computer with 8 GB, of which the system keeps some', () => {
  const recommended = (model, gigabytes) => catalogue.isRecommended(model, gigabytes * 2 ** 30);
  assert.deepEqual(
    [recommended(best, 7.6), recommended(best, 5.8), recommended(fast, 16)],
    [true, false, false],
  );
});
