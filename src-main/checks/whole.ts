import { baseLanguage } from '../text/language.ts';
import { maskPlaceholders } from '../text/placeholders.ts';
import type { UnkeyedFinding } from './finding-keys.ts';
import type { CheckInput, FindingKind } from './finding.ts';

const IDEOGRAPH = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/gu;

/** A length that compares across scripts: an ideograph says as much as three letters. */
export const weightedLength = (text: string): number =>
  text.length + 2 * (text.match(IDEOGRAPH)?.length ?? 0);

/** Names, codes and terms that stay as they are make a copy of the source a fair translation. */
function isLeftUntranslated({ source, target, terms, pair }: CheckInput): boolean {
  if (source.text.trim() !== target.text.trim()) return false;
  if (baseLanguage(pair.from) === baseLanguage(pair.to)) return false;
  let text = maskPlaceholders(source.text);
  for (const { start, end, targets } of terms) {
    if (!targets.some(({ forms }) => forms.includes(source.text.slice(start, end)))) continue;
    text = text.slice(0, start) + ' '.repeat(end - start) + text.slice(end);
  }
  const words = text.split(/\s+/).filter((word) => /^\p{L}{2,}[.,;:?!]?$/u.test(word));
  const hasCommonWord = words.some((word) => /^\p{Ll}{3}/u.test(word));
  return (words.length >= 2 && hasCommonWord) || (text.match(IDEOGRAPH)?.length ?? 0) >= 2;
}

/** The checks that judge a target as a whole. */
export function checkWhole(input: CheckInput): UnkeyedFinding[] {
  const { source, target, maxLength, unedited, otherTargets = [] } = input;
  const faults: UnkeyedFinding[] = [];
  const report = (kind: FindingKind, subject: string, message: string, more = {}): void => {
    faults.push({ kind, severity: 'warning', subject, message, ...more });
  };
  if (isLeftUntranslated(input)) report('untranslated', '', 'The target is the same as the source');

  const characters = maxLength === undefined ? [] : [...target.text];
  if (maxLength !== undefined && characters.length > maxLength) {
    const start = characters.slice(0, maxLength).join('').length;
    report('length', 'limit', `${characters.length} characters, but the limit is ${maxLength}`, {
      target: { start, end: target.text.length },
    });
  }
  const [was, is] = [weightedLength(source.text), weightedLength(target.text)];
  if (is > 2.5 * was + 30) report('length', 'long', 'Far longer than the source');
  if (was > 2.5 * is + 15)
    report('length', 'short', 'Far shorter than the source: is something left out?');

  const others = otherTargets.filter(({ text }) => text.trim() !== target.text.trim());
  if (others.length > 0) {
    const isPlain = others.every(({ text }) => text === others[0]!.text);
    const message = `The same source is translated elsewhere as “${others[0]!.text}”`;
    report('inconsistent', '', message, isPlain ? { fix: others[0] } : {});
  }
  if (unedited) report('unedited', '', 'Machine translation that nobody has edited or confirmed');
  return faults;
}
