// Markup that a file holds as text: it becomes tags, and goes back as it was spelled.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { parse } from '@formatjs/icu-messageformat-parser';
import fc from 'fast-check';
import { joinSegments, splitSegment } from '../../../src-main/formats/documents/resegment.ts';
import { escapeXml } from '../../../src-main/formats/xml.ts';
import { docx } from '../../support/docx.ts';
import { seg, show } from '../../support/notation.ts';
import {
  contentOf,
  exported,
  inCapitals,
  segmentsOf,
  sourcesOf,
  translated,
} from './round-trip.ts';
import { file, shared, xliff, xlsx } from './samples.ts';

const unit = (source, target) =>
  `<trans-unit id="1"><source>${source}</source>${target ? `<target state="translated">${target}</target>` : ''}</trans-unit>`;
const inXliff = (text, target, to = 'de') =>
  file('a.xlf', xliff(unit(escapeXml(text), target && escapeXml(target)), { to }));
const inJson = (text) => file('a.json', JSON.stringify({ text }));
const inPo = (...texts) =>
  file('a.po', texts.map((text) => `msgid ${JSON.stringify(text)}\nmsgstr ""\n`).join('\n'));
const inCell = (text) =>
  file(
    'a.xlsx',
    xlsx(
      [`<t>${escapeXml(text)}</t>`],
      `<sheetData><row r="1">${shared('A1', 0)}</row></sheetData>`,
    ),
  );
const inWord = (text) => file('a.docx', docx([text]));
const literalTarget = (result) => segmentsOf(result, { markup: false })[0].target.text;
const back = (text, ...targets) => literalTarget(translated(inXliff(text), targets));
const jsonBack = (text, targets, to = 'de') =>
  JSON.parse(contentOf(translated(inJson(text), targets, { to }))).text;

describe('each syntax becomes tags, and comes back around other words', () => {
  const CASES = [
    [
      'Read <a href="/x?a=1&b" title="So. It is">the terms</a>.',
      'Read <1>the terms</1>.',
      'READ <a href="/x?a=1&b" title="So. It is">THE TERMS</a>.',
    ],
    ['<p>One</p><p>Two</p>', '<1>One</1>\n<2>Two</2>', '<p>ONE</p><p>TWO</p>'],
    [
      'Run <code>make <b>all</b></code> now',
      'Run <1/> now',
      'RUN <code>make <b>all</b></code> NOW',
    ],
    [
      'Ask <span translate="no">Acme Ltd</span> first',
      'Ask <1/> first',
      'ASK <span translate="no">Acme Ltd</span> FIRST',
    ],
    [
      'See <0>this</0> and <color=#f00>that</color>',
      'See <1>this</1> and <2>that</2>',
      'SEE <0>THIS</0> AND <color=#f00>THAT</color>',
    ],
    ['Tom &amp; Jerry use &brandName;', 'Tom & Jerry use <1/>', 'TOM &amp; JERRY USE &brandName;'],
    [
      'Press **Save**, see [the _new_ list]({url}) or `ls -l`',
      'Press <1>Save</1>, see <2>the <3>new</3> list</2> or <4/>',
      'PRESS **SAVE**, SEE [THE _NEW_ LIST]({url}) OR `ls -l`',
    ],
    [
      'Use :func:`open`, ``x = 1``, :ref:`the guide <intro>` and |name|',
      'Use <1/>, <2/>, <3>the guide</3> and <4/>',
      'USE :func:`open`, ``x = 1``, :ref:`THE GUIDE <intro>` AND |name|',
    ],
    [
      'Click :guilabel:`Save` or `here <https://x.org>`_',
      'Click <1>Save</1> or <2>here</2>',
      'CLICK :guilabel:`SAVE` OR `HERE <https://x.org>`_',
    ],
    [
      '[b]Hi[/b] [PLAYER_NAME], [color=red]run[/color] [sic]',
      '<1>Hi</1> <2/>, <3>run</3> [sic]',
      '[b]HI[/b] [PLAYER_NAME], [color=red]RUN[/color] [SIC]',
    ],
    ['line one\\nline two\\n', 'line one<1/>\nline two<2/>', 'LINE ONE\\nLINE TWO\\n'],
    ['Don\\\'t say \\"no\\"', 'Don\'t say "no"', 'DON\\\'T SAY \\"NO\\"'],
    [
      '%1$s of %(all)d, %.2f%% or %@',
      '<1/> of <2/>, <3/><4/> or <5/>',
      '%1$s OF %(all)d, %.2f%% OR %@',
    ],
    [
      '%PRODUCTNAME has $(ARG1), $name$, $1 and %2',
      '<1/> has <2/>, <3/>, <4/> and <5/>',
      '%PRODUCTNAME HAS $(ARG1), $name$, $1 AND %2',
    ],
    [
      'Hi {{ user }}, { $count } or {0:N2} for :name',
      'Hi <1/>, <2/> or <3/> for <4/>',
      'HI {{ user }}, { $count } OR {0:N2} FOR :name',
    ],
    [
      '%*s of %-*.*s in %<PRIu64> [default=no]',
      '<1/> of <2/> in <3/> [default=no]',
      '%*s OF %-*.*s IN %<PRIu64> [DEFAULT=NO]',
    ],
    ['Save && e&xit', 'Save & exit', 'SAVE && E&XIT'],
  ];
  for (const [text, source, capitals] of CASES) {
    test(text, () => {
      const input = inXliff(text);
      assert.deepEqual(sourcesOf(input), [source]);
      assert.equal(literalTarget(exported(input, inCapitals(segmentsOf(input)))), capitals);
      const json = inJson(text);
      assert.equal(
        JSON.parse(contentOf(exported(json, inCapitals(segmentsOf(json))))).text,
        capitals,
      );
    });
  }
});

