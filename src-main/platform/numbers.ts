export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** The mean of no values is 0. */
export const mean = (values: readonly number[]): number => sum(values) / (values.length || 1);
