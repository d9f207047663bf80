import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { splitSegment } from '../../../src-main/formats/documents/resegment.ts';
import { readDocumentSync } from '../../support/blocking.ts';
import { seg } from '../../support/notation.ts';
import {
  contentOf,
  exported,
  inCapitals,
  segmentsOf,
  sourcesOf,
  translated,
} from './round-trip.ts';
import { file } from './samples.ts';
import { catalog, unit } from './software-samples.ts';

const written = (name, text, targets, options = {}) =>
  contentOf(translated(file(name, text), targets, options));
const sources = (name, text, options = {}) => sourcesOf(file(name, text), options);
const ITS = 'xmlns:its="http://www.w3.org/2005/11/its"';

describe('Android strings', () => {
  const string = (text) => `<resources><string name="a">${text}</string></resources>`;
  const plurals = (forms) =>
    `<resources>\n  <plurals name="a">${Object.entries(forms)
      .map(([quantity, text]) => `\n    <item quantity="${quantity}">${text}</item>`)
      .join('')}\n  </plurals>\n</resources>`;
  const FILES = plurals({ one: 'One file', other: '%d files. Wait.' });

  test('escapes and quotation marks are resolved, and written again', () => {
    assert.deepEqual(sources('a.xml', string(`\n Don\\'t   say "it's  \\u00e9" \\"so\\"`)), [
      `Don't say it's  é "so"`,
    ]);
    assert.equal(
      written('a.xml', string('"Go "'), [`@l'eau  "&"`]),
      string(`\\@l\\'eau \\u0020\\"&amp;\\"\\u0020`),
    );
  });

  test('HTML in CDATA is tags, and stays in CDATA', () => {
    const xml = string('<![CDATA[Tap <b>here</b> now]]>');
    assert.equal(
      written('a.xml', xml, ["L'<1>ici</1> là"]),
      string("<![CDATA[L\\'<b>ici</b> là]]>"),
    );
  });

  test('a plural gets the forms of the target language', () => {
    const targets = ['Plik', '<1/> pliki.', undefined, '<1/> plików.', undefined, '<1/> pliku.'];
    assert.equal(
      written('a.xml', FILES, targets, { to: 'pl' }),
      plurals({
        one: 'Plik',
        few: '%d pliki. Wait.',
        many: '%d plików. Wait.',
        other: '%d pliku. Wait.',
      }),
    );
    assert.equal(
      written('a.xml', FILES, ['<1/> a.'], { to: 'ja' }),
      plurals({ other: '%d a. Wait.' }),
    );
  });

  test('the first segment may be split, and the added forms still export', () => {
    const [first, ...rest] = segmentsOf(file('a.xml', FILES), { to: 'pl' });
    const result = exported(
      file('a.xml', FILES),
      inCapitals([...splitSegment(first, 4), ...rest]),
      'pl',
    );
    assert.match(contentOf(result), /"many">%d FILES\. WAIT\./);
  });
});