test('markup with no-break spaces in it is markup, and goes back with them', () => {
  const text = 'Pay {sum,\u00a0number} to {\u00a0$name\u00a0} <a\u00a0href="x">here</a> now';
  assert.deepEqual(sourcesOf(inJson(text)), ['Pay <1/> to <2/> <3>here</3> now']);
  assert.equal(jsonBack(text, ['Zahl <1/> to <2/> <3>here</3> now']), text.replace('Pay', 'Zahl'));
});

test('text that only looks like markup stays text', () => {
  const texts = [
    'If a < b and c > d, or a <b and c> d, stop',
    'Press <Enter> or choose <none>',
    'R&D at AT&T, Q&A, Johnson&Johnson, drag&drop, salt & pepper',
    'Our R&D team',
    '50% off, 100%sure, 5 % of all',
    'It costs $5 or US$10, or $1.50, or $1 million',
    'Open C:\\new\\table.txt or \\\\server\\notes or C:\\Program Files\\new',
    'He said [sic] that [1] is [Note] enough',
    'Compute 2*3*4 or 5 * 3 * 2 for *.png;*.jpg',
    'Set the user_id field',
    'Call _run() first',
    'See https://x.org/a%20dog%2Fs?b=1&c=2',
    'The set {a, b} takes ~5 minutes',
    'It`s five o`clock',
    'Il dit << bonjour >> ici',
  ];
  for (const text of texts)
    assert.deepEqual(segmentsOf(inXliff(text))[0].source, { text, tags: [] });
});

