import assert from 'node:assert/strict';
import { test } from 'node:test';
import { zipOf } from '../../support/blocking.ts';
import { read, tbxOf } from '../../support/termbases.ts';

const v2 = (body) =>
  `<?xml version="1.0"?>\n<!DOCTYPE martif SYSTEM "TBXcoreStructV02.dtd">\n` +
  `<martif type="TBX-Default"><text><body>\n${body}\n</body></text></martif>`;
const iateTerm = (text, more = '') =>
  v2(
    `<termEntry id="IATE-1">${more}<langSet xml:lang="en"><tig><term>${text}</term></tig></langSet></termEntry>`,
  );
const VALVE = tbxOf({ c1: 'en:valve, de:Armatur für Öl' });

test('a concept keeps its five terms and their statuses', async () => {
  const tig = (text, status) =>
    `<tig><term>${text}</term><termNote type="administrativeStatus">${status}Term-admn-sts</termNote></tig>`;
  const { outlines, format } = await read(
    'a.tbx',
    v2(`<termEntry id="1">
      <langSet xml:lang="EN">${tig('valve', 'preferred')}${tig('fitting', 'admitted')}</langSet>
      <langSet lang="de">${tig('Ventil', 'deprecated')}${tig('Armatur', 'preferred')}${tig('Hahn', 'admitted')}</langSet>
    </termEntry>`),
  );
  assert.equal(format, 'TBX v2');
  assert.deepEqual(outlines, ['en:+valve, en:fitting, de:-Ventil, de:+Armatur, de:Hahn']);
});

test('every way of writing a status is understood, and workflow is not a status', async () => {
  for (const [xml, status] of [
    ['<min:administrativeStatus>supersededTerm-admn-sts</min:administrativeStatus>', 'deprecated'],
    ['<termNote type="normativeAuthorization">preferredTerm</termNote>', 'preferred'],
    ['<termStatus>notRecommended</termStatus>', 'deprecated'],
    ['<termNote type="xBool_Forbidden">True</termNote>', 'forbidden'],
    [
      '<termNote type="forbidden">false</termNote><termNote type="preferred">true</termNote>',
      'preferred',
    ],
    ['<termNote type="processStatus">rejected</termNote>', 'admitted'],
  ]) {
    const body = `<termEntry><langSet xml:lang="en"><ntig><termGrp><term>a</term>${xml}</termGrp></ntig></langSet></termEntry>`;
    assert.equal((await read('a.tbx', v2(body))).concepts[0].terms[0].status, status, xml);
  }
});

test("IATE's bad characters, markup and spaces are cleaned and reported", async () => {
  for (const [raw, clean, kind] of [
    ['do&#1;&#x1;se', 'dose', 'bad-character'],
    ['do\u0001se', 'dose', 'bad-character'],
    ['CO&lt;SUB&gt;2&lt;/SUB&gt; level', 'CO2 level', 'markup'],
    [' safety\u00a0val\u00adve ', 'safety valve', 'white-space'],
    ['pH &lt; 7 (acid/sour)', 'pH < 7 (acid/sour)', undefined],
  ]) {
    const { concepts, notices } = await read('a.tbx', iateTerm(raw));
    assert.equal(concepts[0].terms[0].text, clean);
    assert.equal(Object.keys(notices)[0], kind);
  }
});

test("IATE's two scales of reliability and two kinds of domain give the same grades", async () => {
  const grades = async (codes) => {
    const tigs = codes.map(
      (x) => `<tig><term>t${x}</term><descrip type="reliabilityCode">${x}</descrip></tig>`,
    );
    const { concepts } = await read(
      'a.tbx',
      v2(`<termEntry><langSet xml:lang="en">${tigs.join('')}</langSet></termEntry>`),
    );
    return concepts[0].terms.map((term) => term.reliability);
  };
  assert.deepEqual(await grades([1, 2, 3, 4]), [1, 2, 3, 4]);
  assert.deepEqual(await grades([1, 6, 9, 10]), [1, 2, 3, 4]);
  const domains = async (value) =>
    (await read('a.tbx', iateTerm('a', `<descrip type="subjectField">${value}</descrip>`)))
      .concepts[0].domains;
  assert.deepEqual(await domains('1211, 421, 00'), ['Law (1211)', 'Politics (0421)']);
  assert.deepEqual(await domains('iron, steel;FINANCE'), ['iron, steel', 'FINANCE']);
});