describe('XML documents', () => {
  test('DITA: a footnote is a flow of its own, and an island in kept text is offered', () => {
    const xml =
      '<topic xml:lang="en-US"><p>Close it<fn>By hand.</fn> now.<image alt="A valve"/></p>' +
      '<p translate="no">Acme <ph translate="yes">pump</ph></p></topic>';
    const result = exported(file('a.dita', xml), inCapitals(segmentsOf(file('a.dita', xml))), 'ar');
    assert.equal(
      contentOf(result),
      '<topic dir="rtl" xml:lang="ar"><p>CLOSE IT<fn>BY HAND.</fn> NOW.<image alt="A VALVE"/></p>' +
        '<p translate="no">Acme <ph translate="yes">PUMP</ph></p></topic>',
    );
  });

  test('DocBook: an entity of the DTD is a tag, and a list ends the text before it', () => {
    const xml = (a, b) =>
      `<!DOCTYPE book [<!ENTITY app "Pump">]><book><para>${a}<itemizedlist><listitem><para>${b}</para></listitem></itemizedlist></para></book>`;
    assert.equal(
      written('a.xml', xml('Start &app;\n  so:', 'Wait'), ['So <1/> starten:', 'Warten']),
      xml('So &app; starten:', 'Warten'),
    );
  });

  test('ITS: a local attribute goes before the last rule, and that before earlier ones', () => {
    const xml = `<d ${ITS} xmlns:n="urn:n"><its:rules version="2.0">
      <its:translateRule selector="//n:p | /d/q[@k='code']" translate="no"/>
      <its:translateRule selector="//n:p[not(@id)] | //n:p/@name" translate="yes"/>
      <its:withinTextRule selector="//fn" withinText="nested"/>
      <its:locNoteRule selector="//q" locNoteType="alert"><its:locNote>Be brief</its:locNote></its:locNoteRule>
      </its:rules><n:p id="a" name="Named">Kept</n:p><n:p>Second</n:p><n:p id="b" its:translate="yes">Local</n:p>
      <q k="code">Kept</q><q>One<fn>Note</fn> more</q></d>`;
    assert.deepEqual(sources('a.xml', xml), ['Named', 'Second', 'Local', 'One<1/> more', 'Note']);
    assert.deepEqual(segmentsOf(file('a.xml', xml))[3].comments, ['Be brief']);
  });

  test('ITS: a selector may have a parameter, and the attributes of ITS are no text', () => {
    const rules = `<its:param name="id">b</its:param><its:translateRule selector="//p[@id=$id]" translate="no"/>`;
    const body = `<p id="a" context="menu" helpText="Press it">Go <its:span withinText="yes">on</its:span></p><p id="b">Kept</p>`;
    const xml = `<d xmlns:its="http://www.w3.org/2005/11/its"><its:rules>${rules}</its:rules>${body}</d>`;
    assert.deepEqual(sourcesOf(file('a.xml', xml)), ['Press it', 'Go <1>on</1>']);
  });

  test('ITS: a selector may test for an ancestor, a parent or a child', () => {
    const body = `<p>Go<img alt="Shown"/></p><del><p><img alt="Deleted"/>Old</p></del><q><code/>Coded</q>`;
    const kept = (selector) => {
      const rules = `<its:rules><its:translateRule selector="${selector}" translate="no"/></its:rules>`;
      const offered = sources('a.xml', `<d ${ITS}>${rules}${body}</d>`).join();
      return ['Go', 'Shown', 'Deleted', 'Old', 'Coded'].filter((text) => !offered.includes(text));
    };
    assert.deepEqual(kept('//@*[ancestor::del]'), ['Deleted']);
    assert.deepEqual(kept('//@alt[parent::img and not(ancestor::del)]'), ['Shown']);
    assert.deepEqual(kept('//p[parent::del]'), ['Deleted', 'Old']);
    assert.deepEqual(kept('/d/*[code]'), ['Coded']);
    assert.deepEqual(kept('/d/*[not(self::del)]'), ['Go', 'Shown', 'Coded']);
  });

  test('in unknown XML, a note among words is one tag, and wrapped words stay in their sentence', () => {
    const xml = (text) => `<d><p>${text}</p></d>`;
    const [note, link] = ['<note><p>By hand.</p></note>', (x) => `<link><term>${x}</term></link>`];
    const text = xml(`Close${note} the ${link('valve')} now.`);
    assert.deepEqual(sources('a.xml', text), [
      'Close<1/> the <2><3>valve</3></2> now.',
      'By hand.',
    ]);
    assert.equal(
      written('a.xml', text, ['Das <2><3>Ventil</3></2> schließen<1/>.']),
      xml(`Das ${link('Ventil')} schließen${note}.`),
    );
  });

  test('a sentence that the third reader stored around such a note still exports', () => {
    const xml = (a, b) => `<d><p>${a}<note><p>By hand.</p></note> ${b}</p></d>`;
    const place = { unit: '6', start: 0, end: 10, version: 3, languages: { from: 'en' } };
    const [source, target] = ['Close<1><2/></1> it.', 'Mach<1><2/></1> zu.'].map((x) => seg(x));
    const stored = { id: '6', place, source, target, state: 'draft', tagLabels: {} };
    assert.equal(
      contentOf(exported(file('a.xml', xml('Close', 'it.')), [stored])),
      xml('Mach', 'zu.'),
    );
  });

  test('in unknown XML, the user chooses elements and attributes', () => {
    const xml =
      '<parts><part name="Red valve" title="Valve"><color>#ff0000</color><maker>Acme Ltd</maker></part></parts>';
    const { keys } = readDocumentSync(file('a.xml', xml), { from: 'en' });
    assert.deepEqual(
      keys.map(({ key, translated }) => [key, translated]),
      [
        ['part/@name', false],
        ['part/@title', true],
        ['color', false],
        ['maker', true],
      ],
    );
    assert.equal(
      written('a.xml', xml, ['Rotes "Ventil"'], { keys: { 'part/@name': true, maker: false } }),
      xml.replace('Red valve', 'Rotes &quot;Ventil&quot;'),
    );
  });
});

