import assert from 'node:assert/strict';
import { test } from 'node:test';
import { interpretConcept, interpretTerm } from '../../src-main/terms/interpretation.ts';
import { recogniseTerms } from '../../src-main/terms/recognise.ts';
import { conceptSource } from '../../src-main/terms/source.ts';

const MARKS = { preferred: '+', admitted: '', deprecated: '-', forbidden: '!' };
const pair = { from: 'en', to: 'de' };
const term = (language, text, fields = {}) => ({ language, text, status: 'admitted', ...fields });
const conceptOf = (source, target, to = 'de') => ({
  id: '1',
  terms: [term('en', source), term(to, target)],
});
const termsOf = (concept, language, to = 'de') =>
  interpretConcept(concept, { from: 'en', to }).terms.filter((x) => x.language === language);
const outline = (terms) => terms.map(({ text, status }) => MARKS[status] + text).join(' | ');

/** Each line is `source = target`, then perhaps `→ expected` and `@language`. */
function each(lines, check) {
  for (const line of lines.trim().split(/\n\s*/)) {
    const [, source, target, expected, to = 'de'] = /^(.*?) = (.*?)(?: → (.*?))?(?: @(\w+))?$/.exec(
      line,
    );
    check(conceptOf(source, target, to), { expected, to, line });
  }
}

const assertTargets = (lines) =>
  each(lines, (concept, { expected, to, line }) =>
    assert.equal(outline(termsOf(concept, to, to)), expected, line),
  );

test('a placeholder is no translation, on either side', () => {
  const cells = `tbd|TBD|t.b.d.|[tbd]|TODO|n/a|N/A (DE)|N/A (FR > DE)|n.a.|NA|#N/A|k. A.|?|???|-|–|xxx|XXX|x|...
    |noch offen|offen|fehlt|entfällt|tbd - ask Jana|à définir|por definir|da tradurre|Hebel?|Hebel (?)|Hebel (tbc)`;
  for (const cell of cells.split('|').map((x) => x.trim())) {
    const concept = conceptOf('valve', cell);
    assert.deepEqual(termsOf(concept, 'de'), [], cell);
    assert.ok(interpretTerm(concept.terms[1], concept).doubt, cell);
  }
  assert.deepEqual(termsOf(conceptOf('n/a', 'Ventil'), 'en'), []);
  assert.deepEqual(termsOf(conceptOf('not applicable', 'tbd'), 'de'), []);
});

test('a real term that looks like a note stays whole', () => {
  each(
    `Namibia = NA
    numerical aperture = NA
    NA = Netzanschluss
    sodium = Na
    not applicable = n/a
    N/A = k. A.
    N/A = entfällt
    open = offen
    outstanding = offen
    to-do = Aufgabe
    question mark = ?
    all = todo @es
    on = na @cs
    Do not translate = Nicht übersetzen
    dinitrotoluene = DNT
    vitamin F = Vitamin f
    linoleic acid = Vitamin f
    frequency f = Frequenz f
    distance in m = Abstand in m
    I/O = E/A
    input/output = Eingang/Ausgang
    transceiver = Sender/Empfänger
    power switch = Ein/Aus-Schalter
    start button = Start/Stopp-Taste
    kph = km/h
    TCP/IP = TCP/IP
    IP stack = TCP/IP
    flow rate = Liter/Minute
    employee = Mitarbeiter/in
    read/write head = Schreib-/Lesekopf
    EESC = Europäischer Wirtschafts- und Sozialausschuss
    ministry = Ministerium für Ernährung, Landwirtschaft und Forsten
    health, safety, environment = Gesundheit, Sicherheit, Umwelt
    oil, crude = Rohöl
    zinc screw = Schraube, verzinkt
    Acme, Inc. = Acme, Inc.
    butadiene = 1,3-Butadien
    Frankfurt (Oder) = Frankfurt (Oder)
    ferric oxide = Eisen(III)-oxid
    GDPR = Verordnung (EU) 2016/679
    Delete? = Löschen?`,
    (concept, { to, line }) =>
      assert.equal(interpretConcept(concept, { from: 'en', to }), concept, line),
  );
  const typed = term('de', 'Forschung, Entwicklung', {
    extra: [{ name: 'termType', value: 'fullForm' }],
  });
  assert.deepEqual(termsOf({ id: '1', terms: [term('en', 'R&D'), typed] }, 'de'), [typed]);
});

