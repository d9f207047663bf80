import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { DEFAULT_SETTINGS } from '../../../src-main/store/projects/settings.ts';
import { readSentences } from '../../../src-main/workbench/alignment/files.ts';
import { openDocument } from '../../../src-main/workbench/documents.ts';
import { exportFile } from '../../../src-main/workbench/projects/exporting.ts';
import { runProjectJob } from '../../../src-main/workbench/projects/jobs.ts';
import { readSegments } from '../../../src-main/workbench/reports/bilingual.ts';
import { openJob } from '../../support/projects.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { JUNCTIONS } from '../../support/windows.ts';

const settings = { ...DEFAULT_SETTINGS, name: 'Job', pair: { from: 'en', to: 'de' } };
const NAMESPACES =
  'xmlns:its="http://www.w3.org/2005/11/its" xmlns:x="http://www.w3.org/1999/xlink"';
const rules = (content, link) =>
  `<its:rules ${NAMESPACES}${link ? ` x:href="${link}"` : ''}>${content}</its:rules>`;
const rule = (selector, value) =>
  `<its:translateRule selector="${selector}" translate="${value}"/>`;
const manual = (link, own = '') =>
  `<d>\n${rules(own, link)}<p>Pump</p><q>Valve</q><r id="a">Hose</r></d>`;
const ONLY_PUMP = rules(rule('//q|//r', 'no'));

/** The path of `job/a.xml`, in a new folder with these files. */
function documentAmong(text, files = {}) {
  const folder = join(scratchFolder(), 'job');
  for (const [name, content] of Object.entries({ 'a.xml': text, ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return join(folder, 'a.xml');
}

const textsOf = ({ segments }) => segments.map(({ source }) => source.text);
const sourcesAt = async (path) => textsOf((await openDocument(path, { from: 'en' })).document);

test('linked rules come before those of their list, and may link on from their own folder', async () => {
  const path = documentAmong(manual('my%20rules\\first.xml', rule('//p', 'yes')), {
    'my rules/first.xml': rules(rule('//q', 'yes'), '../base.xml'),
    'base.xml': `<schema>${rules(`<its:param name="id">a</its:param>${rule('//p|//q|//r[@id=$id]', 'no')}`)}</schema>`,
  });
  assert.deepEqual(await sourcesAt(path), ['Pump', 'Valve']);
});

test('a project keeps the rules, and exports when their file is gone', async () => {
  const within = '<its:withinTextRule selector="//kw" withinText="yes"/>';
  const text = (words) =>
    `<d>${rules('', 'r.xml')}<p><kw>${words[0]}</kw> <kw>${words[1]}</kw></p></d>`;
  const path = documentAmong(text(['Red', 'pump']), { 'r.xml': rules(within) });
  const id = await runProjectJob('create', { settings, paths: [path] });
  rmSync(dirname(path), { recursive: true });
  const job = openJob(id);
  job.translate(1, '<1>Rote</1> <2>Pumpe</2>');
  const out = join(scratchFolder(), 'a.xml');
  await exportFile(job.project.db, settings, 1, out);
  assert.equal(readFileSync(out, 'utf8'), text(['Rote', 'Pumpe']));
  const keys = await runProjectJob('readKeys', { id, fileId: 1 });
  assert.deepEqual(
    keys.map(({ key }) => key),
    ['p'],
  );
});

test('counting and aligning follow the link too', async () => {
  const path = documentAmong(manual('r.xml'), { 'r.xml': ONLY_PUMP });
  assert.deepEqual(textsOf(await readSegments(path, {})), ['Pump']);
  assert.equal((await readSentences(path, ['en', 'de'], 0)).length, 1);
});

test('no link leads out of the folder of the document', async () => {
  const outside = join(scratchFolder(), 'r.xml');
  writeFileSync(outside, ONLY_PUMP);
  const climbing = ['../r.xml', 'b/../../r.xml', '%2e%2e/r.xml', '..\\r.xml'];
  for (const link of [...climbing, outside, `file://${outside}`, 'urn:rules']) {
    const path = documentAmong(manual(link), { '../r.xml': ONLY_PUMP });
    await assert.rejects(sourcesAt(path), /a\.xml, line 2: .*only a relative path within/, link);
  }
});

test('nor does one through a link of the file system', JUNCTIONS, async () => {
  const outside = scratchFolder();
  writeFileSync(join(outside, 'r.xml'), ONLY_PUMP);
  const path = documentAmong(manual('b/r.xml'));
  symlinkSync(outside, join(dirname(path), 'b'), 'junction');
  await assert.rejects(sourcesAt(path), /line 2: .*no file within the document's folder/);
});

for (const [files, message] of [
  [{}, /a\.xml, line 2: it links to ITS rules in "r\.xml", .*there is no such file/],
  [{ 'r.xml/inner': '' }, /line 2: .*no file within/],
  [{ 'r.xml': '<notes/>' }, /line 2: .*that file has none/],
  [{ 'r.xml': '<a>\n\n</b>' }, /a\.xml, r\.xml, line 3: the XML is not well-formed/],
  [{ 'r.xml': rules(`\n${rule('//p[1]', 'no')}`) }, /a\.xml, r\.xml, line 2: the ITS selector/],
  [{ 'r.xml': rules('', './r.xml') }, /r\.xml, line 1: .*in a circle/],
  [{ 'r.xml': `<a>${rules('', 's.xml').repeat(20)}</a>`, 's.xml': ONLY_PUMP }, /limit of 20 links/],
  [{ 'r.xml': ONLY_PUMP + ' '.repeat(2 ** 20) }, /line 2: .*limit of 1 MB/],
]) {
  test(`linked rules are refused: ${message.source}`, () =>
    assert.rejects(sourcesAt(documentAmong(manual('r.xml'), files)), message));
}
