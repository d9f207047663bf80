import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { openEngine } from '../../../src-main/engine/engine.ts';
import { writeWork } from '../../../src-main/store/projects/segments.ts';
import { edited, suggested } from '../../../src-main/workbench/projects/editing.ts';
import { refillSegment } from '../../../src-main/workbench/projects/rewriting.ts';
import { ensureModel } from '../../support/model.ts';
import { seg } from '../../support/notation.ts';
import { jobOf } from '../../support/projects.ts';

const engine = await openEngine(await ensureModel(), { device: 'cpu', threads: 1 });
after(() => engine.close());

/** Refills a segment that has a draft or typed text, with these words of it selected. */
async function refilled(source, { draft = '', typed = '', selected = '' }) {
  const job = jobOf([source]);
  const segment = job.segment(1);
  const work = draft ? suggested(segment, seg(draft), 'machine') : edited(segment, seg(typed));
  writeWork(job.project.db, job.idOf(1), work);
  const start = (draft || typed).indexOf(selected);
  const selection = { start, end: start + selected.length };
  await refillSegment(
    { project: job.project, translate: engine.translate },
    job.idOf(1),
    selection,
  );
  return job.segment(1).target.text;
}

for (const selected of ['', 'Stellen Sie', '12,5', 'auf 12,5', 'Druck auf 12,5', 'ein.']) {
  test(`a refill around "${selected}" has the number in its notation, and the unit`, async () => {
    const draft = 'Stellen Sie den Druck auf 12,5 bar ein.';
    assert.match(await refilled('Set the pressure to 12.5 bar.', { draft, selected }), /12,5 bar/i);
  });
}

test('a refill goes on from a word that was only begun', async () => {
  assert.match(await refilled('Close the valve.', { typed: 'Schliess' }), /^Schliess.* \S{4}/);
});

test('a unit is not taken for present because a kept word ends like it', async () => {
  const source = seg('The pressure is adjustable up to 6 bar.');
  const { target, warnings } = await engine.translate({
    source,
    terms: [],
    keep: ['bis 6', 'einstellbar'],
  });
  assert.ok(
    / bar\b/.test(target.text) || warnings.some(({ kind }) => kind === 'fact'),
    target.text,
  );
});

test('a kept number keeps its unit', async () => {
  const draft = 'Verwenden Sie 6 bar.';
  assert.equal(await refilled('Use 6 bar.', { draft, selected: 'Verwenden Sie 6' }), draft);
});
