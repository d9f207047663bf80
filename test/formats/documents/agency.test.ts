import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  exportExtension,
  readDocument,
  writeDocument,
} from '../../../src-main/formats/documents/index.ts';
import { unzipped } from '../../support/blocking.ts';
import { show } from '../../support/notation.ts';
import { contentOf, countOf, segmentsOf, sourcesOf, translated } from './round-trip.ts';
import { file, mark, mqxliff, mxliff, sdlppx, sdlxliff, xliff, xliff2 } from './samples.ts';

const after = (document, targets, options) => contentOf(translated(document, targets, options));
const trados = (units, options) => file('a.sdlxliff', sdlxliff(units, options));
const tradosUnit = (source, target, definitions) =>
  `<trans-unit id="u"><source/><seg-source>${source}</seg-source>${target === undefined ? '' : `<target>${target}</target>`}` +
  `<sdl:seg-defs>${definitions}</sdl:seg-defs></trans-unit>`;
const summary = ({ target, state, locked, match }) => [
  target && show(target),
  state,
  locked,
  match,
];

test('equal sentences with other tag ids are a repetition, and each goes back with its own id', () => {
  const units = [3, 48].map(
    (id) => `<trans-unit id="u${id}"><source>Press <g id="${id}">OK</g>.</source></trans-unit>`,
  );
  const document = file('a.xlf', xliff(units.join('')));
  const [first, second] = segmentsOf(document);
  assert.deepEqual(first.source, second.source);
  assert.match(
    after(document, ['<1>OK</1> drücken.', '<1>OK</1> drücken.']),
    /<g id="3">OK<\/g> drücken.*<g id="48">OK<\/g> drücken/,
  );
});

test('a unit is one segment, however many sentences it has', () => {
  const source = '<x id="1"/>Stop the pump. Wait 5 minutes; then open valve 7.';
  assert.deepEqual(
    sourcesOf(file('a.xlf', xliff(`<trans-unit id="1"><source>${source}</source></trans-unit>`))),
    ['<1/>Stop the pump. Wait 5 minutes; then open valve 7.'],
  );
});

test('SDLXLIFF: a unit without a target gets one that repeats its structure, escaped', () => {
  const document = trados(
    tradosUnit(
      `<g id="1">${mark(1, 'One.')} ${mark(2, 'Two.')}</g>`,
      undefined,
      '<sdl:seg id="1"/>',
    ),
  );
  const result = translated(document, [undefined, 'A & B < C']);
  assert.ok(
    contentOf(result).includes(
      `</seg-source><target><g id="1">${mark(1, '')} ${mark(2, 'A &amp; B &lt; C')}</g></target>`,
    ),
  );
  assert.deepEqual(segmentsOf(result).map(summary), [
    [null, 'new', false, undefined],
    ['A & B < C', 'draft', false, undefined],
  ]);
  assert.deepEqual([...result.bytes.subarray(0, 3)], [0xef, 0xbb, 0xbf]);
});

const FOUR = trados(
  tradosUnit(
    ['Locked.', 'Exact.', 'Fuzzy.', 'Empty.'].map((text, at) => mark(at + 1, text)).join(' '),
    `${mark(1, 'Gesperrt.')} ${mark(2, 'Genau &#252;.')} ${mark(3, 'Unscharf.')} <mrk mtype="seg" mid="4" />`,
    '<sdl:seg id="1" locked="true" conf="ApprovedSignOff"/><sdl:seg id="2" conf="Translated" origin="tm" percent="100" text-match="SourceAndTarget"/>' +
      '<sdl:seg id="3" conf="Draft" origin="tm" origin-system="TM" percent="75"><sdl:value key="k">v</sdl:value></sdl:seg><sdl:seg id="4" />',
  ),
);

test('SDLXLIFF: editing one segment leaves the text and metadata of the others, byte for byte', () => {
  assert.deepEqual(segmentsOf(FOUR).map(summary), [
    ['Gesperrt.', 'reviewed', true, undefined],
    ['Genau ü.', 'confirmed', false, 100],
    ['Unscharf.', 'draft', false, 75],
    [null, 'new', false, undefined],
  ]);
  const expected = contentOf(FOUR)
    .replace('<mrk mtype="seg" mid="4" />', mark(4, 'Leer.'))
    .replace('<sdl:seg id="4" />', '<sdl:seg id="4" conf="Translated" origin="interactive" />');
  assert.equal(
    after(FOUR, ['Verboten.', undefined, undefined, 'Leer.'], { state: 'confirmed' }),
    expected,
  );
});