describe('Java properties', () => {
  test('continued lines, escapes and every separator are read', () => {
    const text = 'a\\ b Caf\\u00e9 \\\n   open\n! c = no\\\nd\t:\tPath\\\\\ne=';
    assert.deepEqual(sources('a.properties', text), ['Café open', 'Path\\']);
  });

  test('a file in ASCII gets escapes, and one in UTF-8 does not', () => {
    assert.equal(written('a.properties', 'a Oil', ['=Öl']), 'a \\=\\u00d6l');
    assert.equal(written('a.properties', 'a=Café', ['Öl']), 'a=Öl');
  });

  test('apostrophes are doubled only for MessageFormat', () => {
    assert.equal(
      written('a.properties', "a=It''s {0}\nb=Water\nc={0} file", ["C'est <1/>", "L'eau", "L'un"]),
      "a=C''est {0}\nb=L'eau\nc=L''un",
    );
    assert.equal(
      written('a.properties', "a=It's {0}\nb=Open {0}", [undefined, "L'<1/>"]),
      "a=It's {0}\nb=L'{0}",
    );
  });

  test('each branch of a choice is a segment', () => {
    const text = 'a={0,choice,0#No files|1#One file|1<{0} files}';
    assert.equal(
      written('a.properties', text, ['Keine', 'Eine', '<1/> Dateien']),
      'a={0,choice,0#Keine|1#Eine|1<{0} Dateien}',
    );
  });
});

describe("Apple's strings", () => {
  test('UTF-16 stays, and a key without a value gets one', () => {
    const bytes = Buffer.from(
      '\ufeff/* Verb */\n"a" = "Say \\"\\U00e9\\""; // late\n"Open";',
      'utf16le',
    );
    const segments = segmentsOf({ name: 'a.strings', bytes });
    assert.deepEqual(
      segments.map(({ comments }) => comments),
      [['Key: a', 'Verb'], ['Key: Open']],
    );
    assert.equal(segments[0].source.text, 'Say "é"');
    assert.equal(
      Buffer.from(translated({ name: 'a.strings', bytes }, ['"Ö"', 'Auf']).bytes).toString(
        'utf16le',
      ),
      '\ufeff/* Verb */\n"a" = "\\"Ö\\""; // late\n"Open" = "Auf";',
    );
  });

  test('a catalog gets the target language with its plural forms, and keeps the others', () => {
    const plural = (forms) => ({ variations: { plural: forms } });
    const counted = (text, forms) => ({
      ...text,
      substitutions: { n: { argNum: 1, ...plural(forms) } },
    });
    const en = counted(unit('Found %#@n@'), { one: unit('%arg file'), other: unit('%arg files') });
    const draft = (value) => unit(value, 'needs_review');
    const pl = counted(draft('Jest %#@n@'), {
      few: draft('%arg pliki'),
      many: unit('%arg files', 'new'),
      one: draft('%arg plik'),
      other: draft('%arg pliku'),
    });
    const result = translated(
      catalog({ a: { localizations: { en, ru: unit('Да') } } }),
      ['Jest <1/>', '<1/> plik', '<1/> pliki', undefined, '<1/> pliku'],
      { to: 'pl' },
    );
    assert.equal(
      contentOf(result),
      contentOf(catalog({ a: { localizations: { en, pl, ru: unit('Да') } } })),
    );
  });

  test('of a language that a merge has left twice in a catalog, the last is read and written', () => {
    const twice = ['Alt', 'Neuer'].map((text) => `"de":${JSON.stringify(unit(text))}`);
    const text = `{"sourceLanguage":"en","strings":{"New":{"localizations":{${twice}}}}}`;
    const { strings } = JSON.parse(written('a.xcstrings', text, ['Neu']));
    assert.deepEqual(strings.New.localizations.de, unit('Neu', 'needs_review'));
  });

  test("a catalog's own translations are shown, under its own code for the language", () => {
    const strings = {
      Open: { localizations: { 'zh-Hans': unit('打开') } },
      Acme: { shouldTranslate: false },
    };
    const [open, acme] = segmentsOf(catalog(strings), { to: 'zh' });
    assert.deepEqual([open.target.text, open.state, acme.locked], ['打开', 'confirmed', true]);
  });
});

