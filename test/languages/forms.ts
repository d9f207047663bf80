import assert from 'node:assert/strict';
import { inflect } from '../../src-main/languages/inflect.ts';

/** `term: form, form` */
function read(language, notation, grammar) {
  const colon = notation.lastIndexOf(':');
  const term = notation.slice(0, colon);
  const { forms, recognised } = inflect(term, language, grammar);
  assert.equal(forms[0], term);
  return {
    forms: forms.slice(1),
    recognised,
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

/** The term offers each of these forms, but none marked with `!`. One with `?` is only recognised. */
export function offers(language, notation, grammar = {}) {
  const { forms, recognised, listed } = read(language, notation, grammar);
  for (const marked of listed) {
    const form = marked.replace(/^[!?]/, '');
    assert.equal(forms.includes(form), form === marked, `${marked} among ${forms}`);
    if (marked[0] === '?') assert.ok(recognised.includes(form), `${marked} among ${recognised}`);
  }
}