test('SDLXLIFF: a match keeps its score when confirmed, and loses it when retyped', () => {
  const third = (target) => after(FOUR, [undefined, undefined, target], { state: 'confirmed' });
  assert.equal(third('Unscharf.'), contentOf(FOUR).replace('conf="Draft"', 'conf="Translated"'));
  assert.match(third('Neu.'), /<sdl:seg id="3" conf="Translated" origin="interactive"><sdl:value/);
});

test('SDLXLIFF: a target keeps tags and comments of its own, and shows no deleted text', () => {
  const head =
    '<doc-info><cmt-defs><cmt-def id="c"><Comments><Comment>Check this</Comment></Comments></cmt-def></cmt-defs></doc-info>';
  const target =
    '<g id="Bold">Neu</g> <mrk mtype="x-sdl-deleted">alt</mrk><mrk mtype="x-sdl-comment" sdl:cid="c">hier</mrk>';
  const document = trados(
    tradosUnit(mark(1, 'New<x id="2"/> here'), mark(1, target), '<sdl:seg id="1"/>'),
    { head },
  );
  const [segment] = segmentsOf(document);
  assert.deepEqual([show(segment.target), segment.comments], ['<2>Neu</2> hier', ['Check this']]);
  assert.ok(
    after(document, ['Da<1/> <2>neu</2>']).includes(
      '<mrk mtype="x-sdl-comment" sdl:cid="c">Da<x id="2"/> <g id="Bold">neu</g></mrk>',
    ),
  );
});

test('SDLXLIFF: locked content in a new target gets its own copy of its unit', () => {
  const lock = '<trans-unit id="lockTU_a" translate="no"><source>Brand</source></trans-unit>';
  const result = translated(
    trados(lock + tradosUnit(mark(1, 'Buy <x id="locked1" xid="lockTU_a"/>.'), undefined, '')),
    ['Kauf <1/>.'],
  );
  const [, id] = /Kauf <x id="locked2" xid="(lockTU_[\da-f-]{36})"\/>/.exec(contentOf(result));
  assert.ok(contentOf(result).includes(lock.replace('lockTU_a', id)));
  assert.equal(show(segmentsOf(result)[0].target), 'Kauf <1/>.');
  assert.equal(countOf(after(result, ['Nimm <1/>.']), '<source>Brand'), 2);
});

test('a Trados package goes back as a return package, with one language translated', async () => {
  const document = file('a.sdlppx', sdlppx(['de-DE', 'fr-FR']));
  const { segments, from, to } = await readDocument(document, { from: 'en', to: 'fr' });
  assert.deepEqual(
    [segments.length, from, to, exportExtension('a.SDLPPX')],
    [2, 'en-GB', 'fr-FR', '.sdlrpx'],
  );
  const done = segments.map((segment) => ({ ...segment, target: segment.source }));
  const [before, zip] = [document.bytes, await writeDocument(document, done, { to: 'fr' })].map(
    (bytes) => unzipped(bytes),
  );
  assert.deepEqual(
    Object.keys(zip).filter((name) => !zip[name].equals(before[name])),
    ['Job.sdlproj', 'fr-FR/a.docx.sdlxliff'],
  );
  assert.match(zip['Job.sdlproj'].toString(), /Guid="1-2-3" PackageType="ReturnPackage"/);
});

test('a Trados package is read in one of its own languages, and written in no other', async () => {
  const document = file('a.sdlppx', sdlppx(['fr-CA', 'fr-FR', 'pl-PL']));
  for (const [wanted, read] of [
    ['de', 'fr-CA'],
    [undefined, 'fr-CA'],
    ['fr', 'fr-FR'],
    ['fr-CA', 'fr-CA'],
    ['pl', 'pl-PL'],
  ]) {
    const { to, targetLanguages, segments } = await readDocument(document, {
      from: 'en',
      to: wanted,
    });
    assert.deepEqual([to, targetLanguages], [read, ['fr-CA', 'fr-FR', 'pl-PL']]);
    assert.deepEqual(
      segments.map(({ id }) => id.split('/')[0]),
      [read, read],
    );
    const done = segments.map((segment) => ({ ...segment, target: segment.source }));
    const [before, zip] = [document.bytes, await writeDocument(document, done, { to })].map(
      (bytes) => unzipped(bytes),
    );
    assert.deepEqual(
      Object.keys(zip).filter((name) => !zip[name].equals(before[name])),
      ['Job.sdlproj', `${read}/a.docx.sdlxliff`],
    );
    await assert.rejects(
      writeDocument(document, done, { to: 'de' }),
      /the translation is in German/,
    );
  }
});

