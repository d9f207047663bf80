// An export is right for its target language, and says where each translation is from.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { readDocument, writeDocument } from '../../../src-main/formats/documents/index.ts';
import { unzipped, zipOf } from '../../support/blocking.ts';
import { docx, partOf, run, table } from '../../support/docx.ts';
import { seg } from '../../support/notation.ts';
import { contentOf, countOf, exported, segmentsOf, sourcesOf, translated } from './round-trip.ts';
import {
  file,
  mark,
  mqxliff,
  mxliff,
  pptx,
  sdlppx,
  sdlxliff,
  shape,
  slide,
  xliff,
  xliff2,
} from './samples.ts';

const after = (...input) => contentOf(translated(...input));

describe('gettext', () => {
  const PLURAL =
    '#, c-format\nmsgid "%d file"\nmsgid_plural "%d files"\nmsgstr[0] ""\nmsgstr[1] ""\n';
  const template = (header, body = PLURAL) =>
    file(
      'a.pot',
      `msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=UTF-8\\n"\n${header}\n${body}`,
    );
  const OPEN = '"Language: \\n"\n"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\\n"\n';
  const ENGLISH = '"Language: en\\n"\n"Plural-Forms: nplurals=2; "\n"plural=(n != 1);\\n"\n';

  for (const [name, header] of [
    ['open', OPEN],
    ['English', ENGLISH],
    ['missing', ''],
  ]) {
    test(`a template whose language is ${name} gets the target's forms and rule`, () => {
      const text = after(template(header), ['<1/> plik', '<1/> pliki', '<1/> plików'], {
        to: 'pl',
      });
      assert.match(
        text,
        /\n"Language: pl\\n"\n"Plural-Forms: nplurals=3; plural=\(n==1 [^"]*;\\n"\n\n/,
      );
      assert.ok(
        text.endsWith('msgstr[0] "%d plik"\nmsgstr[1] "%d pliki"\nmsgstr[2] "%d plików"\n'),
      );
    });
  }

  test('one form is the plural, and the singular of Arabic is the second of six', () => {
    assert.deepEqual(sourcesOf(template(OPEN), { to: 'zh-Hant' }), ['<1/> files']);
    assert.match(
      after(template(OPEN), ['<1/> 個'], { to: 'zh-Hant' }),
      /Language: zh_TW[^]*nplurals=1[^]*msgstr\[0\] "%d 個"\n$/,
    );
    const arabic = sourcesOf(template(OPEN), { to: 'ar' });
    assert.deepEqual([arabic.length, arabic.indexOf('<1/> file')], [6, 1]);
  });

  test('a catalogue keeps its own rule, and a file without a header gets one', () => {
    const header = '"Language: cs\\n"\n"Plural-Forms: nplurals=2; plural=n>1;\\n"\n';
    assert.ok(after(template(header), ['a <1/>', 'b <1/>'], { to: 'cs' }).includes(header));
    assert.match(
      after(file('a.po', PLURAL), ['<1/> Datei']),
      /^msgid ""\n[^]*charset=UTF-8[^]*Language: de[^]*nplurals=2/,
    );
  });

  test('a template may repeat its source as the translation', async () => {
    const input = template(ENGLISH, 'msgid "Open"\nmsgstr "Open"\n');
    const { to, segments } = await readDocument(input, { from: 'en', to: 'de' });
    assert.deepEqual([to, segments[0].target], [undefined, null]);
  });
});

test('an XLIFF template whose target language is its source’s gets the right one', async () => {
  const first = file(
    'a.xlf',
    xliff(
      '<trans-unit id="1"><source>Open</source><target xml:lang="en-GB" state="final">Open</target></trans-unit>',
      { to: 'en-GB' },
    ),
  );
  const { to, segments } = await readDocument(first, { from: 'en', to: 'de' });
  assert.deepEqual([to, segments[0].state], [undefined, 'new']);
  assert.match(
    after(first, ['Auf']),
    /source-language="en-GB" target-language="de".*<target xml:lang="de"/,
  );
  const second = xliff2('<unit id="u"><segment><source>Open</source></segment></unit>').replace(
    'srcLang',
    'trgLang="en" $&',
  );
  assert.match(after(file('a.xlf', second), ['Auf']), /trgLang="de"/);
  const variety = file(
    'a.xlf',
    xliff('<trans-unit id="1"><source>Colour</source></trans-unit>', { to: 'en-US' }),
  );
  assert.equal((await readDocument(variety, { from: 'en', to: 'de' })).to, 'en-US');
});

