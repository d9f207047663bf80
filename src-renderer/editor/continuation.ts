import type { Field } from './field.ts';

type Surface = Pick<Field, 'segment' | 'selection' | 'insert' | 'showGreyText'>;

/** In the middle of a sentence only one word is offered, and none that stands there already. */
function wordBefore(text: string, after: string): string {
  const word = /^\s*[\p{L}\p{M}\p{N}-]+/u.exec(text)?.[0] ?? '';
  return after.trimStart().split(/[^\p{L}\p{M}\p{N}-]/u, 1)[0] === word.trim() ? '' : word;
}

/** The grey text that goes on from the caret. It is no part of the target until it is taken. */
export class Continuation {
  readonly #field: Surface;
  readonly #ask: (typed: string) => Promise<string | null>;
  /** The text before the caret and the grey text together, and what stands after them. */
  #offered: { whole: string; after: string } | undefined;
  #asked = 0;

  constructor(field: Surface, ask: (typed: string) => Promise<string | null>) {
    this.#field = field;
    this.#ask = ask;
  }

  /**
   * Call it when the text or the caret has changed. Typing along the grey text keeps the rest of
   * it. New grey text comes unasked unless the caret is at the start of a word or inside one.
   */
  follow(mayAsk: boolean): void {
    const { before, after } = this.#around();
    if (this.#rest() === '') this.dismiss();
    else this.#field.showGreyText(this.#rest());
    if (mayAsk && !/^[\p{L}\p{N}]/u.test(after) && before.trim() !== '') void this.request();
  }

  /** An answer is dropped if the text or the caret has changed since it was asked for. */
  async request(): Promise<void> {
    const { before, after } = this.#around();
    const asked = ++this.#asked;
    const text = await this.#ask(before);
    const now = this.#around();
    if (text === null || asked !== this.#asked || now.before !== before || now.after !== after) {
      return;
    }
    const shown = after === '' ? text : wordBefore(text, after);
    this.#offered = shown ? { whole: before + shown, after } : undefined;
    this.#field.showGreyText(shown);
  }

  /** Types the first grey word. False if there is none. */
  takeWord(): boolean {
    const word = /^\s*\S+/.exec(this.#rest())?.[0];
    if (word) this.#field.insert(word);
    return word !== undefined;
  }

  /** False if there was no grey text. */
  dismiss(): boolean {
    const wasShown = this.#offered !== undefined;
    this.#asked++;
    this.#offered = undefined;
    if (wasShown) this.#field.showGreyText('');
    return wasShown;
  }

  #around(): { before: string; after: string } {
    const { text } = this.#field.segment;
    const { start } = this.#field.selection;
    return { before: text.slice(0, start), after: text.slice(start) };
  }

  #rest(): string {
    if (!this.#offered) return '';
    const { whole } = this.#offered;
    const { before, after } = this.#around();
    return after === this.#offered.after && whole.startsWith(before)
      ? whole.slice(before.length)
      : '';
  }
}