test('XLIFF 1.2: states, locks, notes and limits', () => {
  const document = file(
    'a.xlf',
    xliff(
      '<group translate="no"><trans-unit id="1"><source>Fixed</source></trans-unit></group>' +
        '<trans-unit id="1" approved="yes"><source>A</source><target>X</target></trans-unit>' +
        '<trans-unit id="3" maxwidth="9" size-unit="char"><source>B </source><target state="new">B </target><note>Short!</note></trans-unit>',
    ),
  );
  const segments = segmentsOf(document);
  assert.deepEqual(segments.map(summary), [
    [null, 'new', true, undefined],
    ['X', 'reviewed', false, undefined],
    [null, 'new', false, undefined],
  ]);
  assert.deepEqual(
    [segments.map(({ id }) => id), segments[2].maxLength, segments[2].comments],
    [['1', '1~2', '3'], 9, ['Short!']],
  );
  assert.match(
    after(document, [undefined, 'Y', 'Z'], { state: 'confirmed' }),
    /approved="no">.*"translated">Y<.*"translated">Z </,
  );
});

test('XLIFF 2: the target language is named, and control characters are written as code points', () => {
  const document = file(
    'a.xlf',
    xliff2(
      '<unit id="1"><segment state="final" subState="a:b"><source>A<cp hex="0007"/> <sc id="1"/>b<ec startRef="1"/> <mrk id="m" translate="no">Brand</mrk></source></segment></unit>',
    ),
  );
  assert.deepEqual(sourcesOf(document), ['A\u0007 <1>b</1> <2/>']);
  assert.match(
    after(document, ['<2/>\u0007<1>c</1>'], { state: 'confirmed' }),
    /trgLang="de".*<segment state="translated">.*<target><mrk id="m" translate="no">Brand<\/mrk><cp hex="0007"\/><sc id="1"\/>c<ec startRef="1"\/><\/target>/,
  );
});

test('MQXLIFF: status, locks, comments, and codes that cross', () => {
  const crossed = (rid, text) =>
    `<bpt id="1" ctype="bold">{}</bpt><bpt id="2" rid="${rid}">u</bpt>${text}<ept id="1">{}</ept><ept id="3" rid="${rid}">/u</ept>`;
  const document = file(
    'a.mqxliff',
    mqxliff(
      `<trans-unit id="1" mq:status="PreTranslated" mq:percent="85"><source>A ${crossed(1, 'b')}</source><target>${crossed(2, 'c')}</target>` +
        '<mq:comments><mq:comment deleted="true">Old</mq:comment><mq:comment deleted="false">New</mq:comment></mq:comments></trans-unit>' +
        '<trans-unit id="2" mq:locked="locked"><source>B</source></trans-unit>',
    ),
  );
  assert.deepEqual(segmentsOf(document).map(summary), [
    ['<1>c</1>', 'draft', false, 85],
    [null, 'new', true, undefined],
  ]);
  assert.deepEqual(segmentsOf(document)[0].comments, ['New']);
  assert.equal(
    after(document, ['X <1>y</1>', 'Z'], { state: 'confirmed' }),
    contentOf(document)
      .replace('PreTranslated" mq:percent="85', 'ManuallyConfirmed')
      .replace(crossed(2, 'c'), `X ${crossed(2, 'y')}`),
  );
});

test('MQXLIFF: codes that cross may come to stand side by side in a translation', () => {
  const [a, b, c, d] = ['bx id="1"', 'bx id="2"', 'ex id="1"', 'ex id="2"'].map((x) => `<${x}/>`);
  const unit = `<trans-unit id="1"><source>${a}Do ${b}not${c} stop${d}</source></trans-unit>`;
  const result = after(file('a.mqxliff', mqxliff(unit)), ['<1><2/>Weiter</1><3/>']);
  assert.ok(result.includes(`>${a}${b}Weiter${c}${d}</target>`));
});

test('MXLIFF: confirming is for the level of the workflow that the file is at', () => {
  const document = file(
    'a.mxliff',
    mxliff(
      '<trans-unit id="1" m:confirmed="1" m:score="0.95"><source>{b>A&lt;b}</source><target>B</target></trans-unit>' +
        '<trans-unit id="2" m:confirmed="2" m:locked="true"><source>C</source><target>D</target></trans-unit>',
    ),
  );
  assert.deepEqual(segmentsOf(document).map(summary), [
    ['B', 'draft', false, 95],
    ['D', 'confirmed', true, undefined],
  ]);
  assert.match(
    after(document, ['<1>E</1>'], { state: 'confirmed' }),
    /id="1" m:confirmed="2".*<target>\{b&gt;E&lt;b\}</,
  );
});

