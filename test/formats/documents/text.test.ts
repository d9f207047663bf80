import assert from 'node:assert/strict';
import { test } from 'node:test';
import iconv from 'iconv-lite';
import { decodeText, encodeText } from '../../../src-main/formats/encoding.ts';
import { contentOf, segmentsOf, sourcesOf, translated } from './round-trip.ts';
import { file } from './samples.ts';

const after = (name, content, targets, options) =>
  contentOf(translated(file(name, content), targets, options));

test('plain text keeps its encoding and each of its line ends', () => {
  for (const encoding of [
    { encoding: 'utf-16le', bom: true },
    { encoding: 'utf-8', bom: true },
    { encoding: 'windows-1252', bom: false },
  ]) {
    const result = translated(file('a.txt', encodeText('Café\r\nOil\nTea\r\n', encoding)), [
      'Kaffee',
      'Öl',
    ]);
    assert.deepEqual(decodeText(result.bytes, 'a', { language: 'de' }), {
      text: 'Kaffee\r\nÖl\nTea\r\n',
      ...encoding,
    });
  }
});

test('plain text becomes UTF-8 when its code page cannot hold the translation', () => {
  const result = translated(file('a.txt', Buffer.from('Café', 'latin1')), ['Řeka']);
  assert.deepEqual(decodeText(result.bytes, 'a'), { text: 'Řeka', encoding: 'utf-8', bom: true });
});

test('sentences from Chinese get spaces between them', () => {
  assert.equal(
    after('a.txt', '停止。等待。', ['Stop.', 'Wait.'], { from: 'zh', to: 'en' }),
    'Stop. Wait.',
  );
});

test('HTML: code, and what is marked as not for translation, is protected', () => {
  const html =
    '<style>p{}</style><pre>ls -l</pre><p translate=no>Brand<p>Use <span class="notranslate">Acme <b>One</b></span> daily.' +
    '<div translate="no"><p>Skip<p translate="yes">Take</div><?php echo $a->b ?><svg><title>icon</title></svg>';
  assert.deepEqual(sourcesOf(file('a.html', html)), ['Use <1/> daily.', 'Take']);
});

test('HTML: visible attributes are translated, whatever their quotes, and the language is set', () => {
  const html =
    "<html lang=en><meta name=description content='A page'><input type=submit value=Go><input type=hidden value=key>";
  assert.equal(
    after('a.html', html, ["Geht's", 'Los "jetzt"']),
    '<html lang="de"><meta name=description content=\'Geht&#39;s\'><input type=submit value="Los &quot;jetzt&quot;"><input type=hidden value=key>',
  );
});

test('HTML: loose markup, entities and layout stay as they are around a translation', () => {
  const html =
    '<ul>\n <li><b>One.\n   Two &copy;\n   three.</i><li>\n<a href=a>Home</a> |\n<a href=b>Shop</a>';
  assert.deepEqual(sourcesOf(file('a.html', html)), ['One.', 'Two © three.', 'Home', 'Shop']);
  assert.equal(
    after('a.html', html, ['Eins.', undefined, 'Start']),
    html.replace('One', 'Eins').replace('Home', 'Start'),
  );
});

test('HTML: what the declared encoding lacks becomes a reference', () => {
  const { bytes } = translated(file('a.html', '<meta charset="iso-8859-1"><p>River'), ['Řeka ü']);
  assert.equal(bytes.toString('latin1'), '<meta charset="iso-8859-1"><p>&#344;eka ü');
});

test('Markdown: formulas, templates and addresses are protected, and prices are not', () => {
  const markdown =
    '# Title {#top}\n\n> [!NOTE]\n> Let $a_1 * b_2$ be {{ page.x_y }} at https://example.org/a_b for $5 or $6.\n\n$$\nx = y\n$$\n';
  assert.deepEqual(sourcesOf(file('a.md', markdown)), [
    'Title',
    'Let <1/> be <2/> at <3/> for $5 or $6.',
  ]);
  assert.equal(
    after('a.md', markdown, ['Titel', 'Sei <1/> be <2/> at <3/> for $5 or $6.']),
    markdown.replace('Title', 'Titel').replace('Let', 'Sei'),
  );
});

