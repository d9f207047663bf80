import assert from 'node:assert/strict';
import { inflect } from '../../src-main/languages/inflect.ts';

/** `term: form, form` */
function read(language, notation, grammar) {
  const colon = notation.lastIndexOf(':');
  const term = notation.slice(0, colon);
  const { forms } = inflect(term, language, grammar);
  assert.equal(forms[0], term);
  return {
    forms: forms.slice(1),
    listed: notation
      .slice(colon + 2)
      .split(', ')
      .filter(Boolean),
  };
}

/** The term offers itself and exactly these forms. */
export function hasForms(language, notation, grammar = {}) {
  const { forms, listed } = read(language, notation, grammar);
  assert.deepEqual(forms.toSorted(), listed.toSorted());
}

/** The term offers each of these forms, and none that is marked with `!`. */
export function offers(language, notation, grammar = {}) {
  const { forms, listed } = read(language, notation, grammar);
  for (const form of listed) {
    assert.equal(forms.includes(form.replace(/^!/, '')), form[0] !== '!', `${form} among ${forms}`);
  }
}
