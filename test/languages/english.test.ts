import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inflect } from '../../src-main/languages/inflect.ts';
import { hasForms, offers } from './forms.ts';

const VERB = { partOfSpeech: 'verb' };

test('plurals', () => {
  const plurals = [
    'valve: valves',
    'policy: policies',
    'box: boxes',
    'analysis: analyses',
    'fireman: firemen',
    'talisman: talismans',
    'index: indexes, indices',
    'API: APIs',
    'bill of lading: bills of lading',
    'Member State: Member States',
    'settings:',
    'software:',
    'reported:',
  ];
  for (const notation of plurals) hasForms('en', notation);
});

test('verbs', () => {
  hasForms('en', 'create: creates, created, creating');
  hasForms('en', 'stop: stops, stopped, stopping', VERB);
  hasForms('en', 'open: opens, opened, opening', VERB);
  hasForms('en', 'copy: copies, copied, copying', VERB);
  hasForms('en', 'overwrite: overwrites, overwrote, overwritten, overwriting');
  hasForms('en', 'switch off: switches off, switched off, switching off');
  offers('en', 'to submit: submit, submitted');
});

test('with no part of speech, all are recognised and the likeliest is offered', () => {
  const { forms, recognised } = inflect('label', 'en');
  assert.deepEqual(forms, ['label', 'labels']);
  assert.ok(recognised.includes('labelled') && recognised.includes('labeled'));
  assert.ok(!inflect('label', 'en', { partOfSpeech: 'noun' }).recognised.includes('labelled'));
});

test('Latin and Greek plurals are offered where they are the ones in use', () => {
  for (const notation of [
    'axis: axes, ?axises',
    'X axis: X axes',
    'criterion: criteria, ?criterions',
    'bacterium: bacteria, ?bacteriums',
    'radius: radii, ?radiuses',
    'nucleus: nuclei, ?nucleuses',
    'matrix: matrices, ?matrixes',
    'vertebra: vertebrae, ?vertebras',
    'tableau: tableaux',
    'formula: formulas, formulae',
    'forum: forums, ?fora',
    'camera: cameras, ?camerae',
    'carcinoma: carcinomas, ?carcinomata',
    'bandit: bandits, ?banditti',
    'solo: solos, ?soli',
    'photo: photos, ?photoes',
    'hero: heroes, ?heros',
    'taxi: taxis, !taxies',
  ])
    offers('en', notation, { partOfSpeech: 'noun' });
});

test('a mass noun or a plural gets no plural, though a text may give it one', () => {
  for (const noun of 'evidence maintenance middleware footwear arthritis spacecraft chassis criteria bacteria fungi'.split(
    ' ',
  ))
    hasForms('en', `${noun}:`, { partOfSpeech: 'noun' });
  offers('en', 'equipment: ?equipments');
});
