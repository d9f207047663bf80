/** A noun term as a part of a compound. */
import type { Span } from '../../../text/segment.ts';
import { textAt } from '../../../text/splice.ts';
import { casedFor, type Edit } from '../../edits.ts';
import { capitalise, capitaliseOpening, isCapitalised } from '../../letters.ts';
import type { InflectedTerm } from '../../paradigm.ts';
import { isListedNoun, isNounOrCompound, TAKES_LINKING_S } from '../compound.ts';
import { DEFINITE, GENITIVE } from '../determiners.ts';
import { genderFor, looksEnglish } from './loanwords.ts';
import { cellOf, formOf } from './noun-forms.ts';
import { gendersOf, isAdjective } from './words.ts';

const ADJECTIVES_AND_NOUN = /^((?:\p{Ll}+ )+)(\p{Lu}\p{Ll}+)$/u;

const isPlainNoun = (form: string): boolean =>
  /^\p{Lu}\p{Ll}+$/u.test(form) && ![form, form.replace(/s$/, '')].some(looksEnglish);

/** Whether a term has an adjective or a preposition, and so cannot be chained with hyphens as "Knowledge Base" can. */
function isPhrase(text: string): boolean {
  const [first = '', ...others] = text.split(' ');
  const opensWithAdjective = isAdjective({ lower: first.toLowerCase(), isNoun: false });
  return others.length > 0 && (opensWithAdjective || /(^| )\p{Ll}/u.test(text));
}

/** A noun as the last part of a compound that begins with these letters. */
function afterModifier(form: string, modifier: string): string {
  if (modifier === '' || modifier.endsWith('-')) return form;
  return isPlainNoun(form) ? form.toLowerCase() : `-${capitalise(form).replaceAll(' ', '-')}`;
}

/** The compound that these letters form with a term. In a phrase they go to its noun: "elektrische USB-Leitung". */
export function withModifier(form: string, modifier: string): string {
  if (modifier === '' || !isPhrase(form)) return modifier + afterModifier(form, modifier);
  const [, adjectives, noun] = ADJECTIVES_AND_NOUN.exec(form) ?? [];
  if (noun) return adjectives + modifier + afterModifier(noun, modifier);
  return `${modifier.replace(/-$/, '')}-${form}`;
}

/** Moves a modifier that stands before a term's adjective, as in "USB-elektrische Leitung", to its noun. */
export function orderModifier(text: string, place: Span): Edit {
  const [, adjectives] = ADJECTIVES_AND_NOUN.exec(textAt(text, place)) ?? [];
  const modifier = /[\p{L}\p{N}-]+-$/u.exec(
    text.slice(Math.max(0, place.start - 60), place.start),
  )?.[0];
  if (!adjectives || !modifier) return [];
  const word = { start: place.start - modifier.length, end: place.start + adjectives.length };
  return [{ ...word, text: casedFor(adjectives, text, word) + modifier }];
}

/** Most nouns in -e take an -n- before the next part. These mostly do not: Ausgabe·fach, Batterie·fach. */
const KEEPS_E =
  /((?<!auf)gabe|(?<!maß)nahme|(?<!lin|fol|ser|stud|famil|akt|präm)ie|(?<![dhr]|^l)ose|(?<!an|vor)lage|(?<!l)age|ee|yse|ade|folge|hilfe|sorge|rede|reise|speise|anzeige|presse|reserve|probe|säge|säure|stärke|härte|dichte|hitze|wärme|kälte|pflege|ernte|asche(?<![lt]asche)|wäsche|masse|kohle|sole|hefe|mode|routine|barriere|karriere|beschwerde|gemeinde|liege|brause|quarantäne)$/i;

