import assert from 'node:assert/strict';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { exportDocument, openDocument } from '../../src-main/workbench/documents.ts';
import { inCapitals } from '../formats/documents/round-trip.ts';
import { sdlppx, shared, xlsx } from '../formats/documents/samples.ts';
import { docx, paragraphsOf, partOf, relationships } from '../support/docx.ts';
import { seg } from '../support/notation.ts';
import { scratchFolder } from '../support/scratch.ts';
import { JUNCTIONS } from '../support/windows.ts';

async function opened(name = 'in.docx', bytes = docx(['Close the <b>red</b> valve.'])) {
  const folder = scratchFolder();
  const sourcePath = join(folder, name);
  writeFileSync(sourcePath, bytes);
  const { file, document } = await openDocument(sourcePath, { from: 'en' });
  return { folder, file, segments: document.segments, options: { to: 'de', sourcePath } };
}

test('a document is opened and exported, leaving no other file behind', async () => {
  const { folder, file, segments, options } = await opened();
  await exportDocument(file, inCapitals(segments), join(folder, 'out.docx'), options);
  assert.deepEqual(paragraphsOf(readFileSync(join(folder, 'out.docx'))), [
    'CLOSE THE <b>RED</b> VALVE.',
  ]);
  assert.deepEqual(readdirSync(folder).sort(), ['in.docx', 'out.docx']);
});

test('the source is never written over, under any of its names', async () => {
  const { folder, file, segments, options } = await opened();
  if (!JUNCTIONS.skip) symlinkSync(folder, join(folder, 'link'), 'junction');
  const other = JUNCTIONS.skip ? 'IN.DOCX' : join('link', 'in.docx');
  for (const path of [options.sourcePath, join(folder, other)]) {
    await assert.rejects(
      exportDocument(file, inCapitals(segments), path, options),
      /this is the source document/,
    );
  }
  assert.deepEqual(readFileSync(options.sourcePath), file.bytes);
});

test('a failed export leaves the earlier one', async () => {
  const { folder, file, segments, options } = await opened();
  writeFileSync(join(folder, 'out.docx'), 'earlier');
  const foreign = [{ ...segments[0], source: seg('Other'), target: seg('Anders') }];
  await assert.rejects(
    exportDocument(file, foreign, join(folder, 'out.docx'), options),
    /not at its place/,
  );
  assert.equal(readFileSync(join(folder, 'out.docx'), 'utf8'), 'earlier');
});

test('a package that is saved as .sdlrpx is a return package, even if nothing changed', async () => {
  const { folder, file, segments, options } = await opened('in.sdlppx', sdlppx(['de-DE']));
  await exportDocument(file, segments, join(folder, 'out.sdlrpx'), options);
  assert.match(partOf(readFileSync(join(folder, 'out.sdlrpx')), 'Job.sdlproj'), /ReturnPackage/);
});

test('a file that could not go back is refused when it is opened', async () => {
  const sheet = `<sheetData><row r="1">${shared('A1', 0)}${shared('B1', 0)}</row></sheetData>`;
  const twinColumns = xlsx(['<t>Name</t>'], sheet, {
    'xl/_rels/sheet.xml.rels': relationships([['table', 'table.xml']]),
    'xl/table.xml':
      '<table ref="A1:B2"><tableColumn name="Name"/><tableColumn name="Name"/></table>',
  });
  await assert.rejects(opened('in.xlsx', twinColumns), /could not be exported after translation/);
});
