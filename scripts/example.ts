/** The example job in the terminal, for a machine without a display. */
import { tmpdir } from 'node:os';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { install } from '../src-main/cli/commands/models.ts';
import { openTermbases } from '../src-main/cli/termbases.ts';
import { messageOf } from '../src-main/platform/errors.ts';
import { resourcePath } from '../src-main/platform/paths.ts';
import { exportDocument, openDocument } from '../src-main/workbench/documents.ts';
import { type Outcome, translateDocument } from '../src-main/workbench/translation.ts';
import { openTranslator } from '../src-main/workbench/translators.ts';

const pair = { from: 'en', to: 'de' };

function describe({ target, terms }: Outcome): string {
  const placed = terms.flatMap(({ term, status, place }) =>
    status === 'placed' ? `${term.term} → ${target.text.slice(place!.start, place!.end)}` : [],
  );
  return `  ${target.text}${placed.length > 0 ? `\n  [${placed.join(', ')}]` : ''}`;
}

try {
  console.log('There is no display, so here is the example job in the terminal.\n');
  const { file, document } = await openDocument(resourcePath('examples', 'pump-manual.docx'), pair);
  const glossary = resourcePath('examples', 'pump-glossary.csv');
  const termbases = await openTermbases([glossary], { pair, enforced: true });
  const translator = await openTranslator(pair, { engine: 'intrus', onMissing: install });
  const lines = new Map<string, string>();
  const segments = await translateDocument(
    { pair, translator, termbases, memories: [] },
    document.segments,
    ({ id }, outcome) => lines.set(id, typeof outcome === 'string' ? outcome : describe(outcome)),
  );
  await translator.close();
  for (const { id, source } of segments) console.log(`${source.text}\n${lines.get(id) ?? ''}`);
  const out = join(mkdtempSync(join(tmpdir(), 'intarsia-')), 'pump-manual.de.docx');
  await exportDocument(file, segments, out, pair);
  console.log(`\nThe translated document is ${out}`);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
