import assert from 'node:assert/strict';
import { test } from 'node:test';
import { agrees } from '../../src-main/languages/german/agreement/check.ts';

/** `before[form=term]` */
function fits(notation, grammar = {}) {
  const [, before, form, term = form] = /^(.*)\[(.*?)(?:=(.*))?\]$/.exec(notation);
  return agrees(before, term, form, grammar);
}

const RIGHT = [
  'Prüfen Sie Ihre neue [Armatur]',
  'Er gibt ihr [Arbeit]',
  'Schließen Sie die rote [Armatur]',
  'Ein neues [Ventil]',
  'im alten [Behälter]',
  'wegen des [Behälters=Behälter]',
  'mit den [Ventilen=Ventil]',
  'beide [Armaturen=Armatur]',
  'die beiden [Pläne=Plan]',
  'mit den drei neuen [Stäben=Stab]',
  'die drei [Stück]',
  'Wir prüfen [Software]',
  'Geräte, die [Strom]',
  'von [Kunde]',
  'bis der [Kunde]',
  'ein [defektes Ventil]',
  'das [defekte Ventil=defektes Ventil]',
  'das [speichern]',
];
const WRONG = [
  'Wenn Sie Ihren [Armatur]',
  'Prüfen Sie Ihr neues [Armatur]',
  'Schließen Sie das rote [Armatur]',
  'Ein neuer [Ventil]',
  'zur [Ventil]',
  'in der [Behälter]',
  'des [Behälter]',
  'mit [Ventile=Ventil]',
  'beide [Armatur]',
  'die beiden [Plänen=Plan]',
  'Drei [Stabs=Stab]',
  'mit vier [Stäbe=Stab]',
  'Sie brauchen neues [Armatur]',
  'das [defektes Ventil]',
];

test('words that fit a noun, or may belong to something else, agree', () => {
  assert.deepEqual(
    RIGHT.filter((each) => !fits(each)),
    [],
  );
});

test('a wrong gender, case, number or ending does not', () => {
  assert.deepEqual(
    WRONG.filter((each) => fits(each)),
    [],
  );
});

test("the termbase's gender decides", () => {
  assert.equal(fits('das [Filter]', { gender: 'neuter' }), true);
  assert.equal(fits('das [Filter]', { gender: 'masculine' }), false);
});

test('the source settles what German leaves open', () => {
  const cases = [
    ['Öffnen Sie die ', 'Gehäuse', 'Gehäuse', { isPlural: false }],
    ['Öffnen Sie das ', 'Gehäuse', 'Gehäuse', { isPlural: true }],
    ['Prüfen Sie die ', 'Sieb', 'Siebe', { isPlural: false }],
    ['Es steht im ', 'Plan', 'Plan', { isPlural: true, hasArticle: true }],
    ['die Pumpe, den ', 'Sieb', 'Sieb', { hasArticle: true }],
    ['Prüfen Sie die Feder, der ', 'Griff', 'Griff', { hasArticle: true, next: ',' }],
    ['Der ', 'Therme', 'Therme', { isSubject: true }],
    ['Die ', 'Zange', 'Zange', { isSubject: true, next: 'sind' }],
  ];
  for (const [before, term, form, setting] of cases) {
    assert.ok(agrees(before, term, form, {}), before + form);
    assert.ok(!agrees(before, term, form, {}, setting), before + form);
  }
  for (const term of ['Personal', 'Zubehör']) {
    assert.ok(agrees('das ', term, term, {}, { isPlural: true, hasArticle: true }), term);
  }
  assert.ok(agrees('diesen ', 'Space', 'Space', {}, { isLoan: true }));
  assert.ok(!agrees('diesen ', 'Space', 'Space', { gender: 'neuter' }, { isLoan: true }));
});

test('two genders, a noun that declines like an adjective, and a second subject', () => {
  const right = [
    'der [Viadukt]',
    'das [Viadukt]',
    'der [Beschäftigte=Beschäftigter]',
    'Er ist der [Kunde]',
  ];
  const wrong = ['die alte [Viadukt]', 'der [Beschäftigter]', 'Er hat der [Einwand]'];
  assert.deepEqual(
    [...right, ...wrong].filter((notation) => fits(notation)),
    right,
  );
  assert.ok(!fits('Der Motor [tauschen]', { partOfSpeech: 'verb' }));
  assert.ok(fits('Den Motor [tauschen]', { partOfSpeech: 'verb' }));
});