describe('the writing direction follows the target', () => {
  const ARABIC = ['أغلق الصمام.', 'مضخة'];

  test('in Word', () => {
    const centred = `<w:p><w:pPr><w:keepNext/><w:jc w:val="center"/></w:pPr>${run('Close the valve.')}</w:p>`;
    const input = file(
      'a.docx',
      docx([centred, table([['Pump']]), '<w:sectPr><w:docGrid/></w:sectPr>']),
    );
    const arabic = translated(input, ARABIC, { to: 'ar' });
    assert.match(
      partOf(arabic.bytes),
      /<w:keepNext\/><w:bidi\/><w:jc.*<w:bidiVisual\/>.*<w:p><w:pPr><w:bidi\/>.*<w:bidi\/><w:docGrid/,
    );
    assert.doesNotMatch(
      partOf(translated(arabic, ['Zu.', 'Pumpe'], { from: 'ar' }).bytes),
      /<w:(?:bidi|bidiVisual|rtl)\/>/,
    );
    assert.equal(
      countOf(partOf(translated(arabic, ['Zu.'], { from: 'ar' }).bytes), '<w:bidi/>'),
      1,
    );
  });

  test('in Word’s styles', () => {
    const styles =
      '<w:style w:styleId="R"><w:pPr><w:bidi/></w:pPr><w:rPr><w:rtl/></w:rPr></w:style>';
    const result = translated(file('a.docx', docx([ARABIC[0]], { styles })), ['Zu.'], {
      from: 'ar',
    });
    assert.doesNotMatch(partOf(result.bytes, 'word/styles.xml'), /bidi|rtl/);
  });

  test('in HTML, but not in code or in a quotation of another language', () => {
    const page = (root, body) =>
      `<html ${root}><body ${body}><p>A.</p><pre dir="ltr">x</pre><p lang="fr" dir="ltr" translate="no">B.</p>`;
    const arabic = translated(file('a.html', page('lang="en"', 'dir=ltr')), [ARABIC[0]], {
      to: 'ar',
    });
    assert.equal(
      contentOf(arabic),
      page('lang="ar" dir="rtl"', 'dir="rtl"').replace('A.', ARABIC[0]),
    );
    assert.equal(
      after(arabic, ['A.'], { from: 'ar', to: 'en' }),
      page('lang="en" dir="ltr"', 'dir="ltr"'),
    );
    assert.equal(
      after(file('a.html', '<p>A.</p>'), [ARABIC[1]], { to: 'ar' }),
      `<p dir="rtl">${ARABIC[1]}</p>`,
    );
  });

  test('in PowerPoint', () => {
    const input = file(
      'a.pptx',
      pptx([slide(shape('<a:pPr algn="l"/><a:r><a:t>Pump</a:t></a:r>'))]),
    );
    const arabic = translated(input, [ARABIC[1]], { to: 'ar' });
    assert.match(contentOf(arabic), /<a:pPr algn="r" rtl="1"\/>/);
    assert.match(after(arabic, ['Pumpe'], { from: 'ar' }), /<a:pPr algn="l" rtl="0"\/>/);
  });

  test('in OpenDocument', () => {
    const input = file(
      'a.odt',
      zipOf({
        'styles.xml':
          '<office:document-styles><style:page-layout-properties style:writing-mode="lr-tb"/></office:document-styles>',
        'content.xml': '<office:text><text:p>Pump</text:p></office:text>',
      }),
    );
    const arabic = translated(input, [ARABIC[1]], { to: 'ar' });
    assert.match(contentOf(arabic), /writing-mode="rl-tb"/);
    assert.match(after(arabic, ['Pumpe'], { from: 'ar' }), /writing-mode="lr-tb"/);
  });
});

