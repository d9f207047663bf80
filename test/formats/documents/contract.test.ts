// What every format promises, on a sample of each and on seeded random translations.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { damaged, outcomeOf } from '../../../bench/documents/damage.ts';
import { DOCUMENT_EXTENSIONS } from '../../../src-main/formats/documents/index.ts';
import { withoutMarkup } from '../../../src-main/formats/documents/markup/layer.ts';
import {
  canJoin,
  canSplit,
  joinSegments,
  splitSegment,
} from '../../../src-main/formats/documents/resegment.ts';
import { InputError } from '../../../src-main/platform/errors.ts';
import { fromInlines, plainSegment } from '../../../src-main/text/segment.ts';
import { readDocumentSync } from '../../support/blocking.ts';
import { show } from '../../support/notation.ts';
import { contentOf, countOf, exported, inCapitals, segmentsOf, sourcesOf } from './round-trip.ts';
import { SAMPLES } from './samples.ts';
import { SOFTWARE_SAMPLES } from './software-samples.ts';

const SEEDED = { seed: 7, numRuns: 30 };
const AWKWARD = [
  'A & B < C',
  '"so"',
  "it's",
  'a\\n',
  '5 > 4',
  'Öl',
  '泵',
  '😀',
  ']]>',
  '*',
  '_x_',
  '#',
  '1.',
  '|',
  '`',
  '!',
  '[a](b)',
  '- ',
  '~~',
  '_x0041_',
];
/** Text in some format's own markup. Where a format has no escape for it, it reads back as tags. */
const MARKUP = ['<b>', '</w:t>', '<!--', '&amp;', '<g id="1">', '{{x}}', '**x**', '$a$', '</p>'];

/** The targets that a file holds: in a monolingual one, its text. */
function targetsOf(file, options = {}) {
  const { bilingual, segments } = readDocumentSync(file, { from: 'en', ...options });
  return segments.map((segment) => (bilingual ? segment.target : segment.source));
}

/** The tags of a source in any order that keeps its pairs whole, with words around each. */
function rearranged({ tags }, words) {
  const singles = tags.filter(({ kind }) => kind !== 'close');
  const order = fc.shuffledSubarray(singles, { minLength: singles.length });
  const count = 2 * singles.length + 1;
  return fc
    .tuple(order, fc.array(words, { minLength: count, maxLength: count }))
    .map(([shuffled, texts]) =>
      fromInlines([
        `Anfang ${texts.at(-1)} `,
        ...shuffled.flatMap(({ kind, id }, at) =>
          kind === 'empty'
            ? [{ kind, id }, ` und ${texts[2 * at]} `]
            : [
                { kind, id },
                `mit ${texts[2 * at]}`,
                { kind: 'close', id },
                ` ${texts[2 * at + 1]} `,
              ],
        ),
        'Ende.',
      ]),
    );
}

const letters = (segments) =>
  [
    ...segments
      .map(({ text }) => text)
      .join('')
      .replace(/\s/g, ''),
  ]
    .sort()
    .join('');
const tagCount = (segments) => segments.flatMap(({ tags }) => tags).length;

