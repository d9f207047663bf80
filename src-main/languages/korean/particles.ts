import type { Edit } from '../edits.ts';
import type { Substitution } from '../language.ts';

/** The particles that have one shape after a consonant and another after a vowel. */
const PARTICLES = '은/는 을/를 과/와 이나/나 이란/란 이라/라 이랑/랑 이며/며 이/가 으로/로'
  .split(' ')
  .map((pair) => pair.split('/') as [afterConsonant: string, afterVowel: string]);

const FIRST_SYLLABLE = 0xac00;
/** Hangul's syllables are ordered by their last consonant, of which there are 27, after none. */
const FINALS = 28;
const FINAL_L = 8;

/** Replaces a noun, and gives its particle the shape that the new one asks for: 밸브를, 필터를, 장치를, 배관을. */
export function substitute({ text, place, term }: Substitution): Edit[] {
  const noun = { start: place.start, end: place.end, text: term.text };
  const following = /^\p{sc=Hangul}*/u.exec(text.slice(place.end))![0];
  const isAt = (shape: string): boolean =>
    following.startsWith(shape) && (following === shape || !/^[이가]$/.test(shape));
  const pair = PARTICLES.find((shapes) => shapes.some(isAt));
  if (!pair || !/[가-힣]$/.test(term.text)) return [[noun]];

  const final = (term.text.charCodeAt(term.text.length - 1) - FIRST_SYLLABLE) % FINALS;
  const shape = pair[final === 0 || (final === FINAL_L && pair[1] === '로') ? 1 : 0];
  return [[noun, { start: place.end, end: place.end + pair.find(isAt)!.length, text: shape }]];
}
