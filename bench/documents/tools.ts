// Each format's own tool judges the exports of the samples that it accepts.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Segment } from '../../src-main/text/segment.ts';
import { drafted, exported, inCapitals, reversed, samplesIn, segmentsOf } from './samples.ts';

const TRANSLATIONS: Record<string, (source: Segment, index: number) => Segment> = {
  capitals: inCapitals,
  moved: reversed,
  bare: ({ text }) => ({ text: text.toUpperCase() || 'X', tags: [] }),
};

/** By the name of a file: whether it is accepted, and what the tool says of it. */
type Verdicts = Map<string, { isAccepted: boolean; remark: string }>;

function byOkapi(folder: string, jars: string): Verdicts {
  const judge = join(import.meta.dirname, 'Judge.java');
  const output = execFileSync('java', ['-cp', join(jars, '*'), judge, folder], {
    encoding: 'utf8',
  });
  const rows = output.split('\n').map((line) => line.split('\t'));
  return new Map(
    rows.map(([name, verdict, remark = '']) => [
      name!,
      { isAccepted: verdict === 'accepted', remark },
    ]),
  );
}

/** Drafts are fuzzy, and gettext checks those only if it is to use them. */
function byGettext(folder: string): Verdicts {
  return new Map(
    readdirSync(folder).map((name) => {
      const args = ['--check', '--use-fuzzy', '-o', '-', join(folder, name)];
      const { status, stderr } = spawnSync('msgfmt', args, { stdio: ['ignore', 'ignore', 'pipe'] });
      return [name, { isAccepted: status === 0, remark: status === 0 ? '' : `${stderr}` }];
    }),
  );
}

/** `jars` is a folder with Okapi's lib-xliff2, lib-verification and filter-idml, and what they need. */
export async function judgeExports(formats: string, scratch: string, jars: string): Promise<void> {
  const rows: Record<string, Record<string, number>> = {};
  for (const kind of ['xliff-1.2', 'xliff-2', 'idml', 'po']) {
    const folder = join(scratch, kind);
    mkdirSync(folder, { recursive: true });
    // A message without its placeholders is an error of the checks.
    const ways = Object.keys(TRANSLATIONS).filter((way) => kind !== 'po' || way !== 'bare');
    const samples = samplesIn(join(formats, kind));
    const nameOf = (at: number, way: string): string => `${kind}-${at}-${way}-${samples[at]!.name}`;
    for (const [at, file] of samples.entries()) {
      writeFileSync(join(folder, nameOf(at, 'source')), file.bytes);
      const segments = await segmentsOf(file);
      for (const way of ways) {
        const { bytes } = await exported(file, drafted(segments, TRANSLATIONS[way]!));
        writeFileSync(join(folder, nameOf(at, way)), bytes);
      }
    }
    if (samples.length === 0) continue;
    const verdicts = kind === 'po' ? byGettext(folder) : byOkapi(folder, jars);
    const valid = [...samples.keys()].filter(
      (at) => verdicts.get(nameOf(at, 'source'))!.isAccepted,
    );
    const names = valid.flatMap((at) => ways.map((way) => nameOf(at, way)));
    for (const name of names) {
      const { isAccepted, remark } = verdicts.get(name)!;
      if (!isAccepted) process.exitCode = 1;
      if (remark && (!isAccepted || name.includes('-capitals-')))
        console.log(
          `${name}: ${isAccepted ? 'not translated' : 'rejected'}: ${remark.slice(0, 400)}`,
        );
    }
    const accepted = names.filter((name) => verdicts.get(name)!.isAccepted).length;
    rows[kind] = { samples: samples.length, valid: valid.length, exports: names.length, accepted };
  }
  console.table(rows);
}