test('Markdown: a link named by its text keeps its target', () => {
  assert.equal(
    after('a.md', 'See [the list] and ![a map][].\n\n[the list]: /l\n[a map]: /m\n', [
      'Siehe <1>die Liste</1> und <2/>.',
      'eine Karte',
    ]),
    'Siehe [die Liste][the list] und ![eine Karte][a map].\n\n[the list]: /l\n[a map]: /m\n',
  );
});

test('Markdown: emphasis survives where its delimiters would not', () => {
  const written = (target) => after('a.md', 'A _red_ one', [target]);
  assert.equal(written('Eine<1> rote </1>da'), 'Eine _rote_ da');
  assert.equal(written('Die <1>Rot</1>pumpe'), 'Die <em>Rot</em>pumpe');
});

test('Markdown: a translation cannot begin a list, a heading or a quotation', () => {
  for (const target of ['3. Oktober', '# eins', '- eins', '> eins', '+ eins', '* eins']) {
    assert.deepEqual(sourcesOf(translated(file('a.md', 'One'), [target]), { from: 'de' }), [
      target,
    ]);
  }
});

test('SRT: a subtitle is one segment, and no translation can end it early', () => {
  const srt =
    '1\n00:00:01,000 --> 00:00:02,000\nStop. Wait.\n\n2\n00:00:03,000 --> 00:00:04,000\nGo\n';
  assert.equal(
    after('a.srt', srt, ['Halt.\n\nWarte.']),
    srt.replace('Stop. Wait.', 'Halt.\nWarte.'),
  );
});

test('JSON: the branches of a plural are translated, and its frame is not', () => {
  const json = '{"n": "{count, plural, one {# file} other {# files in {dir}}}"}';
  assert.deepEqual(sourcesOf(file('a.json', json)), ['<1/> file', '<1/> files in <2/>']);
  assert.equal(
    after('a.json', json, ['<1/> Datei', '<1/> Dateien in <2/>']),
    '{"n": "{count, plural, one {# Datei} other {# Dateien in {dir}}}"}',
  );
});

test('JSON: descriptions are comments, and a file of escapes stays one', () => {
  const json = '{"hi": {"message": "Caf\\u00e9 $NAME$", "description": "A greeting"}}';
  assert.deepEqual(
    segmentsOf(file('a.json', json)).map(({ comments }) => comments),
    [['Key: hi.message', 'A greeting']],
  );
  assert.equal(after('a.json', json, ['Öl <1/>']), json.replace('Caf\\u00e9', '\\u00d6l'));
});

test('Markdown: open brackets in code or in many items are not taken for deep nesting', () => {
  const log = `\`\`\`\n${'[0m (\n'.repeat(600)}\`\`\`\n`;
  assert.equal(sourcesOf(file('a.md', log + '1) Use _id :(\n'.repeat(600))).length, 600);
});

test('the source language decides the code page of a short text, and the export keeps it', () => {
  for (const [from, page, text, target] of [
    ['cs', 'windows-1250', 'Zavřete ventil.', 'Děkujeme.'],
    ['zh', 'gbk', '关闭阀门。', '你好。'],
  ]) {
    for (const name of ['a.txt', 'a.md', 'a.html']) {
      const document = file(name, iconv.encode(text, page));
      assert.deepEqual(sourcesOf(document, { from }), [text]);
      assert.equal(iconv.decode(translated(document, [target], { from }).bytes, page), target);
    }
  }
});

