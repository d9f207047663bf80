/** Turns what the machine says of a translation into findings. */
import type { Warning } from '../decoding/translator.ts';
import type { Segment } from '../text/segment.ts';
import { textAt } from '../text/splice.ts';
import { type UnkeyedFinding, withKeys } from './finding-keys.ts';
import type { Finding } from './finding.ts';

/** The omissions that the model found when it read a translation. */
export type Omissions = readonly Warning[];

interface Texts {
  readonly source: Segment;
  readonly target: Segment | null;
}

/** An omission is known by its source words, so that a dismissal holds whoever finds it next. */
function findingOf(warning: Warning, texts: Texts): UnkeyedFinding {
  const { kind, message, source, excerpt = '' } = warning;
  const subject = kind === 'omission' && source ? textAt(texts.source.text, source) : message;
  const start = /^\S+$/.test(excerpt) ? (texts.target?.text.indexOf(excerpt) ?? -1) : -1;
  return {
    ...{ kind, severity: 'warning', subject, message },
    ...(source && { source }),
    ...(start >= 0 && { target: { start, end: start + excerpt.length } }),
  };
}

/**
 * Adds the warnings of a draft and the model's omissions to the findings of the checks. Omissions come from the
 * best judge alone: the model's reading, else the draft's warnings, else the check of the text. A fact that
 * the checks name needs no warning.
 */
export function withWarnings(
  checked: readonly Finding[],
  texts: Texts,
  { draft = [], omissions }: { draft?: readonly Warning[]; omissions?: Omissions | undefined },
): Finding[] {
  const isOmission = ({ kind }: Warning | Finding): boolean => kind === 'omission';
  const namesFact = checked.some(({ kind }) => kind === 'fact' || kind === 'number');
  const warnings = draft
    .filter(
      (warning) => !(omissions && isOmission(warning)) && !(namesFact && warning.kind === 'fact'),
    )
    .concat(omissions ?? []);
  const distinct = new Map(warnings.map((warning) => [warning.message, warning]));
  const isJudged = omissions !== undefined || warnings.some(isOmission);
  return [
    ...checked.filter((finding) => !(isJudged && isOmission(finding))),
    ...withKeys([...distinct.values()].map((warning) => findingOf(warning, texts))),
  ];
}
