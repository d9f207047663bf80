import type { Span } from '../text/segment.ts';
import { isLetter, wordSpansOf } from './folding.ts';

// A separable verb stands in two places: "Wählen Sie die Datei aus", "Switch the pump off".
// Everything here works on folded text.

/** What may follow a German particle: the end of its clause, or a phrase set after it. */
const GERMAN_CLAUSE_END =
  /^ ?($|[.,;:!?()–—"“”»«]|(und|oder|bzw|sowie|aber|sondern|als|wie)(?!\p{L}))/u;

/** An English particle that a noun phrase follows is a preposition. */
const ENGLISH_CLAUSE_END =
  /^ ?($|[.,;:!?()–—"”]|(and|or|before|after|when|if|again|first|to|at|with|by|until|now)\b)/;

const SENTENCE_END = /[!?;]|(?<=\p{L}{3})\. (?!\d)/u;

/** The most letters between a verb and its particle. */
const REACH: Record<string, number> = { de: 300, en: 30 };

function endsClause(folded: string, end: number, language: string): boolean {
  return (language === 'en' ? ENGLISH_CLAUSE_END : GERMAN_CLAUSE_END).test(
    folded.slice(end, end + 12),
  );
}

/** Where the particle stands that belongs to a verb ending at `from`. */
export function findParticle(
  folded: string,
  from: number,
  particle: string,
  language: string,
): Span | undefined {
  const ahead = folded.slice(from, from + (REACH[language] ?? 0) + particle.length + 1);
  const sentence = ahead.split(language === 'en' ? /[.,;:!?]/ : SENTENCE_END, 1)[0]!;
  for (
    let at = sentence.indexOf(` ${particle}`);
    at >= 0;
    at = sentence.indexOf(` ${particle}`, at + 1)
  ) {
    const start = from + at + 1;
    const end = start + particle.length;
    if (isLetter(folded[end])) continue;
    if (endsClause(folded, end, language) || (at === 0 && language === 'en')) return { start, end };
  }
  return undefined;
}

/** Each word that could be a parted verb, followed by the one to three words that close its clause. */
export function partedPairs(folded: string, language: string): string[] {
  const reach = REACH[language];
  if (!reach) return [];
  const words = wordSpansOf(folded);
  return words.flatMap((last, index) => {
    if (!endsClause(folded, last.end, language)) return [];
    if (language === 'en' && !/^(up|down|out|off|on|in|back|away|over)$/.test(last.word)) return [];
    const verbs = words
      .slice(Math.max(0, index - 30), index)
      .filter(({ end }) => last.start - end <= reach);
    const trails = [last.word];
    if (language === 'de' && index > 1) trails.push(`${words[index - 1]!.word} ${last.word}`);
    return verbs.flatMap(({ word }) => trails.map((trail) => `${word} ${trail}`));
  });
}