test('MultiTerm XML in UTF-16 is read, with fields that its user named', async () => {
  const xml = `\ufeff<?xml version="1.0" encoding="UTF-16"?><mtf><conceptGrp><concept>7</concept>
    <descripGrp><descrip type="Subject">Pumps</descrip></descripGrp>
    <languageGrp><language type="German" lang="DE-CH"/><termGrp><term>Ölpumpe</term>
      <descripGrp><descrip type="Definition">Fördert <xref Tlink="x">Öl</xref>.</descrip>
        <descripGrp><descrip type="Source">DIN</descrip></descripGrp></descripGrp>
      <descripGrp><descrip type="Grammatical Gender">feminine</descrip></descripGrp>
    </termGrp></languageGrp></conceptGrp></mtf>`;
  const extra = [
    { name: 'Definition', value: 'Fördert Öl.' },
    { name: 'Definition/Source', value: 'DIN' },
  ];
  assert.deepEqual((await read('a.xml', Buffer.from(xml, 'utf16le'))).concepts, [
    {
      id: '7',
      domains: ['Pumps'],
      definition: 'Fördert Öl.',
      terms: [
        { language: 'de-CH', text: 'Ölpumpe', status: 'admitted', gender: 'feminine', extra },
      ],
    },
  ]);
});

test('empty terms and unknown languages are skipped and counted', async () => {
  const { outlines, notices } = await read(
    'a.tbx',
    tbxOf({ 1: 'en:a, mul:H2O, de:, qq:b', 2: 'en:' }),
  );
  assert.deepEqual(outlines, ['en:a, mul:H2O']);
  assert.deepEqual(notices, { 'empty-term': 2, 'unknown-language': 1, 'empty-concept': 1 });
});

test('a zip is read, whatever lies beside the termbase', async () => {
  const zip = zipOf({ 'readme.txt': 'Hello', '__MACOSX/._a.tbx': 'x', 'export/a.tbx': VALVE });
  assert.deepEqual((await read('a.zip', zip)).outlines, ['en:valve, de:Armatur für Öl']);
});

test('a file larger than the first read keeps the characters that straddle its chunks', async () => {
  const text = 'ä€😀'.repeat(200);
  const entries = Object.fromEntries(Array.from({ length: 2600 }, (_, i) => [i, `de:${text}`]));
  const { outlines } = await read('a.tbx', tbxOf(entries));
  assert.equal(outlines.length, 2600);
  assert.deepEqual([...new Set(outlines)], [`de:${text}`]);
});

test('an entity of a DTD is never expanded', async () => {
  const xml = tbxOf({ 1: 'en:a &x;' }).replace(
    '<tbx>',
    '<!DOCTYPE tbx [<!ENTITY x "secret">]><tbx>',
  );
  assert.deepEqual((await read('a.tbx', xml)).outlines, ['en:a &x;']);
});

test('bad input names the file, the place and the cause', async () => {
  const zip = zipOf({ 'a.tbx': VALVE });
  for (const [name, content, message] of [
    [
      'cut.tbx',
      VALVE.slice(0, VALVE.indexOf('Armatur')),
      /cut\.tbx, line 3: the file is cut off inside <term>/,
    ],
    ['a.tbx', VALVE.replace('</term>', '</trem>'), /a\.tbx, line 3: the XML is not well-formed/],
    ['a.tbx', '<?xml version="1.0"?><tmx/>', /a\.tbx, line 1: this is neither TBX nor MultiTerm/],
    ['a.tbx', `<tbx>${'<a>'.repeat(200)}`, /nested more than 100 deep/],
    ['a.tbx', '', /a\.tbx: the file is empty/],
    ['a.zip', zip.subarray(0, 60), /a\.zip: the zip archive is damaged/],
    ['a.zip', zipOf({ 'a.tbx': VALVE, 'b.tbx': VALVE }), /several termbases \(a\.tbx, b\.tbx\)/],
  ]) {
    await assert.rejects(read(name, content), { name: 'InputError', message });
  }
});
