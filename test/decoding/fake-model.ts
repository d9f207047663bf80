import {
  END_PIECE,
  inputOfSlot,
  UNKNOWN_PIECE,
  UNKNOWN_TEXT,
} from '../../src-main/decoding/model.ts';
import { METHODS } from '../../src-main/decoding/decoder.ts';
import { translateSegment } from '../../src-main/decoding/translate.ts';
import { conceptSource } from '../../src-main/terms/source.ts';
import { recogniseTerms } from '../../src-main/terms/recognise.ts';
import { seg } from '../support/notation.ts';

export const PAIR = { from: 'en', to: 'de' };

const LETTERS = [
  ...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZäöüÜß0123456789.,;:!?-()\'"+/ ',
];

/** Single characters, and these longer pieces. Encoding is greedy. */
export function fakeVocabulary(longer = []) {
  const texts = ['', '', UNKNOWN_TEXT, ...new Set([...longer, ...LETTERS])];
  const byLength = [...texts.keys()].slice(3).sort((a, b) => texts[b].length - texts[a].length);
  return {
    size: texts.length,
    textOf: (piece) => texts[piece],
    canSpell: (character) => LETTERS.includes(character),
    spellUnknown: (following) => (following.startsWith('l') ? 'Ö' : 'Ä'),
    encode(text) {
      const pieces = [];
      for (let at = 0; at < text.length; at += texts[pieces.at(-1)].length) {
        pieces.push(byLength.find((piece) => text.startsWith(texts[piece], at)) ?? UNKNOWN_PIECE);
      }
      return pieces;
    },
  };
}

/**
 * A model from a function of what a decoder input sees: `{text, source}`, the text to its left and the
 * source's pieces. It gives `{logP, closing?, precedes?, attention?}`. Like the real cache, it
 * forgets a slot that a step does not see.
 */
export function fakeModel(vocabulary, predict) {
  const everyPiece = Array.from({ length: vocabulary.size - 1 }, (_, at) => at + 1);
  async function run(source, search) {
    const running = search();
    const slots = [];
    let alive = new Set();
    let step = running.next([]);
    while (!step.done) {
      const seen = step.value.flatMap((read) => read.slots).filter((slot) => slot >= 0);
      const first = slots.length;
      if (seen.some((slot) => !alive.has(slot) && !slots[slot].floats))
        throw new Error('a lost slot');
      alive = new Set(seen);
      step = running.next(
        step.value.map(({ piece, mark, slots: context }) => {
          const slot = slots.push({ piece, floats: mark === 1 || mark === 2 }) - 1;
          alive.add(slot);
          const written = [...context, slot]
            .map((at) => slots[at < 0 ? first + inputOfSlot(at) : at])
            .filter(({ floats }) => !floats);
          const text = written.map((each) => vocabulary.textOf(each.piece)).join('');
          const prediction = predict({ text, source: source.pieces });
          const logP = [NaN, ...everyPiece.map(prediction.logP)];
          let topPieces;
          return {
            slot,
            logP: (each) => logP[each],
            topPieces: () =>
              (topPieces ??= everyPiece.toSorted((a, b) => logP[b] - logP[a]).slice(0, 6)),
            closing: (_, logFirst) => prediction.closing?.() ?? (logFirst > -1 ? 5 : -5),
            precedes: (_, sourceOrder) => prediction.precedes?.() ?? 2 * sourceOrder,
            attention: () => source.pieces.map(prediction.attention ?? (() => 0)),
          };
        }),
      );
    }
    return step.value;
  }
  return { vocabulary, prompt: 'x', run };
}

/** A model that wants to write these sentences, the first most. Off their track it wants to end. */
export function scriptedModel(...sentences) {
  const words = sentences.flatMap((sentence) =>
    ` ${sentence}`.replaceAll('|', '\n').match(/ ?\p{L}+/gu),
  );
  const vocabulary = fakeVocabulary(words.filter((word) => !/[ÄÖ]/.test(word)));
  const scripts = sentences.map(
    (sentence) => ` ${sentence.replaceAll('|', '').replaceAll('Ö', 'Ä')}`,
  );
  return fakeModel(vocabulary, ({ text }) => {
    const wanted = scripts
      .filter((script) => script.startsWith(text))
      .map((script) => vocabulary.encode(script.slice(text.length))[0] ?? END_PIECE);
    const logP = (piece) =>
      wanted.includes(piece) ? -0.05 - 0.8 * wanted.indexOf(piece) : piece === END_PIECE ? -9 : -14;
    return { logP };
  });
}

/** `{valve: 'Armatur !Ventil'}`: a concept for each key; `!` marks a forbidden term. */
function termbase(entries) {
  const concepts = Object.entries(entries).map(([source, targets], id) => ({
    id: String(id),
    terms: [
      { language: 'en', text: source, status: 'preferred' },
      ...targets.split(/ (?=!)|\|/).map((text) => ({
        language: 'de',
        text: text.replace('!', ''),
        status: text.startsWith('!') ? 'forbidden' : 'admitted',
      })),
    ],
  }));
  return conceptSource('test', concepts, true);
}

export function requestFor(notation, entries = {}, extra = {}) {
  const source = seg(notation);
  return { source, terms: recogniseTerms(source.text, [termbase(entries)], PAIR), ...extra };
}

export function decode(model, request, settings = {}) {
  const method = METHODS[settings.method ?? 'intrus'];
  const decoder = { model, pair: PAIR, beam: 4, margin: 5, ...settings, method };
  return translateSegment(decoder, request);
}
