import assert from 'node:assert/strict';
import { test } from 'node:test';
import { intarsia, jsonl } from '../support/cli.ts';
import { ensureAligner, ensureModel } from '../support/model.ts';

await Promise.all([ensureModel(), ensureAligner()]);

const translate = (to, rows) =>
  intarsia(['translate', '--jsonl', '--offline', '--from', 'en', '--to', to], {
    input: jsonl(rows),
  });

test('a row’s draft is changed only as far as its terms, tags and facts require', () => {
  const terms = [{ src: 'valve', tgt: 'Armatur' }];
  const right = '<i>Flugs</i> die <b class="x">Armatur</b> zudrehen!';
  const src = 'Close the <b class="x">valve</b> <i>quickly</i>!';
  const [same, termed, tagged, counted, alone, refused] = translate('de', [
    { src, terms, draft: right },
    { src, terms, draft: '<i>Flugs</i> das <b class="x">Ventil</b> zudrehen!' },
    { src, terms, draft: '<i>Flugs</i> die <u>Armatur</u> zudrehen!<br/>' },
    { src: 'It holds 1,500 kg at 6 bar.', draft: 'Es fasst 1,500 kg bei 8 bar.' },
    {
      src: 'The pump will start.',
      terms: [{ src: 'will', tgt: 'Testament' }],
      draft: 'Die Pumpe läuft an.',
    },
    { src, draft: right, prefix: 'Bitte' },
  ]).rows();
  assert.deepEqual([same.text, same.reasons, same.confidence, same.findings], [right, [], 1, []]);
  assert.deepEqual(
    [termed.text, termed.terms[0].form, termed.reasons.length],
    [right, 'Armatur', 1],
  );
  assert.equal(tagged.text, right);
  assert.equal(counted.text, 'Es fasst 1.500 kg bei 6 bar.');
  assert.deepEqual([alone.text, alone.terms[0].leftAlone], ['Die Pumpe läuft an.', 'verb']);
  assert.match(refused.error, /draft: it cannot go with keep or prefix/);
});

test('in a pair with no model, drafts are repaired, and only a row without one fails', () => {
  const row = {
    src: 'The new computer is very fast.',
    terms: [{ src: 'computer', tgt: 'terminal' }],
  };
  const drafted = { ...row, draft: 'Yeni bilgisayar çok hızlı.' };
  const all = translate('tr', [drafted]);
  assert.deepEqual([all.status, all.rows()[0].text], [0, 'Yeni terminal çok hızlı.']);
  const some = translate('tr', [drafted, row]);
  assert.equal(some.status, 1);
  assert.match(some.stderr, /no model translates/);
  assert.equal(some.rows()[0].text, 'Yeni terminal çok hızlı.');
});

test('a term that ends like the draft’s compound replaces all of it', () => {
  const [{ text }] = translate('de', [
    {
      src: 'You can define document types here.',
      terms: [{ src: 'document type', tgt: 'Belegart' }],
      draft: 'Sie können hier Dokumentarten definieren.',
    },
  ]).rows();
  assert.equal(text, 'Sie können hier Belegarten definieren.');
});
