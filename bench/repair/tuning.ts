import { foldText } from '../../src-main/terms/folding.ts';
import { findPlaces, inflectTerm } from '../../src-main/terms/matching.ts';
import { overlaps } from '../../src-main/text/segment.ts';
import { changesBetween } from '../../src-main/workbench/assist/edits.ts';
import { faultyTerms } from '../../src-main/workbench/assist/term-repair.ts';
import { printHead, printRow, share } from '../figures.ts';
import {
  marked,
  presence,
  readRows,
  repairRows,
  type Result,
  type Row,
  type Setup,
} from './drafts.ts';

/**
 * For each missing term whose rejected translation is in the draft, whether the repair replaced that.
 */
function placements({ assistant: { pair } }: Setup, { row, bitext, repair }: Result): boolean[] {
  const { text } = bitext.target;
  const changes = changesBetween(text, repair.target.text);
  return faultyTerms(bitext, pair).flatMap((index) => {
    const { rejected = '' } = row.terms[Number(bitext.terms[index]!.conceptId)]!;
    const term = inflectTerm({ text: rejected, language: pair.to });
    const uses = (each: string) => findPlaces(foldText(each), term, pair.to);
    const places = uses(text);
    if (places.length === 0) return [];
    const isTouched = places.some((place) => changes.some((change) => overlaps(change, place)));
    const isInTerm =
      findPlaces(foldText(bitext.terms[index]!.targets[0]!.text), term, pair.to).length > 0;
    return [isTouched && (isInTerm || uses(repair.target.text).length < places.length)];
  });
}

const shareOf = (flags: readonly boolean[]): string[] => [
  share(flags.filter(Boolean).length, flags.length),
  `${flags.length}`,
];

/** The tuning drafts come with the word that the post-editor replaced, and so show the right place. */
export async function tuning(setup: Setup): Promise<void> {
  const rows = readRows<Row & { draft: string }>(setup, 'sap-tune');
  const results = await repairRows(setup, rows, ({ draft }) => draft);
  if (setup.shows)
    for (const each of results) console.log(each.repair.confidence.toFixed(2), marked(each));
  printHead('Measure', 'Share', 'Of');
  printRow(
    'Terms present',
    ...shareOf(presence(setup, results, ({ repair }) => repair.target.text)),
  );
  printRow('In the right place', ...shareOf(results.flatMap((each) => placements(setup, each))));
  printRow('Ticked', ...shareOf(results.map(({ repair }) => repair.ticked)));
}
