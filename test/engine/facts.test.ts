import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { openEngine } from '../../src-main/engine/engine.ts';
import { requestFor } from '../decoding/fake-model.ts';
import { ensureModel } from '../support/model.ts';
import { show } from '../support/notation.ts';

const engine = await openEngine(await ensureModel(), { device: 'cpu' });
after(() => engine.close());

const ask = (...request) => engine.translate(requestFor(...request));
const translated = async (...request) => show((await ask(...request)).target);

test('words that the first search leaves out are searched for again', async () => {
  const source = 'Displays the pricing conditions information in the form of a table.';
  assert.match(await translated(source, { 'pricing condition': 'Preisbedingung' }), /information/i);
});

test('a sentence that the model would skip whole is not left empty', async () => {
  const source = 'Pull the pin, aim the nozzle, squeeze the handle and sweep from side to side.';
  assert.ok((await translated(source)).length > 50);
});

for (const [source, right, wrong = /^$/] of [
  ['The shop closes at 7 p.m.', /um 19([:.]00)? Uhr\.$/],
  ['The shop closes at 12 a.m.', /um 0([:.]00)? Uhr\.$/],
  ['The shop closes at 8pm.', /um 20([:.]00)? Uhr\.$/],
  ['Your parcel will arrive between 1 and 4 p.m.', /13\b.* 16([:.]00)? Uhr/],
  ['The warranty lasts twenty-six months.', /(26|sechsundzwanzig) Monate/, /\bzwanzig/],
  [
    'Data is deleted after one hundred and eighty days.',
    /nach (180|(ein)?hundert(und)?achtzig) Tagen/,
  ],
  ['The cable is 6 feet long.', /6 Fuß/, /Meter/],
  ['The hose is twenty-five feet long.', /25 Fuß/, /Meter/],
  ['The paint covers 400 square feet per gallon.', /400 (ft²|Quadratfuß) pro/],
  ['Turn the knob counterclockwise to release the blade.', /gegen den Uhrzeigersinn/, /im Uhr/],
  ['Sales rose by 4% in May and fell by 2% in June.', /stieg.*(sank|fiel|gesunken|zurück)/],
  ['Loosen the two upper screws, then tighten the lower one.', /^Lösen Sie.*(fest|an)\b/],
  ['Read the label and tighten the hex nuts.', /zieh.*(fest|an)\b/],
  ['Do not stop taking the tablets.', /beend|stopp|hören|setzen/i],
  [
    'Prices went up by 8% in spring and came down by 5% in autumn.',
    /stieg.*(sank|fiel|gesunken|zurück)/,
  ],
  ['Infants younger than six months should not be given honey.', /jünger|unter|weniger/, /älter/],
  ['The fabric costs $12.50 per yard.', /Yard/, /Hof/],
  ['The heater warms rooms of up to 300 sq. ft. in ten minutes.', /300 (Quadratfuß|sq|ft)/, /qm/],
  ['The market opens at half past eight.', /halb neun|8[:.]30/],
  ['The hose must be no longer than 18 feet.', /darf nicht|höchstens|maximal/, /muss nicht/],
  ['The level should be ≥ 7.5 mmol/L.', /≥ 7[.,]5 mmol\/L/],
  ['Pull the pin out of the shaft.', /^Ziehen Sie/],
  [
    'Do not exceed 55 mph when towing a trailer.',
    /(nicht|höchstens|maximal).* 55 mph|55 mph nicht/i,
  ],
  [
    'If neither is populated, the user is directed to the regular SAML Salesforce login.',
    /nicht|kein/,
  ],
]) {
  test(`the facts hold: ${source}`, async () => {
    const { target, warnings } = await ask(source);
    assert.match(target.text, right);
    assert.doesNotMatch(target.text, wrong);
    assert.deepEqual(
      warnings.filter(({ kind }) => kind === 'fact'),
      [],
    );
  });
}

test('a number in a name is enforced with that name, and never tacked on', async () => {
  const source =
    'If the required connection is not available for selection, you or an administrator need to switch to the cloud service running on the same tenant and create the tunnel connection there before you can continue creating the SAP BW/4HANA Model Transfer connection.';
  const text = await translated(source, { create: 'erstellen' });
  assert.match(text, /BW\/4HANA/);
  assert.match(text, /\p{L}\.$/u);
});

test('an enforced fact keeps the digits of the source, and its tags', async () => {
  assert.match(
    await translated('The tank holds <1>2.5 gallons</1> of fuel.'),
    /<1>2\.5 Gallonen<\/1>/,
  );
});

test('a term within a fact is enforced, and the number beside it', async () => {
  const text = await translated('The warranty lasts twenty-six months.', {
    month: 'Kalendermonat',
  });
  assert.match(text, /26 Kalendermonate/);
});

test('refills and alternatives hold the facts too', async () => {
  const source = 'The cable is 6 feet long.';
  assert.match(await translated(source, {}, { prefix: 'Die Schnur ' }), /^Die Schnur .*6 Fuß/);
  assert.match(
    await translated('The shop closes at 7 p.m.', {}, { keep: ['Geschäft'] }),
    /Geschäft.* 19/,
  );
  const { target, alternatives } = await ask(source, {}, { alternatives: 3 });
  assert.ok(alternatives.length > 0);
  assert.match(target.text, /(6|sechs)[ -]Fuß/);
  for (const { text } of alternatives) assert.match(text, /(6|sechs)[ -]Fu(ß|ss)/);
});

test("the user's text outranks a fact", async () => {
  const source = 'The cable is 6 feet long.';
  for (const typed of ['1,8 Meter', '6 Meter']) {
    const text = await translated(source, {}, { prefix: `Das Kabel ist ${typed} ` });
    assert.equal(text, `Das Kabel ist ${typed} lang.`);
  }
  const text = await translated('The shop closes at 7 p.m.', {}, { keep: ['um 19 Uhr'] });
  assert.deepEqual(text.match(/\d+/g), ['19']);
});

test('a negation is not tacked on to a sentence that the user has finished', async () => {
  const prefix = 'Die Pumpe läuft.';
  const { target, warnings } = await ask('The pump does not run.', {}, { prefix });
  assert.equal(target.text, prefix);
  assert.deepEqual(
    warnings.map(({ kind }) => kind),
    ['fact'],
  );
});
