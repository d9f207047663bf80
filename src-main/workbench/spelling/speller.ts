import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { withKeys } from '../../checks/finding-keys.ts';
import type { CheckInput, Finding } from '../../checks/finding.ts';
import { decodeText } from '../../formats/encoding.ts';
import { languageOf } from '../../languages/registry.ts';
import { readUserFile, writeAtomically } from '../../platform/files.ts';
import { recogniseTerms } from '../../terms/recognise.ts';
import type { TermSource } from '../../terms/source.ts';
import { baseLanguage } from '../../text/language.ts';
import { plainSegment, type Segment } from '../../text/segment.ts';
import type { Token } from '../../text/words.ts';
import { SMALL_HEAP, Thread } from '../../platform/threads.ts';
import { hasDictionary } from './dictionaries.ts';
import { namesIn } from './names.ts';
import { dictionariesFolder } from './packs.ts';
import type { SpellingJobs } from './spelling-worker.ts';
import { isCheckable, plainWord, wordsIn } from './words.ts';

/** Spelling with Hunspell, which loads and runs on a thread of its own. Nothing leaves the machine. */
export class Speller {
  readonly #folder: string;
  readonly #thread = new Thread<SpellingJobs>('workbench/spelling/spelling-worker.ts', SMALL_HEAP);
  readonly #userWords = new Map<string, readonly string[]>();

  /** The folder holds the user's words, and any added dictionaries. */
  constructor(folder = dictionariesFolder()) {
    this.#folder = folder;
  }

  /** In a language without a dictionary, no word is ever misspelt. */
  supports(language: string): boolean {
    return hasDictionary(this.#folder, language);
  }

  #listPath(language: string): string {
    return join(this.#folder, `${baseLanguage(language)}.words.txt`);
  }

  #readWords(language: string): string[] {
    const path = this.#listPath(language);
    const text = existsSync(path)
      ? decodeText(readUserFile(path, 2 ** 24), path, { language }).text
      : '';
    const words = text.split(/\s+/).filter(Boolean);
    this.#userWords.set(path, words);
    return words;
  }

  #changeWords(language: string, change: (words: Set<string>) => unknown): void {
    const words = new Set(this.#readWords(language));
    change(words);
    mkdirSync(this.#folder, { recursive: true });
    writeAtomically(this.#listPath(language), [[...words, ''].join('\n')]);
    this.#userWords.set(this.#listPath(language), [...words]);
  }

  userWords(language: string): readonly string[] {
    return this.#userWords.get(this.#listPath(language)) ?? this.#readWords(language);
  }

  addWord(word: string, language: string): void {
    this.#changeWords(language, (words) => words.add(plainWord(word)));
  }

  removeWord(word: string, language: string): void {
    this.#changeWords(language, (words) => words.delete(plainWord(word)));
  }

  /** The words that are neither in the dictionary, nor the user's, nor in the `known` phrases. */
  async misspelt(
    segment: Segment,
    language: string,
    known: readonly string[] = [],
  ): Promise<Token[]> {
    const tokens = wordsIn(segment).filter(({ text }) => isCheckable(text));
    if (tokens.length === 0 || !this.supports(language)) return [];
    // `bzw.` is known only with its stop, and the `Wartungs-` of a shared ending with its hyphen.
    const withNext = ({ text, end }: Token): string =>
      text + (/^[.-]/.exec(segment.text[end] ?? '') ?? '');
    const words = [...new Set(tokens.flatMap((token) => [token.text, withNext(token)]))];
    const given = wordsIn(plainSegment(known.join(' '))).map(({ text }) => text);
    const whole = words.join(' ').toLowerCase();
    const own = [...this.userWords(language), ...given].map((word) => word.toLowerCase());
    const input = { words, own: new Set(own.filter((word) => whole.includes(word))) };
    const wrong = new Set(
      await this.#thread.call('misspelt', { folder: this.#folder, language, ...input }),
    );
    return tokens.filter((token) => wrong.has(token.text) && wrong.has(withNext(token)));
  }

  /** Returns corrections, the likeliest first. */
  async suggest(word: string, language: string): Promise<string[]> {
    if (!isCheckable(word) || !this.supports(language)) return [];
    const input = { folder: this.#folder, language, word: plainWord(word) };
    const found = await this.#thread.call('suggest', input);
    return found.slice(0, 6).map((each) => languageOf(language).inRegionalSpelling(each));
  }

  /**
   * A finding for each misspelt word of a target. The forms of the termbases' terms count as right,
   * and so do the source's names.
   */
  async check(
    { source, target, terms, pair }: CheckInput,
    termbases: readonly TermSource[] = [],
  ): Promise<Finding[]> {
    const forms = terms.flatMap(({ targets }) => targets.flatMap((term) => term.forms));
    const { names, isName } = namesIn(source, target, pair);
    const strange = (await this.misspelt(target, pair.to, [...forms, ...names])).filter(
      (word) => !isName(word),
    );
    // A copied word that the source's language lacks too, such as `nginx`, was not left untranslated.
    const isCopied = strange.some(({ text }) => source.text.includes(text));
    const coined = isCopied ? await this.misspelt(source, pair.from) : [];
    const unknown = strange.filter((word) => !coined.some(({ text }) => text === word.text));
    const back = { from: pair.to, to: pair.from };
    const inTermbases = unknown.length > 0 ? recogniseTerms(target.text, termbases, back) : [];
    return withKeys(
      unknown
        .filter(
          ({ start, end }) => !inTermbases.some((term) => term.start <= start && end <= term.end),
        )
        .map(({ start, end, text }) => ({
          kind: 'spelling',
          severity: 'warning',
          subject: text,
          message: `“${text}” is not in the dictionary`,
          target: { start, end },
        })),
    );
  }

  close(): Promise<void> {
    return this.#thread.close();
  }
}