describe('text that is not to be translated', () => {
  const inUnit = (attributes, ...sources) =>
    file(
      'a.xlf',
      xliff2(
        `<unit id="u" ${attributes}>${sources.map((x) => `<segment><source>${x}</source></segment>`).join('')}</unit>`,
      ),
    );

  test('has islands in XLIFF 2', () => {
    const nested = inUnit(
      '',
      'Run <mrk id="a" translate="no">make <mrk id="b" translate="yes">target</mrk></mrk> now',
    );
    assert.deepEqual(sourcesOf(nested), ['Run <1><2/> <3>target</3></1> now']);
    assert.match(
      after(nested, ['<1><2/> <3>Ziel</3></1> los']),
      /<target><mrk id="a" translate="no">make <mrk id="b" translate="yes">Ziel</,
    );
    const locked = inUnit('translate="no"', 'ls <mrk id="b" translate="yes">folder</mrk>', 'pwd');
    assert.deepEqual(sourcesOf(locked), ['<1/> <2>folder</2>', 'pwd']);
    assert.deepEqual(
      segmentsOf(locked).map(({ locked }) => locked),
      [false, true],
    );
    // Words that a translation has outside the island stay words.
    const [{ target }] = segmentsOf(translated(locked, ['<1/> <2>Ordner</2> zeigen']));
    assert.deepEqual(target, seg('<1/> <2>Ordner</2> zeigen'));
  });

  test('stays within its marker', () => {
    const input = inUnit('', 'Run <sm id="a" translate="no"/>make<em startRef="a"/> now');
    assert.match(
      after(input, ['<2/> <1>jetzt</1> starten']),
      /<target>.*<sm [^>]*>[^<]*make[^<]*<em /,
    );
  });

  test('may run over segments', () => {
    const input = inUnit(
      '',
      'Say <sm id="a" translate="no"/>Hi.',
      'Ho.',
      'Ha.<em startRef="a"/> Then go.',
    );
    assert.deepEqual(sourcesOf(input), ['Say <1/><2/>', 'Ho.', '<1/><2/> Then go.']);
    assert.ok(segmentsOf(input)[1].locked);
    assert.match(after(input, ['Sag ']), /<target><sm id="a" translate="no"\/>Sag Hi\.</);
  });

  test('has islands in XLIFF 1.2 and in HTML', () => {
    const source =
      'Run <g id="1"><mrk mtype="protected">make <mrk mtype="x-its-translate-yes">it</mrk></mrk></g>';
    assert.deepEqual(
      sourcesOf(file('a.xlf', xliff(`<trans-unit id="1"><source>${source}</source></trans-unit>`))),
      ['Run <1><2><3/> <4>it</4></2></1>'],
    );
    const html =
      '<div translate="no"><ul><li><b>No</b><p translate="yes">Yes <i translate="no">no</i>.</p></li></ul></div>';
    assert.deepEqual(sourcesOf(file('a.html', html)), ['Yes <1/>.']);
  });

  test('XLIFF 2 keeps the codes that may not be deleted or reordered', () => {
    const [first, second] = ['firstNo', 'no'].map(
      (x, at) => `<ph id="${at}" canReorder="${x}" canDelete="no"/>`,
    );
    const input = inUnit('', `A ${first} b ${second}`);
    assert.ok(after(input, ['X <2/> y <1/>']).includes(`<target>X ${first} y ${second}<`));
    assert.ok(after(input, ['X']).includes(`<target>X${first}${second}<`));
  });

  test('XLIFF 2 keeps a marker of the target that a glossary refers to', () => {
    const unit =
      '<unit id="u"><g ref="#t=m"/><segment><source>A</source><target><mrk id="m" type="term">B</mrk></target></segment></unit>';
    assert.match(
      after(file('a.xlf', xliff2(unit)), ['C']),
      /<target><mrk id="m" type="term">C<\/mrk>/,
    );
  });
});