const catalogue = (messages) =>
  file(
    'a.po',
    `msgid ""\nmsgstr "Content-Type: text/plain; charset=CHARSET\\nLanguage: cs\\n"\n\n${messages}`,
  );

test("PO: a template's character set becomes the one that it is written in", () => {
  const header =
    'msgid ""\nmsgstr "Content-Type: text/plain; charset=CHARSET\\nLanguage: de\\n"\n\n';
  const bytes = Buffer.from(`${header}msgid "Open the caf\xe9"\nmsgstr ""\n`, 'latin1');
  const written = (target) => Buffer.from(translated({ name: 'a.po', bytes }, [target]).bytes);
  assert.match(
    written('Öffne das Café').toString('latin1'),
    /charset=WINDOWS-1252.*"Öffne das Café"/s,
  );
  assert.match(written('Öffne → Café').toString(), /charset=UTF-8.*café"\nmsgstr "Öffne → Café"/s);
});

test('PO: each plural form is a segment, and a context is a comment', () => {
  const document = catalogue(
    '#. Disk\nmsgctxt "list"\nmsgid "%d file"\nmsgid_plural "%d files"\nmsgstr[0] ""\nmsgstr[1]\n""\nmsgstr[2] ""\n\n#~ msgid "Old"\n',
  );
  assert.deepEqual(sourcesOf(document), ['<1/> file', '<1/> files', '<1/> files']);
  assert.deepEqual(segmentsOf(document)[0].comments, ['Context: list', 'Disk']);
  const text = after(document, ['<1/> soubor', '<1/> soubory', '<1/> souborů'], {
    state: 'confirmed',
  });
  assert.match(
    text,
    /charset=UTF-8[^]*Disk\nmsgctxt[^]*msgstr\[0\] "%d soubor"\nmsgstr\[1\]\n"%d soubory"\nmsgstr\[2\] "%d souborů"\n\n#~ msgid "Old"/,
  );
});

test('PO: a draft is fuzzy, a confirmed message is not, and final line breaks match', () => {
  const document = catalogue(
    '#, fuzzy, c-format\n#| msgid "Was"\nmsgid "A\\n"\nmsgstr "X\\n"\n\nmsgid ""\n"50% off "\n"now"\nmsgstr ""\n',
  );
  assert.deepEqual(sourcesOf(document), ['A\n', '50% off now']);
  assert.match(
    after(document, ['"Y"'], { state: 'confirmed' }),
    /\n\n#, c-format\nmsgid "A\\n"\nmsgstr "\\"Y\\"\\n"\n/,
  );
  assert.match(after(document, [undefined, 'Z\n']), /\n\n#, fuzzy\nmsgid ""\n[^]*msgstr "Z"\n$/);
});

test('SDLXLIFF: the control characters that Trados takes over from Word are read', () => {
  const source = mark(1, 'A non&#x1E;return valve&#xB;closes <![CDATA[&#x1E;]]>.');
  const document = trados(tradosUnit(source, undefined, ''));
  assert.deepEqual(sourcesOf(document), ['A non\u2011return valve\ncloses &#x1E;.']);
  assert.ok(after(document, ['Zu.']).includes(`${source}</seg-source><target>${mark(1, 'Zu.')}`));
});

test('SDLXLIFF: a file that Trados has not segmented yet gets a segment a paragraph', () => {
  const document = trados(
    '<trans-unit id="a"><source>One. Two.</source><seg-source>One. Two.</seg-source><target/></trans-unit>' +
      '<trans-unit id="b" translate="no"><source>Code</source></trans-unit>' +
      '<trans-unit id="c"><source><g id="1">Three</g></source></trans-unit>',
  );
  assert.deepEqual(sourcesOf(document), ['One. Two.', '<1>Three</1>']);
  assert.deepEqual(translated(document, []).bytes, document.bytes);
  assert.ok(
    after(document, [undefined, '<1>Drei</1>']).includes(
      `<seg-source>${mark(2, '<g id="1">Three</g>')}</seg-source><target>${mark(2, '<g id="1">Drei</g>')}</target>` +
        '<sdl:seg-defs><sdl:seg id="2" conf="Draft" origin="interactive"/></sdl:seg-defs>',
    ),
  );
});
