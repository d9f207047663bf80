import { checkFacts } from './facts.ts';
import { withKeys } from './finding-keys.ts';
import type { CheckInput, Finding } from './finding.ts';
import { checkOmissions } from './omissions.ts';
import { checkPlaceholders } from './placeholders.ts';
import { checkPunctuation } from './punctuation.ts';
import { checkSpaces } from './spaces.ts';
import { checkSubtitles } from './subtitles.ts';
import { checkTags } from './tags.ts';
import { checkTerms } from './terms.ts';
import { checkWhole } from './whole.ts';

export type { CheckInput, Finding, FindingKind } from './finding.ts';

const CHECKS = [
  checkTerms,
  checkTags,
  checkPlaceholders,
  checkFacts,
  checkPunctuation,
  checkSpaces,
  checkWhole,
  checkSubtitles,
  checkOmissions,
];

/**
 * Every finding on a translation but its spelling, errors first. An empty target gives that one
 * finding alone, since all else follows from it.
 */
export function checkSegment(input: CheckInput): Finding[] {
  if (input.target.text.trim() === '') {
    if (input.source.text.trim() === '') return withKeys(checkTags(input));
    return [{ kind: 'empty', severity: 'error', key: 'empty', message: 'The target is empty' }];
  }
  const findings = withKeys(CHECKS.flatMap((check) => check(input)));
  return findings.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
}
