import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import iconv from 'iconv-lite';
import { intarsia } from '../support/cli.ts';
import { fileWith, tmx, tu } from '../support/memory.ts';
import { scratchFolder } from '../support/scratch.ts';

const TERMBASE = fileWith(
  `<martif type="TBX"><text><body><termEntry id="1">
   <langSet xml:lang="en"><tig><term>valve</term></tig></langSet>
   <langSet xml:lang="de"><tig><term>Armatur</term></tig>
    <tig><term>Ventil</term><termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote></tig></langSet>
  </termEntry></body></text></martif>`,
  'valves.tbx',
);

/** No model is installed, so grammar alone decides. */
const repair = (...args) =>
  intarsia(['repair', ...args, '--termbase', TERMBASE], {
    env: { INTARSIA_MODELS: scratchFolder() },
  });

const bold = (text) =>
  `<bpt i="1" x="1" type="bold">&lt;b&gt;</bpt>${text}<ept i="1">&lt;/b&gt;</ept>`;
const memoryWith = (article, noun) =>
  tmx(
    // The second unit lies beyond the first piece that is read.
    tu(
      `Open the ${bold('valve')} &amp; wait.`,
      `Öffnen Sie ${article} ${bold(noun)} &amp; warten.`,
      ' tuid="7"',
    ) +
      tu('Stop.', 'Halt&#33;').repeat(4000) +
      tu('<hi>The valve</hi><ph/>', `<hi type="x">Für ${article} ${noun}</hi><ph/>`) +
      tu('Close the valve.', 'Schließen Sie den Hahn.'),
  ).replaceAll('\n', '\r\n');

for (const encoding of ['utf-8', 'utf-16le']) {
  test(`a TMX in ${encoding} follows the termbase, and no other byte changes`, () => {
    const bytes = (text) =>
      iconv.encode(text.replace(/encoding="[^"]*"/, ''), encoding, {
        addBOM: encoding !== 'utf-8',
      });
    const out = join(scratchFolder(), 'new.tmx');
    const [report] = repair(
      fileWith(bytes(memoryWith('das', 'Ventil'))),
      '-o',
      out,
      '--json',
    ).rows();
    assert.deepEqual([report.segments, report.repaired, report.open], [4003, 2, 1]);
    assert.deepEqual(report.repairs.at(-1).open, ['valve']);
    assert.ok(readFileSync(out).equals(bytes(memoryWith('die', 'Armatur'))));
  });
}

const xliffWith = (target) =>
  `<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2"><file original="a" datatype="plaintext" source-language="en" target-language="de"><body>
   <trans-unit id="1"><source>Oil is in the <g id="9">valve</g>.</source><target state="translated">${target}</target></trans-unit>
   <trans-unit id="2" translate="no"><source>The valve</source><target>Das Ventil</target></trans-unit>
  </body></file></xliff>`;

test('a bilingual file keeps its tags, states and locked segments', () => {
  const out = join(scratchFolder(), 'new.xlf');
  const { stdout, stderr } = repair(
    fileWith(xliffWith('Öl ist im <g id="9">Ventil</g>.'), 'old.xlf'),
    '-o',
    out,
  );
  assert.match(stdout, /Öl ist \[-im Ventil-\]\{\+in der Armatur\+\}\./);
  assert.match(stdout, /repaired: 1, still open: 0, locked and so not repaired: 1/);
  assert.match(stderr, /old\.xlf, segment 1: “Ventil” is forbidden/);
  assert.match(stderr, /old\.xlf, segment 2 \(locked\): “Ventil” is forbidden/);
  assert.match(stderr, /old\.xlf: 2 existing targets break a term \(1 locked\)/);
  assert.equal(readFileSync(out, 'utf8'), xliffWith('Öl ist in der <g id="9">Armatur</g>.'));
});

test('the original is never overwritten, and the copy keeps its format', () => {
  const path = fileWith(tmx(tu('The valve', 'Das Ventil')));
  assert.match(repair(path, '-o', path).stderr, /would overwrite the input/);
  const other = join(scratchFolder(), 'new.xlf');
  assert.match(repair(path, '-o', other).stderr, /must end in \.tmx/);
  assert.equal(existsSync(other), false);
});
