import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  exportForReview,
  readReturnedReview,
} from '../../src-main/workbench/projects/reviewing.ts';
import { jobOf } from '../support/projects.ts';
import { fileOf } from '../support/scratch.ts';

for (const kind of ['docx', 'xliff']) {
  test(`${kind}: a review is taken after the project and its file were renamed`, async () => {
    const { project, translate } = jobOf(['Stop the pump.', 'Wait.']);
    translate(1, 'Die Pumpe anhalten.');
    const path = fileOf(`review.${kind}`, '');
    await exportForReview(project.db, project.settings.pair, kind, path);
    project.changeSettings({ name: 'Another name' });
    project.db.exec(`UPDATE project_files SET name = 'final.docx'`);
    const { unchanged, skipped } = await readReturnedReview(project.db, path);
    assert.deepEqual([unchanged, skipped], [2, []]);
  });
}
