import { checkSegment, type Finding } from '../../checks/check.ts';
import { withWarnings, type Omissions } from '../../checks/warnings.ts';
import { languageOf } from '../../languages/registry.ts';
import { packFor } from '../../languages/packs.ts';
import { InputError } from '../../platform/errors.ts';
import { recogniseTerms } from '../../terms/recognise.ts';
import type { LanguagePair } from '../../text/language.ts';
import { repetitionKey } from '../../text/repetitions.ts';
import { EMPTY_SEGMENT, type Segment } from '../../text/segment.ts';
import { canRead, readForOmissions } from '../../workbench/assist/omissions.ts';
import type { ReadSegment } from '../../workbench/reports/bilingual.ts';
import { Speller } from '../../workbench/spelling/speller.ts';
import type { OpenTermbase } from '../../workbench/termbases/open.ts';
import { parse, single } from '../arguments.ts';
import { readBilingual } from '../bilingual.ts';
import { installedModel } from '../installed-model.ts';
import { printRow, progressLine } from '../output.ts';
import { openTermbases } from '../termbases.ts';

export const usage = `intarsia check FILE [--termbase FILE]… [--from LANGUAGE] [--to LANGUAGE] [--spelling] [--model NAME] [--json]

Checks the translations in a bilingual file: XLIFF, SDLXLIFF, PO, TMX and the like.
The languages are the file's own unless they are given. In locked segments only the terms are checked.
  --spelling    also check the spelling
  --model NAME  finds omissions; see: intarsia models list. Without an installed one, the text alone decides
  --json        one object: {segments, errors, warnings, findings}`;

/** For each set of repetitions, by its key, the first few of its different translations. */
function translationsOf(segments: readonly ReadSegment[]): Map<string, Segment[]> {
  const translations = new Map<string, Segment[]>();
  for (const { source, contextId, target, locked } of segments) {
    const key = repetitionKey({ source, contextId });
    const known = translations.get(key) ?? [];
    if (locked || !target?.text.trim()) continue;
    const isNew = known.every(({ text }) => text !== target.text);
    if (isNew && known.length < 3) translations.set(key, [...known, target]);
  }
  return translations;
}

function rowOf({ id, source, target, locked }: ReadSegment, finding: Finding) {
  const { kind, severity, key, message, fix } = finding;
  return {
    ...{ id, kind, severity, key, message, source: source.text, target: target?.text ?? null },
    ...{ sourceSpan: finding.source, targetSpan: finding.target, fix: fix?.text },
    ...(locked && { locked }),
  };
}

/** What the pair's model finds left out of each segment. It is empty if no model is installed. */
async function omissionsOf(
  segments: readonly ReadSegment[],
  pair: LanguagePair,
  name: string | undefined,
): Promise<Map<ReadSegment, Omissions>> {
  const bySegment = new Map<ReadSegment, Omissions>();
  const wanted = languageOf(pair.from).reportsOmissions ? segments.filter(canRead) : [];
  const model = (wanted.length > 0 || name) && (await installedModel(pair, name));
  if (!model) return bySegment;
  try {
    const progress = progressLine('Checking');
    await readForOmissions(
      model.translate,
      wanted,
      (each, omissions) => bySegment.set(each, omissions),
      {
        progress,
      },
    );
  } finally {
    await model.close();
  }
  return bySegment;
}

async function findingsOf(
  segments: readonly ReadSegment[],
  pair: LanguagePair,
  termbases: readonly OpenTermbase[],
  speller: Speller | undefined,
  bySegment: ReadonlyMap<ReadSegment, Omissions>,
): Promise<ReturnType<typeof rowOf>[]> {
  const translations = translationsOf(segments);
  const rows = [];
  for (const segment of segments) {
    const { source, maxLength } = segment;
    const terms = recogniseTerms(source.text, termbases, pair);
    const otherTargets = translations.get(repetitionKey(segment));
    const input = {
      source,
      target: segment.target ?? EMPTY_SEGMENT,
      terms,
      pair,
      maxLength,
      otherTargets,
    };
    const findings = segment.locked
      ? checkSegment(input).filter(({ kind }) => kind.endsWith('-term'))
      : [
          ...withWarnings(checkSegment(input), input, { omissions: bySegment.get(segment) }),
          ...((await speller?.check(input, termbases)) ?? []),
        ];
    rows.push(...findings.map((finding) => rowOf(segment, finding)));
  }
  return rows;
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parse(args, {
    termbase: { type: 'string', multiple: true, default: [] },
    from: { type: 'string' },
    to: { type: 'string' },
    spelling: { type: 'boolean' },
    model: { type: 'string' },
    json: { type: 'boolean' },
  });
  const path = single(positionals, 'FILE');
  const { pair, segments } = await readBilingual(path, values);
  const { to } = pair;

  const termbases: OpenTermbase[] = [];
  const speller = values.spelling ? new Speller() : undefined;
  try {
    if (speller && !speller.supports(to))
      throw new InputError(
        '--spelling',
        `there is no dictionary for "${to}"${packFor(to) ? `. Install one with: intarsia packs install ${to}` : ''}`,
      );
    termbases.push(...(await openTermbases(values.termbase, { enforced: true, pair })));
    const open = segments.filter(({ locked }) => !locked);
    const bySegment = await omissionsOf(open, pair, values.model);
    const findings = await findingsOf(segments, pair, termbases, speller, bySegment);
    const errors = findings.filter(({ severity }) => severity === 'error').length;
    const counts = { segments: open.length, errors, warnings: findings.length - errors };
    if (values.json) return printRow({ ...counts, findings });
    for (const { id, locked, severity, message, kind } of findings)
      console.log(`${id}${locked ? ' (locked)' : ''}: ${severity}: ${message} (${kind})`);
    console.log(`Segments: ${counts.segments}, errors: ${errors}, warnings: ${counts.warnings}`);
  } finally {
    for (const termbase of termbases) termbase.close();
    await speller?.close();
  }
}
