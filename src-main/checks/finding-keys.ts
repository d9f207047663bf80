import type { Finding, FindingKind } from './finding.ts';

/** A finding before it has its key. */
export interface UnkeyedFinding extends Omit<Finding, 'key'> {
  /** What the fault is about, such as the term or the number. Never an offset, since those move. */
  readonly subject: string;
}

export const keyOf = (kind: FindingKind, subject: string): string =>
  subject === '' ? kind : `${kind}:${subject}`;

export const withoutCount = (key: string): string => key.replace(/#\d+$/, '');

/** Findings of one kind and subject are told apart by counting them. */
export function withKeys(findings: readonly UnkeyedFinding[]): Finding[] {
  const seen = new Map<string, number>();
  return findings.map(({ subject, ...finding }) => {
    const key = keyOf(finding.kind, subject);
    const count = (seen.get(key) ?? 0) + 1;
    seen.set(key, count);
    return { ...finding, key: count > 1 ? `${key}#${count}` : key };
  });
}
