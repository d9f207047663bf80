import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { openAligner } from '../../../src-main/engine/aligner/aligner.ts';
import {
  applyTermChanges,
  findTermChanges,
} from '../../../src-main/workbench/assist/term-changes.ts';
import { mark, sdlxliff } from '../../formats/documents/samples.ts';
import { ensureAligner } from '../../support/model.ts';
import { createProject, documentOf, openJob, withValveTerm } from '../../support/projects.ts';

await ensureAligner();
const aligner = openAligner();
after(() => aligner.close());

test('a file’s draft that is no translation is listed, though nothing in it changes', async () => {
  const source = 'Start the large pump in the cellar.';
  const refusal = 'Es tut mir leid, aber dabei kann ich Ihnen leider kaum helfen.';
  const units = [
    ['Starten Sie die große Pumpe im Keller.', 'Draft'],
    [refusal, 'Draft'],
    [refusal, 'Translated'],
  ].map(
    ([target, state], at) =>
      `<trans-unit id="u${at}"><source>${source}</source><seg-source>${mark(at + 1, source)}</seg-source>` +
      `<target>${mark(at + 1, target)}</target>` +
      `<sdl:seg-defs><sdl:seg id="${at + 1}" conf="${state}"/></sdl:seg-defs></trans-unit>`,
  );
  const file = documentOf(sdlxliff(units.join('')), 'job.sdlxliff');
  const job = openJob(createProject([file], withValveTerm()));
  const changes = await findTermChanges(job.project, { aligner });
  assert.deepEqual(
    changes.map(({ number, after, ticked }) => [number, after.text, ticked]),
    [[2, refusal, false]],
  );
  assert.match(changes[0].warnings[0].message, /no translation/);

  const before = job.segment(2);
  applyTermChanges(job.project, changes);
  assert.deepEqual(job.segment(2), before);
});