describe('HTML in XLIFF', () => {
  const text = 'Your order is <strong>ready</strong>.<br>Collect it&nbsp;today.';
  const target = 'Die Ware ist <1>fertig</1>.<2/>\nHolen Sie sie<3/> heute ab.';
  const result = 'Die Ware ist <strong>fertig</strong>.<br>Holen Sie sie&nbsp;heute ab.';

  test('escaped, it gives tags that join no words', () => {
    assert.deepEqual(sourcesOf(inXliff(text)), [
      'Your order is <1>ready</1>.<2/>\nCollect it<3/> today.',
    ]);
    assert.ok(
      contentOf(translated(inXliff(text), [target])).includes(`>${escapeXml(result)}</target>`),
    );
  });

  test('in CDATA, it goes back in CDATA', () => {
    const input = file('a.xlf', xliff(unit(`<![CDATA[${text}]]>`)));
    assert.deepEqual(sourcesOf(input), sourcesOf(inXliff(text)));
    assert.ok(contentOf(translated(input, [target])).includes(`><![CDATA[${result}]]></target>`));
    assert.equal(literalTarget(translated(input, ['a ]]> b'])), 'a ]]> b');
  });

  test('a tag of the file may stand within it', () => {
    const input = file(
      'a.xlf',
      xliff(unit('See &lt;a href="<x id="u"/>">this&lt;/a> <x id="n"/>')),
    );
    assert.deepEqual(sourcesOf(input), ['See <1>this</1> <2/>']);
    assert.match(
      contentOf(translated(input, ['<2/> <1>hier</1>'])),
      /><x id="n"\/> &lt;a href="<x id="u"\/>"&gt;hier&lt;\/a&gt;</,
    );
  });

  test('a translation in the file keeps its own markup, and its bytes while it is unchanged', () => {
    const input = inXliff(
      '<a href="/en">Go</a> to %s or %s',
      '<a href="/de">Zu</a> %2$s oder %1$s',
    );
    const [segment] = segmentsOf(input);
    assert.equal(show(segment.target), '<1>Zu</1> <3/> oder <2/>');
    assert.deepEqual(exported(input, [segment]).bytes, input.bytes);
    assert.equal(
      literalTarget(translated(input, ['<1>Nach</1> <3/>, <2/>'])),
      '<a href="/de">Nach</a> %2$s, %1$s',
    );
  });
});

describe('an accelerator', () => {
  test('is no part of its word, and one marker is put back', () => {
    const input = inPo('Save &as copy', 'Close _window', 'Close the val&ve', 'E~xit');
    assert.deepEqual(sourcesOf(input), ['Save as copy', 'Close window', 'Close the valve', 'Exit']);
    const result = translated(input, [
      'Kopie speichern als',
      'Fenster schließen',
      'Armatur schließen',
      'Box',
    ]);
    assert.deepEqual(
      segmentsOf(result, { markup: false }).map(({ target }) => target.text),
      ['Kopie speichern &als', '_Fenster schließen', '&Armatur schließen', 'Bo~x'],
    );
  });

  test('is left where the translator types it', () =>
    assert.equal(back('&Open', 'Ö&ffnen'), 'Ö&ffnen'));

  test('follows Chinese in brackets, and is read from there', () => {
    assert.equal(back('&Open...', '打开...'), '打开(&O)...');
    assert.deepEqual(sourcesOf(inXliff('打开(&O)...')), ['打开...']);
    assert.equal(back('打开(&O)...', 'Open...'), '&Open...');
  });

  test('is not the sign in a pair of words', () =>
    assert.deepEqual(sourcesOf(inPo('Drag&drop', 'R&D')), ['Drag&drop', 'R&D']));

  test('is not looked for in prose', () =>
    assert.deepEqual(sourcesOf(inWord('Close _window')), ['Close _window']));
});

