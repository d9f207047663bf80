import assert from 'node:assert/strict';
import { test } from 'node:test';
import { docx, paragraphsOf, partOf, run } from '../../support/docx.ts';
import { countOf, exported, segmentsOf, sourcesOf, translated } from './round-trip.ts';
import { field, file } from './samples.ts';

const word = (blocks, parts) => file('a.docx', docx(blocks, parts));
const p = (...runs) => `<w:p>${runs.join('')}</w:p>`;
const textsAfter = (document, targets) => paragraphsOf(translated(document, targets).bytes);
const xmlAfter = (document, targets, options) =>
  partOf(translated(document, targets, options).bytes);

test('formatting of a whole sentence needs no tag, and wraps the whole translation', () => {
  const document = word(['<b>Close the valve.</b>', 'Close the <b>red</b> valve.']);
  assert.deepEqual(sourcesOf(document), ['Close the valve.', 'Close the <1>red</1> valve.']);
  assert.deepEqual(
    textsAfter(document, ['Armatur schließen.', 'Die <1>rote</1> Armatur schließen.']),
    ['<b>Armatur schließen.</b>', 'Die <b>rote</b> Armatur schließen.'],
  );
});

test('text typed before a pair that opened the paragraph is not formatted', () => {
  const document = word(['<b>Pumps</b> need oil.', '<b>Centrifugal feed pumps</b> run.']);
  assert.deepEqual(
    textsAfter(document, ['Die <1>Pumpen</1> brauchen Öl.', 'Die <1>Pumpen</1> laufen.']),
    ['Die <b>Pumpen</b> brauchen Öl.', 'Die <b>Pumpen</b> laufen.'],
  );
});

test('runs that look alike make no tags, even where they part a word', () => {
  const revised = ['Close the ', 'safety va', 'lve', ' at ', 'once.'].map((text, at) =>
    run(text, '<w:i/>').replace('<w:r>', `<w:r w:rsidR="00A${at}" w:rsidRPr="00B${at}">`),
  );
  const noisy = [
    run('Close ', '<w:lang w:val="en-US"/>'),
    '<w:proofErr w:type="spellStart"/><w:bookmarkStart w:id="0" w:name="_GoBack"/><w:bookmarkEnd w:id="0"/>',
    run('the', '<w:b w:val="0"/><w:noProof/><w:sz w:val="22"/><w:szCs w:val="30"/>'),
    run(' ', '<w:b/>'),
    '<w:r><w:lastRenderedPageBreak/><w:t>val</w:t><w:softHyphen/></w:r>',
    run(
      've.',
      '<w:rFonts w:ascii="Calibri" w:hint="eastAsia"/><w:color w:val="000000"/><w:spacing w:val="-2"/>',
    ),
  ];
  const document = word([p(...revised), p(...noisy)]);
  assert.deepEqual(sourcesOf(document), ['Close the safety valve at once.', 'Close the valve.']);
  assert.match(
    xmlAfter(document, ['A.', 'B.']),
    /<w:bookmarkStart [^>]*_GoBack.*B\..*<w:bookmarkEnd/,
  );
});

test('a pair over several sentences is whole in each', () => {
  const document = word(['Stop <i>the pump. Wait. Then</i> go on.']);
  assert.deepEqual(sourcesOf(document), ['Stop <1>the pump.</1>', 'Wait.', '<1>Then</1> go on.']);
  assert.deepEqual(
    textsAfter(document, ['<1>Die Pumpe</1> stoppen.', 'Warten.', 'Fahre <1>dann</1> fort.']),
    ['<i>Die Pumpe</i> stoppen.<i> Warten. </i>Fahre <i>dann</i> fort.'],
  );
});

test('a link over two sentences stays one link', () => {
  const document = word([
    p(run('See '), `<w:hyperlink w:anchor="a">${run('this. And that')}</w:hyperlink>`, run('.')),
  ]);
  assert.equal(
    countOf(xmlAfter(document, ['Siehe <1>dies.</1>', '<1>Und das</1>.']), '<w:hyperlink'),
    1,
  );
});

test('formatting nests, and adds up when the translator nests it anew', () => {
  assert.deepEqual(sourcesOf(word(['A <b>very <i>red</i> old</b> valve here.'])), [
    'A <1>very <2>red</2> old</1> valve here.',
  ]);
  assert.deepEqual(
    textsAfter(word(['A <b>red</b> and <i>old</i> valve.']), ['Eine <1><2>alte</2></1>.']),
    ['Eine <b><i>alte</i></b>.'],
  );
});

