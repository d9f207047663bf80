/** Transposition: a term takes the place of a word of another part of speech, and the phrase is rebuilt around it. */
import type { Replacement } from '../../../text/splice.ts';
import type { Edit } from '../../edits.ts';
import { capitaliseOpening, isCapitalised, opensSentence } from '../../letters.ts';
import { agreeingCell, genderOf } from '../grammar.ts';
import { nounTerms } from '../noun-terms.ts';
import { verbTerm } from '../paradigms.ts';
import { isFunctionWord } from '../vocabulary.ts';
import { allowed, isNounToken, withElision, type Site } from './site.ts';
import type { RomanceSyntax } from './syntax.ts';
import { matchRow, rowsOf, type Row, type Token } from './tokens.ts';
import { oldVerb } from './verbs.ts';

const AGREEMENTS = ['ms', 'fs', 'mp', 'fp'];

/** A cell's variant for the word that follows it, with the space between them. */
function variantFor(syntax: RomanceSyntax, variants: readonly string[], next: string): string {
  const word = variants[syntax.variantBefore(next.toLowerCase(), true)] ?? variants[0]!;
  return word.endsWith("'") ? word : `${word} `;
}

const of = (syntax: RomanceSyntax, next: string): string =>
  variantFor(syntax, syntax.transposition!.of, next);

/** Rewrites the tokens that begin with a cell of one row with that cell of another. */
function exchanged(
  syntax: RomanceSyntax,
  tokens: readonly Token[],
  from: Row,
  to: Row,
): Replacement | undefined {
  for (const cell of AGREEMENTS) {
    const { row, size = 0 } = matchRow(syntax.determiners, cell, tokens, 'start') ?? {};
    const next = tokens[size];
    if (row === from && next)
      return {
        start: tokens[0]!.start,
        end: next.start,
        text: variantFor(syntax, to[cell]!, next.word),
      };
  }
  return undefined;
}

/** Makes a verb's object the complement of a noun: "les champs" becomes "des champs". */
function asComplement(syntax: RomanceSyntax, tokens: readonly Token[]): Replacement[] {
  const [first] = tokens;
  const [article, contracted] = rowsOf(syntax.determiners);
  const replacement = exchanged(syntax, tokens, article!, contracted!);
  if (replacement || !first) return replacement ? [replacement] : [];
  const isDetermined = AGREEMENTS.some((cell) => {
    const row = matchRow(syntax.determiners, cell, tokens, 'start')?.row;
    return row && row.ms?.[0] !== row.fp?.[0];
  });
  const isObject =
    !syntax.prepositions.has(first.word) && (isDetermined || isNounToken(syntax, first));
  // Portuguese has "deste" for "de este".
  const joint =
    syntax.prepositions.has(`d${first.word}`) && isFunctionWord(syntax, first.word)
      ? 'd'
      : of(syntax, first.word);
  return isObject ? [{ start: first.start, end: first.end, text: joint + first.text }] : [];
}

/** A noun for a verb: "Vérification des champs" in a heading, and otherwise "effectuez la vérification des champs". */
export function nounForVerb(syntax: RomanceSyntax, site: Site): Edit[] {
  const { text, place, term, after, old } = site;
  const [reading] = nounTerms(syntax, term.text.split(' '), term.gender);
  const { cells, pronoun } = oldVerb(syntax, site);
  if (!syntax.transposition || !reading || pronoun) return [];
  const cell = reading.noun.cells.s ? 's' : 'p';
  const noun = allowed(term, reading.formsIn(cell)[0]);
  const isLabel = opensSentence(text, place.start)
    ? !after.some(({ word }) => /^[.:]$/.test(word))
    : isCapitalised(old[0]!.text);
  const article = rowsOf(syntax.determiners)[0]![agreeingCell(genderOf(reading.noun), cell)]!;
  const [verb] = verbTerm(syntax, syntax.transposition.lightVerb)!.formsIn(cells[0]!);
  const form = isLabel || !verb ? noun : `${verb} ${variantFor(syntax, article, noun)}${noun}`;
  return [[...withElision(syntax, site, form), ...asComplement(syntax, after)]];
}

/** A noun for an adjective: "entregas de salida". */
export const nounForAdjective = (syntax: RomanceSyntax, site: Site): Edit[] =>
  syntax.transposition
    ? [withElision(syntax, site, of(syntax, site.term.forms[0]!) + site.term.forms[0]!)]
    : [];

/** A verb for a noun after a preposition or a conjunction, or in a heading: "para el procesamiento de los datos" becomes "para procesar los datos". */
export function verbForNoun(syntax: RomanceSyntax, site: Site): Edit[] {
  const { text, place, term, before, after } = site;
  const [article, contracted] = rowsOf(syntax.determiners);
  const isArticle = AGREEMENTS.some((cell) => article![cell]!.includes(before.at(-1)?.word ?? ''));
  const outside = isArticle ? before.slice(0, -1) : before;
  const start = isArticle ? before.at(-1)!.start : place.start;
  const isFree =
    [syntax.prepositions, syntax.conjunctions].some((set) => set.has(outside.at(-1)?.word ?? '')) ||
    opensSentence(text, start) ||
    (!isArticle && isCapitalised(site.old[0]?.text ?? ''));
  const infinitive = verbTerm(syntax, term.text)?.formsIn('inf')[0];
  if (!syntax.transposition || !isFree || !infinitive) return [];
  const form = allowed(term, infinitive);
  const [first, second] = after;
  const bare =
    first && second && syntax.transposition.of.includes(first.word)
      ? { start: first.start, end: second.start, text: '' }
      : undefined;
  const object = exchanged(syntax, after, contracted!, article!) ?? bare;
  const cased = isCapitalised(text.slice(start, start + 1)) ? capitaliseOpening(form) : form;
  return [
    [
      ...withElision(syntax, { ...site, before: outside, place: { start, end: place.end } }, cased),
      ...(object ? [object] : []),
    ],
  ];
}