describe('placeholders that take their arguments in turn', () => {
  test('are numbered if the translation changes the turn', () => {
    assert.equal(back('%s has %d', '<1/> hat <2/>'), '%s hat %d');
    assert.equal(back('%s has %.2f', '<2/> hat <1/>'), '%2$.2f hat %1$s');
    assert.equal(back('{} has {:d}', '<2/> hat <1/>'), '{1:d} hat {0}');
  });

  test('keep their turn where the language has no numbers, and the message stays fuzzy', () => {
    const input = file('a.po', '#, python-format\nmsgid "%s has %d"\nmsgstr ""\n');
    const result = contentOf(translated(input, ['<2/> hat <1/>'], { state: 'confirmed' }));
    assert.match(result, /#, fuzzy, python-format\n.*\nmsgstr "%s hat %d"/);
  });
});

test('a per cent sign that is typed into a format of printf is doubled', () => {
  assert.equal(back('Half of %s', '50 % von <1/>, 5%ig'), '50 %% von %s, 5%%ig');
  assert.equal(back('%d%% of %s', '<1/> % von %s, 5 %%'), '%d %% von %s, 5 %%');
  assert.equal(back('50% of %s', '50 % von <1/>'), '50 % von %s');
  assert.equal(back('Half of %1', '50 % von <1/>'), '50 % von %1');
});

describe('an ICU message', () => {
  const text = '{count, plural, one {# file was deleted} other {# files were deleted}}';

  test('gives a segment for each branch, and stays valid', () => {
    const segments = segmentsOf(inXliff(text));
    assert.deepEqual(
      segments.map(({ source, role }) => [show(source), role]),
      [
        ['<1/> file was deleted', 'count: one'],
        ['<1/> files were deleted', 'count: other'],
      ],
    );
    assert.equal(
      back(text, '<1/> Datei wurde gelöscht', 'Gelöscht: <1/> Dateien'),
      '{count, plural, one {# Datei wurde gelöscht} other {Gelöscht: # Dateien}}',
    );
  });

  test('gets the plural forms of the target language', () => {
    assert.equal(
      jsonBack(
        '{n,plural,one{# file} other{# files}}',
        ['<1/> plik', '<1/> pliki', '<1/> plików', '<1/> pliku'],
        'pl',
      ),
      '{n,plural,one{# plik} few{# pliki} many{# plików} other{# pliku}}',
    );
  });

  test('has whole sentences in its branches', () => {
    const outer =
      'Order #5 has {n, plural, offset:1 =0 {no part} other {# parts}} for {g, select, f {her} other {{name}}}.';
    assert.deepEqual(sourcesOf(inJson(outer.replace('offset:1 ', '')), { to: 'ja' }), [
      'Order #5 has no part for her.',
      'Order #5 has no part for <1/>.',
      'Order #5 has <1/> parts for her.',
      'Order #5 has <1/> parts for <2/>.',
    ]);
    assert.equal(
      jsonBack(outer.replace('offset:1 ', ''), ['A', 'B <1/>', 'C <1/>', 'D <1/> <2/>'], 'ja'),
      '{n, plural, =0 {{g, select, f {A} other {B {name}}}} other {{g, select, f {C {n, number}} other {D {n, number} {name}}}}}',
    );
    // A number with an offset has no other spelling than `#`, so such a message is not taken apart.
    assert.deepEqual(sourcesOf(inJson(outer)), ['Order #5 has <1/> for <2/>.']);
  });

  test('keeps the branches of a translation that the file has', () => {
    const input = inXliff(text, '{count, plural, =0 {Nichts} one {Eine} other {# Dateien}}');
    assert.deepEqual(
      segmentsOf(input).map(({ target }) => show(target)),
      ['Nichts', 'Eine', '<1/> Dateien'],
    );
    assert.deepEqual(exported(input, segmentsOf(input)).bytes, input.bytes);
    assert.equal(
      literalTarget(translated(input, ['Keine'])),
      '{count, plural, =0 {Keine} one {Eine} other {# Dateien}}',
    );
  });

  test('may have no-break spaces in its syntax, which a translation does without', () => {
    for (const space of ['\u00a0', '\u202f', '\u3000']) {
      const spaced = (text) => text.replaceAll(' ', space);
      const message = spaced('{n, plural, one {# file} other {{n, number} on {d, date, d MMM}}}');
      assert.deepEqual(sourcesOf(inJson(message)), ['<1/> file', '<1/> on <2/>'].map(spaced));
      assert.equal(
        jsonBack(message, ['<1/> Datei', '<1/> am <2/>']),
        `{n, plural, one {# Datei} other {{n, number} am {d, date,${spaced(' d MMM')}}}}`,
      );
    }
  });

  test('is valid whatever is typed', () => {
    const words = fc.array(fc.constantFrom("l'", "'", '{', '}', '<1/>', ' ', 'a', "''"), {
      maxLength: 6,
    });
    fc.assert(
      fc.property(words, (parts) => {
        const [{ options }, ...rest] = parse(back(text, `x${parts.join('')}`, 'y'), {
          ignoreTag: true,
        });
        assert.deepEqual(
          [Object.keys(options), rest, options.other.value[0].value],
          [['one', 'other'], [], 'y'],
        );
      }),
      { seed: 7, numRuns: 300 },
    );
  });
});

describe('in a document', () => {
  test('an escape parts two sentences of a cell, and a name in angle brackets is a placeholder', () => {
    const input = inCell('The door is locked.\\nFind the key, <<Name>>.');
    assert.deepEqual(sourcesOf(input), ['The door is locked.', 'Find the key, <1/>.']);
    assert.match(
      contentOf(translated(input, ['Zu.', '<1/>, such!'])),
      />Zu\.\\n&lt;&lt;Name&gt;&gt;, such!</,
    );
  });

  test('a pair may run over sentences, and a dropped half is put back', () => {
    const input = inWord('Do [b]this. Then that[/b] too.');
    assert.deepEqual(sourcesOf(input), ['Do <1/>this.', 'Then that<1/> too.']);
    assert.deepEqual(
      sourcesOf(translated(input, ['Tu <1/>dies.', 'Dann das.']), { markup: false }).join(' '),
      'Tu [b]dies. Dann das.[/b]',
    );
  });

  test('a draft keeps its tags when it is split and joined', () => {
    const input = inJson('Open <a href="x" id="y">the {n} doors</a> now.\\nThen wait.');
    const [first, second] = segmentsOf(input).map((segment, at) => ({
      ...segment,
      state: 'draft',
      target: seg(['Öffne <1>die <2/> Türen</1> jetzt.', 'Dann warte.'][at]),
    }));
    const joined = joinSegments(first, second);
    assert.equal(show(joined.target), 'Öffne <1>die <2/> Türen</1> jetzt.<3/>\nDann warte.');
    const expected = contentOf(exported(input, [first, second]));
    assert.equal(contentOf(exported(input, [joined])), expected);
    const halves = splitSegment(first, 'Open the  doors '.length);
    assert.deepEqual(
      halves.map(({ source }) => show(source)),
      ['Open <1>the <2/> doors</1>', 'now.'],
    );
    assert.equal(contentOf(exported(input, [...halves, second])), expected);
  });
});

describe('the user', () => {
  test('adds patterns, which an export does not need', () => {
    const input = inWord('Order part AB-1234 now.');
    const segments = segmentsOf(input, { patterns: ['[A-Z]{2}-\\d+'] });
    assert.equal(show(segments[0].source), 'Order part <1/> now.');
    assert.deepEqual(
      sourcesOf(exported(input, [{ ...segments[0], target: seg('<1/> bestellen.') }])),
      ['AB-1234 bestellen.'],
    );
  });

  test('is told of a pattern that is not valid', () =>
    assert.throws(
      () => segmentsOf(inWord('A.'), { patterns: ['(a'] }),
      /The pattern \(a: it is not a regular expression/,
    ));

  test('may turn the layer off', () =>
    assert.deepEqual(segmentsOf(inJson('Hi <b>%s</b>'), { markup: false })[0].source, {
      text: 'Hi <b>%s</b>',
      tags: [],
    }));
});

test('segments that were stored before there was a layer still export', () => {
  const stored = (place, source, target) => ({
    id: place.unit,
    place,
    source: seg(source),
    target: seg(target),
    state: 'draft',
    locked: false,
    tagLabels: {},
  });
  const fixed = { unit: '1', start: 0, end: 7, fixed: true };
  assert.match(
    contentOf(exported(inPo('&Save %s'), [stored(fixed, '&Save <1/>', '<1/> &sichern')])),
    /msgstr "%s &sichern"/,
  );
  assert.equal(
    literalTarget(exported(inXliff('Save %s'), [stored(fixed, 'Save %s', '%s sichern')])),
    '%s sichern',
  );
  const json = exported(inJson('Save %s'), [
    stored({ unit: '9', start: 0, end: 6 }, 'Save <1/>', '<1/> sichern'),
  ]);
  assert.equal(contentOf(json), '{"text":"%s sichern"}');
});
