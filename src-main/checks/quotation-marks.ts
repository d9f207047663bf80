import { languageOf } from '../languages/registry.ts';
import { maskPlaceholders } from '../text/placeholders.ts';
import { spanOf, splice } from '../text/splice.ts';
import type { UnkeyedFinding } from './finding-keys.ts';
import type { CheckInput } from './finding.ts';

/** An outer quotation: its opening mark with any space, its text, and its closing mark. */
const QUOTATION = /(«\s?)([^«»]*?)(\s?»)|([„“”"]\s?)([^„“”"]*?)(\s?[“”"])/g;

const MOST_FINDINGS = 20;

/**
 * Reports a quotation in marks that the target language does not use. Straight ones pass where the
 * source has them too, since software often needs them.
 */
export function checkQuotationMarks({ source, target, pair }: CheckInput): UnkeyedFinding[] {
  const { quotationMarks } = languageOf(pair.to);
  if (!quotationMarks) return [];
  const [open = '', close = ''] = quotationMarks[0]!.split('…');
  const accepted = quotationMarks.map((marks) => marks.replace(/[\s…]/g, ''));
  if (source.text.includes('"')) accepted.push('""');
  return [...maskPlaceholders(target.text).matchAll(QUOTATION)]
    .slice(0, MOST_FINDINGS)
    .flatMap((match) => {
      const [first, last] = [match[1] ?? match[4]!, match[3] ?? match[6]!];
      const { start, end } = spanOf(match);
      // After a digit the mark is one for inches.
      if (accepted.includes(first.trim() + last.trim()) || /\d/.test(target.text.charAt(start - 1)))
        return [];
      const marks = [
        { start, end: start + first.length, text: open },
        { start: end - last.length, end, text: close },
      ];
      return {
        kind: 'punctuation',
        severity: 'warning',
        subject: 'quotation',
        message: `The usual quotation marks are ${open}…${close}`,
        target: { start, end },
        fix: splice(target, marks),
      };
    });
}
