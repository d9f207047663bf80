import { languageOf } from '../languages/registry.ts';
import { spanOf } from '../text/splice.ts';
import { excerpt, type CalendarDate, type Day } from './fact.ts';
import { vocabularyOf } from './vocabulary.ts';

const IN_DIGITS =
  /(?<![\p{L}\d]|\d[./-])(?:(\d{4})-(\d\d)-(\d\d)|(\d\d?)(\/|\. ?|-)(\d\d?)\5((?:19|20)\d\d))(?![./-]?\d)/gu;
const DAY_BEFORE = /(?<![\d.,:])(\d\d?)(?:\.|st|nd|rd|th|er)? ?(?:of |de )?$/;
const DAY_AFTER = /^\.? ?(?:the )?(\d\d?)(?:st|nd|rd|th| ?[日号])?(?![.,:]?\d|[a-z%])/;
const YEAR = /^\.?,? (?:de )?((?:1[5-9]|20)\d\d)(?![.,]?\d)/;

const isDay = ({ month = 0, day = 1 }: Day): boolean =>
  month >= 1 && month <= 12 && day >= 1 && day <= 31;

function inDigits(text: string, language: string): CalendarDate[] {
  return [...text.matchAll(IN_DIGITS)].flatMap((match) => {
    const [, isoYear, isoMonth, isoDay, first, mark, second, year] = match;
    const dayFirst = { year: Number(year), month: Number(second), day: Number(first) };
    const monthFirst = { ...dayFirst, month: dayFirst.day, day: dayFirst.month };
    // Writers of a language that puts the month first are not all agreed on it.
    const readings = isoYear
      ? [{ year: Number(isoYear), month: Number(isoMonth), day: Number(isoDay) }]
      : vocabularyOf(language).putsMonthFirst && !mark!.startsWith('.')
        ? [monthFirst, dayFirst]
        : [isDay(dayFirst) ? dayFirst : monthFirst];
    const values = readings.filter(isDay);
    return values.length > 0 ? [{ kind: 'date', ...excerpt(text, spanOf(match)), values }] : [];
  });
}

/** The dates, months and weekdays of a text. `lower` is the text folded. */
export function findDates(text: string, lower: string, language: string): CalendarDate[] {
  const { calendar, putsMonthFirst } = vocabularyOf(language);
  const { facts, spacesWords } = languageOf(language);
  const named = calendar.all(lower).flatMap(({ start, end, keys: [key = ''] }): CalendarDate[] => {
    const date = (from: number, to: number, value: Day): CalendarDate[] => [
      {
        kind: 'date',
        ...excerpt(text, { start: from, end: to }),
        values: [value],
        isWeak: !value.day,
      },
    ];
    if (facts.capitalisesMonths && text[start] === lower[start]) return [];
    if (key.startsWith('d')) return date(start, end, { weekday: Number(key.slice(1)) });
    const isValid = (match: RegExpExecArray | null) =>
      match && isDay({ month: 1, day: Number(match[1]) }) ? match : undefined;
    const before = spacesWords
      ? isValid(DAY_BEFORE.exec(lower.slice(Math.max(0, start - 10), start)))
      : undefined;
    const after =
      !before && putsMonthFirst ? isValid(DAY_AFTER.exec(lower.slice(end, end + 14))) : undefined;
    const dayEnd = end + (after?.[0].length ?? 0);
    const year = YEAR.exec(lower.slice(dayEnd, dayEnd + 14));
    const day = before ?? after;
    // Alone, a short name may be another word: `Jan`, `May I`, the Czech `pro`.
    const isDoubtful =
      spacesWords && end - start < 4 && (start === 0 || !/^ma[iy]$/.test(lower.slice(start, end)));
    if (isDoubtful && !year && (!day || text[start] === lower[start])) return [];
    return date(start - (before?.[0].length ?? 0), dayEnd + (year?.[0].length ?? 0), {
      month: Number(key),
      day: day && Number(day[1]),
      year: year ? Number(year[1]) : undefined,
    });
  });
  return [...inDigits(text, language), ...named];
}

/** Whether they may be the same day. What only one of them says does not count. */
export const sameDate = (a: CalendarDate, b: CalendarDate): boolean =>
  a.text === b.text ||
  a.values.some((x) =>
    b.values.some(
      (y) =>
        x.month === y.month &&
        x.weekday === y.weekday &&
        (['day', 'year'] as const).every(
          (field) => !x[field] || !y[field] || x[field] === y[field],
        ),
    ),
  );
