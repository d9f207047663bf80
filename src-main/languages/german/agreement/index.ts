/*
 * Agreement repair. A German noun decides the form of its article, its adjectives and the pronouns
 * that refer to it, so a new term changes words around it. The rules propose, and the model chooses.
 *
 * Take "Schließen Sie die rote Armatur, die tropft", where "Ventil" is to replace "Armatur".
 *
 * 1. Read. A reading is a gender, a number and a case. "Armatur" has four, all feminine and singular.
 *    "die rote" leaves the nominative and the accusative, and the subject "Sie" puts the accusative
 *    first (attributes.ts).
 * 2. Rewrite. Each reading keeps its case and number and takes the new gender, which gives "das rote
 *    Ventil" (nouns.ts).
 * 3. Follow. The relative pronoun becomes "das" (pronouns.ts). Had the number changed, the verb would
 *    follow too (verbs.ts).
 * 4. Choose. Both cases give "Schließen Sie das rote Ventil, das tropft". For "Hahn" they would give
 *    "den roten" and "der rote", and the caller would have the model rank the two.
 *
 * The decoder meets the same problem in its own output, because the model often misjudges a term's
 * gender. check.ts finds the clash during the search, and steps 1 and 2 repair what is left after it.
 * A rule needs no further search, and changes no other wording.
 */
import { textAt } from '../../../text/splice.ts';
import type { Edit } from '../../edits.ts';
import type { Agreement, Substitution } from '../../language.ts';
import { substituteWord } from '../../substitution.ts';
import { determinerOf } from '../determiners.ts';
import { inflect } from '../inflect.ts';
import { ADJECTIVE_ENDING } from '../vocabulary.ts';
import { checkTerm } from './check.ts';
import { repairNoun, substituteNoun } from './nouns.ts';
import { nounsAt } from './places.ts';
import { infinitivesOf, repairVerb, substituteVerb } from './verbs.ts';

const hasNoun = (term: string): boolean => /\p{Lu}/u.test(term);

function substitutePhrase(substitution: Substitution): Edit[] {
  const { text, place, term, former } = substitution;
  if (term.partOfSpeech === 'adjective' || term.partOfSpeech === 'adverb') return [];
  if (term.partOfSpeech !== 'verb') return hasNoun(term.text) ? substituteNoun(substitution) : [];
  const asVerb = (verb: string) => inflect(verb, { partOfSpeech: 'verb' });
  const olds = former ? [former.text] : infinitivesOf(textAt(text, place).toLowerCase());
  return substituteVerb(text, place, olds.map(asVerb), asVerb(term.text));
}

export function substitute(substitution: Substitution): Edit[] {
  const edits = substitutePhrase(substitution);
  if (edits.length > 0) return edits;
  const { text, place, term } = substitution;
  const ending = ADJECTIVE_ENDING.exec(textAt(text, place).toLowerCase())?.[0];
  const withEnding = term.forms.filter((form) =>
    ending ? form.endsWith(ending) : form === term.text,
  );
  return substituteWord(substitution, inflect, term.partOfSpeech === 'adjective' ? withEnding : []);
}

export const agreement: Agreement = {
  checkTerm,
  isEnding: (letters) => /^(e[mnrs]?|[mnrs]|ern)$/.test(letters),
  continuesPhrase: (next) => /^(-| \p{Lu})/u.test(next),
  repairNoun,
  repairVerb,
  isDeterminer: (word) => determinerOf(word.toLowerCase()) !== undefined,
  placesFor: ({ term, targets }, text, aligned, mayBeInCompound) =>
    hasNoun(targets[0]!.text) ? nounsAt(text, aligned, term, mayBeInCompound) : [aligned],
};
