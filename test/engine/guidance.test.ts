import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { memoryOf } from '../../bench/guidance/splits.ts';
import { separatedVerbs } from '../../src-main/decoding/guidance/withheld.ts';
import { openEngine } from '../../src-main/engine/engine.ts';
import { findGuidance } from '../../src-main/workbench/memories/guidance.ts';
import { translateOne } from '../../src-main/workbench/translation.ts';
import { requestFor } from '../decoding/fake-model.ts';
import { intarsia } from '../support/cli.ts';
import { ensureModel } from '../support/model.ts';
import { seg, show } from '../support/notation.ts';
import { fileOf } from '../support/scratch.ts';

const engine = await openEngine(await ensureModel(), { device: 'cpu' });
after(() => engine.close());

const pair = { from: 'en', to: 'de' };
const memory = (units) => memoryOf(units.map(([src, ref]) => ({ src, ref })));

async function draft(source, units = [], { terms, ...settings } = {}) {
  const resources = { pair, translator: engine, termbases: [], memories: [memory(units)] };
  return show(
    (await translateOne({ ...resources, ...settings }, requestFor(source, terms))).target,
  );
}

const TRAY = ['The tray holds 250 sheets.', 'Die Papierkassette fasst 250 Blatt.'];

test("a unit's noun is used, with its article and in the right number", async () => {
  assert.doesNotMatch(await draft('Pull the tray out of the printer.'), /Papierkassette/);
  assert.match(await draft('Pull the tray out of the printer.', [TRAY]), /die Papierkassette /);
  assert.match(await draft('Close all trays.', [TRAY]), /Papierkassetten/);
});

test('of two wordings the newer is used, and the termbase outranks both', async () => {
  const units = [TRAY, ['The tray is empty.', 'Der Einschub ist leer.']];
  assert.match(await draft('Clean the tray.', units), /den Einschub/);
  const text = await draft('Clean the tray.', units, { terms: { tray: 'Schublade' } });
  assert.match(text, /die Schublade/);
  assert.doesNotMatch(text, /Einschub|kassette/);
});

test('numbers, names, directions and negations come from the source', async () => {
  const cases = [
    ['Tighten the upper nut to 40 Nm.', 'Ziehen Sie die obere Mutter mit 40 Nm fest.'],
    ['Do not send the form to Miller.', 'Schicken Sie das Formblatt nicht an Miller.'],
  ];
  const nut = await draft('Tighten the lower nut to 25 Nm.', cases);
  assert.match(nut, /untere Mutter mit 25 Nm/);
  const form = await draft('Send the form to Novak.', cases);
  assert.match(form, /Formblatt an Novak/);
  assert.doesNotMatch(form, /nicht|Miller/);
});

test("a noun's number comes from the source, and a particle only with its verb", async () => {
  const screw = [
    'Remove the screw from the housing.',
    'Drehen Sie die Schraube aus dem Gehäuse heraus.',
  ];
  assert.match(await draft('Remove the screws from the housing.', [screw]), /die Schrauben aus/);
  const cover = ['Remove the battery cover.', 'Nehmen Sie die Batteriehaube ab.'];
  assert.match(
    await draft('Remove the cover.', [cover]),
    /^(?:Nehmen .* ab|Entfernen .*(?<! ab))\.$/,
  );
  const display = ['The display shows the speed.', 'Das Display zeigt die Drehzahl an.'];
  assert.match(await draft('The display hides the speed.', [display]), /verbirgt die Drehzahl\.$/);
  assert.match(await draft('The display shows the time.', [display]), /zeigt die \S+ an\.$/);
});

