/** Puts a noun term in the place of a noun. */
import type { Edit } from '../../edits.ts';
import { agreeingCell, genderOf } from '../grammar.ts';
import { headOf, nounTerms } from '../noun-terms.ts';
import { isFunctionWord, nounReadings } from '../vocabulary.ts';
import { dependentsAfter, nounCells } from './dependents.ts';
import { redetermine } from './determiners.ts';
import { agreed, predicateBefore } from './predicates.ts';
import { pronounsAfter } from './pronouns.ts';
import { allowed, isNounToken, written, type Site } from './site.ts';
import type { RomanceSyntax } from './syntax.ts';
import { tokensIn } from './tokens.ts';

interface OldNoun {
  readonly gender: string;
  readonly cell: string;
  /** How many words before it agree with it. */
  readonly agreeing: number;
}

/** The old words as a noun. Where its head does not show gender and number, its neighbours do. */
export function oldNoun(syntax: RomanceSyntax, site: Site): OldNoun {
  const { text, place, before, old, after, isPlural, former } = site;
  const words = old.map(({ word }) => word);
  const head = words[headOf(syntax, words)] ?? '';
  const whole = nounReadings(syntax, head);
  const readings = (whole.length > 0 ? whole : nounReadings(syntax, head.replace(/.*-/, ''))).map(
    ({ lexeme, cell }) => ({ gender: former?.gender?.[0] ?? genderOf(lexeme), cell }),
  );
  // A loanword shows its plural, even where it translates a modifier: "resultados de jobs".
  const isLoanPlural = readings.length === 0 && /[^aeiouns]s$/.test(head);
  const numbers =
    isLoanPlural || (isPlural ?? /.[^su]s$/.test(words.at(-1) ?? '')) ? ['p', 's'] : ['s', 'p'];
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
      cell.endsWith('.gen') ===
        (agreeing > 0 && /(unu|une|stu|ste|elu|ele|ltu|lte|ăru|ăre)i$/.test(before.at(-1)!.word));
    const hasAdjective =
      agreed(syntax, old[1] ?? after[0], { from: agreement, to: agreement }) !== undefined;
    const score =
      4 * agreeing +
      3 * Number(fitsCase) +
      2 * Number(hasAdjective) +
      Number(cell[0] === numbers[0]);
    return { cell, gender, agreeing, score };
  });
  return scored.sort((a, b) => b.score - a.score)[0]!;
}

export function substituteNoun(syntax: RomanceSyntax, site: Site): Edit[] {
  const { text, place, term, before, after } = site;
  const old = oldNoun(syntax, site);
  const words = term.text.split(' ');
  // A head that stays keeps the one of its genders that the draft gave it: "la orden".
  const keeps = ({ noun }: ReturnType<typeof nounTerms>[number]): number =>
    Number(site.old[0]?.word === words[0] && old.agreeing > 0 && genderOf(noun) === old.gender);
  return nounTerms(syntax, words, term.gender)
    .toSorted((a, b) => keeps(b) - keeps(a))
    .map(({ noun, formsIn }) => {
      const cell =
        [old.cell, old.cell.replace(/^s(\.gen$)?/, 'p'), 's', 'p'].find(
          (each) => noun.cells[each],
        ) ?? old.cell;
      const form = allowed(term, formsIn(cell)[0]);
      const shift = {
        from: agreeingCell(old.gender, old.cell),
        to: agreeingCell(genderOf(noun), cell),
      };
      const leading = {
        from: agreeingCell(old.gender, old.cell[0]!),
        to: agreeingCell(genderOf(noun), cell[0]!),
      };
      const { edit, outside, isGoverned, isPartitive } = redetermine(
        syntax,
        { text, start: place.start, before, form },
        leading,
      );
      const last = site.old.length > 2 ? tokensIn(form, 0, form.length).slice(2).at(-1) : undefined;
      const [was = [], is = []] = [site.old.at(-1), last].map((token) =>
        nounCells(syntax, token?.word),
      );
      // An adjective that only fits the old complement follows the new one.
      const ofComplement =
        was[0] && is[0] && !agreed(syntax, after[0], shift)
          ? agreed(syntax, after[0], { from: was[0], to: is[0] })
          : undefined;
      const replaced = [...edit, written(site, form), ...(ofComplement ?? [])];
      if (shift.from === shift.to) return replaced;

      // What follows may belong to the noun that ours only names, or to the last noun of both terms.
      const named =
        outside === before &&
        isNounToken(syntax, before.at(-1)) &&
        before.length > 1 &&
        isFunctionWord(syntax, before.at(-2)!.word)
          ? before.at(-1)
          : undefined;
      const shared = is.filter((each) => was.includes(each));
      const rivals = [...nounCells(syntax, named?.word), ...shared];
      const isFree = !isGoverned && !named && !cell.includes('.gen');
      const one = isPartitive ? { from: `${old.gender}s`, to: `${genderOf(noun)}s` } : undefined;
      return [
        ...(isFree ? predicateBefore(syntax, outside, shift) : []),
        ...replaced,
        ...dependentsAfter(syntax, after, shift, { subject: isFree ? shift : one, rivals }),
        ...(isFree ? pronounsAfter(syntax, after, shift) : []),
      ];
    });
}
