const NUMBERS = new Intl.NumberFormat('en-GB');
const DAYS = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
const MOMENTS = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const formatNumber = (value: number): string => NUMBERS.format(value);
export const formatDay = (time: number | Date): string => DAYS.format(time);
export const formatMoment = (time: number | Date): string => MOMENTS.format(time);

/** `1 segment`, `1,200 segments` */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? one : many}`;
}

export function formatTimeLeft(seconds: number): string {
  if (seconds < 60) return `${Math.max(1, Math.round(seconds))} s left`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min left`;
  return `${(seconds / 3600).toFixed(1)} h left`;
}
