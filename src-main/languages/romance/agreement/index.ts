/** Puts a term in the place of other words, in their number or verb form, and makes the words around it agree. */
import { overlaps, plainSegment } from '../../../text/segment.ts';
import { splice } from '../../../text/splice.ts';
import type { Edit } from '../../edits.ts';
import type { Substitution } from '../../language.ts';
import { adjectiveTerm, verbTerm } from '../paradigms.ts';
import { adjectiveReadings, nounReadings } from '../vocabulary.ts';
import { oldNoun, substituteNoun } from './nouns.ts';
import { isFormOf } from './predicates.ts';
import { isNounToken, siteOf, withElision, type Site } from './site.ts';
import type { RomanceSyntax } from './syntax.ts';
import { nounForAdjective, nounForVerb, verbForNoun } from './transposition.ts';
import { isParticiple, oldVerb, substituteAdjective, substituteVerb } from './verbs.ts';

/** What the old words are in their sentence. A participle counts as an adjective. It is undefined where that is in doubt. */
function roleOf(syntax: RomanceSyntax, site: Site): 'noun' | 'verb' | 'adjective' | undefined {
  const { old, before, after } = site;
  const word = old[0]?.word ?? '';
  const previous = before.at(-1);
  if (syntax.prepositions.has(word)) return isNounToken(syntax, previous) ? 'adjective' : undefined;
  const [cell] = oldVerb(syntax, site).cells;
  const mayBeNoun = nounReadings(syntax, word).length > 0;
  const isGoverned = syntax.prepositions.has(previous?.word ?? '') && cell !== 'inf';
  if (mayBeNoun && (isGoverned || oldNoun(syntax, site).agreeing > 0)) return 'noun';
  const follows = isNounToken(syntax, previous) || isFormOf(syntax, previous?.word, syntax.copulas);
  const isFinite = cell !== undefined && !isParticiple(cell);
  if (adjectiveReadings(syntax, word).length > 0 && (follows || !mayBeNoun) && !isFinite)
    return 'adjective';
  if (!mayBeNoun) return isFinite ? 'verb' : undefined;
  return !cell || (cell !== 'inf' && /^d[ei']/.test(after[0]?.word ?? '')) ? 'noun' : undefined;
}

/** A term without a stated part of speech may have several, and takes that of the old words. */
function substituteAs(syntax: RomanceSyntax, site: Site): Edit[] {
  const { term, before } = site;
  const role = roleOf(syntax, site);
  const isFormOfTerm = (form = ''): boolean =>
    term.forms.includes(form) || (term.rare ?? []).includes(form);
  const follows = isNounToken(syntax, before.at(-1));
  if (term.partOfSpeech === 'adjective') return substituteAdjective(syntax, site);
  if (term.partOfSpeech === 'verb') {
    const isNounToo = nounReadings(syntax, term.text.toLowerCase()).length > 0;
    if (role === 'noun') return (isNounToo ? substituteNoun : verbForNoun)(syntax, site);
    const conjugated = substituteVerb(syntax, site);
    return conjugated.length === 0 && (role === 'adjective' || follows)
      ? substituteAdjective(syntax, site, verbTerm(syntax, term.text))
      : conjugated;
  }
  if (term.partOfSpeech !== 'noun') return [];
  // A noun that the lexicon lacks may look like a verb, but not after an article or a preposition.
  const isVerb =
    role === 'verb' &&
    syntax.classes.analyse(site.old[0]!.word).length > 0 &&
    (oldVerb(syntax, site).cells[0] === 'inf' ||
      (oldNoun(syntax, site).agreeing === 0 &&
        !syntax.prepositions.has(before.at(-1)?.word ?? '')));
  if (isVerb) return nounForVerb(syntax, site);
  if (role !== 'adjective') return substituteNoun(syntax, site);
  const adjective = adjectiveTerm(syntax, term.text);
  if (
    adjective?.lexeme.origin === 'lexicon' &&
    adjective.lexeme.cells.ms?.includes(term.text.toLowerCase()) &&
    isFormOfTerm(adjective.formsIn('fp')[0])
  )
    return substituteAdjective(syntax, site);
  return follows ? nounForAdjective(syntax, site) : substituteNoun(syntax, site);
}

export function substituteRomance(syntax: RomanceSyntax, substitution: Substitution): Edit[] {
  const site = siteOf(syntax, substitution);
  const found = substituteAs(syntax, site);
  const edits = (found.length > 0 ? found : [withElision(syntax, site, site.term.forms[0]!)]).map(
    (edit) =>
      edit
        .filter((each, at) => !edit.slice(0, at).some((other) => overlaps(each, other)))
        .sort((a, b) => a.start - b.start),
  );
  return [
    ...new Map(edits.map((edit) => [splice(plainSegment(site.text), edit).text, edit])).values(),
  ];
}
