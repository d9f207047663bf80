/** Puts a term in the place of other words, in their number or verb form, and makes the words around it agree. */
import type { Span } from '../../../text/segment.ts';
import { splice, textAt, type Replacement } from '../../../text/splice.ts';
import { overlaps, plainSegment } from '../../../text/segment.ts';
import type { Edit } from '../../edits.ts';
import type { Substitution } from '../../language.ts';
import { capitaliseOpening, isAllCapitals, isCapitalised, opensSentence } from '../../letters.ts';
import type { InflectedTerm } from '../../paradigm.ts';
import { agreeingCell, genderOf, isNoun } from '../grammar.ts';
import { headOf, nounTerms } from '../noun-terms.ts';
import { adjectiveTerm, verbTerm } from '../paradigms.ts';
import { adjectiveReadings, isAdverb, isFunctionWord, nounReadings } from '../vocabulary.ts';
import { dependentsAfter, pronounsAfter, withoutEnclitic } from './dependents.ts';
import { redetermine } from './determiners.ts';
import { agreed, isFormOf, predicateBefore, verbReadings } from './predicates.ts';
import type { RomanceSyntax } from './syntax.ts';
import { REACH, tokensIn, type Token } from './tokens.ts';

/** A substitution, with the tokens in its place and around it. */
interface Site extends Substitution {
  readonly before: readonly Token[];
  readonly old: readonly Token[];
  readonly after: readonly Token[];
}

/**
 * Fits the place to the term. Articles and prepositions at its ends stay in the text, and words beside
 * it that the term has too are taken in: "tipo de" before "registro", for "tipo de documento".
 */
function siteOf(syntax: RomanceSyntax, substitution: Substitution): Site {
  const { text, place, term } = substitution;
  const before = tokensIn(text, place.start - REACH, place.start);
  const old = tokensIn(text, place.start, place.end);
  const after = tokensIn(text, place.end, place.end + REACH);
  const own = tokensIn(term.text, 0, REACH).map(({ word }) => word);
  const isLoose = (token: Token, edge = ''): boolean =>
    old.length > 1 && isFunctionWord(syntax, token.word) && !isFunctionWord(syntax, edge);
  while (old[0] && isLoose(old[0], own[0])) before.push(old.shift()!);
  while (old[0] && isLoose(old.at(-1)!, own.at(-1))) after.unshift(old.pop()!);

  const same = (tokens: readonly Token[], words: readonly string[]): boolean =>
    tokens.length === words.length &&
    tokens.every(
      ({ word }, at) =>
        word === words[at] ||
        syntax.classes.analyse(word).some(({ lexeme }) => lexeme.lemma === words[at]),
    );
  const sizes = [...own.keys()].slice(1).reverse();
  const lead = sizes.find((size) => same(before.slice(-size), own.slice(0, size))) ?? 0;
  const trail =
    sizes.find(
      (size) => lead + size < own.length && same(after.slice(0, size), own.slice(-size)),
    ) ?? 0;
  old.unshift(...before.splice(before.length - lead));
  old.push(...after.splice(0, trail));
  const fitted = old[0]
    ? { start: old[0].start, end: old.at(-1)!.end }
    : { start: place.start, end: place.end };
  return { ...substitution, place: fitted, before, old, after };
}

/** The form, or in its stead the likest of the terminologist's own. */
function allowed({ forms, rare = [] }: InflectedTerm, form: string | undefined): string {
  if (form === undefined) return forms[0]!;
  if (forms.includes(form) || rare.includes(form)) return form;
  const likeness = (other: string): number =>
    [...form].reverse().findIndex((letter, at) => other.at(-1 - at) !== letter);
  return forms.slice(1).sort((a, b) => likeness(b) - likeness(a))[0] ?? forms[0]!;
}

/** A capital within a sentence marks a label, and stays. */
function written({ text, place }: { text: string; place: Span }, form: string): Replacement {
  const old = textAt(text, place);
  const isAcronym = isAllCapitals(old) && old.length <= 4 && !opensSentence(text, place.start);
  const cased =
    isAllCapitals(old) && old.length > 4
      ? form.toUpperCase()
      : isCapitalised(old) && !isAcronym
        ? capitaliseOpening(form)
        : form;
  return { ...place, text: cased };
}

