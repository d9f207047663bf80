import { createHunspellFromStrings, type Hunspell } from 'hunspell-wasm';
import { serveJobs } from '../../platform/threads.ts';
import { readDictionary } from './dictionaries.ts';
import { isSpeltRight } from './judge.ts';

interface Dictionary {
  readonly hunspell: Hunspell;
  readonly has: (word: string) => boolean;
}

interface Place {
  readonly folder: string;
  readonly language: string;
}

const MAX_CACHED_WORDS = 200_000;

const loaded = new Map<string, Promise<Dictionary>>();

async function load({ folder, language }: Place): Promise<Dictionary> {
  const { affixes, words } = await readDictionary(folder, language);
  const hunspell = await createHunspellFromStrings(affixes, words);
  const verdicts = new Map<string, boolean>();
  const has = (word: string): boolean => {
    if (verdicts.size > MAX_CACHED_WORDS) verdicts.clear();
    if (!verdicts.has(word)) verdicts.set(word, hunspell.testSpelling(word));
    return verdicts.get(word)!;
  };
  return { hunspell, has };
}

function dictionaryOf(place: Place): Promise<Dictionary> {
  if (!loaded.has(place.language)) loaded.set(place.language, load(place));
  return loaded.get(place.language)!;
}

const jobs = {
  async misspelt(input: Place & { words: readonly string[]; own: ReadonlySet<string> }) {
    const { has } = await dictionaryOf(input);
    return input.words.filter((word) => !isSpeltRight(word, input.language, has, input.own));
  },
  async suggest(input: Place & { word: string }) {
    return (await dictionaryOf(input)).hunspell.getSpellingSuggestions(input.word);
  },
};

export type SpellingJobs = typeof jobs;

serveJobs(jobs);
