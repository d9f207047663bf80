import { memo } from '../languages/memo.ts';
import { languageOf } from '../languages/registry.ts';
import { excerpt, type Quantity, type Time } from './fact.ts';
import { perLanguage } from './phrases.ts';
import { isRange } from './quantities.ts';
import { vocabularyOf } from './vocabulary.ts';

const [NOON, DAY] = [12 * 60, 24 * 60];

/** An hour with its minutes and seconds, or the `19h30` of French. */
const DIGITS = /(\d\d?)(?:([:.]|h)([0-5]\d)(?::[0-5]\d)?)?(?![.,:]?\d)/y;

/** A text may hold many times, and is searched once. */
const namesLateHour = perLanguage((language) => {
  const remembered = memo<boolean>(4);
  return (lower: string) =>
    remembered(lower, () => vocabularyOf(language).lateHours.all(lower).length > 0);
});

/** The minutes after midnight that a time may mean if nothing beside it names the half of the day. */
export function openReadings(minutes: number, lower: string, language: string): number[] {
  const { hasTwelveHours } = languageOf(language).facts;

  const mayBeLate =
    minutes >= 60 && minutes < NOON + 60 && (hasTwelveHours || namesLateHour(language)(lower));
  return mayBeLate ? [minutes, (minutes + NOON) % DAY] : [minutes % DAY];
}

/** The time whose hour is this number, if there is one. `next` is the following time, which may end its range. */
export function timeAt(
  text: string,
  lower: string,
  { number, inWords, isOrdinal, isWeak }: Quantity,
  language: string,
  next?: Time,
): Time | undefined {
  DIGITS.lastIndex = number.start;
  const digits = inWords ? undefined : DIGITS.exec(lower);
  const hour = inWords ? number.value : Number(digits?.[1]);
  if (!Number.isInteger(hour) || hour > 24 || /[\d:]/.test(lower.charAt(number.start - 1)))
    return undefined;
  let end = digits ? DIGITS.lastIndex : number.end;
  const { clock, beforeClock } = vocabularyOf(language);
  const reach = Math.max(0, number.start - 20);
  const ahead = lower.slice(reach, number.start).trimEnd();
  const before = beforeClock.all(ahead).find((phrase) => phrase.end === ahead.length);
  const offset = hour <= 12 ? Number(before?.keys[0]) || 0 : 0;
  const word = clock.at(lower, end + Number(lower[end] === ' '));
  const closing =
    next && !isWeak && isRange(lower, { start: number.start, end }, next, language)
      ? next
      : undefined;
  // In `ein Uhr` it is the hour, and in `eine Uhr` or `a morning` an article.
  const isArticle = inWords && hour === 1 && number.end - number.start !== 3;
  const isMarked = word ?? closing ?? (digits?.[2] ?? '.') !== '.';
  if (!offset && (!isMarked || isOrdinal || isArticle)) return undefined;

  let minutes = hour * 60 + Number(digits?.[3] ?? 0) + offset;
  if (offset && minutes < 60) minutes += NOON;
  end = word?.end ?? end;
  const following =
    word?.keys[0] === 'hour' &&
    !digits?.[3] &&
    /^ ?([0-5]\d)(?![.,:]?\d)分?/.exec(lower.slice(end, end + 6));
  if (following) [minutes, end] = [minutes + Number(following[1]), end + following[0].length];
  const start = offset ? reach + before!.start : number.start;
  const time = (values: number[]): Time => ({
    kind: 'time',
    ...excerpt(text, { start, end }),
    values,
  });

  const period = [before, word]
    .map((each) => each?.keys[0])
    .find((key) => key === 'am' || key === 'pm');
  if (hour <= 12 && period) return time([(minutes % NOON) + (period === 'pm' ? NOON : 0)]);
  // A leading zero shows the 24-hour clock, and `half past` the 12-hour clock.
  if (lower[start] === '0') return time([minutes]);
  const values = offset
    ? [minutes, (minutes + NOON) % DAY]
    : openReadings(minutes, lower, language);
  if (!closing) return time(values);
  // A range is as short as it can be: `7 to 9 p.m.` begins in the evening.
  const lengthFrom = (from: number): number => (closing.values[0]! - from + DAY) % DAY;
  values.sort((a, b) => lengthFrom(a) - lengthFrom(b));
  return time(closing.values.length === 1 ? values.slice(0, 1) : values);
}