/** The ways in which a noun may begin a compound: Wartungs-, Pumpen-, Ventil-. */
function asModifier(term: InflectedTerm): string[] {
  const { text, forms } = term;
  if (TAKES_LINKING_S.test(text)) return [`${text}s`];
  const inN = forms.filter((form) => form === `${text}n` || form === `${text}en`).slice(0, 1);
  const isWeak = inN.length > 0 && gendersOf(term)[0] === 'm' && !forms.includes(`${text}s`);
  if (isWeak) return inN;
  if (text.endsWith('e')) return KEEPS_E.test(text) ? [text, ...inN] : [...inN, text];
  if (/(er|el|[sßxz])$/.test(text)) return [text];
  return gendersOf(term)[0] === 'f' ? [text, ...inN] : [text, `${text}s`];
}

/** Puts in the -n- that the model leaves out when it copies a term: "Klappegehäuse" becomes "Klappengehäuse". */
export function linkModifier(text: string, place: Span, term: InflectedTerm): Edit {
  const written = textAt(text, place);
  const rest = /^\p{Ll}{3,}/u.exec(text.slice(place.end, place.end + 60))?.[0];
  if (!rest || written.toLowerCase() !== term.text.toLowerCase() || !isPlainNoun(term.text))
    return [];
  const isUnlinked =
    isNounOrCompound(rest) && !(rest.startsWith('n') && isNounOrCompound(rest.slice(1)));
  const needsN = written.endsWith('e') && asModifier(term)[0] === `${term.text}n`;
  return isUnlinked && needsN ? [{ ...place, text: `${written}n` }] : [];
}

/** The compounds that a term may form with a noun that follows it. */
export const compoundsOf = (term: InflectedTerm, head: string): string[] =>
  isPlainNoun(term.text)
    ? asModifier(term).map((modifier) => modifier + afterModifier(head, modifier))
    : [`${term.text}-${head}`];

/** "Gehäuse des hydraulischen Förderers", for a phrase in place of the "Pumpen" of "Pumpengehäuse". */
function asGenitive(head: string, term: InflectedTerm, modifier: string): string {
  const singular = { gender: genderFor(term, 'm'), isPlural: false, case: GENITIVE };
  const reading = { ...singular, isPlural: cellOf(term, singular).length === 0 };
  const [form] = formOf(term, { determiner: DEFINITE }, reading);
  return `${capitalise(head)} ${DEFINITE.form(reading)} ${withModifier(form!, modifier)}`;
}

/** The term in place of the beginning or the middle of a compound, whose gender stays. */
export function substituteModifier(
  text: string,
  place: Span,
  word: Span,
  term: InflectedTerm,
): Edit[] {
  const [before, after] = [text.slice(word.start, place.start), text.slice(place.end, word.end)];
  if (/^["“”»«]/.test(after)) return [[{ ...place, text: afterModifier(term.text, before) }]];
  const links = ['', 's', 'n', 'en', 'es', 'er', 'e'].filter((link) => after.startsWith(link));
  const needsS = /(ung|heit|keit|schaft|ion|tät)$/.test(textAt(text, place)) && links.includes('s');
  const link = needsS
    ? 's'
    : (links.find(
        (each) => /^-|^$/.test(after.slice(each.length)) || isListedNoun(after.slice(each.length)),
      ) ?? '');
  const rest = after.slice(link.length);
  const isHyphenated = rest.startsWith('-');
  const head = rest.slice(Number(isHyphenated));
  const isNoun = isCapitalised(isHyphenated ? head : textAt(text, word));
  if (isPhrase(term.text) && isNoun) return [[{ ...word, text: asGenitive(head, term, before) }]];
  if (
    !isPlainNoun(term.text) ||
    (isHyphenated &&
      link === '' &&
      rest !== '-' &&
      !/(e|ung|heit|keit|schaft|ion|tät)$/.test(term.text))
  ) {
    const tail = isHyphenated ? rest : `-${capitalise(rest)}`;
    return [
      [
        {
          start: place.start,
          end: word.end,
          text: afterModifier(capitaliseOpening(term.text).replaceAll(' ', '-'), before) + tail,
        },
      ],
    ];
  }
  return asModifier(term).map((form) => [
    { start: place.start, end: place.end + link.length, text: afterModifier(form, before) },
  ]);
}