test('what the source adds to a unit is not passed over', async () => {
  for (const row of [
    'The drug may cause dizziness.|Das Arzneimittel kann Schwindel verursachen.|The drug may cause severe dizziness.|schwer',
    'Enter your credentials.|Geben Sie Ihre Zugangsdaten ein.|Re-enter your credentials.|(?:erneut|wieder)',
    'Heat the oven.|Heizen Sie den Backofen auf.|Preheat the oven.|vor',
    'Remove the cover.|Nehmen Sie die Haube ab.|Remove the battery cover.|Batterie',
    'The data is deleted after export.|Die Daten werden nach dem Export gelöscht.|The data is also deleted after export.|auch',
  ]) {
    const [old, translation, source, added] = row.split(/(?<=\.)\|/);
    assert.match(await draft(source, [[old, translation]]), new RegExp(added));
  }
});

test('refills and completions follow the units too', async () => {
  const source = 'The tray holds 500 envelopes.';
  const guidance = findGuidance([memory([TRAY])], { source: seg(source), pair });
  const ask = async (more) =>
    (await engine.translate({ ...requestFor(source), guidance, ...more })).target.text;
  assert.match(await ask({ prefix: 'Die P', words: 2 }), /^Die Papierkassette fasst/);
  assert.match(await ask({ keep: ['Kuverts'] }), /Papierkassette .*500 Kuverts/);
});

test('the form of address follows the memory unless it is given, and keeps tags and terms', async () => {
  const infinitives = [['Check the oil.', 'Öl prüfen.']];
  const source = 'Open the <1>red</1> valve.';
  const terms = { valve: 'Armatur' };
  assert.equal(await draft(source, [], { terms }), 'Öffnen Sie die <1>rote</1> Armatur.');
  assert.equal(await draft(source, infinitives, { terms }), 'Die <1>rote</1> Armatur öffnen.');
  assert.equal(
    await draft(source, infinitives, { terms, address: 'informal' }),
    'Öffne die <1>rote</1> Armatur.',
  );
});

test('a word that the training text lacked keeps its ending', async () => {
  assert.match(await draft('You can order spare parts from your dealer.'), /Ersatzteile /);
});

test('the command line takes a memory and a form of address, and writes Swiss German', () => {
  const tuv = (language, text) => `<tuv xml:lang="${language}"><seg>${text}</seg></tuv>`;
  const tmx = `<tmx version="1.4"><header srclang="en"/><body><tu>${tuv('en', 'The tray is big.')}${tuv('de', 'Die Großkassette ist groß.')}</tu></body></tmx>`;
  const glossary = 'English,German,Forbidden (German)\nmeasure,Vorkehrung,Massnahme\n';
  const input = [
    'Close the tray.',
    'The big street is 1,500.5 m long and costs 2.5 million francs.',
    'Mr Weiß is outside.',
    'This measure and other steps are necessary.',
  ].map((src) => `${JSON.stringify({ src })}\n`);
  const files = ['--memory', fileOf('m.tmx', tmx), '--termbase', fileOf('t.csv', glossary)];
  const args = 'translate --jsonl --from en --to de-CH --address informal'.split(' ');
  const rows = intarsia([...args, ...files], { input: input.join('') }).rows();
  const [tray, street, name, measure] = rows.map(({ text }) => text);
  assert.equal(tray, 'Schliesse die Grosskassette.');
  assert.match(street, /grosse Strasse .*1['’]500\.5 m .*2\.5 Mi/);
  assert.match(name, /Weiß .*(draussen|ausser)/);
  assert.match(measure, /Vorkehrung/);
  assert.doesNotMatch(measure, /Ma(ss|ß)nahme/);
  assert.deepEqual(rows[1].findings, []);
});

test('a separated verb is found by its particle, also in a strong form and beside a noun like a verb', () => {
  const found = (text) =>
    separatedVerbs(text, 'de').map(({ verb, particle }) => `${verb.text} ${particle.text}`);
  assert.deepEqual(found('Er nimmt die Haube ab und schaltet das Gerät ein.'), [
    'nimmt ab',
    'schaltet ein',
  ]);
  assert.deepEqual(found('Geben Sie die Stelle an.'), ['Geben an']);
  assert.deepEqual(found('Schließen Sie die Tür am Abend.'), []);
});