for (const { file, sources, kept, literal } of [...SAMPLES, ...SOFTWARE_SAMPLES]) {
  describe(file.name, () => {
    const segments = segmentsOf(file);
    const assertKept = (result, all = kept) => {
      for (const markup of all) assert.ok(contentOf(result).includes(markup), `${markup} is kept`);
    };

    test('gives its segments, with unique ids, as plain JSON', () => {
      assert.deepEqual(sourcesOf(file), sources);
      assert.equal(new Set(segments.map(({ id }) => id)).size, segments.length);
      assert.deepEqual(JSON.parse(JSON.stringify(segments)), segments);
    });

    test('with nothing translated, the export is the input', () => {
      assert.deepEqual(exported(file, segments).bytes, file.bytes);
    });

    test('in capitals, all of the text changes and nothing else does', () => {
      const result = exported(file, inCapitals(segments));
      assert.deepEqual(
        targetsOf(result).map(show),
        sources.map((source) => source.toUpperCase()),
      );
      assertKept(result);
    });

    test('any choice of segments can be translated, and the others stay', () => {
      const choices = fc.array(fc.boolean(), {
        minLength: segments.length,
        maxLength: segments.length,
      });
      fc.assert(
        fc.property(choices, (chosen) => {
          const mixed = inCapitals(segments).map((segment, at) =>
            chosen[at] ? segment : segments[at],
          );
          const untouched = targetsOf(file);
          const expected = mixed.map(({ target }, at) => target ?? untouched[at]);
          assert.deepEqual(targetsOf(exported(file, mixed)), expected);
        }),
        { ...SEEDED, numRuns: 10 },
      );
    });

    test('tags may be moved, and text that looks like markup stays text', () => {
      const words = fc.constantFrom(...AWKWARD, ...(literal ? [] : MARKUP));
      fc.assert(
        fc.property(
          fc.tuple(...segments.map(({ source }) => rearranged(source, words))),
          (targets) => {
            const drafts = segments.map((segment, at) => ({ ...segment, target: targets[at] }));
            const result = exported(file, drafts);
            // Text that looks like embedded markup would be read as tags, so both sides are literal.
            const written = targetsOf(result, { markup: false });
            const literals = withoutMarkup(drafts).map(({ target }) => target);
            assert.equal(letters(written), letters(literals));
            assert.equal(tagCount(written), tagCount(literals));
            assertKept(result);
          },
        ),
        SEEDED,
      );
    });

    test('a draft with missing, doubled or stray tags still gives a sound file', () => {
      const tag = fc.record({
        kind: fc.constantFrom('open', 'close', 'empty'),
        id: fc.integer({ min: 1, max: 5 }),
      });
      const draft = fc
        .array(fc.oneof(tag, fc.constantFrom('x ', ' ', 'y')))
        .map((x) => fromInlines(['Wort ', ...x, ' Ende.']));
      fc.assert(
        fc.property(draft, (target) => {
          const result = exported(
            file,
            segments.map((segment) => ({ ...segment, target })),
          );
          assert.equal(countOf(contentOf(result), 'Wort'), segments.length);
          // A translator may leave a placeholder out, as in "one file" for "{n} file".
          assertKept(
            result,
            kept.filter((markup) => !/^\{+[ \w]+\}+$/.test(markup)),
          );
        }),
        SEEDED,
      );
    });

    test('split anywhere and joined again, it exports the same', () => {
      if (segments[0].place.fixed)
        return assert.ok(!canSplit(segments[0], 6) && !canJoin(segments[0], segments[1]));
      const whole = targetsOf(exported(file, inCapitals(segments)));
      for (const [at, segment] of segments.entries()) {
        for (let offset = 1; offset < segment.source.text.length; offset++) {
          const halves = splitSegment(segment, offset);
          assert.deepEqual(joinSegments(...halves), segment);
          assert.deepEqual(
            targetsOf(exported(file, inCapitals(segments.toSpliced(at, 1, ...halves)))),
            whole,
          );
        }
      }
    });

    if (segments[0].place.fixed) {
      test('a comment that the translator adds is in the export, once', () => {
        for (const start of [segments, inCapitals(segments)]) {
          const commented = start.map((segment, at) => ({
            ...segment,
            comments: [...(segment.comments ?? []), `Is ${at} < 3 & so?`],
          }));
          const result = exported(file, commented);
          const back = segmentsOf(result);
          const withoutComments = (all) => all.map(({ comments, ...rest }) => rest);
          assert.deepEqual(
            withoutComments(back),
            withoutComments(segmentsOf(exported(file, start))),
          );
          back.forEach(({ comments }, at) => assert.ok(comments.includes(`Is ${at} < 3 & so?`)));
          assert.equal(countOf(contentOf(exported(result, back)), '3 &'), segments.length);
        }
      });
    }

    test('a segment of another file is refused', () => {
      const stranger = {
        ...segments[0],
        source: plainSegment('Other.'),
        target: plainSegment('Anders.'),
      };
      assert.throws(() => exported(file, [stranger]), /is not at its place in this file/);
    });

    test('cut short or with a damaged byte, it is read or refused by name', () => {
      const damage = fc.tuple(fc.nat(file.bytes.length - 1), fc.option(fc.nat(255)));
      fc.assert(
        fc.property(damage, ([at, byte]) => {
          const broken = {
            ...file,
            bytes: byte === null ? file.bytes.subarray(0, at) : file.bytes.with(at, byte),
          };
          try {
            exported(broken, inCapitals(segmentsOf(broken)));
          } catch (error) {
            if (!(error instanceof InputError && error.message.startsWith(file.name))) throw error;
          }
        }),
        SEEDED,
      );
    });

    test('with elements dropped, doubled, moved or given odd values, too', async () => {
      const outcomes = await Array.fromAsync({ length: 100 }, async (_, seed) =>
        outcomeOf(await damaged(file, seed)),
      );
      assert.ok(outcomes.includes('exported'));
    });
  });
}

test('the extension of every sample is offered', () => {
  for (const { file } of [...SAMPLES, ...SOFTWARE_SAMPLES])
    assert.ok(DOCUMENT_EXTENSIONS.includes(file.name.slice(1)));
});
