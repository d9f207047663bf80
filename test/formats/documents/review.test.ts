import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readReview, writeReview } from '../../../src-main/formats/documents/review/review.ts';
import { isZip } from '../../../src-main/formats/zip-file.ts';
import { unzipped, zipOf } from '../../support/blocking.ts';
import { docx, partOf } from '../../support/docx.ts';
import { seg, show } from '../../support/notation.ts';
import { contentOf, segmentsOf, sourcesOf, translated } from './round-trip.ts';
import { file } from './samples.ts';

const TARGETS = ['Die <1>rote</1> Armatur.', 'A & B < C\t⟨1⟩\n zwei ', 'Drei.', null];
const segments = segmentsOf(file('a.docx', docx(['The <b>red</b> valve. Two. Three. Four.']))).map(
  (segment, at) => ({
    ...segment,
    target: TARGETS[at] && seg(TARGETS[at]),
  }),
);
const project = (own = segments) => [
  { name: 'other.txt', segments: segmentsOf(file('b.txt', 'Other.')) },
  { name: 'a.docx', segments: own },
];
const sent = async (kind) =>
  file(`review.${kind}`, await writeReview(kind, project(), { from: 'en', to: 'de' }));

function edited({ name, bytes }, change) {
  if (!isZip(bytes)) return file(name, change(bytes.toString()));
  return file(name, zipOf({ ...unzipped(bytes), 'word/document.xml': change(partOf(bytes)) }));
}

for (const kind of ['xliff', 'docx']) {
  test(`${kind}: a file that comes back untouched changes nothing, even after later work`, async () => {
    const later = segments.with(2, { ...segments[2], target: seg('Neu.') });
    assert.deepEqual(await readReview(await sent(kind), project(later)), {
      changes: [],
      comments: [],
      skipped: [],
      unchanged: 5,
    });
  });

  test(`${kind}: an edit is reported with its tags`, async () => {
    const { changes } = await readReview(
      edited(await sent(kind), (xml) => xml.replace('rote', 'blaue')),
      project(),
    );
    assert.deepEqual(
      changes.map(({ document, id, before, after, conflict }) => [
        document,
        id,
        show(before),
        show(after),
        conflict,
      ]),
      [[1, segments[0].id, 'Die <1>rote</1> Armatur.', 'Die <1>blaue</1> Armatur.', false]],
    );
  });

  test(`${kind}: an edit of a segment that has changed since is a conflict, or is skipped`, async () => {
    const returned = edited(await sent(kind), (xml) => xml.replace('Drei.', 'Dritte.'));
    const review = (change) =>
      readReview(returned, project(segments.with(2, { ...segments[2], ...change })));
    assert.equal((await review({ target: seg('Neu.') })).changes[0].conflict, true);
    assert.deepEqual((await review({ locked: true })).skipped, [
      { source: 'Three.', target: 'Dritte.', reason: 'The segment is locked.' },
    ]);
    assert.match(
      (await review({ source: seg('Three. Four.') })).skipped[0].reason,
      /split, joined or removed/,
    );
  });

  test(`${kind}: a review of another project is refused`, async () => {
    const other = segmentsOf(file('z.docx', docx(['The <b>red</b> valve. Five. Six. Seven.'])));
    await assert.rejects(
      readReview(await sent(kind), [{ name: 'z.docx', segments: other }]),
      /another project/,
    );
  });

  test(`${kind}: it is taken after the documents and the review file were renamed`, async () => {
    const { bytes } = edited(await sent(kind), (xml) => xml.replace('rote', 'blaue'));
    const renamed = project()
      .reverse()
      .map((document) => ({ ...document, name: 'final.docx' }));
    const { changes, skipped, unchanged } = await readReview(file('back', bytes), renamed);
    assert.deepEqual(
      [changes.map(({ document, after }) => [document, show(after)]), skipped, unchanged],
      [[[0, 'Die <1>blaue</1> Armatur.']], [], 4],
    );
  });

  test(`${kind}: comments go out, and do not come back as new ones`, async () => {
    const comments = ['Red & round?\n\nAsk.', 'Second'];
    const commented = project(segments.with(0, { ...segments[0], comments }));
    const review = file('r', await writeReview(kind, commented, { from: 'en', to: 'de' }));
    assert.match(contentOf(review), /Red &amp; round\?[^]*Ask\.[^]*Second/);
    for (const now of [commented, project()])
      assert.deepEqual((await readReview(review, now)).comments, []);
  });
}

test('tracked changes and comments in Word are read', async () => {
  const tracked =
    '</w:t></w:r><w:del><w:r><w:delText>Drei</w:delText></w:r></w:del><w:ins><w:r><w:t>Dritte</w:t></w:r></w:ins><w:r><w:commentReference w:id="0"/><w:t>.';
  const table = /<w:body>(.*)<\/w:body>/s
    .exec(partOf((await sent('docx')).bytes))[1]
    .replace('Drei.', tracked);
  const comments = '<w:comment w:id="0"><w:p><w:r><w:t>Ordinal!</w:t></w:r></w:p></w:comment>';
  const review = await readReview(file('r.docx', docx([table], { comments })), project());
  assert.deepEqual(
    [review.changes.map(({ after }) => after.text), review.comments.map(({ text }) => text)],
    [['Dritte.'], ['Ordinal!']],
  );
});

test('an answer that is typed into a comment in Word comes back', async () => {
  const commented = project(segments.with(0, { ...segments[0], comments: ['Red?'] }));
  const bytes = await writeReview('docx', commented, { from: 'en', to: 'de' });
  const answered = Buffer.from(partOf(bytes, 'word/comments.xml').replace('Red?', 'Red? Yes.'));
  const returned = zipOf({ ...unzipped(bytes), 'word/comments.xml': answered });
  assert.deepEqual((await readReview(file('r.docx', returned), commented)).comments, [
    { document: 1, id: segments[0].id, text: 'Red? Yes.' },
  ]);
});

test('the XLIFF can be revised in a translation tool', async () => {
  assert.equal(sourcesOf(await sent('xliff'))[1], 'The <1>red</1> valve.');
  const { changes } = await readReview(
    translated(await sent('xliff'), [undefined, '<1>Rot</1> ist sie.']),
    project(),
  );
  assert.deepEqual(
    changes.map(({ after }) => show(after)),
    ['<1>Rot</1> ist sie.'],
  );
});

test('an ordinary document is not taken for a review', async () => {
  await assert.rejects(
    readReview(file('a.docx', docx(['Text'])), project()),
    /not a file that was exported for review/,
  );
});
