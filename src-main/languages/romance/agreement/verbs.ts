/** Puts a verb or an adjective in the form of the word that it replaces. */
import type { Edit } from '../../edits.ts';
import { opensSentence } from '../../letters.ts';
import { isNoun } from '../grammar.ts';
import { adjectiveTerm, verbTerm, type HeadedTerm } from '../paradigms.ts';
import { adjectiveReadings, isAdverb } from '../vocabulary.ts';
import { nounCells } from './dependents.ts';
import { withoutEnclitic } from './pronouns.ts';
import { isFormOf, verbReadings } from './predicates.ts';
import { allowed, isNounToken, withElision, type Site } from './site.ts';
import type { RomanceSyntax } from './syntax.ts';

/** The cells that a verb's form may stand in, the likeliest first. */
const CELLS = 'inf pres.3s pres.3p pres.2p imp.3s imp.2p imp.2s subj.3s subj.3p ms fs mp fp'.split(
  ' ',
);

const MOST_FORMS = 4;

export const isParticiple = (cell: string): boolean => /^[mf][sp]/.test(cell);

interface OldVerb {
  /** The likeliest first. There is none if the word is no verb. */
  readonly cells: readonly string[];
  /** A pronoun that is written on to it, and one that follows it after a hyphen. */
  readonly pronoun: string | undefined;
  readonly hyphenated: string;
}

export function oldVerb(syntax: RomanceSyntax, { text, place, before, old }: Site): OldVerb {
  const whole = old[0]?.word ?? '';
  const [first = '', hyphenated = ''] = whole.split(/(-.*)/);
  const joined =
    verbReadings(syntax, whole).length === 0 ? withoutEnclitic(syntax, whole) : undefined;
  const word = joined?.verb ?? first;
  const readings =
    syntax.classes.analyse(word).length > 0
      ? verbReadings(syntax, word)
      : syntax.classes
          .analyseUnknown(word)
          .filter(
            ({ lexeme }) =>
              !isNoun(lexeme) && syntax.newVerb.test(lexeme.lemma) && lexeme.kind === 'verb',
          );

  const previous = before.findLast((token) => !isAdverb(syntax, token.word));
  const agrees =
    isFormOf(syntax, previous?.word, syntax.copulas) ||
    isFormOf(syntax, previous?.word, syntax.auxiliaries) ||
    (isNounToken(syntax, previous) && !readings.some(({ cell }) => cell.includes('.3')));
  const commands = opensSentence(text, place.start) && !readings.some(({ cell }) => cell === 'inf');
  const rank = (cell: string): number =>
    (agrees && isParticiple(cell)) || (commands && cell.startsWith('imp.'))
      ? 0
      : CELLS.indexOf(cell) + 1 || CELLS.length + 1;
  const cells = readings.map(({ cell }) => cell).sort((a, b) => rank(a) - rank(b));
  return { cells, pronoun: joined?.pronoun, hyphenated: joined ? '' : hyphenated };
}

export function substituteVerb(syntax: RomanceSyntax, site: Site): Edit[] {
  const verb = verbTerm(syntax, site.term.text);
  const { cells, pronoun, hyphenated } = oldVerb(syntax, site);
  return cells
    .slice(0, MOST_FORMS)
    .flatMap((cell) => verb?.formsIn(cell, pronoun).slice(0, 1) ?? [])
    .map((form) =>
      withElision(syntax, site, allowed(site.term, form) + (form.includes(' ') ? '' : hyphenated)),
    );
}

/** `modifier` is the term as an adjective, or as a verb whose participle serves as one. */
export function substituteAdjective(
  syntax: RomanceSyntax,
  site: Site,
  modifier: HeadedTerm | undefined = adjectiveTerm(syntax, site.term.text),
): Edit[] {
  const { term, before, old, after } = site;
  const isPhrase = syntax.prepositions.has(old[0]?.word ?? '');
  const shown = (isPhrase ? [] : old)
    .flatMap(({ word }) => adjectiveReadings(syntax, word))
    .map(({ cell }) => cell);
  // "Disponible" does not show its gender, so the nearest noun that it fits does.
  const nouns = [...before.slice(-8).reverse(), ...after.slice(0, 1)]
    .filter((token) => isNounToken(syntax, token))
    .flatMap(({ word }) => nounCells(syntax, word));
  const cells =
    shown.length > 0
      ? [...nouns.filter((cell) => shown.includes(cell)), ...shown]
      : nouns.slice(0, 1);
  return cells
    .flatMap((cell) => modifier?.formsIn(cell).slice(0, 1) ?? [])
    .map((form) => withElision(syntax, site, allowed(term, form)));
}