describe('the origin of a translation', () => {
  const written = (name, content, origin) => {
    const input = file(name, content);
    return contentOf(
      exported(input, [{ ...segmentsOf(input)[0], target: seg('Neu'), state: 'draft', origin }]),
    );
  };
  const ORIGINS = [{ kind: 'machine' }, { kind: 'memory', match: 87 }, undefined];
  const unit = (attributes) =>
    `<trans-unit id="1" ${attributes}><source>New</source><target>Alt</target></trans-unit>`;
  const trados = `<trans-unit id="u"><source/><seg-source>${mark(1, 'New')}</seg-source><sdl:seg-defs><sdl:seg id="1" origin="tm" percent="99"/></sdl:seg-defs></trans-unit>`;
  const CASES = [
    [
      'a.sdlxliff',
      sdlxliff(trados),
      [
        'origin="mt" conf="Draft" origin-system="Intarsia"/>',
        'origin="tm" percent="87"',
        'origin="interactive" conf="Draft"/>',
      ],
    ],
    [
      'a.mqxliff',
      mqxliff(unit('mq:status="PreTranslated" mq:percent="99"')),
      ['"MachineTranslated">', '"PreTranslated" mq:percent="87">', '"PartiallyEdited">'],
    ],
    [
      'a.mxliff',
      mxliff(unit('m:score="0.99" m:trans-origin="tm"')),
      ['"0.0" m:trans-origin="mt"', '"0.87" m:trans-origin="tm"', '"0.0" m:trans-origin="null"'],
    ],
    [
      'a.xlf',
      xliff(unit('')),
      ['"mt-suggestion">Neu', '"fuzzy-match">Neu', '"needs-review-translation">Neu'],
    ],
  ];
  for (const [name, content, expected] of CASES) {
    test(`is written to ${name}, and no stale match rate`, () => {
      for (const [at, origin] of ORIGINS.entries())
        assert.match(written(name, content, origin), new RegExp(expected[at]));
    });
  }
});

test('a return package has only the job’s language and its tasks', async () => {
  const parts = unzipped(sdlppx(['fr-FR', 'pl-PL']));
  const task = (id, ...files) =>
    `<ManualTask Guid="${id}">${files.map((x) => `<TaskFile LanguageFileGuid="${x}"/>`).join('')}</ManualTask>`;
  const project = (type, codes, tasks) =>
    `<PackageProject PackageType="${type}"><SourceLanguageCode>en-GB</SourceLanguageCode><LanguageFile Guid="en" LanguageCode="en-GB"/>` +
    codes
      .map(
        (x) =>
          `<LanguageDirection TargetLanguageCode="${x}"/><LanguageFile Guid="${x}" LanguageCode="${x}"/>`,
      )
      .join('') +
    `${tasks}</PackageProject>`;
  const tasks = `${task('both', 'fr-FR', 'pl-PL')}${task('polish', 'pl-PL')}<AutomaticTask Guid="x"/><TaskRef TaskGuid="both"/><TaskRef TaskGuid="polish"/>`;
  const input = file(
    'a.sdlppx',
    zipOf({
      ...parts,
      'Job.sdlproj': project('ProjectPackage', ['fr-FR', 'pl-PL'], tasks),
      'Reports/a.xml': '<a/>',
    }),
  );
  const segments = segmentsOf(input, { to: 'fr' }).map((segment) => ({
    ...segment,
    target: segment.source,
  }));
  const result = unzipped(await writeDocument(input, segments, { to: 'fr', name: 'a.sdlrpx' }));
  assert.deepEqual(Object.keys(result), [
    'Job.sdlproj',
    'en-GB/a.docx.sdlxliff',
    'fr-FR/a.docx.sdlxliff',
  ]);
  assert.equal(
    result['Job.sdlproj'].toString(),
    project('ReturnPackage', ['fr-FR'], `${task('both', 'fr-FR')}<TaskRef TaskGuid="both"/>`),
  );
});