test('a do-not-translate note or field keeps the source term', () => {
  const keeps = (concept, text = 'Open Acme Cloud.', languages = pair) =>
    recogniseTerms(text, [conceptSource('t', [concept], true)], languages)[0]
      ?.targets.map((x) => x.text)
      .join();
  const cells =
    'DNT|[DNT]|nicht übersetzen|Nicht übersetzen!|Do not translate - brand|keep in English|ne pas traduire|Acme Cloud (DNT)';
  for (const cell of cells.split('|'))
    assert.equal(keeps(conceptOf('Acme Cloud', cell)), 'Acme Cloud', cell);
  assert.equal(
    keeps(conceptOf('Acme Cloud', 'DNT'), 'Öffne Acme Cloud.', { from: 'de', to: 'en' }),
    'Acme Cloud',
  );

  const alone = (fields, own) => ({ id: '1', terms: [term('en', 'Acme Cloud', own)], ...fields });
  assert.equal(
    keeps({ id: '1', terms: [term('en', 'Acme Cloud (do not translate)')] }),
    'Acme Cloud',
  );
  assert.equal(keeps(alone({ note: 'Brand name. Do not translate.' })), 'Acme Cloud');
  for (const field of 'Translation needed=No|translatable=false|x-DNT=1|Do Not Translate=TRUE|flags=read-only|Type=Non-translatable'.split(
    '|',
  )) {
    const [name, value] = field.split('=');
    assert.equal(keeps(alone({ extra: [{ name, value }] })), 'Acme Cloud', field);
    assert.equal(keeps(alone({}, { extra: [{ name, value }] })), 'Acme Cloud', field);
  }
  assert.equal(keeps(alone({ extra: [{ name: 'Translatable', value: 'yes' }] })), '');
  assert.equal(
    keeps({ ...conceptOf('Acme Cloud', 'Acme-Wolke'), note: 'Do not translate' }),
    'Acme-Wolke',
  );
  const { terms } = conceptOf('Acme Cloud', 'Acme-Wolke');
  assert.equal(keeps({ id: '1', terms: [...terms, term('fr', 'DNT')] }), 'Acme-Wolke');
});

test('grammar notes are taken off, and give the gender and the plural', () => {
  for (const cell of 'Mutter f|Mutter (f)|Mutter(f)|Mutter {f}|Mutter, f.|Mutter, die|die Mutter|Mutter f, -n|Mutter (fem.)'.split(
    '|',
  )) {
    const [{ text, gender }] = termsOf(conceptOf('nut', cell), 'de');
    assert.deepEqual([text, gender], ['Mutter', 'feminine'], cell);
  }
  assertTargets(`brakes = Bremsen (Pl.) → Bremsen
    brakes = Bremsen fpl → Bremsen
    filter = Filter m/n → Filter
    lever = der Hebel, - → Hebel
    valve = Ventil n, -s, -e → Ventil
    nut = écrou m → écrou @fr
    lever = le levier → levier @fr
    nut = tuerca (f.) → tuerca @es`);
  const forms = (cell) =>
    recogniseTerms(
      'the part',
      [conceptSource('t', [conceptOf('part', cell)], true)],
      pair,
    )[0].targets[0].forms.toSorted();
  assert.deepEqual(forms('Welle, -n'), ['Welle', 'Wellen']);
  assert.deepEqual(forms('Mutter, -n'), ['Mutter', 'Muttern']);
  assert.deepEqual(forms('Bank, ¨-e'), ['Bank', 'Bänke', 'Bänken']);
  assert.deepEqual(forms('Bank (Pl. Banken)'), ['Bank', 'Banken']);
  assert.ok(forms('Zentrum, -en').includes('Zentren'));
  assert.ok(forms('Ventil, -s').includes('Ventile'));
  assert.equal(termsOf(conceptOf('book (v)', 'buchen'), 'en')[0].partOfSpeech, 'verb');
});

