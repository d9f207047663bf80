import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { openEngine } from '../../src-main/engine/engine.ts';
import { requestFor } from '../decoding/fake-model.ts';
import { ensureModel } from '../support/model.ts';
import { show } from '../support/notation.ts';

const engine = await openEngine(await ensureModel(), { device: 'cpu' });
after(() => engine.close());

const VALVE = { valve: 'Armatur !Ventil' };
const ask = (...request) => engine.translate(requestFor(...request));
const translated = async (...request) => show((await ask(...request)).target);
const times = (text, pattern) => text.match(pattern)?.length ?? 0;

test('a term is inflected to fit', async () => {
  assert.equal(await translated('valve', VALVE), 'Armatur');
  assert.equal(await translated('Valve', VALVE), 'Armatur');
  assert.match(await translated('Close the valves.', VALVE), /die Armaturen\b/);
  assert.match(await translated('Replace the faulty valve.', VALVE), /die \p{Ll}+e Armatur\b/u);
  assert.match(await translated('CLOSE BOTH VALVES.', VALVE), /^\P{Ll}*ARMATUREN\P{Ll}*$/u);
});

test("a term has its source's number, and no made-up last part", async () => {
  const cases = [
    ['Oil the hinges once a year.', { hinge: 'Scharnier' }, /die Scharniere\b/],
    ['No errors were found.', { error: 'Mangel' }, /keine Mängel\b/i],
    ['Accounts without a password are locked.', { account: 'Zugang' }, /Zugänge\b/],
    ['A fee is charged for this service.', { fee: 'Spesen' }, /werden Spesen |Spesen werden/],
  ];
  for (const [source, terms, right] of cases) assert.match(await translated(source, terms), right);
});

test('each occurrence of a term is enforced', async () => {
  const terms = { client: 'Auftraggeber', customer: 'Kunde' };
  const text = await translated("The client's customers pay the client.", terms);
  assert.deepEqual([times(text, /Auftraggeber/g), times(text, /Kunden/g)], [2, 1]);
});

test('a forbidden term is not written, though the model prefers it', async () => {
  assert.match(await translated('The vent and the valve are open.'), /Ventil/);
  assert.doesNotMatch(await translated('The vent and the valve are open.', VALVE), /ventil\b/i);
});

test('a pair of tags wraps what it wrapped in the source', async () => {
  assert.match(await translated('<1>Close the valve.</1>', VALVE), /^<1>[^<]*<\/1>$/);
  assert.match(await translated('Close the <1>red</1> valve.', VALVE), /die <1>rote<\/1> Armatur/);
});

test('every clause, number and tag of a long segment is there', async () => {
  const short = await translated('<1/>Stop the pump. Wait 5 minutes; then open valve 7.', VALVE);
  assert.match(short, /^<1\/>.*Pumpe.* 5 Minuten.*Armatur 7/);

  const steps = [
    (n) => `when the operator has closed valve ${n}, the pressure in the line begins to fall`,
    (n) => `after a week of work a trained person must clean and inspect valve ${n} with care`,
    (n) => `if water leaks from valve ${n} during the night, call the service desk at once`,
  ];
  const clauses = Array.from({ length: 42 }, (_, n) => steps[n % 3](101 + n));
  const long = await translated(`${clauses.join('; ')}.`, VALVE);
  assert.equal(new Set(long.match(/\b1\d\d\b/g)).size, 42);
  assert.ok(times(long, /Armatur/g) >= 42 && long.length > 0.8 * clauses.join().length, long);
});

test('items that only tags part are translated one by one', async () => {
  const text = await translated('Choose:<1><2>The pump</2><3>The door</3></1>Then wait.');
  assert.match(text, /^[^<]+:<1><2>(Die )?Pumpe<\/2><3>(Die )?Tür<\/3><\/1>Dann /);
});

test('what the model cannot spell comes through unchanged', async () => {
  const literals = [
    '{name}',
    'https://example.com/a?b=1',
    '1,250.5',
    'µm',
    '±',
    'Dvořák',
    '%s',
    '2026-03-01T08:00Z',
  ];
  const text = await translated(
    'Hello {name}, Dvořák measured 1,250.5 µm ± %s at https://example.com/a?b=1 on 2026-03-01T08:00Z.',
  );
  assert.deepEqual(
    literals.filter((literal) => !text.includes(literal)),
    [],
  );
});

test('a begun word is completed as the model would have written it', async () => {
  const typed = { prefix: 'Schließen Sie bei', words: 2 };
  assert.match(
    await translated('Close both valves now.', VALVE, typed),
    /^Schließen Sie beide \S+$/,
  );
});

test('a completion is the likeliest word, wherever in it the typing stopped', async () => {
  for (const prefix of ['Sie können', 'Sie können ', 'Sie können E', 'Sie können Ersatzt']) {
    assert.match(
      await translated('You can order spare parts from your dealer.', {}, { prefix, words: 2 }),
      /^Sie können Ersatzteile \S+$/,
    );
  }
});

test('among candidates, the one that agrees is chosen', async () => {
  const candidates = ['das', 'die', 'der'].map((article) => `Schließen Sie ${article} Pumpe.`);
  assert.equal(
    await translated('Close the pump.', { pump: 'Pumpe' }, { candidates }),
    candidates[1],
  );
});

test('an urgent request overtakes a batch that has begun', async () => {
  const order = [];
  const long =
    'Before you start the pump, check that all the doors and windows of the hall are closed.';
  const background = ask(long).then(() => order.push('background'));
  for (let turn = 0; turn < 4; turn++) await new Promise(setImmediate);
  await ask(`${long.slice(0, -1)}, and that nobody is inside.`, {}, { urgent: true }).then(() =>
    order.push('urgent'),
  );
  await background;
  assert.deepEqual(order, ['urgent', 'background']);
});