test('a draft that lacks its tags loses no footnote and no link, and piles nothing at the end', () => {
  const note = '<w:r><w:footnoteReference w:id="2"/></w:r>';
  const document = word([
    p(
      run('Pumps'),
      note,
      run(' need a lot of '),
      `<w:hyperlink w:anchor="a">${run('oil')}</w:hyperlink>`,
    ),
  ]);
  const xml = xmlAfter(document, ['Pumpen brauchen sehr viel Öl']);
  assert.match(xml, /<w:hyperlink.*Pumpen<.*footnoteReference.*viel Öl/);
  assert.equal(countOf(xmlAfter(document, ['A<1/> b<1/> <2>c</2>']), 'footnoteReference'), 1);
});

test('an empty draft is no translation, but a confirmed one is', () => {
  const document = word(['One. Two.']);
  assert.deepEqual(textsAfter(document, ['', 'Zwei.']), ['One. Zwei.']);
  assert.deepEqual(
    paragraphsOf(translated(document, ['Eins.', ''], { state: 'confirmed' }).bytes),
    ['Eins. '],
  );
});

test('only translated text gets the proofing language of the target', () => {
  const document = word([p(run('One. Two.', '<w:b/><w:lang w:val="en-US"/>'))]);
  assert.match(
    xmlAfter(document, ['Eins.']),
    /<w:b\/><w:lang w:val="de-DE"\/>.*Eins\..*"en-US".*Two\./,
  );
  assert.match(
    xmlAfter(document, ['一。', '二。'], { to: 'zh' }),
    /w:eastAsia="zh-CN"\/><\/w:rPr><w:t[^>]*>一。二。</,
  );
});

test('tabs and line breaks part segments, and can be typed', () => {
  const document = word([
    p(
      '<w:r><w:t>1.2</w:t><w:tab/><w:t>Name</w:t><w:tab/><w:t>Size</w:t><w:br/><w:t>Pump</w:t></w:r>',
    ),
  ]);
  assert.deepEqual(sourcesOf(document), ['Name', 'Size', 'Pump']);
  const xml = xmlAfter(document, ['A\nB', 'C', 'D']);
  assert.deepEqual([countOf(xml, '<w:tab/>'), countOf(xml, '<w:br/>')], [2, 2]);
});

test('headers, footers, notes and comments are read, each with its role', () => {
  const document = word(['# Title'], {
    header: p(run('Top')),
    footer: p(
      run('Page '),
      field('PAGE', '1'),
      run(' of '),
      '<w:fldSimple w:instr="NUMPAGES">',
      run('9'),
      '</w:fldSimple>',
    ),
    footnotes: `<w:footnote w:id="2">${p('<w:r><w:footnoteRef/></w:r>', run(' Note.'))}</w:footnote>`,
    comments: `<w:comment w:id="0">${p(run('Remark.'))}</w:comment>`,
  });
  assert.deepEqual(sourcesOf(document), ['Title', 'Note.', 'Top', 'Page <1/> of <2/>', 'Remark.']);
  assert.deepEqual(
    segmentsOf(document).map(({ role }) => role),
    ['heading', 'footnote', 'header', 'footer', 'comment'],
  );
});

test('the prose of a field is translated; its instruction and computed results are not', () => {
  const [begin, end] = field('TOC \\o', 'Pumps').split(run('Pumps'));
  const document = word([
    p(
      run('Visit '),
      field('HYPERLINK "https://example.org"', 'our site'),
      run(', '),
      field('MERGEFIELD name', 'Name'),
      run('.'),
    ),
    p(begin, run('Pumps'), '<w:r><w:tab/></w:r>', field('PAGEREF _Toc1', '3')),
    p(run('Valves'), end),
  ]);
  assert.deepEqual(sourcesOf(document), ['Visit <1>our site</1>, <2/>.', 'Pumps', 'Valves']);
  const xml = xmlAfter(document, ['<2/>, besuche <1>uns</1>.', 'Pumpen', 'Armaturen']);
  assert.match(
    xml,
    /MERGEFIELD.*besuche.*HYPERLINK.*"separate".*uns.*"end".*TOC.*Pumpen.*PAGEREF.*Armaturen.*"end"/,
  );
});

test('a text box is translated once, for both of its copies, and moves with its tag', () => {
  const box = `<w:txbxContent>${p(run('Danger'))}</w:txbxContent>`;
  const choice = `<w:drawing><wp:inline><wp:docPr id="1" descr="A sign"/>${box}</wp:inline></w:drawing>`;
  const shape = `<w:r><mc:AlternateContent><mc:Choice>${choice}</mc:Choice><mc:Fallback><w:pict>${box}</w:pict></mc:Fallback></mc:AlternateContent></w:r>`;
  const document = word([p(run('Read '), shape, run(' first.'))]);
  assert.deepEqual(sourcesOf(document), ['Read <1/> first.', 'A sign', 'Danger']);
  const xml = xmlAfter(document, ['Zuerst lies <1/>.', 'Ein "Schild"', 'Gefahr']);
  assert.match(xml, /Zuerst lies.*descr="Ein &quot;Schild&quot;".*Gefahr.*Fallback.*Gefahr/);
});

