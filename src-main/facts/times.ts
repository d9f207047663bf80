import { excerpt, type Quantity, type Time } from './fact.ts';
import { vocabularyOf } from './vocabulary.ts';

const [NOON, DAY] = [12 * 60, 24 * 60];

/** An hour with its minutes and seconds, or the `19h30` of French. */
const DIGITS = /(\d\d?)(?:([:.]|h)([0-5]\d)(?::[0-5]\d)?)?(?![.,:]?\d)/y;

/** The minutes after midnight that a time may mean if nothing beside it names the half of the day. */
export function openReadings(minutes: number, lower: string, language: string): number[] {
  const { hasTwelveHours, lateHours } = vocabularyOf(language);
  const mayBeLate =
    minutes >= 60 && minutes < NOON + 60 && (hasTwelveHours || lateHours.all(lower).length > 0);
  return mayBeLate ? [minutes, (minutes + NOON) % DAY] : [minutes % DAY];
}

/** The time that begins with this number, if it is one. With `closing`, it begins a range that ends then. */
export function timeAt(
  text: string,
  lower: string,
  { number, inWords, isOrdinal }: Quantity,
  language: string,
  closing?: Time,
): Time | undefined {
  DIGITS.lastIndex = number.start;
  const digits = inWords ? undefined : DIGITS.exec(lower);
  const hour = inWords ? number.value : Number(digits?.[1]);
  if (
    isOrdinal ||
    !Number.isInteger(hour) ||
    hour > 24 ||
    /[\d:]/.test(lower.charAt(number.start - 1))
  )
    return undefined;
  let end = digits ? DIGITS.lastIndex : number.end;
  let minutes = hour * 60 + Number(digits?.[3] ?? 0);
  const word = vocabularyOf(language).clock.at(lower, end + Number(lower[end] === ' '));
  if (!word && !closing && (digits?.[2] ?? '.') === '.') return undefined;
  // In `ein Uhr` it is the hour, and in `eine Uhr` or `a morning` an article.
  if (inWords && hour === 1 && number.end - number.start !== 3) return undefined;
  end = word?.end ?? end;
  const period = word?.keys[0];
  const following =
    period === 'hour' &&
    !digits?.[3] &&
    /^ ?([0-5]\d)(?![.,:]?\d)分?/.exec(lower.slice(end, end + 6));
  if (following) [minutes, end] = [minutes + Number(following[1]), end + following[0].length];

  const time = (values: number[]): Time => ({
    kind: 'time',
    ...excerpt(text, { start: number.start, end }),
    values,
  });
  if (hour <= 12 && (period === 'am' || period === 'pm'))
    return time([(minutes % NOON) + (period === 'pm' ? NOON : 0)]);
  const values = openReadings(minutes, lower, language);
  // A range is as short as it can be: `7 to 9 p.m.` begins in the evening.
  const lengthFrom = (start: number): number => ((closing?.values[0] ?? 0) - start + DAY) % DAY;
  return time(closing ? values.sort((a, b) => lengthFrom(a) - lengthFrom(b)) : values);
}