/** The form in its place, and the word before it as it stands before that sound: "de" or "d'". */
function withElision(syntax: RomanceSyntax, site: Site, form: string): Edit {
  const lead = { text: site.text, start: site.place.start, before: site.before.slice(-2), form };
  const [best] = ['ms', 'fs']
    .map((cell) => redetermine(syntax, lead, { from: cell, to: cell }))
    .sort((a, b) => b.agreeing - a.agreeing);
  return [...best!.edit, written(site, form)];
}

/** The gender and cell of the old words as a noun. Where the word does not show them, its neighbours do. */
function oldNoun(
  syntax: RomanceSyntax,
  site: Site,
): { cell: string; gender: string; agreement: string; agreeing: number } {
  const { text, place, before, old, after, isPlural, former } = site;
  const words = old.map(({ word }) => word);
  const head = words[headOf(syntax, words)] ?? '';
  const listed = nounReadings(syntax, head.replace(/.*-/, '')).concat(nounReadings(syntax, head));
  const readings = (
    nounReadings(syntax, head).length > 0 ? nounReadings(syntax, head) : listed
  ).map(({ lexeme, cell }) => ({ gender: former?.gender?.[0] ?? genderOf(lexeme), cell }));
  const numbers = (isPlural ?? /.{2}s$/.test(head)) ? ['p', 's'] : ['s', 'p'];
  const open = numbers.flatMap((cell) => ['m', 'f'].map((gender) => ({ gender, cell })));
  const scored = (readings.length > 0 ? readings : open).map(({ gender, cell }) => {
    const agreement = agreeingCell(gender, cell);
    const from = agreeingCell(gender, cell[0]!);
    const { agreeing } = redetermine(
      syntax,
      { text, start: place.start, before, form: head },
      { from, to: from },
    );
    // In Romanian only its determiner shows a genitive that has no article.
    const fitsCase =
      cell.endsWith('.def') ||
      cell.endsWith('.gen') === (agreeing > 0 && /(ui|ei)$/.test(before.at(-1)!.word));
    const hasAdjective =
      agreed(syntax, old[1] ?? after[0], { from: agreement, to: agreement }) !== undefined;
    const score =
      4 * agreeing +
      2 * Number(hasAdjective) +
      Number(cell[0] === numbers[0]) +
      3 * Number(fitsCase);
    return { cell, gender, agreement, agreeing, score };
  });
  return scored.sort((a, b) => b.score - a.score)[0]!;
}

function substituteNoun(syntax: RomanceSyntax, site: Site): Edit[] {
  const { text, place, term, before, after } = site;
  const old = oldNoun(syntax, site);
  return nounTerms(syntax, term.text.split(' '), term.gender).map(({ noun, formsIn }) => {
    const cell =
      [old.cell, old.cell.replace(/^s(\.gen$)?/, 'p'), 's', 'p'].find((each) => noun.cells[each]) ??
      old.cell;
    const form = allowed(term, formsIn(cell)[0]);
    const shift = { from: old.agreement, to: agreeingCell(genderOf(noun), cell) };
    const leading = {
      from: agreeingCell(old.gender, old.cell[0]!),
      to: agreeingCell(genderOf(noun), cell[0]!),
    };
    const { edit, outside, isGoverned } = redetermine(
      syntax,
      { text, start: place.start, before, form },
      leading,
    );
    if (shift.from === shift.to) return [...edit, written(site, form)];
    const isFree = !isGoverned && !cell.includes('.gen');
    return [
      ...(isFree ? predicateBefore(syntax, outside, shift) : []),
      ...edit,
      written(site, form),
      ...dependentsAfter(syntax, after, shift, isFree),
      ...(isFree ? pronounsAfter(syntax, after, shift) : []),
    ];
  });
}

/** The cells that a verb's form may stand in, the likeliest first. */
const CELLS = 'inf pres.3s pres.3p pres.2p imp.3s imp.2p imp.2s subj.3s subj.3p ms fs mp fp'.split(
  ' ',
);