test('a content control loses the binding that would undo its translation', () => {
  const control = `<w:sdt><w:sdtPr><w:id w:val="5"/><w:dataBinding w:xpath="/title"/></w:sdtPr><w:sdtContent>${run('Manual')}</w:sdtContent></w:sdt>`;
  const xml = xmlAfter(word([p(control), p(control)]), ['Handbuch']);
  assert.match(xml, /<w:id w:val="5"\/><\/w:sdtPr>.*Handbuch.*dataBinding.*Manual/);
});

test('tracked changes stay tracked: insertions are translated, deletions are left', () => {
  const deletion = '<w:del w:id="1" w:author="A"><w:r><w:delText>old </w:delText></w:r></w:del>';
  const document = word([
    p(run('The '), deletion, `<w:ins w:id="2" w:author="A">${run('new')}</w:ins>`, run(' pump.')),
  ]);
  assert.deepEqual(sourcesOf(document), ['The <1/><2>new</2> pump.']);
  const xml = xmlAfter(document, ['Die <1/><2>neue</2> Pumpe.']);
  assert.ok(xml.includes(deletion));
  assert.match(xml, /<w:ins w:id="2" w:author="A">.*neue.*<\/w:ins>.*Pumpe/);
});

test('hidden text is left alone unless it is asked for', () => {
  const styles = '<w:style w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>';
  const document = word(
    [
      p(run('Seen.'), run(' Unseen.', '<w:vanish/>')),
      p(run('Styled.', '<w:rStyle w:val="Secret"/>')),
    ],
    { styles },
  );
  assert.deepEqual(sourcesOf(document), ['Seen.']);
  assert.deepEqual(sourcesOf(document, { hidden: true }), ['Seen.', 'Unseen.', 'Styled.']);
  assert.match(
    xmlAfter(document, [undefined, 'Verdeckt.'], { hidden: true }),
    /<w:vanish\/>.*Verdeckt\./,
  );
});

test('segments that were stored under other splitting rules still export', () => {
  const document = word(['Fit the <b>Mod. Seven</b> pump. Wait.']);
  const stored = JSON.parse(JSON.stringify(segmentsOf(document, { abbreviations: ['Mod.'] })));
  assert.deepEqual([stored.length, segmentsOf(document).length], [2, 3]);
  stored[0].target = {
    text: 'Modell 7 einbauen.',
    tags: [
      { kind: 'open', id: 1, at: 0 },
      { kind: 'close', id: 1, at: 8 },
    ],
  };
  assert.deepEqual(paragraphsOf(exported(document, stored).bytes), [
    '<b>Modell 7</b> einbauen. Wait.',
  ]);
});

test('the words of automatic numbers are translated, at the list levels that are in use', () => {
  const level = (depth, text) => `<w:lvl w:ilvl="${depth}"><w:lvlText w:val="${text}"/></w:lvl>`;
  const numbering =
    `<w:abstractNum w:abstractNumId="7">${level(0, 'Article %1')}${level(1, '%1.%2')}${level(2, 'Part %3')}</w:abstractNum>` +
    '<w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num>';
  const styles =
    '<w:style w:styleId="Clause"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>';
  const clause = (text, more = '') =>
    p(`<w:pPr><w:pStyle w:val="Clause"/>${more}</w:pPr>`, run(text));
  const document = word(
    [clause('Scope'), clause('Pumps', '<w:numPr><w:ilvl w:val="1"/></w:numPr>')],
    { numbering, styles },
  );
  assert.deepEqual(sourcesOf(document), ['Scope', 'Pumps', 'Article <1/>']);
  const { bytes } = translated(document, { 2: '<1/>. "Artikel"' });
  assert.match(partOf(bytes, 'word/numbering.xml'), /"%1\. &quot;Artikel&quot;".*"Part %3"/);
});

test('a space in another font makes no tag, but a row of them keeps its width', () => {
  const spaced = (spaces) =>
    p(run('Lead'), run(spaces, '<w:rFonts w:ascii="Courier"/>'), run('oxide and water'));
  assert.deepEqual(sourcesOf(word([spaced(' '), spaced('    ')])), [
    'Lead oxide and water',
    'Lead<1>    </1>oxide and water',
  ]);
});
