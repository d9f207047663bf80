import { plainSegment } from '../../text/segment.ts';
import { modelOf, type Assistant, type Original } from './bitext.ts';

/** The word being typed and the next. More would not be ready before the next keystroke. */
const WORDS_AHEAD = 2;

/** So many of a segment's completions are kept, for typing that is taken back. */
const KEPT = 32;

/** Gives the text that follows what was typed: empty if the translation is complete, and null if a newer request overtook this one. */
type Completer = (original: Original, typed: string) => Promise<string | null>;

/** A beginning of the translation, in whole words. */
interface Completed {
  /** The source and the terms that it was made for. */
  readonly key: string;
  readonly text: string;
  /** The part of it that the translator had typed, which is never offered back. */
  readonly given: string;
  /** Whether the model had nothing to add to it. */
  readonly isFinal: boolean;
}

/**
 * The model works on one request at a time, and of those that wait only the newest is taken up.
 * Typing that matches an earlier completion is answered from it. Once less than a word of that is
 * left, the model adds one more word to it.
 */
export function createCompleter(assistant: Assistant): Completer {
  let known: Completed[] = [];
  let newest = 0;
  let running: Promise<unknown> = Promise.resolve();

  return async ({ source, terms }, typed) => {
    const ticket = ++newest;
    const key = JSON.stringify([
      source.text,
      terms.map(({ role, targets }) => [role, targets[0]?.text]),
    ]);
    const followed = (): Completed | undefined =>
      known.find(
        (each) => each.key === key && typed.startsWith(each.given) && each.text.startsWith(typed),
      );

    function remembered(): string | undefined {
      const { text = '', isFinal } = followed() ?? {};
      const rest = text.slice(typed.length);
      return isFinal || /\s\S/.test(rest) ? rest : undefined;
    }

    async function search(): Promise<string> {
      const { text: begun, given = typed } = followed() ?? {};
      const prefix = begun === undefined ? typed : begun.replace(/\s*$/, (end) => end || ' ');
      const words = begun === undefined ? WORDS_AHEAD : 1;
      const request = { source: plainSegment(source.text), terms, prefix, words };
      const found = (await modelOf(assistant)(request)).target.text;
      const isFinal = !found.startsWith(prefix) || found.trimEnd() === prefix.trimEnd();
      const text = isFinal ? (begun ?? typed) : found;
      known = [{ key, text, given, isFinal }, ...known.filter((each) => each.key === key)].slice(
        0,
        KEPT,
      );
      return text.slice(typed.length);
    }

    const ready = remembered();
    if (ready !== undefined) return ready;
    const turn = running.then(async () => {
      const rest = ticket === newest ? (remembered() ?? (await search())) : null;
      return ticket === newest ? rest : null;
    });
    running = turn.catch(() => {});
    return turn;
  };
}