function substituteVerb(syntax: RomanceSyntax, site: Site): Edit[] {
  const { text, place, term, before, old } = site;
  const verb = verbTerm(syntax, term.text);
  const [first = '', hyphenated = ''] = (old[0]?.word ?? '').split(/(?=-)(.*)/);
  const joined =
    verbReadings(syntax, old[0]?.word).length === 0
      ? withoutEnclitic(syntax, old[0]?.word ?? '')
      : undefined;
  const word = joined?.verb ?? first;
  const isListed = syntax.classes.analyse(word).length > 0;
  const readings = isListed
    ? [...verbReadings(syntax, word), ...adjectiveReadings(syntax, word)]
    : syntax.classes.analyseUnknown(word).filter(({ lexeme }) => !isNoun(lexeme));
  if (!verb || readings.length === 0) return [];

  const previous = before.findLast((token) => !isAdverb(syntax, token.word))?.word;
  const isParticiple =
    isFormOf(syntax, previous, syntax.copulas) ||
    isFormOf(syntax, previous, syntax.auxiliaries) ||
    (!verbReadings(syntax, word).some(({ cell }) => cell.includes('.3')) &&
      previous !== undefined &&
      !isFunctionWord(syntax, previous) &&
      nounReadings(syntax, previous).length > 0);
  const rank = (cell: string): number =>
    (isParticiple && /^[mf][sp]$/.test(cell)) ||
    (cell.startsWith('imp.') &&
      opensSentence(text, place.start) &&
      word !== readings[0]!.lexeme.lemma)
      ? -1
      : CELLS.indexOf(cell) + 1 || CELLS.length + 1;
  const cells = readings.map(({ cell }) => cell).sort((a, b) => rank(a) - rank(b));
  const forms = cells.flatMap((cell) => verb.formsIn(cell, joined?.pronoun).slice(0, 1));
  // "Enregistrez-le" keeps its pronoun, which follows the verb's own word.
  const withPronoun = (form: string): string =>
    joined || form.includes(' ') ? form : form + hyphenated;
  return forms
    .slice(0, 4)
    .map((form) => withElision(syntax, site, withPronoun(allowed(term, form))));
}

function substituteAdjective(syntax: RomanceSyntax, site: Site): Edit[] {
  const { term, before, old, after } = site;
  const adjective = adjectiveTerm(syntax, term.text);
  const shown = old.flatMap(({ word }) => adjectiveReadings(syntax, word)).map(({ cell }) => cell);
  // "Disponible" does not show its gender, so the nearest noun that it fits does.
  const nouns = [...before.toReversed().slice(0, 8), ...after.slice(0, 1)]
    .flatMap(({ word }) =>
      isFunctionWord(syntax, word) || isFormOf(syntax, word, syntax.copulas)
        ? []
        : nounReadings(syntax, word),
    )
    .map(({ lexeme, cell }) => agreeingCell(genderOf(lexeme), cell));
  const cells =
    shown.length > 0
      ? [...nouns.filter((cell) => shown.includes(cell)), ...shown]
      : nouns.slice(0, 1);
  return cells
    .flatMap((cell) => adjective?.formsIn(cell).slice(0, 1) ?? [])
    .map((form) => withElision(syntax, site, allowed(term, form)));
}

/** A term without a stated part of speech may have several, and takes that of the old word. */
function substituteAs(syntax: RomanceSyntax, site: Site): Edit[] {
  const { term, old, before } = site;
  const word = old[0]?.word ?? '';
  const forms = [...term.forms, ...(term.rare ?? [])];
  const isNounHere = nounReadings(syntax, word).length > 0 && oldNoun(syntax, site).agreeing > 0;
  if (term.partOfSpeech === 'verb') {
    const mayBeNoun = isNounHere && nounReadings(syntax, term.text.toLowerCase()).length > 0;
    return mayBeNoun ? substituteNoun(syntax, site) : substituteVerb(syntax, site);
  }
  if (term.partOfSpeech === 'adjective') return substituteAdjective(syntax, site);
  if (term.partOfSpeech !== 'noun') return [];
  const previous = before.at(-1)?.word ?? '';
  const modifies =
    !isNounHere &&
    adjectiveReadings(syntax, word).length > 0 &&
    (nounReadings(syntax, word).length === 0 ||
      isFormOf(syntax, previous, syntax.copulas) ||
      (!isFunctionWord(syntax, previous) && nounReadings(syntax, previous).length > 0));
  const adjective = modifies ? adjectiveTerm(syntax, term.text) : undefined;
  return adjective?.lexeme.origin === 'lexicon' && forms.includes(adjective.formsIn('fp')[0] ?? '')
    ? substituteAdjective(syntax, site)
    : substituteNoun(syntax, site);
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
