import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { locateTerms } from '../../src-main/terms/locate.ts';
import { recogniseTerms } from '../../src-main/terms/recognise.ts';
import { concept, DE_EN, EN_DE, located, recognised, shown, termbase } from './glossary.ts';

const targetsIn = (text, sources, pair = EN_DE) =>
  recogniseTerms(text, sources, pair)
    .filter(({ role }) => role === 'enforced')
    .map(({ targets }) => targets.map((target) => target.text).join('|'));

function table(rows, pair = EN_DE) {
  for (const [entry, text, ...expected] of rows) {
    assert.deepEqual(recognised(text, [entry].flat(), pair), expected, `${entry} in "${text}"`);
  }
}

test('terms in capitals are found and kept apart', () => {
  const entries = ['Auftraggeber=client', 'Auftragnehmer=provider'];
  const text = 'Der AUFTRAGGEBER bezahlt den AUFTRAGNEHMER.';
  assert.deepEqual(recognised(text, entries, DE_EN), ['AUFTRAGGEBER', 'AUFTRAGNEHMER']);
  assert.deepEqual(targetsIn(text, [termbase(entries, { pair: DE_EN })], DE_EN), [
    'client',
    'provider',
  ]);
  assert.deepEqual(located(text, 'The CLIENT pays the PROVIDER.', entries, DE_EN), [
    'CLIENT',
    'PROVIDER',
  ]);
});

test('a term is found in any case and number, and offers its target in every form', () => {
  for (const text of ['valve', 'Valve', 'Close the valves.']) {
    const [occurrence, ...others] = recogniseTerms(text, [termbase(['valve=Armatur'])], EN_DE);
    assert.deepEqual(others, []);
    assert.deepEqual(occurrence.targets, [
      { text: 'Armatur', forms: ['Armatur', 'Armaturen'], partOfSpeech: 'noun' },
    ]);
  }
});

test('every occurrence is enforced and checked', () => {
  const entries = ['client=Auftraggeber', 'customer=Kunde'];
  const text = "The client's customers pay the client.";
  assert.deepEqual(recognised(text, entries), ['client', 'customers', 'client']);
  assert.deepEqual(
    located(text, 'Die Kunden des Auftraggebers bezahlen den Auftraggeber.', entries),
    ['Auftraggebers', 'Kunden', 'Auftraggeber'],
  );
  assert.deepEqual(located(text, 'Die Kunden des Auftraggebers bezahlen ihn.', entries), [
    'Auftraggebers',
    'Kunden',
    null,
  ]);
});

test('terms with signs have the right span', () => {
  const entries = ['approx.=ca.', 'psi=psi', 'C++=C++', 'C=C', '§=§', '.NET=.NET'];
  table([
    [entries, 'approx. 3 (40 psi)', 'approx.', 'psi'],
    [entries, 'Approx. 40psi, epsilon', 'Approx.', 'psi'],
    [entries, 'Use C++, not C# or C.', 'C++', 'C'],
    [entries, 'See § 3 on .NET, not the net.', '§', '.NET'],
    ['CO=CO', 'CO2 and CO', 'CO'],
    ['ISO 9001=ISO 9001', 'ISO 90011 or ISO\u00a09001', 'ISO\u00a09001'],
    ['can/noun=Dose', "You can't."],
  ]);
});

test('a deprecated term is never a target, and the preferred one leads', () => {
  const term = (language, text, status) => ({ language, text, status });
  const terms = [
    term('en', 'valve', 'preferred'),
    term('en', 'fitting', 'admitted'),
    term('de', 'Ventil', 'deprecated'),
    term('de', 'Absperrorgan', 'admitted'),
    term('de', 'Armatur', 'preferred'),
  ];
  const sources = [termbase([{ id: '1', terms }])];
  assert.deepEqual(targetsIn('A valve is a fitting.', sources), [
    'Armatur|Absperrorgan',
    'Armatur|Absperrorgan',
  ]);
  assert.deepEqual(
    recogniseTerms('valve', sources, EN_DE)[0].forbidden.map(({ text }) => text),
    ['Ventil'],
  );
});

