import { memo } from '../languages/memo.ts';
import { languageOf } from '../languages/registry.ts';
import { excerpt, type Quantity, type Time } from './fact.ts';
import { perLanguage } from './phrases.ts';
import { vocabularyOf } from './vocabulary.ts';

const [NOON, DAY] = [12 * 60, 24 * 60];

/** An hour with its minutes and seconds, or the `19h30` of French. */
const DIGITS = /(\d\d?)(?:([:.]|h)([0-5]\d)(?::[0-5]\d)?)?(?![.,:]?\d)/y;

/** A text may hold many times, and is searched once. */
const namesLateHour = perLanguage((language) => {
  const remembered = memo<boolean>(4);
  return (lower: string) => remembered(lower, () => vocabularyOf(language).lateHours.all(lower).length > 0);
});

/** The minutes after midnight that a time may mean if nothing beside it names the half of the day. */
export function openReadings(minutes: number, lower: string, language: string): number[] {
  const { hasTwelveHours } = languageOf(language).facts;
  
  const mayBeLate =
    minutes >= 60 && minutes < NOON + 60 && (hasTwelveHours || namesLateHour(language)(lower));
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
  const { beforeClock } = vocabularyOf(language);
 const ahead = lower.slice(Math.max(0, number.start - 20), number.start).trimEnd();
 const period = beforeClock.all(ahead).find((phrase) => phrase.end === ahead.length)?.keys[0] ?? word?.keys[0];
  const following =
    word?.keys[0] === 'hour' &&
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
  // A leading zero shows the 24-hour clock.
 const values = lower[number.start] === '0' ? [minutes] : openReadings(minutes, lower, language);
  // A range is as short as it can be: `7 to 9 p.m.` begins in the evening.
  const lengthFrom = (start: number): number => ((closing?.values[0] ?? 0) - start + DAY) % DAY;
  return time(closing ? values.sort((a, b) => lengthFrom(a) - lengthFrom(b)) : values);
}