test('synonyms in one cell are terms of their own', () => {
  assertTargets(`switch = Schalter/Taster → Schalter | Taster
    switch = Schalter / Taster → Schalter | Taster
    lever = Hebel, Griff → Hebel | Griff
    lever = Hebel; Griff → Hebel | Griff
    lever = Hebel m, Griff m → Hebel | Griff
    lever = der Hebel / der Griff → Hebel | Griff
    shaft = Welle, -n / Achse, -n → Welle | Achse
    open = öffnen, aufmachen → öffnen | aufmachen
    drive = elektrischer Antrieb, Elektroantrieb → elektrischer Antrieb | Elektroantrieb
    lever, handle = Hebel, Griff → Hebel | Griff
    lever = Hebel / tbd → Hebel
    lever = levier, poignée → levier | poignée @fr`);
  assert.deepEqual(termsOf(conceptOf('drive', 'elektrischer Antrieb/Elektroantrieb'), 'de'), []);
  const source = conceptSource('t', [conceptOf('lever, handle', 'Hebel')], true);
  const found = recogniseTerms('Pull the levers and the handle.', [source], pair);
  assert.deepEqual(
    found.map((x) => x.targets[0].text),
    ['Hebel', 'Hebel'],
  );
});

test('a remark in brackets is not written', () => {
  assertTargets(`housing = Gehäuse (nicht: Kasten) → Gehäuse | !Kasten
    housing = Gehäuse (nicht Kasten) → Gehäuse | !Kasten
    housing = Gehäuse n (NOT "Kasten", "Box") → Gehäuse | !Kasten | !Box
    housing = Gehäuse - nicht: Kasten → Gehäuse | !Kasten
    housing = Gehäuse (früher: Kasten) → Gehäuse | -Kasten
    lever = Hebel (auch: Griff) → Hebel | Griff
    housing = Gehäuse, Kasten (veraltet) → Gehäuse | -Kasten
    steel = Stahl (nicht rostend) → Stahl
    bearing = Lager (Maschinenbau) → Lager
    length = Länge (m) → Länge
    pipe = Rohr (PVC) → Rohr
    light-emitting diode = Leuchtdiode (LED) → Leuchtdiode | LED
    central bank = EZB (Europäische Zentralbank) → EZB | Europäische Zentralbank`);
  assert.equal(termsOf(conceptOf('bearing', 'Lager (Maschinenbau)'), 'de')[0].note, 'Maschinenbau');
  assert.equal(outline(termsOf(conceptOf('housing (not: box)', 'Gehäuse'), 'en')), 'housing');
});

test('what is not approved is not enforced, and what is banned stays so', () => {
  const read = (name, value, status = 'admitted') =>
    outline(
      termsOf(
        {
          id: '1',
          terms: [term('en', 'valve'), term('de', 'Hahn', { status, extra: [{ name, value }] })],
        },
        'de',
      ),
    );
  for (const value of ['not approved', 'Draft', 'proposedTerm-admn-sts', 'in Prüfung'])
    assert.equal(read('Status', value), '');
  assert.equal(read('Approved', 'no'), '');
  assert.equal(read('Status', 'New'), 'Hahn');
  assert.equal(read('Comment', 'draft'), 'Hahn');
  assert.equal(read('Status', 'not approved', 'forbidden'), '!Hahn');
  assert.equal(read('across_ISO_picklist_Usage', 'do not use'), '!Hahn');
  assert.equal(read('Term_Info', 'CasePermissive;HalfPrefix;NonTerm'), '!Hahn');
});

test('the user can have a text taken as it is written', () => {
  const written = term('de', 'Hebel, Griff', { extra: [{ name: 'asWritten', value: 'true' }] });
  assert.deepEqual(termsOf({ id: '1', terms: [term('en', 'lever'), written] }, 'de'), [written]);
});