test('Markdown: the title and the body of an admonition are segments, and the indent stays', () => {
  const page = (...texts) =>
    `!!! warning "${texts[0]}"\n    ${texts[1]}\n\n    ${texts[2]}\n\n??? note\n\n    - ${texts[3]}\n\n:::tip ${texts[4]}\n${texts[5]}\n:::\n\n` +
    '```\n!!! note "Code"\n```\n';
  const sources = ['Hot water', 'It burns.', 'Wait.', 'Item', 'Good to know', 'Body'];
  const targets = ['Heißes Wasser', 'Es brennt.', 'Warte.', 'Punkt', 'Gut zu wissen', 'Text'];
  assert.deepEqual(sourcesOf(file('a.md', page(...sources))), sources);
  assert.equal(after('a.md', page(...sources), targets), page(...targets));
});

test('Markdown: titles and descriptions in front matter are translated, and stay valid', () => {
  const yaml =
    "---\ntitle: Pump\nslug: pump\n\ndescription: >\n  How to\n  run it\nseo:\n  title: 'Our pump'\n---\nText\n";
  assert.deepEqual(sourcesOf(file('a.md', yaml)), ['Pump', 'How to run it', 'Our pump', 'Text']);
  assert.equal(
    after('a.md', yaml, ['Pumpe: neu', 'So geht es', "Wie geht's"]),
    "---\ntitle: \"Pumpe: neu\"\nslug: pump\n\ndescription: >\n  So geht es\nseo:\n  title: 'Wie geht''s'\n---\nText\n",
  );
  assert.equal(
    after('a.md', '+++\ntitle = "Pump"\nslug = "pump"\n+++\n', ['"P"']),
    '+++\ntitle = "\\"P\\""\nslug = "pump"\n+++\n',
  );
});

test('Markdown: each kind of line end gives the same segments and the same export', () => {
  const body =
    '# Pump\n\n!!! warning "Hot water"\n    It burns\n    badly.\n\nIt costs $5\n\nor 6$ at [the shop](#pump).\n\n' +
    '> <p>Quoted\n> text</p>\n\n<p>Some\ntext</p>\n\n```\ncode\n\nmore\n```\n';
  const inCapitalsWith = (text) => {
    const document = file('a.md', text);
    const targets = sourcesOf(document).map((source) => `${source.toUpperCase()} neu`);
    return after('a.md', text, targets);
  };
  for (const matter of [
    '---\ntitle: The pump\ndescription: |\n  How to\n  run it\n---\n',
    '+++\ntitle = "The pump"\n+++\n',
  ]) {
    const page = matter + body;
    assert.match(inCapitalsWith(page), /THE PUMP neu.*HOT WATER neu.*#pump-neu/s);
    for (const end of ['\r', '\r\n']) {
      const saved = page.replaceAll('\n', end);
      assert.deepEqual(sourcesOf(file('a.md', saved)), sourcesOf(file('a.md', page)));
      assert.equal(inCapitalsWith(saved), inCapitalsWith(page).replaceAll('\n', end));
    }
  }
});

test('Markdown: a link to a heading of the same file leads to its translation', () => {
  const page = (heading, anchor) =>
    `[Go](#${anchor}), [on](#${anchor}-1) or [off](#own) \`](#a-heading)\`\n\n# ${heading}\n\n## ${heading}\n\n## Own {#own}\n\n[r]: #${anchor}\n`;
  const heading = 'Eine Überschrift!';
  assert.equal(
    after('a.md', page('A heading', 'a-heading'), [undefined, heading, heading]),
    page(heading, 'eine-überschrift'),
  );
});

test('Markdown: code, comments and references reach across blank lines', () => {
  const markdown =
    'See [the long list].\n\n```\nno\n\nno more\n\nnot this\n```\n\n<!--\n\nnor this\n\n-->\n\nThe \u01c2 click\n\n[The long list]: /l\n';
  assert.deepEqual(sourcesOf(file('a.md', markdown)), [
    'See <1>the long list</1>.',
    'The \u01c2 click',
  ]);
});
