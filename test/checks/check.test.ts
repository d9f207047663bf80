import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { checkSegment } from '../../src-main/checks/check.ts';
import { recogniseTerms } from '../../src-main/terms/recognise.ts';
import { conceptSource } from '../../src-main/terms/source.ts';
import { seg, show } from '../support/notation.ts';

const concept = (english, german, forbidden?) => ({
  id: english,
  terms: [
    { language: 'en', text: english, status: 'preferred' },
    ...(german ? [{ language: 'de', text: german, status: 'preferred' }] : []),
    ...(forbidden ? [{ language: 'de', text: forbidden, status: 'forbidden' }] : []),
  ],
});
const CONCEPTS = [
  concept('valve', 'Armatur', 'Ventil'),
  concept('tank', 'Behälter'),
  concept('client', 'Auftraggeber'),
  concept('customer', 'Kunde'),
  concept('gasket', undefined),
];
const ENFORCED = conceptSource('Pumps', CONCEPTS, true);

function check(source, target, { from = 'en', to = 'de', termbase = ENFORCED, ...more } = {}) {
  const pair = { from, to };
  const terms = recogniseTerms(seg(source).text, [termbase], pair);
  return checkSegment({ source: seg(source), target: seg(target), terms, pair, ...more });
}
const keysOf = (...args) => check(...args).map(({ key }) => key);

/** Source, target, the keys of the findings, and the first one's fix. */
const FAULTY = [
  ['Close the valve.', 'Schließen Sie es.', ['missing-term:valve']],
  [
    'Close both valves.',
    'Beide <1/>Ventile zu.',
    ['forbidden-term:valve:ventile', 'missing-term:valve', 'tag:surplus:1'],
  ],
  ['Close the valve.', 'Die Armatur (das VENTIL) zu.', ['forbidden-term:valve:ventil']],
  ['Clean the <1>tank</1>.', 'Den <1>Tank</1> reinigen.', ['missing-term:tank']],
  [
    "The client's customers pay the client.",
    'Die Kunden des Auftraggebers bezahlen ihn.',
    ['missing-term:client'],
  ],
  ['Press <1>OK</1> now.', 'Jetzt OK drücken.', ['tag:missing:1']],
  ['<1/>Wait.<2/>', 'Warten.', ['tag:missing:1', 'tag:missing:2'], '<1/>Warten.<2/>'],
  ['Wait<1/>.', 'Warten<1/>.<1/>', ['tag:surplus:1'], 'Warten<1/>.'],
  ['<1>Do</1> <2>it</2>.', '<1>Tu <2>es</1></2>.', ['tag:order']],
  ['Press <1>OK</1>.', 'OK drücken<1></1>.', ['tag:hollow:1']],
  ['Hello {name}!', 'Hallo {Name}!', ['placeholder:missing:{name}'], 'Hallo {name}!'],
  ['%d of %s', 'von %s', ['placeholder:missing:%d']],
  ['Wait 5 minutes.', '6 Minuten warten.', ['number:changed:5:6'], '5 Minuten warten.'],
  ['Wait 5 minutes.', 'Kurz warten.', ['number:missing:5']],
  ['Wait a while.', '50 Minuten warten.', ['number:surplus:50']],
  ['Set 2.5 bar.', '2.5 bar einstellen.', ['number:notation:2.5'], '2,5 bar einstellen.'],
  [
    'It costs 1,250 euros.',
    'Es kostet 1,250 Euro.',
    ['number:notation:1,250'],
    'Es kostet 1.250 Euro.',
  ],
  ['Give 2.5 mg.', '25 mg geben.', ['number:changed:2.5:25'], '2,5 mg geben.'],
  [
    'It has 1.5 million.',
    'Es hat 15 Millionen.',
    ['number:changed:1.5:15'],
    'Es hat 1,5 Millionen.',
  ],
  [
    'Mix 2.5 ml and 1.5 ml.',
    '2.5 ml und 1.5 ml mischen.',
    ['number:notation:2.5 1.5'],
    '2,5 ml und 1,5 ml mischen.',
  ],
  ['Use 40, 50 or 60.', 'Nimm 70.', ['number:changed:40 · 50 · 60:70']],
  ['Wait 25 minutes.', 'Zwanzig Minuten warten.', ['fact:number-word:25 minutes:zwanzig minuten']],
  ['It closes at 7 p.m.', 'Es schließt um 7 Uhr.', ['fact:time:7 p.m.:7 uhr']],
  ['Give 5 mg.', '5 g geben.', ['fact:unit:5 mg:5 g']],
  ['Do not touch it.', 'Bitte berühren.', ['fact:negation:not:']],
  ['Switch it on.', 'Schalten Sie es aus.', ['fact:opposite:switch on:schalten aus']],
  [
    'Sales rose by 4% in May and fell by 2% in June.',
    'Der Umsatz stieg im Mai um 4 % und im Juni um 2 %.',
    ['omission:opposite:fell'],
  ],
  ['Take 4 of 4.', '4 von 9 nehmen.', ['number:changed:4:9'], '4 von 4 nehmen.'],
  ['<1>Stop it.</1>', '<1>Anhalten</1>', ['punctuation:end'], '<1>Anhalten.</1>'],
  ['Press <1>OK</1>.', 'Drücke <1>OK</1>', ['punctuation:end'], 'Drücke <1>OK</1>.'],
  ['Ready?', 'Fertig.', ['punctuation:end'], 'Fertig?'],
  ['Settings', 'Einstellungen.', ['punctuation:end'], 'Einstellungen'],
  ['Stop (now).', 'Halt (jetzt.', ['punctuation:bracket:(']],
  ['Yes, now.', 'Ja,, jetzt.', ['punctuation:doubled:,'], 'Ja, jetzt.'],
  ['Stop now.', 'Jetzt  anhalten.', ['space:double'], 'Jetzt anhalten.'],
  ['Yes, now.', 'Ja , jetzt.', ['space:before-mark'], 'Ja, jetzt.'],
  ['No, now.', 'Nein,jetzt.', ['space:after-mark'], 'Nein, jetzt.'],
  ['Stop.', 'Halt. ', ['space:trailing'], 'Halt.'],
  ['Close the <1>valve</1> 7.', ' ', ['empty']],
  ['Stop the pump.', 'Stop the pump.', ['untranslated']],
  [
    'Stop the pump, wait for a while, and then start it again.',
    'Pumpe aus.',
    ['length:short', 'omission'],
  ],
];
for (const [source, target, keys, fix] of FAULTY) {
  test(`"${target}" for "${source}" gives ${keys}`, () => {
    const findings = check(source, target);
    assert.deepEqual(
      findings.map(({ key }) => key),
      keys,
    );
    assert.equal(findings[0].fix && show(findings[0].fix), fix);
    if (fix) assert.ok(!keysOf(source, fix).includes(keys[0]));
  });
}

