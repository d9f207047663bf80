// Prints 50 repairs in Polish or Russian to be labelled. The place of the term is given.
// Usage: npm run bench:substitutions -- ru sap-tune-enru.jsonl
//        npm run bench:substitutions -- pl|ru SEED FILE.mo...
// The first puts the post-editor's term into drafts that the rules were not developed on. The second
// replaces a noun, in messages of gettext catalogues, by one of another gender from the same messages.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { grammar as polish } from '../src-main/languages/polish/grammar.ts';
import { languageOf } from '../src-main/languages/registry.ts';
import { grammar as russian } from '../src-main/languages/russian/grammar.ts';
import { adjectivesFor, listedNouns, readingsOf } from '../src-main/languages/slavic/words.ts';
import { foldText } from '../src-main/terms/folding.ts';
import { findPlaces, inflectTerm } from '../src-main/terms/matching.ts';
import { plainSegment, type Span } from '../src-main/text/segment.ts';
import { splice, textAt } from '../src-main/text/splice.ts';
import { tokenise } from '../src-main/text/words.ts';
import { linesOf } from './test-sets.ts';

const [language = '', seed = '', ...files] = process.argv.slice(2);
const grammar = { pl: polish, ru: russian }[language];
if (!grammar || !seed) throw new Error('Give pl or ru, and then drafts or a seed and catalogues.');

const SIZE = 50;
/** The rules were developed on this many drafts. */
const DEVELOPMENT = 240;

function print(id: number, text: string, place: Span, lemma: string, isPlural?: boolean): void {
  const term = inflectTerm({ language, text: lemma });
  const [edit = []] = languageOf(language).substitute({ text, place, term, isPlural });
  console.log([id, textAt(text, place), lemma, splice(plainSegment(text), edit).text].join('\t'));
}

interface Draft {
  readonly id: number;
  readonly src: string;
  readonly draft: string;
  readonly terms: readonly { src: string; tgt: string; rejected: string }[];
}

const drafts = (files.length === 0 ? linesOf(seed) : []).slice(DEVELOPMENT).flatMap((line) => {
  const { id, src, draft, terms } = JSON.parse(line) as Draft;
  const term = terms[0]!;
  const [place] = findPlaces(
    foldText(draft),
    inflectTerm({ language, text: term.rejected }),
    language,
  );
  const isPlural = RegExp(`${RegExp.escape(term.src.replace(/y$/, ''))}i?e?s\\b`, 'i').test(src);
  return place ? { id, draft, place, lemma: term.tgt, isPlural } : [];
});
for (const { id, draft, place, lemma, isPlural } of drafts.slice(0, SIZE))
  print(id, draft, place, lemma, isPlural);

const lot = (text: string): string => hash('sha1', `${seed} ${text}`);
const shuffled = <T>(items: readonly T[], keyOf: (item: T) => string): T[] =>
  items
    .map((item) => [lot(keyOf(item)), item] as const)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, item]) => item);

/** A catalogue's strings end in a zero byte. Those with a letter beyond ASCII are translations. */
const messages = [
  ...new Set(files.flatMap((file) => readFileSync(file, 'utf8').split('\0'))),
].filter((text) => /^\p{Lu}[\p{Ll} ,]{35,120}\.?$/u.test(text) && /[^ -~]/.test(text));

/** The words that can only be a common noun for a thing. */
const nounsIn = (text: string) =>
  tokenise(text).flatMap((token) => {
    const word = token.text.toLowerCase();
    const [noun] = listedNouns(grammar, word).filter(({ gender }) => 'mfn'.includes(gender));
    const isSure = readingsOf(grammar, word).every(
      ({ lexeme }) => lexeme.lemma === noun?.lexeme.lemma,
    );
    const isPlain = noun && isSure && word.length > 3 && adjectivesFor(grammar, word).length === 0;
    return isPlain ? { ...token, lemma: noun.lexeme.lemma, gender: noun.gender } : [];
  });

const sample = shuffled(messages, String)
  .filter((text, at) => at < 100 && nounsIn(text).length > 0)
  .slice(0, SIZE);
const nouns = sample.flatMap(nounsIn);
for (const [index, text] of sample.entries()) {
  const [place] = shuffled(nounsIn(text), ({ start }) => `${text} ${start}`);
  const other = shuffled(nouns, ({ lemma }) => `${text} ${lemma}`).find(
    ({ gender }) => gender !== place!.gender,
  )!;
  print(index + 1, text, place!, other.lemma);
}