test('a concept with no target shows its note, and asks for nothing', () => {
  const sources = [termbase([concept('gasket', EN_DE, { note: 'Ask the client.' })])];
  const occurrences = recogniseTerms('Fit the gaskets.', sources, EN_DE);
  assert.deepEqual(
    occurrences.map(({ role, note, targets }) => ({ role, note, targets })),
    [{ role: 'reference', note: 'Ask the client.', targets: [] }],
  );
  assert.deepEqual(locateTerms(occurrences, 'Dichtungen einsetzen.', EN_DE), {
    found: [null],
    forbidden: [],
  });
});

test('the longest match wins', () => {
  const entries = ['valve=Armatur', 'safety valve=Sicherheitsventil', 'valve seat=Sitz'];
  table([
    [entries, 'Safety valves and a valve', 'Safety valves', '(valves)', 'valve'],
    [entries, 'the safety valve seat', 'safety valve', '?valve seat', '(valve)'],
    ['valve|safety valve=Armatur', 'the safety valve', 'safety valve'],
    [['valve=Armatur', 'safety valve'], 'the safety valve', '?safety valve', 'valve'],
  ]);
});

test('English forms', () => {
  table([
    ['policy=Richtlinie', 'two policies', 'policies'],
    ['analysis=Analyse', 'the analyses', 'analyses'],
    ['child=Kind', "the children's", 'children'],
    ['bill of lading=Konnossement', 'all bills of lading', 'bills of lading'],
    [
      'create=erstellen',
      'It creates what was created by creating.',
      'creates',
      'created',
      'creating',
    ],
    ['write=schreiben', 'She wrote what is written.', 'wrote', 'written'],
    ['embed=einbetten', 'embedded', 'embedded'],
    [
      'switch off=ausschalten',
      'It was switched off. Switch the pump off.',
      'switched off',
      'Switch',
    ],
    ['shut-off valve=Absperrarmatur', 'shut off  valves', 'shut off  valves'],
    ['e-mail=E-Mail', 'Two emails', 'emails'],
    ["driver's licence=Führerschein", 'Driver’s Licences', 'Driver’s Licences'],
    ['valve=Armatur', 'val\u00adve, bivalve, valveless', 'val\u00adve'],
    ['café=Café', 'two cafe\u0301s', 'cafe\u0301s'],
    ['API=API', 'APIs', 'APIs'],
    ['business users=Anwender', 'a business user', 'business user'],
    ['setting=Einstellung', 'the set'],
    ['news=Nachrichten', 'a new one'],
  ]);
});

test('a noun entry does not fire on a verb, nor a verb entry on a noun', () => {
  table([
    ['book/noun=Buch', 'Book the room.', '?Book'],
    ['book=Buch', 'Book the room, and read the book.', '?Book', 'book'],
    [
      'book=Buch',
      'You can book rooms. We booked it. Please book now. How to book a room',
      '?book',
      '?book',
      '?book',
    ],
    ['book=Buch', 'Book covers are sold with books.', 'Book', 'books'],
    ['book=buchen', 'Book the room, and read the book.', 'Book', '?book'],
    ['valve=Armatur', 'Give each valve a turn. Valve A is shut.', 'valve', 'Valve'],
    ['order=Auftrag', 'Open the invoice and order you chose.', 'order'],
  ]);
  const sources = [termbase(['book=Buch', 'book=buchen'])];
  assert.deepEqual(targetsIn('Book a room for the book.', sources), ['buchen', 'Buch']);
});

test('an acronym does not fire on a common word', () => {
  table([
    ['IT=IT', 'It is up to IT to fix it.', 'IT'],
    ['IT=IT', 'DO NOT OPEN IT'],
    ['IT=IT', 'IT SERVICES', 'IT'],
    ['WHO=WHO', 'Who leads the WHO?', 'WHO'],
    ['AIDS=Aids', 'hearing aids'],
    ['mW=mW', '5 MW or 5 mW', 'mW'],
    ['Windows/name=Windows', 'Close all windows in Windows.', 'Windows'],
    ['Safety Valve=Sicherheitsventil', 'a safety valve', 'safety valve'],
    ['SAFETY VALVE=SICHERHEITSVENTIL', 'two safety valves', 'safety valves'],
  ]);
});

