import { findPlaceholders, type Placeholder } from '../text/placeholders.ts';
import { splice } from '../text/splice.ts';
import { unpaired } from '../text/pairing.ts';
import type { UnkeyedFinding } from './finding-keys.ts';
import type { CheckInput } from './finding.ts';

const spanOf = ({ start, end }: Placeholder): { start: number; end: number } => ({ start, end });

/** `%2$s` is `%s` with its place named, which a translation needs in order to change the order. */
const keyOf = ({ text }: Placeholder): string => text.replace(/^%\d\$/, '%');

export function checkPlaceholders({ source, target }: CheckInput): UnkeyedFinding[] {
  const [missing, surplus] = unpaired(
    findPlaceholders(source.text),
    findPlaceholders(target.text),
    keyOf,
  );
  const changed = missing.length === 1 && surplus.length === 1 ? surplus.pop() : undefined;
  return [
    ...missing.map((placeholder): UnkeyedFinding => ({
      kind: 'placeholder',
      severity: 'warning',
      subject: `missing:${placeholder.text}`,
      message: changed
        ? `${changed.text} should be ${placeholder.text}`
        : `${placeholder.text} is missing`,
      source: spanOf(placeholder),
      ...(changed && {
        target: spanOf(changed),
        fix: splice(target, [{ ...changed, text: placeholder.text }]),
      }),
    })),
    ...surplus.map((placeholder): UnkeyedFinding => ({
      kind: 'placeholder',
      severity: 'warning',
      subject: `surplus:${placeholder.text}`,
      message: `${placeholder.text} is not in the source`,
      target: spanOf(placeholder),
    })),
  ];
}
