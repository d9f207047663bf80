import { plainSegment } from '../../text/segment.ts';
import { modelOf, type Assistant, type Original } from './bitext.ts';

/** The word being typed and the next. More would not be ready before the next keystroke. */
const WORDS_AHEAD = 2;

/** Gives the text that follows what was typed: empty if the translation is complete, and null if a newer request overtook this one. */
type Completer = (original: Original, typed: string) => Promise<string | null>;

/**
 * The model works on one request at a time, and of those that wait only the newest is taken up.
 * Typing that matches the last completion is answered from it, until less than a word of it is left.
 */
export function createCompleter(assistant: Assistant): Completer {
  let last: { key: string; text: string } | undefined;
  let newest = 0;
  let running: Promise<unknown> = Promise.resolve();

  function remembered(key: string, typed: string): string | undefined {
    const rest =
      last?.key === key && last.text.startsWith(typed) ? last.text.slice(typed.length) : '';
    return /\s\S/.test(rest) ? rest : undefined;
  }

  return async ({ source, terms }, typed) => {
    const ticket = ++newest;
    const key = JSON.stringify([
      source.text,
      terms.map(({ role, targets }) => [role, targets[0]?.text]),
    ]);
    const known = remembered(key, typed);
    if (known !== undefined) return known;
    const turn = running.then(async () => {
      if (ticket !== newest) return null;
      const ready = remembered(key, typed);
      if (ready !== undefined) return ready;
      const request = {
        source: plainSegment(source.text),
        terms,
        prefix: typed,
        words: WORDS_AHEAD,
      };
      const { text } = (await modelOf(assistant)(request)).target;
      last = { key, text };
      if (ticket !== newest) return null;
      return text.startsWith(typed) ? text.slice(typed.length) : '';
    });
    running = turn.catch(() => {});
    return turn;
  };
}
