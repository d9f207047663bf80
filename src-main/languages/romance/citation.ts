import { readCitation } from '../citation.ts';
import type { Citation, Gender } from '../paradigm.ts';
import type { RomanceGrammar } from './grammar.ts';

const GENDER = /^(?:[ns]\.?)?(?:(m|masc)|f|fem)\.?$/;

/** Reads the gender that a glossary wrote after a noun, "vanne (n.f.)", and drops a full stop after a whole word. */
export function readRomanceCitation({ classes }: RomanceGrammar, term: string): Citation {
  if (/^\p{L}{6,}\.$/u.test(term) && classes.listed(term.slice(0, -1).toLowerCase()).length > 0)
    return { text: term.slice(0, -1) };
  return readCitation(term, (text, label, isBracketed) => {
    const match = GENDER.exec(label);
    // "Longueur (m)" may give a unit, so the noun must be known to have that gender.
    const gender: Gender = match?.[1] ? 'masculine' : 'feminine';
    const nouns = classes.listed(text.split(' ')[0]!.toLowerCase());
    const isUnit = isBracketed && label === 'm' && !nouns.some(({ kind }) => kind === 'noun:m');
    return match && !isUnit ? { text, partOfSpeech: 'noun', gender } : undefined;
  });
}
