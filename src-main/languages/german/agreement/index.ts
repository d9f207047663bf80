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
 * gender. check.ts finds the clash during the search, and noun-repair.ts and verb-repair.ts mend
 * what is left after it. A rule needs no further search, and changes no other wording.
 */
import type { Span } from '../../../text/segment.ts';
import { textAt } from '../../../text/splice.ts';
import { casedFor, type Edit } from '../../edits.ts';
import type { Agreement, SourceTerm, Substitution, TermPlace } from '../../language.ts';
import { capitalise, isAllCapitals, isCapitalised, opensSentence } from '../../letters.ts';
import type { InflectedTerm } from '../../paradigm.ts';
import { substituteWord } from '../../substitution.ts';
import { isListedNoun } from '../compound.ts';
import { determinerOf } from '../determiners.ts';
import { inflect } from '../inflect.ts';
import { ADJECTIVE_ENDING, isListedVerb } from '../vocabulary.ts';
import { adverbsAt, substituteAdverb } from './adverbs.ts';
import { checkTerm } from './check.ts';
import { withLightVerb } from './light-verb.ts';
import { repairNoun } from './noun-repair.ts';
import { substituteNoun } from './nouns.ts';
import { nounsAt } from './places.ts';
import { substituteWithObject } from './valency.ts';
import { verbsAt } from './verb-places.ts';
import { repairVerb, separateCommands } from './verb-repair.ts';
import { substituteVerb } from './verb-substitution.ts';
import { infinitivesOf } from './verbs.ts';
import { isAttribute, wordsIn } from './words.ts';

const hasNoun = (term: string): boolean => /\p{Lu}/u.test(term);

/** A verb as the noun that names its action: "das Anlegen". */
function asNoun({ text }: InflectedTerm): InflectedTerm {
  const noun = capitalise(text);
  return { text: noun, forms: [noun, `${noun}s`], partOfSpeech: 'noun', gender: 'neuter' };
}

function substitutePhrase(substitution: Substitution): Edit[] {
  const { text, place, term } = substitution;
  if (term.partOfSpeech === 'adjective' || term.partOfSpeech === 'adverb') return [];
  const [last, next] = wordsIn(text).filter(({ end }) => end >= place.end);
  if (!last) return [];
  const mayBeVerb =
    last.start >= place.start && last.end === place.end && infinitivesOf(last.lower).length > 0;
  // The lexicon lacks many a verb that opens a command or a description: "Entgraten Sie", "Referenziert ein".
  const opens =
    last.start === place.start && opensSentence(text, last.start) && !isListedNoun(last.lower);
  const isSurelyVerb =
    !!place.particle ||
    (mayBeVerb && (next?.text === 'Sie' || last.text === last.lower)) ||
    (opens &&
      (last.lower.endsWith('n')
        ? next?.text === 'Sie'
        : last.lower.endsWith(mayBeVerb ? 't' : 'iert')));
  if (term.partOfSpeech === 'verb') {
    const isNoun =
      !isSurelyVerb &&
      !isAllCapitals(text) &&
      (last.isNoun || (isCapitalised(last.text) && !mayBeVerb));
    return isNoun && !term.text.includes(' ')
      ? substituteNoun({ text, place, term: asNoun(term), isPlural: false })
      : substituteWithObject(substitution);
  }
  if (!hasNoun(term.text)) return [];
  const adverbial = substituteAdverb(substitution);
  if (adverbial.length > 0) return adverbial;
  if (!isSurelyVerb) return substituteNoun(substitution);
  // A label such as "Drucken" is a verb with a capital.
  const verb = term.text.toLowerCase();
  return isListedVerb(verb)
    ? substituteVerb({ ...substitution, term: { text: verb, forms: [] } })
    : withLightVerb(substitution);
}

export function substitute(substitution: Substitution): Edit[] {
  const edits = substitutePhrase(substitution);
  if (edits.length > 0) return edits;
  const { text, place, term } = substitution;
  // The "-en" of "ist angegeben" is no ending.
  const ending =
    isAttribute(wordsIn(text), place) &&
    ADJECTIVE_ENDING.exec(textAt(text, place).toLowerCase())?.[0];
  const withEnding = term.forms.filter((form) =>
    ending ? form !== term.text && form.endsWith(ending) : form === term.text,
  );
  return term.partOfSpeech === 'adjective' && withEnding.length > 0
    ? [[{ start: place.start, end: place.end, text: casedFor(withEnding[0]!, text, place) }]]
    : substituteWord(substitution, inflect);
}

function placesFor(
  term: SourceTerm,
  text: string,
  aligned: Span,
  mayBeInCompound: boolean,
): TermPlace[] {
  const { partOfSpeech, text: target } = term.targets[0]!;
  const nouns = nounsAt(text, aligned, term.term, mayBeInCompound);
  if (partOfSpeech === 'verb')
    return [
      ...verbsAt(text, aligned),
      ...nouns.filter((noun) => !textAt(text, noun).includes(' ')),
    ];
  const canGiveWay = (place: TermPlace): boolean =>
    infinitivesOf(textAt(text, place).toLowerCase()).length > 0 &&
    substitutePhrase({ text, place, term: term.targets[0]! }).length > 0;
  const adverbs = adverbsAt(text, aligned).filter(
    (place) => substituteAdverb({ text, place, term: term.targets[0]! }).length > 0,
  );
  if (hasNoun(target)) return [...verbsAt(text, aligned).filter(canGiveWay), ...nouns, ...adverbs];
  return [aligned, ...verbsAt(text, aligned).filter(({ particle }) => !particle)];
}

export const agreement: Agreement = {
  checkTerm,
  isEnding: (letters) => /^(e[mnrs]?|[mnrs]|ern)$/.test(letters),
  continuesPhrase: (next) => next !== ' Sie' && /^(-| \p{Lu})/u.test(next),
  repairNoun,
  repairVerb,
  separateCommands,
  isDeterminer: (word) => determinerOf(word.toLowerCase()) !== undefined,
  placesFor,
};
