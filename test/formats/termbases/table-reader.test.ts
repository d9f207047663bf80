import assert from 'node:assert/strict';
import { test } from 'node:test';
import iconv from 'iconv-lite';
import { writeWorkbook } from '../../../src-main/formats/workbook.ts';
import { read } from '../../support/termbases.ts';

const pair = { from: 'en', to: 'de' };
const CLEAN = ['en:valve, de:Armatur', 'en:oil, crude, de:Rohöl'];
const outlines = async (text, options, name = 'a.csv') =>
  (await read(name, text, options)).outlines;

const SAVED_AS = {
  commas: 'en,de\nvalve,Armatur\n"oil, crude",Rohöl\n',
  semicolons: 'English;German\r\nvalve;Armatur\r\noil, crude;Rohöl',
  tabs: 'Englisch\tDeutsch\rvalve\tArmatur\roil, crude\tRohöl\r',
  "Excel's hint": '\ufeffsep=;\nEN;DE\nvalve;Armatur\noil, crude;Rohöl\n',
  'titles and gaps':
    'Pump glossary;;\nDate:;2024;\n;;\n;en;de\n\n; valve ;Armatur\n;;\n;oil, crude;Rohöl\n',
  'a repeated header': 'en;de\nvalve;Armatur\nen;de\noil, crude;Rohöl\n',
  'decorated names': 'No.;Term (en);DE term\n1;valve;Armatur\n2;oil, crude;Rohöl\n',
  'source and target': 'Source;Target\nvalve;Armatur\noil, crude;Rohöl\n',
  'no header': 'valve;Armatur\noil, crude;Rohöl\n',
  OmegaT:
    '# Glossary -*- coding: utf-8 -*-\nvalve\tArmatur\t"Ventil" is wrong\noil, crude\tRohöl\n',
  'Windows-1252': iconv.encode('en;de\nvalve;Armatur\noil, crude;Rohöl\n', 'windows-1252'),
  'UTF-16': Buffer.from('\ufeffen\tde\nvalve\tArmatur\noil, crude\tRohöl\n', 'utf16le'),
  'a Markdown fence': '```csv\nen;de\nvalve;Armatur\noil, crude;Rohöl\n```\n',
  'Markdown pipes': '| en | de |\n|---|:---|\n| valve | Armatur |\n| oil, crude | Rohöl |\n',
  'full-width headings': 'ｅｎ;German:\nvalve;Armatur\noil, crude;Rohöl\n',
  decomposed: 'en;de\nvalve;Armatur\noil, crude;Roho\u0308l\n',
};

for (const [how, content] of Object.entries(SAVED_AS)) {
  test(`a glossary saved with ${how}`, async () =>
    assert.deepEqual(await outlines(content, { pair }), CLEAN));
}

test('the languages of a glossary decide its code page, whatever the job', async () => {
  for (const [language, page, term] of [
    ['fr', 'windows-1252', 'pièce'],
    ['cs', 'windows-1250', 'čerpadlo'],
    ['tr', 'windows-1254', 'dişli yağı'],
    ['ru', 'windows-1251', 'насос'],
  ]) {
    for (const text of [
      `en;${language}\npart;${term}\n`,
      `Concept ID;Language;Term\n1;en;part\n1;${language};${term}\n`,
    ]) {
      const found = await outlines(iconv.encode(text, page), { pair });
      assert.deepEqual(found, [`en:part, ${language}:${term}`]);
    }
  }
});

test('the header decides the languages, whatever the job', async () => {
  assert.deepEqual(await outlines('German (Switzerland),en_US\nArmatur,valve', { pair }), [
    'de-CH:Armatur, en-US:valve',
  ]);
});

test('data that looks like a header stays data', async () => {
  const text = 'English,Englisch\nno,nein\nSource,Quelle\nNote,Hinweis\ncar,Auto\n';
  assert.equal((await outlines(text, { pair })).length, 5);
});

test("languages come from the file's name, or else must be given", async () => {
  assert.deepEqual(await outlines('Armatur,valve', { pair }, 'terms_de-en.csv'), [
    'de:Armatur, en:valve',
  ]);
  assert.deepEqual(await outlines('valve,ventil', { pair }, 'ui-en-cs.csv'), [
    'en:valve, cs:ventil',
  ]);
  await assert.rejects(
    outlines('valve,Armatur'),
    /a\.csv, line 1: the languages of its columns are not named/,
  );
});

test('synonyms are split, but not brackets, slashes or stems', async () => {
  const text = 'en,de,Synonyms\nvalve|tap,Armatur; Hahn,Ventil\nI/O (a;b),Pump|e,\n';
  assert.deepEqual(await outlines(text), [
    'en:valve, en:tap, de:Armatur, de:Hahn, de:Ventil',
    'en:I/O (a;b), de:Pumpe',
  ]);
});

test('forbidden terms come from a status, a flag or a list', async () => {
  for (const text of [
    'en,de,Status\nvalve,Armatur,\nvalve,Ventil,Forbidden',
    'Status,en,de\nApproved,valve,Armatur\ndo not use,valve,Ventil',
    'en,de,Forbidden\nvalve,Armatur,no\nvalve,Ventil,x',
    'en,de,Do not use\nvalve,Armatur,Ventil',
    'Forbidden (de),en,de\nVentil,valve,Armatur',
    'valve,Armatur,admitted\nvalve,Ventil,forbidden',
    'ID,Language,Term,Status\n1,en,valve,\n1,de,Armatur,\n1,German,Ventil,forbidden',
  ]) {
    assert.deepEqual(await outlines(text, { pair }), ['en:valve, de:Armatur, de:!Ventil'], text);
  }
});