test('a case-sensitive term still opens a sentence', () => {
  const terms = concept('pump=Pumpe').terms.map((term) => ({ ...term, caseSensitive: true }));
  assert.deepEqual(recognised('Pumps and the Pump menu start a pump.', [{ id: '1', terms }]), [
    'Pumps',
    'pump',
  ]);
});

test('German source text', () => {
  table(
    [
      ['Haus=house', 'in den Häusern des Hauses', 'Häusern', 'Hauses'],
      ['Museum=museum', 'die Museen', 'Museen'],
      ['Index=index', 'die Indizes', 'Indizes'],
      ['Straße=road', 'STRASSEN', 'STRASSEN'],
      [
        'öffentlicher Auftrag=public contract',
        'bei öffentlichen Aufträgen',
        'öffentlichen Aufträgen',
      ],
      [
        'Antrag auf Erteilung=request for grant',
        'die Anträge auf Erteilung',
        'Anträge auf Erteilung',
      ],
      ['Beauftragter=officer', 'dem Beauftragten', 'Beauftragten'],
      ['abgeben=submit', 'Er gab es gestern ab, statt es heute abzugeben.', 'gab', 'abzugeben'],
      ['abgeben=submit', 'Er gab es ihr ab Montag.'],
      ['Armatur=valve', 'Absperrarmatur und Armaturengehäuse', 'armatur', 'Armaturen'],
      ['Hof=yard', 'am Bahnhof', '?hof'],
      ['Bank=bank', 'das Bankett'],
      ['Weg=path', 'Der Weg ist weg.', 'Weg'],
      ['drucken=print', 'Der Druck steigt beim Drucken.', 'Drucken'],
    ],
    DE_EN,
  );
});

test('Chinese needs no spaces', () => {
  const entries = ['阀门=valve', '安全阀门=safety valve', 'USB接口=USB port', 'API=API'];
  table(
    [
      [entries, '请关闭安全阀门和阀门。', '安全阀门', '(阀门)', '阀门'],
      ['水=water', '提高水平需要水。', '?水', '水'],
      [entries, '关闭 安全 阀门', '安全 阀门', '(阀门)'],
      [entries, '用ＡＰＩ打开USB接口', 'ＡＰＩ', 'USB接口'],
    ],
    { from: 'zh-Hans', to: 'en' },
  );
});

test('in other languages, an irregular form has to be stored', () => {
  const pair = { from: 'da', to: 'en' };
  const plain = concept('mand=man', pair);
  assert.deepEqual(recognised('En mand, to mænd', [plain], pair), ['mand']);
  const terms = [{ ...plain.terms[0], forms: ['mænd'] }, plain.terms[1]];
  assert.deepEqual(recognised('To MÆND', [{ id: '1', terms }], pair), ['MÆND']);
});

test("the user's forms govern recognition, translation and checks", () => {
  const [mouse, maus] = concept('mouse=Maus').terms;
  const entries = [
    {
      id: '1',
      terms: [
        { ...mouse, forms: ['meese'] },
        { ...maus, forms: ['Mausen'] },
      ],
    },
  ];
  assert.deepEqual(recognised('mice, meese', entries), ['meese']);
  assert.deepEqual(recogniseTerms('mouse', [termbase(entries)], EN_DE)[0].targets[0].forms, [
    'Maus',
    'Mausen',
  ]);
  assert.deepEqual(located('meese', 'Mäuse', entries), [null]);
});

test('termbases are ranked, and a reference one enforces nothing', () => {
  const client = termbase(['valve=Armatur']);
  const own = termbase(['valve=Ventil', 'pump=Pumpe']);
  const iate = termbase(['valve=Klappe', 'pump valve=Pumpenventil'], { enforced: false });
  const text = 'pump valve';
  assert.deepEqual(targetsIn(text, [iate, client, own]), ['Pumpe', 'Armatur']);
  assert.deepEqual(shown(text, recogniseTerms(text, [iate, client, own], EN_DE)), [
    '?pump valve',
    'pump',
    'valve',
    '?valve',
    '?valve',
  ]);
});

