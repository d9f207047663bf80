/** Mends the words around a noun term that a model wrote with the wrong gender or elision. */
import { overlaps, type Span } from '../../../text/segment.ts';
import { textAt } from '../../../text/splice.ts';
import type { Edit } from '../../edits.ts';
import type { InflectedTerm } from '../../paradigm.ts';
import { agreeingCell, genderOf } from '../grammar.ts';
import { nounTerms } from '../noun-terms.ts';
import { adjectiveReadings } from '../vocabulary.ts';
import { redetermine } from './determiners.ts';
import { substituteNoun } from './nouns.ts';
import { isNounToken, siteOf, withElision } from './site.ts';
import type { RomanceSyntax } from './syntax.ts';

/** Changes nothing inside the place, and no gender unless it is certain. */
export function agreeWithNoun(
  syntax: RomanceSyntax,
  text: string,
  place: Span,
  term: InflectedTerm,
): Edit {
  const site = siteOf(syntax, { text, place, term, former: term });
  if (site.place.start !== place.start || site.place.end !== place.end) return [];
  const form = textAt(text, place).toLowerCase();
  const outside = (edit: Edit): Edit => edit.filter((each) => !overlaps(each, place));
  const elided = outside(withElision(syntax, site, form));
  const [first, ...others] = nounTerms(syntax, term.text.split(' '), term.gender);
  const modifies = adjectiveReadings(syntax, form).length > 0 && isNounToken(syntax, site.after[0]);
  if (term.partOfSpeech !== 'noun' || !first || others.length > 0 || modifies) return elided;
  if (!term.gender && first.noun.origin !== 'lexicon') return elided;

  const number = ['s', 'p'].find((cell) =>
    first.formsIn(cell).some((each) => each.toLowerCase() === form),
  );
  if (!number) return elided;
  const own = agreeingCell(genderOf(first.noun), number);
  const other = own.startsWith('m') ? 'feminine' : 'masculine';
  const lead = { text, start: place.start, before: site.before, form };
  const [right, wrong] = [own, other[0] + number].map((cell) =>
    redetermine(syntax, lead, { from: cell, to: cell }),
  );
  if (wrong!.agreeing <= right!.agreeing) return right!.edit;
  return outside(substituteNoun(syntax, { ...site, former: { ...term, gender: other } })[0]!);
}
