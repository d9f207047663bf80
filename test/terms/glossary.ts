import assert from 'node:assert/strict';
import { locateTerms } from '../../src-main/terms/locate.ts';
import { recogniseTerms } from '../../src-main/terms/recognise.ts';
import { conceptSource } from '../../src-main/terms/source.ts';
import { overlaps } from '../../src-main/text/segment.ts';

export const EN_DE = { from: 'en', to: 'de' };
export const DE_EN = { from: 'de', to: 'en' };

/** `valve=Armatur|!Ventil`: `|` parts synonyms, `!` forbids, and `book/noun` gives a part of speech. */
export function concept(notation, pair = EN_DE, fields = {}) {
  const terms = notation.split('=').flatMap((side, index) =>
    side.split('|').map((term) => {
      const [, forbidden, text, partOfSpeech] = /^(!?)(.*?)(?:\/(noun|verb|adjective|name))?$/.exec(
        term,
      );
      const language = index === 0 ? pair.from : pair.to;
      return { language, text, partOfSpeech, status: forbidden ? 'forbidden' : 'admitted' };
    }),
  );
  return { id: notation, terms, ...fields };
}

export function termbase(entries, { pair = EN_DE, enforced = true, name = 'terms' } = {}) {
  const concepts = entries.map((entry) =>
    typeof entry === 'string' ? concept(entry, pair) : entry,
  );
  return conceptSource(name, concepts, enforced);
}

/** Checks what holds for every list of occurrences, and writes each as its words: `(nested)`, `?reference`. */
export function shown(text, occurrences) {
  const enforced = occurrences.filter(({ role }) => role === 'enforced');
  occurrences.forEach(({ start, end }, index) => {
    assert.ok(start <= end && end <= text.length && start >= (occurrences[index - 1]?.start ?? 0));
  });
  for (const one of enforced) {
    assert.ok(one.targets.length > 0);
    assert.ok(enforced.every((other) => other === one || !overlaps(one, other)));
  }
  return occurrences.map(({ start, end, role }) => {
    const words = text.slice(start, end);
    return { enforced: words, nested: `(${words})`, reference: `?${words}` }[role];
  });
}

export function recognised(text, entries, pair = EN_DE) {
  return shown(text, recogniseTerms(text, [termbase(entries, { pair })], pair));
}

/** The form found for each occurrence, then each forbidden form as `!form`. */
export function located(source, target, entries, pair = EN_DE) {
  const occurrences = recogniseTerms(source, [termbase(entries, { pair })], pair);
  const { found, forbidden } = locateTerms(occurrences, target, pair);
  for (const place of [...found, ...forbidden]) {
    if (place) assert.equal(target.slice(place.start, place.end), place.form);
  }
  return [...found.map((place) => place?.form ?? null), ...forbidden.map(({ form }) => `!${form}`)];
}
