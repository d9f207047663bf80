import { sacreBleu } from '../peers/python.ts';
import { percent } from '../figures.ts';
import { originalOf, sample, seeded, sum, type Simulation } from './simulation.ts';

/** Runs of 1 to 4 words, with 2 to 7 words skipped between them. */
export function spansOf(reference: string, random: ReturnType<typeof seeded>): string[] {
  const words = reference.split(' ');
  const spans: string[] = [];
  for (let at = random(0, 5); at < words.length; at += random(2, 7)) {
    spans.push(words.slice(at, (at += random(1, 4))).join(' '));
  }
  return spans;
}

function holds(text: string, spans: readonly string[]): boolean {
  let done = 0;
  return spans.every((span) => (done = text.indexOf(span, done)) >= 0 && (done += span.length));
}

/** A third of the reference is kept, and the rest translated around it. No terms are given. */
export async function keptSpans(simulation: Simulation): Promise<void> {
  const random = seeded();
  const rows = sample(simulation, 300).map((row) => ({ ...row, keep: spansOf(row.ref, random) }));
  const size = (texts: string[]): number => sum(texts.map((text) => text.split(' ').length));
  const references = rows.map(({ ref }) => ref);
  console.log(
    `${rows.length} segments, ${percent(size(rows.flatMap(({ keep }) => keep)), size(references))} of the words kept`,
  );
  console.log(
    '| Engine | BLEU | chrF | Segments with all spans in order |\n| --- | --- | --- | --- |',
  );
  for (const engine of ['plain', 'left-to-right', 'intrus'] as const) {
    const translator = await simulation.open(engine);
    const results = await Promise.all(
      rows.map(({ src, keep }) =>
        translator.translate({
          ...originalOf({ src, terms: [] }),
          keep: engine === 'plain' ? [] : keep,
        }),
      ),
    );
    await translator.close();
    const texts = results.map(({ target }) => target.text);
    const { bleu, bleuError, chrf, chrfError } = sacreBleu(texts, references);
    const held = percent(
      rows.filter(({ keep }, at) => holds(texts[at]!, keep)).length,
      rows.length,
    );
    console.log(
      `| ${engine} | ${bleu.toFixed(1)} ± ${bleuError.toFixed(1)} | ${chrf.toFixed(1)} ± ${chrfError.toFixed(1)} | ${held} |`,
    );
    if (engine === 'intrus')
      rows.forEach(({ ref, keep }, at) => simulation.show(ref, keep.join(' … '), texts[at]!));
  }
}