test('the rows show which language a status judges; any doubt is reported', async () => {
  for (const text of [
    'de,en,Status\nArmatur,valve,admitted\nVentil,valve,forbidden',
    'Status,de,en\n,Armatur,valve\nforbidden,Ventil,valve',
  ]) {
    const { outlines, notices } = await read('a.csv', text, { pair });
    assert.deepEqual([outlines, notices], [['de:Armatur, de:!Ventil, en:valve'], {}]);
  }
  const doubtful = await read('a.csv', 'de,en,Status\nVentil,valve,forbidden', { pair });
  assert.deepEqual(doubtful.notices, { 'assumed-status': 1 });
});

test('rows are joined however their sense is spelt, or if one leaves it out', async () => {
  const text = `en,de,Status,POS,Domain
valve,Armatur,preferred,Noun.,Piping\nvalve,Hahn,,n,piping\nvalve,Ventil,forbidden,,`;
  const { outlines, concepts } = await read('a.csv', text);
  assert.deepEqual(outlines, ['en:valve, de:+Armatur, de:Hahn, de:!Ventil']);
  assert.deepEqual(concepts[0].domains, ['Piping']);
});

test('markup is cleaned from a term, but a tag may be the term', async () => {
  const text = 'en,de\nCO<sub>2</sub>,<b>\n</div>,a < b';
  assert.deepEqual(await outlines(text), ['en:CO2, de:<b>', 'en:</div>, de:a < b']);
});

test('a semicolon in a sentence separates nothing', async () => {
  assert.deepEqual(
    await outlines('en,de\nWrong entry; retry.,Falsch; bitte geben Sie es noch einmal ein'),
    ['en:Wrong entry; retry., de:Falsch; bitte geben Sie es noch einmal ein'],
  );
});

test('a list of statuses gives one to each synonym', async () => {
  const text = 'en,de,Status\nvalve,Armatur|Ventil,preferred|forbidden';
  assert.deepEqual(await outlines(text), ['en:valve, de:+Armatur, de:!Ventil']);
});

test('two senses of a word stay two concepts', async () => {
  const text = 'en,de,Domain,Status\nbank,Bank,finance,preferred\nbank,Ufer,rivers,preferred';
  assert.deepEqual(await outlines(text), ['en:bank, de:+Bank', 'en:bank, de:+Ufer']);
});

test('fields reach the concept or the term that they describe', async () => {
  const text =
    'en,de,Gender,POS,Definition,Comment,German note,Client\nlake,See,m,noun,Water,Rare,Not die See,ACME';
  const noun = { status: 'admitted', partOfSpeech: 'noun' };
  assert.deepEqual((await read('a.csv', text)).concepts, [
    {
      id: '',
      definition: 'Water',
      note: 'Rare',
      extra: [{ name: 'Client', value: 'ACME' }],
      terms: [
        { language: 'en', text: 'lake', ...noun },
        { language: 'de', text: 'See', ...noun, gender: 'masculine', note: 'Not die See' },
      ],
    },
  ]);
});

test("IATE's CSV is read by the names of its columns", async () => {
  const text = `E_ID|E_DOMAINS|L_CODE|T_TERM|T_TYPE|T_RELIABILITY|T_EVALUATION|
7|LAW;trade|en|"safe" harbour|Term|Very reliable|Preferred|
7|LAW;trade|de|sicherer Hafen|Term|Minimum reliability||`;
  const [concept] = (await read('a.csv', text)).concepts;
  assert.deepEqual([concept.id, concept.domains], ['7', ['LAW', 'trade']]);
  assert.deepEqual(
    concept.terms.map((x) => [x.text, x.reliability, x.status]),
    [
      ['"safe" harbour', 4, 'preferred'],
      ['sicherer Hafen', 2, 'admitted'],
    ],
  );
});

test('a workbook gives every sheet that has a header', async () => {
  const sheet = (name, titles, ...rows) => ({
    name,
    columns: titles.map((title) => ({ title })),
    rows,
  });
  const { outlines, notices } = await read(
    'a.xlsx',
    await writeWorkbook([
      sheet('Read me', ['Ask Jana before you change anything']),
      sheet('Pumps', ['English', 'German'], ['valve', 'Armatur'], [404, '=Fehler']),
      sheet('Oils', ['de', 'en'], ['Rohöl', 'crude']),
    ]),
  );
  assert.deepEqual(outlines, ['en:valve, de:Armatur', 'en:404, de:=Fehler', 'de:Rohöl, en:crude']);
  assert.deepEqual(notices, { 'other-sheet': 1 });
});

test('what is doubtful is reported, and what is broken is refused', async () => {
  const { notices } = await read('a.csv', 'en,de,Status\nvalve,Ventil,forbiden\noil,Öl,,crude');
  assert.deepEqual(notices, { 'surplus-cells': 1, 'unknown-status': 1 });
  await assert.rejects(
    outlines('en,de\na,b\n"valve,Armatur\noil,Öl\n'),
    /line 3: a quotation mark opens a cell/,
  );
  await assert.rejects(outlines('valve\npump\n', { pair }), /line 1: a glossary needs two columns/);
});