const SOUND = [
  ['Close both valves.', 'Schließen Sie beide Absperrarmaturen.'],
  ['Change the gasket.', 'Die Dichtung wechseln.'],
  ['<1>Red</1> or <2>blue</2>?', '<2>Blau</2> oder <1>rot</1>?'],
  ['Copy %s to %s.', 'Nach %2$s kopiere %1$s.'],
  ['See https://example.org/v1.5.', 'Siehe https://example.org/v1.5.'],
  ['It rose 5% since then.', 'Es stieg seither um 5 %.'],
  ['It weighs 1,250.50 kg.', 'Es wiegt 1.250,5 kg.'],
  ['We have 10,000 parts.', 'Wir haben 10 000 Teile.'],
  ['See section 2.5 on Android 4.1.', 'Siehe Abschnitt 2.5 zu Android 4.1.'],
  ['Wait 5 or 21 minutes.', 'Fünf oder einundzwanzig Minuten warten.'],
  ['Come at 7:30 pm.', 'Komm um 19.30 Uhr.'],
  ['Due on October 3, 2026.', 'Fällig am 03.10.2026.'],
  ['Made in the 1990s.', 'Aus den 90er Jahren.'],
  ['It has 1.5 million.', 'Es hat 1.500.000.'],
  ['Bolts, nuts, etc.', 'Schrauben, Muttern und mehr'],
  ['Stop.', 'Halt!'],
  ['It was EUR 85 094.', 'Bylo to 85 094 €.', { to: 'cs' }],
  ['See Regulation No 752/93.', 'Siehe Verordnung Nr. 752/93.'],
  ['Do not store above 25 °C.', 'Nicht über 25 °C lagern.'],
  ['It is not shown unless you ask.', 'Es wird erst auf Wunsch gezeigt.'],
  ['Waves were 6 m (20 feet) high.', 'Die Wellen waren 6 m hoch.'],
  ['We saw 123 of 2,016.', 'Wir sahen einhundertdreiundzwanzig von zweitausendsechzehn.'],
  ['142 kamen (p < 0,05).', 'One hundred and forty-two came (p < .05).', { from: 'de', to: 'en' }],
  ['He is 56, with 18 m2.', 'Šestapadesátiletý, s osmnácti m².', { to: 'cs' }],
  ['三四十人有两千五，占三成。', '30 or 40 have 2,500, or 30%.', { from: 'zh', to: 'en' }],
  ['共1亿2000万人。', 'There are 120 million.', { from: 'zh', to: 'en' }],
  ['Drive 200 miles at 80 °F.', '320 km bei 27 °C fahren.'],
  ['Upload a file', 'Laden Sie eine Datei hoch.'],
  ['在20世纪80年代有300万人。', 'It had three million in the 1980s.', { from: 'zh', to: 'en' }],
  ['He said "no."', 'Er sagte „nein“.'],
  ['(a) the pump', 'a) die Pumpe'],
  ['Press <1/>.', 'Drücke <1/>.'],
  ['Click <1/> now.', 'Jetzt <1/> anklicken.'],
  ['Microsoft Word', 'Microsoft Word'],
  ['Ready?', 'Prêt ?', { to: 'fr' }],
  ['有三十五万人。', 'There are 350,000 people.', { from: 'zh', to: 'en' }],
  [
    'Close the valve.',
    'Das Ventil schließen.',
    { termbase: conceptSource('IATE', CONCEPTS, false) },
  ],
];
for (const [source, target, options] of SOUND) {
  test(`"${target}" for "${source}" is sound`, () =>
    assert.deepEqual(keysOf(source, target, options), []));
}

