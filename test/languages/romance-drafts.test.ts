// The words around a term that a model wrote, in the Romance languages.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { spaceHighMarks } from '../../src-main/decoding/output/spacing.ts';
import { languageOf } from '../../src-main/languages/registry.ts';
import { explicitTerms } from '../../src-main/terms/explicit.ts';
import { plainSegment } from '../../src-main/text/segment.ts';
import { splice } from '../../src-main/text/splice.ts';

/** The language, the term, the draft with the term's form in brackets, and the result if it differs. */
const CASES = [
  ['fr', 'barème', 'La [barème] est définie ici.', 'Le barème est défini ici.'],
  ['fr', 'vanne', 'Retirez le capot du [vanne].', 'Retirez le capot de la vanne.'],
  ['fr', 'vanne', 'Ouvrez un nouveau [vanne].', 'Ouvrez une nouvelle vanne.'],
  ['fr', 'vanne', 'Fermez tous les [vannes].', 'Fermez toutes les vannes.'],
  ['fr', 'écrou', 'Serrez le [écrou].', "Serrez l'écrou."],
  ['fr', 'robinet', "Fermez l'[robinet].", 'Fermez le robinet.'],
  ['fr', 'utilisateur', 'Saisissez un nom de [utilisateur].', "Saisissez un nom d'utilisateur."],
  [
    'fr',
    'vanne de régulation',
    'Ouvrez le [vanne de régulation].',
    'Ouvrez la vanne de régulation.',
  ],
  ['fr', 'vanne', 'Le corps de la [vanne] est fermé.'],
  ['fr', 'vanne', 'Le type de [vanne] choisi est bon.'],
  ['fr', 'vanne', 'Les [vannes] du circuit sont ouvertes.'],
  ['fr', 'armoire', 'Ouvrez son [armoire].'],
  ['fr', 'mode', 'Choisissez le [mode] manuel.'],
  ['fr', 'mode', 'Suivez la [mode].'],
  ['fr', 'double', 'Évitez la [double] saisie.'],
  ['fr', 'modifier', 'Vous pouvez la [modifier].'],
  ['fr', 'hauteur', 'Réglez la [hauteur].'],
  ['es', 'válvula', 'Cierre el [válvula].', 'Cierre la válvula.'],
  ['es', 'agua', 'Vacíe el [agua].'],
];

for (const [to, tgt, draft, expected] of CASES) {
  test(`${to}: ${draft}`, () => {
    const text = draft.replace(/[[\]]/g, '');
    const place = { start: draft.indexOf('['), end: draft.indexOf(']') - 1 };
    const [{ targets }] = explicitTerms('part', [{ src: 'part', tgt }], { from: 'en', to });
    const edit = languageOf(to).agreeWith(text, place, targets[0]);
    assert.equal(splice(plainSegment(text), edit).text, expected ?? text);
  });
}

test("French drafts get no-break spaces, but not inside the translator's own text", () => {
  const spaced = (text, to = 'fr', prefix = '') =>
    spaceHighMarks({ pair: { from: 'en', to }, prefix }, { text, links: [], anchors: [] }).text;
  const draft = 'Note: ouvrez «Aide» ou « Options » à 10:30 ; prêt?!';
  assert.equal(
    spaced(draft).replaceAll('\u00a0', '_'),
    'Note_: ouvrez «_Aide_» ou «_Options_» à 10:30_; prêt_?!',
  );
  assert.equal(spaced('Note: oui', 'fr', 'Note: '), 'Note: oui');
  assert.equal(spaced(draft, 'de'), draft);
});
