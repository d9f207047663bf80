import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkTerms } from '../../src-main/checks/terms.ts';
import { enforceTerms } from '../../src-main/terms/enforce.ts';
import { explicitTerms } from '../../src-main/terms/explicit.ts';
import { readWords } from '../../src-main/terms/extraction/words.ts';
import { recogniseTerms } from '../../src-main/terms/recognise.ts';
import { plainSegment } from '../../src-main/text/segment.ts';
import { concept, DE_EN, EN_DE, shown, termbase } from './glossary.ts';

const find = (text, entries, pair = EN_DE) =>
  recogniseTerms(text, [termbase(entries, { pair })], pair);

/** In each text, `[words]` must be enforced and `<words>` left alone, by a termbase and by a row. */
function holds(entry, texts, pair = EN_DE) {
  const [src, tgt] = entry.split('=');
  const marked = texts.flatMap((expected) => {
    const text = expected.replace(/[[\]<>]/g, '');
    return [find(text, [entry], pair), explicitTerms(text, [{ src, tgt }], pair)].map((found) =>
      found.reduceRight((result, { start, end, leftAlone }) => {
        const words = text.slice(start, end);
        return (
          result.slice(0, start) + (leftAlone ? `<${words}>` : `[${words}]`) + result.slice(end)
        );
      }, text),
    );
  });
  assert.deepEqual(
    marked,
    texts.flatMap((text) => [text, text]),
    entry,
  );
}

function cases(name, table, pair) {
  for (const [entry, ...texts] of table) test(`${name}: ${entry}`, () => holds(entry, texts, pair));
}

cases('a noun entry is left alone on a modal', [
  [
    'will=Testament',
    'The pump <will> start.',
    '<Will> it start?',
    'She <will> sign her [will].',
    'The [will] is valid.',
  ],
  [
    'can=Kanister',
    'Dust <can> be harmful.',
    'Empty the [can].',
    '<Can> water enter?',
    'The oil [can] is empty.',
  ],
  ['must=Most', 'Filters <must> be dry.', 'Press the [must] gently.'],
]);

cases("a noun that ends a verb's object is no second verb", [
  [
    'tie rod end=Spurstangenkopf',
    'Check the [tie rod ends] for play.',
    'Jack up the car and inspect both [tie rod ends] for wear.',
    'You must replace the [tie rod ends] in pairs.',
    'Apply grease to the [tie rod ends] once a year.',
    'The <tie rod ends> at the knuckle.',
    'Make sure the <tie rod ends> at the knuckle.',
  ],
  [
    'pump start=Pumpenstart',
    'Close the lid before the <pump starts>.',
    'Count the [pump starts] per hour.',
  ],
  ['garden shed=Gartenhaus', 'The [garden shed] needs a new roof.'],
  ['valve spring=Ventilfeder', 'Check the [valve springs] for cracks.'],
  ['door stop=Türanschlag', 'Adjust the [door stops] with a spanner.'],
]);

cases('a noun entry is left alone on a verb', [
  [
    'oil=Öl',
    '<Oil> the shaft.',
    '[Oil] leaks from the pump.',
    '3. <Oil> all hinges',
    '[Oil] Level',
    'Change the [oil].',
  ],
  [
    'file=Datei',
    'Users <file> reports.',
    '[File] not found',
    '[File]',
    'Save [File]',
    'Delete old [files].',
  ],
  ['pump=Pumpe', 'Do not <pump> the brake.', 'The [pump] <pumps> water.', '[Pump] maintenance'],
  ['check=Scheck', '<Check> for Updates', '<CHECK> THE FUSE', 'Pay by [check].'],
  ['torque=Drehmoment', '<Torque> the nuts.', 'Set the [torque].'],
  ['setting=Einstellung', 'Start by <setting> the clock.', 'Keep this [setting].'],
  [
    'pump start=Pumpenstart',
    'The <pump starts> when the tank is full.',
    'Wait after each [pump start].',
  ],
]);

cases('adjectives and verbs are told apart', [
  [
    'live=spannungsführend',
    'They <live> here.',
    'Do not touch [live] parts.',
    'The wire is [live].',
  ],
  ['locked=gesperrt', 'The door is [locked].', 'It has been [locked] by Ann.'],
  ['current=Strom', 'Show the <current> page.', 'Measure the [current].'],
  ['drain=ablassen', '[Drain] the tank.', 'Clean the <drain>.', 'Use the [drained] oil.'],
  ['clean=reinigen', '[Clean] the lens with a <clean> cloth.'],
]);

cases('a part in a list is no imperative', [
  ['pump=Pumpe', '[Pump] housing', '[pump] valve'],
  ['seal=Dichtung', '[Seal] ring'],
]);
cases('a sentence needs a verb', [['park=Park', '<Park> on firm ground.', '[Park] rules apply.']]);
cases('an imperative may drop its articles', [
  ['handle=Griff', 'Turn [handle] clockwise.', '<Handle> with care.'],
  ['contact=Kontakt', 'Please, <contact> Vernon.'],
]);
cases('a label fits a verb', [['Print=Drucken', '[Print] the page.', '[Print]']]);

for (const [to, target] of Object.entries({
  fr: 'testament',
  es: 'testamento',
  pl: 'testament',
  ru: 'завещание',
  cs: 'závěť',
}))
  cases(
    `a target in ${to} shows the part of speech`,
    [[`will=${target}`, 'It <will> start.', 'Sign the [will].']],
    { from: 'en', to },
  );
cases('a French verb fits a verb', [['start=démarrer', 'It will [start] soon.']], {
  from: 'en',
  to: 'fr',
});

cases(
  'German capitals',
  [
    ['Schraube=screw', '<Schrauben> Sie die [Schrauben] fest.', '[Schrauben] sind lose.'],
    ['fragen=ask', '[Fragen] Sie, wenn Sie <Fragen> haben.'],
  ],
  DE_EN,
);