test('what is known of the job gives findings too', () => {
  const more = { maxLength: 3, unedited: true, otherTargets: [seg('Halt.'), seg('Stopp.')] };
  const findings = check('Stop.', 'Halt.', more);
  assert.deepEqual(
    findings.map(({ key }) => key),
    ['length:limit', 'inconsistent', 'unedited'],
  );
  assert.deepEqual([findings[0].target, findings[1].fix], [{ start: 3, end: 5 }, seg('Stopp.')]);
});

test('a changed fact is an error with both places, and changed digits are a warning', () => {
  const [fact, number] = check('Give 5 mg for 3 days.', 'Gib 5 g für 4 Tage.');
  assert.deepEqual(fact, {
    kind: 'fact',
    severity: 'error',
    key: 'fact:unit:5 mg:5 g',
    message: 'Another unit: the source has “5 mg”, not “5 g”',
    source: { start: 5, end: 9 },
    target: { start: 4, end: 7 },
  });
  assert.deepEqual(
    [number.kind, number.severity, number.key],
    ['number', 'warning', 'number:changed:3:4'],
  );
});

test('keys outlast typing elsewhere, and tell repeated faults apart', () => {
  const source = 'A valve, a valve and 17 more.';
  assert.deepEqual(keysOf(source, 'Ein Ding, ein Ding und mehr.'), [
    'missing-term:valve',
    'missing-term:valve#2',
    'number:missing:17',
  ]);
  assert.deepEqual(
    keysOf(source, 'Noch ein Ding, ein Ding und viel mehr.'),
    keysOf(source, 'Ein Ding, ein Ding und mehr.'),
  );
});

test('on any text, keys are distinct and spans and fixes stay in bounds', () => {
  const piece = fc.constantFrom(
    ...'valve|Ventil|tank|1|2.5|,|.|?| |  |(|)|{x}|%s|<1>|</1>|<2/>|阀|𝒳|\n'.split('|'),
  );
  const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));
  const holds = (source, target) => {
    const findings = check(source, target);
    assert.equal(new Set(findings.map(({ key }) => key)).size, findings.length);
    for (const { target: span, fix } of findings) {
      assert.ok(
        !span || (0 <= span.start && span.start <= span.end && span.end <= seg(target).text.length),
      );
      assert.ok(
        !fix || fix.tags.every(({ at }, n) => at <= (fix.tags[n + 1]?.at ?? fix.text.length)),
      );
    }
  };
  fc.assert(fc.property(text, text, holds), { seed: 5, numRuns: 1000 });
});
