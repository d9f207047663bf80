import assert from 'node:assert/strict';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { openAligner } from '../../../src-main/engine/aligner/aligner.ts';
import { readTmx } from '../../../src-main/formats/memories/tmx-reader.ts';
import { withEdits } from '../../../src-main/text/aligned-rows.ts';
import { alignDocuments } from '../../../src-main/workbench/alignment/align.ts';
import { unitsOf } from '../../../src-main/workbench/alignment/units.ts';
import { intarsia } from '../../support/cli.ts';
import { EN_DE } from '../../support/memory.ts';
import { ensureAligner } from '../../support/model.ts';
import { seg } from '../../support/notation.ts';
import { column, MANUAL, paragraphs, RECIPE } from '../../support/parallel.ts';
import { fileOf, scratchFolder } from '../../support/scratch.ts';

await ensureAligner();
const encoder = openAligner();
after(() => encoder.close());

const [ENGLISH, GERMAN] = [column(MANUAL, 0), column(MANUAL, 1)];
const filesOf = (source, target) => [
  fileOf('en.txt', paragraphs(source)),
  fileOf('de.txt', paragraphs(target)),
];
const textsOf = (units) => units.map(({ texts }) => texts.map(({ segment }) => segment.text));
const pairsOf = async (paths, aligner) =>
  textsOf(unitsOf(await alignDocuments(paths, EN_DE, { aligner }), false));

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, sentences] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), paragraphs(sentences));
  }
  return folder;
}

for (const [name, aligner] of [
  ['with', encoder],
  ['without', undefined],
]) {
  test(`joined, split and dropped sentences are found ${name} the encoder`, async () => {
    const joined =
      'Schließen Sie das Ventil langsam und warten Sie 5 Minuten, bis das Gehäuse abgekühlt ist.';
    const split = [
      'Spülen Sie den Filter unter fließendem Wasser ab.',
      'Trocknen Sie ihn mit einem weichen Tuch und setzen Sie ihn wieder ein.',
    ];
    const target = [
      ...GERMAN.slice(0, 2),
      ...GERMAN.slice(3, 5),
      joined,
      GERMAN[7],
      ...split,
      ...GERMAN.slice(9),
    ];
    assert.deepEqual(await pairsOf(filesOf(ENGLISH, target), aligner), [
      ...MANUAL.slice(0, 2),
      ...MANUAL.slice(3, 5),
      [`${ENGLISH[5]} ${ENGLISH[6]}`, joined],
      MANUAL[7],
      [ENGLISH[8], split.join(' ')],
      ...MANUAL.slice(9),
    ]);
  });

  test(`unrelated documents are refused ${name} the encoder`, async () => {
    await assert.rejects(pairsOf(filesOf(ENGLISH, RECIPE), aligner), {
      name: 'InputError',
      message: /de\.txt: it does not seem to be a translation of en\.txt/,
    });
  });

  test(`one sentence is aligned ${name} the encoder`, async () => {
    assert.deepEqual(await pairsOf(filesOf([ENGLISH[3]], [GERMAN[3]]), aligner), [MANUAL[3]]);
  });
}

test('the encoder keeps out a sentence that only stands in the right place', async () => {
  const target = GERMAN.with(5, 'Der Kuchen schmeckt am besten warm.');
  assert.deepEqual(await pairsOf(filesOf(ENGLISH, target), encoder), MANUAL.toSpliced(5, 1));
});

test('chapters that one side lacks do not lead the rest astray', async () => {
  const rows = Array.from({ length: 1500 }, (_, at) =>
    MANUAL[(at * at + (at >> 2)) % MANUAL.length].map((text) =>
      at % 7 ? text : `A${at + 100}: ${text}`,
    ),
  );
  const source = column(rows.slice(0, 1302), 0);
  const target = column(rows.toSpliced(301, 399), 1);
  const found = await pairsOf(filesOf(source, target));
  const shared = rows.slice(0, 1302).toSpliced(301, 399);
  const numbered = (pairs) => pairs.filter((texts) => /A\d+:/.test(texts.join()));
  assert.deepEqual(numbered(found), numbered(shared));
  assert.ok(found.length > 890 && found.length <= shared.length);
});