cases('a code is left alone', [
  [
    'EC=EG',
    'See Directive 2004/18/<EC>.',
    'Order XK-44-<EC>.',
    'The [EC] declaration',
    '[EC]/EU law',
  ],
  [
    'pump=Pumpe',
    'Open /usr/share/<pump> or C:\\<pump>\\logs.',
    'Run `<pump> on` or <pump>().',
    'a 24-V-[pump]',
    'the motor/[pump] unit',
  ],
  ['Directive 2004/18/EC=Richtlinie 2004/18/EG', 'See [Directive 2004/18/EC].'],
]);

test('what is left alone has its reason and no findings, until it is enforced', () => {
  const text = 'The pump will start.';
  const terms = find(text, ['will=Testament|!Wille', 'will=Vermächtnis', 'pump=Pumpe']);
  const kinds = (terms) =>
    checkTerms({
      source: plainSegment(text),
      target: plainSegment('Pumpe, Wille'),
      terms,
      pair: EN_DE,
    }).map(({ kind }) => kind);
  assert.deepEqual(
    terms.map(({ leftAlone }) => leftAlone),
    [undefined, 'verb', 'verb'],
  );
  assert.deepEqual(kinds(terms), []);
  assert.deepEqual(
    enforceTerms(terms, () => false),
    terms,
  );

  const enforced = enforceTerms(terms, ({ term }) => term === 'will');
  assert.deepEqual(shown(text, enforced), ['pump', 'will', '?will']);
  assert.deepEqual(
    enforced[1].targets.map(({ text }) => text),
    ['Testament', 'Vermächtnis'],
  );
  assert.deepEqual(kinds(enforced), ['forbidden-term', 'missing-term']);
});

test('a chosen term outranks an enforced one within it', () => {
  const text = 'The pump starts when it is cold.';
  const terms = find(text, ['pump start=Pumpenstart', 'pump=Pumpe']);
  assert.deepEqual(shown(text, terms), ['?pump starts', 'pump']);
  assert.deepEqual(
    shown(
      text,
      enforceTerms(terms, () => true),
    ),
    ['pump starts', '?pump'],
  );
});

test('a reference termbase does not show what is left alone', () => {
  const sources = [termbase(['will=Testament'], { enforced: false })];
  assert.deepEqual(recogniseTerms('It will start.', sources, EN_DE), []);
});

test('abbreviations and full forms are written like for like', () => {
  const [long, lang] = ['European Central Bank', 'Europäische Zentralbank'];
  const targets = (text, entry) =>
    find(text, [entry]).map((found) => found.targets.map((target) => target.text).join('|'));
  for (const source of [`${long}|ECB`, `ECB|${long}`, `${long} (ECB)`])
    for (const target of [`${lang}|EZB`, `EZB|${lang}`, `${lang} (EZB)`]) {
      const entry = `${source}=${target}`;
      assert.deepEqual(targets(`Ask the ${long}, the ECB.`, entry), [lang, 'EZB'], entry);
      assert.match(
        targets(`the ${long} (ECB)`, entry).join(' '),
        /^Europäische Zentralbank \(?EZB\)?$/,
        entry,
      );
    }
  for (const [entry, text, expected] of [
    ['heavy goods vehicle|HGV=Lkw|Lastkraftwagen', 'HGVs', 'Lkw'],
    ['value added tax|VAT=MwSt.|Mehrwertsteuer', 'value added tax', 'Mehrwertsteuer'],
    ['approximately|approx.=ungefähr|ca.', 'approx. 3', 'ca.'],
    ['USB port|USB socket=USB-Port|Buchse', 'USB port', 'USB-Port|Buchse'],
    ['personal computer|PC=Rechner', 'PC', 'Rechner'],
    ['truck=Lkw|Lastwagen', 'truck', 'Lastwagen|Lkw'],
    ['mouse (IT)=Maus', 'IT and mouse', 'Maus'],
  ])
    assert.deepEqual(targets(text, entry), [expected], entry);

  const typed = concept('application|app=Anwendung|App');
  const terms = typed.terms.map((term, at) =>
    at % 2 ? { ...term, extra: [{ name: 'termType', value: 'abbreviation' }] } : term,
  );
  assert.deepEqual(targets('the app, the application', { ...typed, terms }), ['App', 'Anwendung']);
});

test('a short word in katakana is a noun for extraction', () => {
  assert.deepEqual(
    readWords('バルブをポンプに', 'ja').map(({ kind }) => kind),
    ['noun', 'stop', 'noun', 'stop'],
  );
});

test('a verb that ends like an adjective is enforced', () => {
  const rows = [{ src: 'delete', tgt: 'excluir' }];
  for (const text of ['You can also edit and delete notes.', 'Add or delete queues']) {
    assert.equal(explicitTerms(text, rows, { from: 'en', to: 'pt' })[0].role, 'enforced');
  }
});

test('a term of several words is left alone only where its last word can be the verb', () => {
  const isEnforced = (text, src) =>
    explicitTerms(text, [{ src, tgt: 'Anlage' }], { from: 'en', to: 'de' })[0].role === 'enforced';
  for (const [text, src] of [
    ['No engine start possible in 8 km', 'engine start'],
    ['Pass the access token in the header.', 'access token'],
    ['Back up the parameter set to the memory card.', 'parameter set'],
    ['Time to live in seconds', 'time to live'],
    ['The apex seals of a rotary engine wear quickly.', 'apex seal'],
  ])
    assert.ok(isEnforced(text, src), text);
  for (const text of ['The engine starts at once.', 'When does the engine start?'])
    assert.ok(!isEnforced(text, 'engine start'), text);
});
