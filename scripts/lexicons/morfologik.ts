import { readFileSync } from 'node:fs';
import { walkAutomaton } from './automaton.ts';

/** A count of bytes is written as a letter from A. This one stands for all of them. */
const ALL = 255;

/** The bytes of the lemma, from those of the form and from the code that follows it. */
function lemmaOf(form: Buffer, code: Buffer, encoder: string): Buffer {
  const counts = { SUFFIX: 1, PREFIX: 2, INFIX: 3 }[encoder];
  if (!counts) return code;
  const [cut = 0, size = 0, at = 0] = Array.from(
    code.subarray(0, counts),
    (byte) => (byte - 65) & ALL,
  ).reverse();
  const kept =
    cut === ALL ? [] : [form.subarray(0, at), form.subarray(at + size, form.length - cut)];
  return Buffer.concat([...kept, code.subarray(counts)]);
}

/** Calls `visit` with each entry of a Morfologik dictionary, whose `.info` file lies beside it. */
export function readMorfologik(
  path: string,
  visit: (form: string, lemma: string, tag: string) => void,
): void {
  const info = readFileSync(path.replace(/dict$/, 'info'), 'latin1');
  const setting = (name: string): string =>
    RegExp(`^fsa\\.dict\\.${name}\\s*=\\s*(\\S+)`, 'm').exec(info)?.[1] ?? '';
  const separator = setting('separator');
  const encoder = setting('encoder').toUpperCase();
  const hasFrequency = setting('frequency-included') === 'true';
  const decoder = new TextDecoder(setting('encoding'));
  walkAutomaton(readFileSync(path), (entry) => {
    const first = entry.indexOf(separator);
    const second = entry.indexOf(separator, first + 2);
    if (second < 0) return;
    const form = entry.subarray(0, first);
    const lemma = lemmaOf(form, entry.subarray(first + 1, second), encoder);
    const tag = entry.toString('latin1', second + 1, entry.length - (hasFrequency ? 1 : 0));
    visit(decoder.decode(form), decoder.decode(lemma), tag);
  });
}
