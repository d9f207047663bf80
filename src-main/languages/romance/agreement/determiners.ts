/** Rewrites what stands before a term: articles with their contractions and elisions, and adjectives. */
import type { Replacement } from '../../../text/splice.ts';
import { casedLike } from '../../letters.ts';
import { adjectiveReadings, isAdverb, isFunctionWord, nounReadings } from '../vocabulary.ts';
import type { RomanceSyntax } from './syntax.ts';
import { isQuote, matchRow, rewritten, type Shift, type Token } from './tokens.ts';

interface Determined {
  readonly edit: Replacement[];
  /** How many words show the old gender and number. */
  readonly agreeing: number;
  /** The tokens before the noun phrase. */
  readonly outside: readonly Token[];
  /** A preposition governs the phrase, so it is no subject. */
  readonly isGoverned: boolean;
  /** The phrase follows a "one of" that no preposition governs, and that may be a subject. */
  readonly isPartitive: boolean;
}

/** The text and the place of a term, with the tokens before it and the form that is written there. */
export interface Lead {
  readonly text: string;
  readonly start: number;
  readonly before: readonly Token[];
  readonly form: string;
}

/** Writes a determiner over its tokens. An elided one takes the space after it, and gives it back. */
function respelt(
  text: string,
  tokens: readonly Token[],
  next: number,
  form: string,
): Replacement[] {
  const [first, last] = [tokens[0]!, tokens.at(-1)!];
  if (tokens.map(({ word }) => word).join(' ') === form) return [];
  const cased = casedLike(text.includes('’') ? form.replace("'", '’') : form, first.text);
  if (form.endsWith("'")) return [{ start: first.start, end: next, text: cased }];
  return [{ start: first.start, end: last.end, text: last.end === next ? `${cased} ` : cased }];
}

/** Walks back from a noun for as long as the words agree with it, or change with its first sound. */
export function redetermine(
  syntax: RomanceSyntax,
  { text, start, before, form }: Lead,
  { from, to }: Shift,
): Determined {
  const edit: Replacement[] = [];
  let [rest, next, nextStart] = [before, form.toLowerCase(), start];
  let [agreeing, isGoverned, hasArticle, followsOne] = [0, false, false, false];
  for (let token = rest.at(-1); token; token = rest.at(-1)) {
    const { row, size = 1 } = matchRow(syntax.determiners, from, rest, 'end') ?? {};
    const tokens = rest.slice(-size);
    if (row) {
      const isInvariable = row.ms?.[0] === row.fp?.[0];
      // Only "one of" agrees across a preposition.
      if (isGoverned && row.ms) break;
      followsOne ||= isGoverned;
      const variants = row[to] ?? row[from]!;
      const written = variants[syntax.variantBefore(next, rest === before)] ?? variants[0]!;
      edit.push(...respelt(text, tokens, nextStart, written));
      next = written;
      if (!isInvariable) agreeing += size;
      isGoverned ||= syntax.prepositions.has(row.ms?.[0]!.split(' ')[0] ?? '');
      hasArticle ||= isFunctionWord(syntax, token.word);
    } else if (!isQuote(token)) {
      if (hasArticle || isGoverned) break;
      const follows =
        rest.length > 1 && matchRow(syntax.determiners, from, rest.slice(0, -1), 'end');
      const adjective = adjectiveReadings(syntax, token.word).find(
        ({ lexeme, cell }) =>
          cell.startsWith(from) &&
          (syntax.prenominal.has(lexeme.lemma) ||
            (follows &&
              syntax.classes
                .analyse(token.word)
                .every((each) => !each.lexeme.kind.startsWith('noun')))),
      );
      // A number in words stands after an article, and is the plural of no noun.
      const isPlural = nounReadings(syntax, token.word).some(
        ({ lexeme }) => lexeme.lemma !== token.word,
      );
      const isCount = /^\d+$/.test(token.word) || (from.endsWith('p') && follows && !isPlural);
      if (!adjective && !isCount && !(agreeing > 0 && isAdverb(syntax, token.word))) break;
      const agreed = adjective?.lexeme.cells[to + adjective.cell.slice(2)]?.[0];
      if (from !== to) edit.push(...rewritten(token, agreed));
      next = agreed ?? token.word;
      if (adjective) agreeing++;
    }
    nextStart = tokens[0]!.start;
    rest = rest.slice(0, -size);
  }
  const hasPreposition = syntax.prepositions.has(rest.at(-1)?.word ?? '');
  return {
    edit,
    agreeing,
    outside: rest,
    isGoverned: isGoverned || hasPreposition,
    isPartitive: followsOne && !hasPreposition,
  };
}