describe('YAML', () => {
  test('a string keeps its style where that can hold the translation', () => {
    const yaml =
      "a: Go\nb: 'Go'\nc: Go\nd: [Go, Stop]\ne: >-\n  Go\n  on\nf: &x Go\ng: *x\nh: Go\n";
    assert.equal(
      written('a.yml', yaml, [
        'Los',
        "L'eau",
        'No',
        'So, los',
        undefined,
        'Eins\nzwei',
        'Los',
        'A: b',
      ]),
      `a: Los\nb: 'L''eau'\nc: "No"\nd: ["So, los", Stop]\ne: >-\n  Eins\n\n  zwei\nf: &x Los\ng: *x\nh: "A: b"\n`,
    );
  });

  test('lines may end in carriage returns', () => {
    assert.equal(
      written('a.yml', '# Parts\ra: Pump\rb: |\r  Red valve\r', ['Pumpe', 'Rotes\nVentil']),
      '# Parts\ra: Pumpe\rb: |\r  Rotes\r  Ventil\r',
    );
  });

  test('a file of Rails gets its language and its plural forms', () => {
    const yaml =
      'en:\n  date: "%Y-%m-%d"\n  files:\n    zero: None\n    one: A file\n    other: Files\n';
    assert.equal(
      written('a.yml', yaml, ['Brak', 'Plik', 'Pliki', 'Plików', 'Pliku'], { to: 'pl' }),
      'pl:\n  date: "%Y-%m-%d"\n  files:\n    zero: Brak\n    one: Plik\n    few: Pliki\n    many: Plików\n    other: Pliku\n',
    );
    assert.equal(
      written('a.yml', 'en:\n  a: {one: A, other: B}', ['C'], { to: 'ja' }),
      'ja:\n  a: {other: C}',
    );
    assert.equal(written('a.yml', 'en:\n  a: Go', ['Gå'], { to: 'no' }), '"no":\n  a: Gå');
  });
});

describe('Fluent', () => {
  test('a selector is a tag of its sentence, and gets the forms of the target language', () => {
    const ftl = (before, variants) =>
      `a = ${before} { $n ->\n    ${variants.join('\n    ')}\n  }.\n`;
    assert.equal(
      written(
        'a.ftl',
        ftl('Found', ['[one] a file', '*[other] { $n } files']),
        ['Jest <1/>.', 'plik', '<1/> pliki', '<1/> plików', '<1/> pliku'],
        { to: 'pl' },
      ),
      ftl('Jest', [
        '[one] plik',
        '[few] { $n } pliki',
        '[many] { $n } plików',
        '*[other] { $n } pliku',
      ]),
    );
  });

  test('genders are no plural, and the attributes of a term are not text', () => {
    const ftl = '-app = Pump\n  .gender = male\na = { $g ->\n  [male] His\n *[other] Their\n}\n';
    assert.deepEqual(sources('a.ftl', ftl, { to: 'pl' }), ['Pump', 'His', 'Their']);
  });

  test('what would be syntax is written as a literal', () => {
    assert.equal(
      written('a.ftl', 'a =\n  Go\n', ['[A] {\n* b']),
      'a =\n  {"["}A] {"{"}\n  {"*"} b\n',
    );
  });
});

for (const [name, text, message] of [
  ['a.xml', '<a>\n<b></a>', /line 2: the XML is not well-formed/],
  ['a.xml', '<tmx/>', /translation memory/],
  [
    'a.xml',
    `<a ${ITS}>\n<its:rules><its:translateRule selector="//a[1]"/></its:rules></a>`,
    /line 2: the ITS selector/,
  ],
  ['a.xml', `<its:rules ${ITS}/>`, /only ITS rules/],
  ['a.properties', 'a=b\nc=C:\\users', /line 2: \\u is not followed/],
  ['a.strings', '"a" = "b";\n"c" = "d"\n"e" = "f";', /line 2: .*";" is expected/],
  [
    'a.xcstrings',
    '{"sourceLanguage":"en",\n"strings":{"a":{"comment":1}}}',
    /line 2: .*"a.comment"/,
  ],
  ['a.yml', 'a: b\nc: "d', /line 2: it is not valid YAML/],
  ['a.yml', '['.repeat(20000) + ']'.repeat(20000), /limit of 500 levels/],
  ['a.ftl', 'a = b\nc = { $', /line 2: it is not valid Fluent/],
  ['a.ftl', `a = ${'{'.repeat(20000)}`, /limit of 100 levels/],
]) {
  test(`${name} is refused: ${message.source}`, () =>
    assert.throws(() => sources(name, text), message));
}
