import { describeEdit } from '../../src-main/languages/lexicon.ts';
import { walkAutomaton } from './automaton.ts';

export interface TaggedForm {
  readonly form: string;
  /** LanguageTool's tag, such as `SUB:GEN:SIN:NEU`. */
  readonly tag: string;
}

export const PLAIN_WORD = /^[a-zäöüßéèêàâçñ]{2,}$/i;

/** The bulk of the dictionary, which rules give as well: declined adjectives and their nouns. */
const DERIVABLE = /^PA[12]|^SUB.*:(ADJ|INF)$|^ADJ:(?!PRD|NOM:SIN:FEM:GRU:SOL)/;

/** The forms in german-pos-dict, by lemma. An entry there is `form_Cadd_TAG`, C being bytes to cut. */
export function readTaggedForms(file: Buffer): Map<string, TaggedForm[]> {
  const lemmas = new Map<string, TaggedForm[]>();
  walkAutomaton(file, (entry) => {
    const first = entry.indexOf('_');
    const second = entry.indexOf('_', first + 2);
    const tag = entry.toString('utf8', second + 1).split(' ', 1)[0]!;
    if (DERIVABLE.test(tag)) return;
    const kept = entry.subarray(0, Math.max(0, first - (entry[first + 1]! - 65)));
    const lemma = Buffer.concat([kept, entry.subarray(first + 2, second)]).toString();
    const form = entry.toString('utf8', 0, first);
    if (!PLAIN_WORD.test(lemma) || !PLAIN_WORD.test(form)) return;
    if (!lemmas.has(lemma)) lemmas.set(lemma, []);
    lemmas.get(lemma)!.push({ form, tag });
  });
  return lemmas;
}

export function formsTagged(forms: readonly TaggedForm[], pattern: RegExp): string[] {
  return [...new Set(forms.filter(({ tag }) => pattern.test(tag)).map(({ form }) => form))];
}

/** One cell of a paradigm, as `applyEdits` reads it. */
export function describeCell(word: string, forms: readonly string[]): string {
  const edits = forms.map((form) => describeEdit(word.toLowerCase(), form.toLowerCase()));
  return [...new Set(edits)].join(',');
}
