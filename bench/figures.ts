/** Milliseconds for each job, run one after the other. */
export async function timeEach(jobs: readonly (() => Promise<unknown>)[]): Promise<number[]> {
  const times: number[] = [];
  for (const job of jobs) {
    const start = performance.now();
    await job();
    times.push(performance.now() - start);
  }
  return times;
}

/** The value that lies this share of the way from the least to the greatest. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]!;
}

/** Empty where there is no whole. */
export const percent = (part: number, whole: number): string =>
  whole ? `${((100 * part) / whole).toFixed(1)}%` : '';