test('rows of one glossary for one term are one choice', () => {
  assert.deepEqual(targetsIn('valve', [termbase(['valve=Armatur', 'valve=Ventil'])]), [
    'Armatur|Ventil',
  ]);
  assert.deepEqual(located('valve', 'Ventil', ['valve=!Ventil', 'valve=Armatur']), [
    null,
    null,
    '!Ventil',
  ]);
});

test('a do-not-translate term stays as it is written', () => {
  const sources = [termbase([concept('Smart View', EN_DE, { doNotTranslate: true })])];
  assert.deepEqual(recogniseTerms('Open Smart View.', sources, EN_DE)[0].targets[0].forms, [
    'Smart View',
  ]);
});

test('any term is found in itself, and any text gives sound spans', () => {
  const text = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.string({ unit: fc.constantFrom(...'aAeßİ阀 -.1\u0301\u00ad+') }),
  );
  const language = fc.constantFrom('en', 'de', 'cs', 'zh', 'fr');
  fc.assert(
    fc.property(text, text, language, (term, other, from) => {
      const terms = [
        { language: from, text: term, status: 'admitted' },
        { language: 'it', text: 'x', status: 'admitted' },
      ];
      const pair = { from, to: 'it' };
      recognised(other + term + other, [{ id: '1', terms }], pair);
      if (/[\p{L}\p{N}]/u.test(term))
        assert.equal(recognised(term, [{ id: '1', terms }], pair).length, 1);
    }),
    { seed: 7, numRuns: 1000 },
  );
});

test('a glossary typed in capitals holds words, not acronyms', () => {
  assert.deepEqual(located('Start the pumps.', 'Pumpen starten', ['PUMP=PUMPE']), ['Pumpen']);
});

test('a do-not-translate name is not its common word', () => {
  assert.deepEqual(
    recognised('the windows of Windows', [concept('Windows', EN_DE, { doNotTranslate: true })]),
    ['Windows'],
  );
});

test('the target of a verb is offered as a verb', () => {
  const [{ targets }] = recogniseTerms(
    'gebucht',
    [termbase(['buchen=book'], { pair: DE_EN })],
    DE_EN,
  );
  assert.deepEqual(targets[0].forms, ['book', 'books', 'booked', 'booking']);
});

test('Czech source text', () => {
  table([['kupní smlouva=contract', 'podle kupních smluv', 'kupních smluv']], {
    from: 'cs',
    to: 'en',
  });
});

test('a source may lack the gloss or have the other spelling, but a translation may not', () => {
  table([
    ['European Central Bank (ECB)=EZB', 'the European Central Bank', 'European Central Bank'],
    [
      'European Central Bank (ECB)=EZB',
      'European Central Bank (ECB)',
      'European Central Bank (ECB)',
    ],
    ['colour centre=Farbzentrum', 'Color centers', 'Color centers'],
    ['organization=Organisation', 'two organisations', 'organisations'],
    ['tyre=Reifen', 'the tires', 'tires'],
    [['tour=Tour', 'prize=Preis'], 'a tor, a prise'],
    ['attorney general=Generalanwalt', 'both attorneys general', 'attorneys general'],
  ]);
  assert.deepEqual(located('Farbe', 'color', ['Farbe=colour|!color'], DE_EN), [null, '!color']);
});

test('grammar in a cell is no part of the term', () => {
  assert.deepEqual(located('two valves', 'zwei Ventile', ['valve(s)=Ventil (n)']), ['Ventile']);
  assert.deepEqual(targetsIn('valve', [termbase(['valve=das Ventil'])]), ['Ventil']);
  table([['book (verb)=Buchen', 'Book the room, and read the book.', 'Book', '?book']]);
});

test('a word in an address or a variable is no term', () => {
  table([
    [
      'pump=Pumpe',
      'See www.pump.com/pump, pump@acme.com, {pump} or pump_id for the pump.',
      ...Array(5).fill('?pump'),
      'pump',
    ],
    [
      'package=Paket',
      'Edit package.json in package/a.js, or the package/module.',
      '?package',
      '?package',
      'package',
    ],
    ['pump_id=pump_id', 'Set pump_id.', 'pump_id'],
    ['lead=Blei', 'This leads to errors.', '?leads'],
  ]);
});