test('an untranslated copy, an empty document and a folder beside a file are refused', async () => {
  await assert.rejects(
    pairsOf(filesOf(ENGLISH, ENGLISH)),
    /de\.txt: it has the same text as en\.txt/,
  );
  await assert.rejects(pairsOf(filesOf(ENGLISH, [' '])), /de\.txt: it holds no text/);
  await assert.rejects(
    pairsOf([fileOf('a.txt', 'Stop.'), scratchFolder()]),
    /two documents or two folders/,
  );
});

test('tags are matched by what they stand for, and one without a counterpart is left out', async () => {
  const paths = [
    fileOf('en.md', 'Never run the *pump* **dry**.\n\nWait 5 minutes.'),
    fileOf('de.md', '**Trocken** darf die *Pumpe* nie laufen.\n\nWarten Sie **5** Minuten.'),
  ];
  const units = unitsOf(await alignDocuments(paths, EN_DE, {}), true);
  assert.deepEqual(
    units.map(({ texts }) => texts[1].segment),
    [seg('<2>Trocken</2> darf die <1>Pumpe</1> nie laufen.'), seg('Warten Sie 5 Minuten.')],
  );
});

test('the files of two folders are paired by name, then by content, and the rest are named', async () => {
  const source = folderOf({
    'a/start_en-US.txt': ENGLISH.slice(0, 5),
    'care.txt': ENGLISH.slice(5),
    'letter.txt': ['Dear customer, thank you for your order.'],
    '~$care.txt': ['Locked'],
  });
  const target = folderOf({ 'a/start_DE.md': GERMAN.slice(0, 5), 'Pflege.txt': GERMAN.slice(5) });
  const alignment = await alignDocuments([source, target], EN_DE, {});
  assert.deepEqual(alignment.files, [
    [join('a', 'start_en-US.txt'), join('a', 'start_DE.md')],
    ['care.txt', 'Pflege.txt'],
  ]);
  assert.deepEqual(textsOf(unitsOf(alignment, false)), MANUAL);
  assert.match(
    alignment.notices.join(),
    /^[^,]*letter\.txt: the other folder has no counterpart of it$/,
  );
});

test('one folder may hold both languages', async () => {
  const folder = folderOf({ 'pump-de.txt': GERMAN, 'pump-en.txt': ENGLISH });
  assert.deepEqual(await pairsOf([folder, folder]), MANUAL);
});

test('corrections move sentences between rows, and lose none', () => {
  const rows = [
    ['ab', 'A'],
    ['c', 'BC'],
    ['d', 'D'],
  ].map((sides, at) => ({ file: at >> 1, sides: sides.map((side) => [...side]) }));
  const after = (...edits) =>
    withEdits(
      rows,
      edits.map(([action, row, side = 0]) => ({ action, row, side })),
    )
      .map(
        ({ sides, isDoubtful }) =>
          sides.map((side) => side.join('')).join('=') + (isDoubtful ? '?' : ''),
      )
      .join(' ');
  assert.equal(after(['join', 0]), 'abc=ABC d=D');
  assert.equal(after(['join', 0], ['split', 0], ['split', 1], ['accept', 1]), 'a=A? b=B c=C? d=D');
  assert.equal(after(['split', 2]), 'ab=A c=BC d= =D');
  assert.equal(after(['up', 1, 1]), 'ab=AB? c=C? d=D');
  assert.equal(after(['down', 0, 0]), 'a=A? bc=BC? d=D');
  assert.equal(after(['join', 1], ['up', 0], ['down', 2], ['join', 9]), 'ab=A c=BC d=D');
});

test('the command writes TMX, and nothing for unrelated documents', () => {
  const out = join(scratchFolder(), 'out.tmx');
  const align = (target) =>
    intarsia([
      'align',
      ...filesOf(ENGLISH, target),
      '--from',
      'en',
      '--to',
      'de',
      '-o',
      out,
      '--json',
    ]);
  const refused = align(RECIPE);
  assert.deepEqual([refused.status, existsSync(out)], [1, false]);
  assert.match(refused.stderr, /does not seem to be a translation/);
  assert.deepEqual(align(GERMAN.toSpliced(2, 1)).rows(), [
    { units: 11, doubtful: 0, unpaired: 1, files: [['en.txt', 'de.txt']] },
  ]);
  assert.deepEqual(textsOf([...readTmx(out)]), MANUAL.toSpliced(2, 1));
});
