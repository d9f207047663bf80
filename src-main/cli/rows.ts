import { createInterface } from 'node:readline';
import type { z } from 'zod';
import { messageOf } from '../platform/errors.ts';
import { printRow } from './output.ts';

/** Rows in work at once: enough to fill batches, few enough that memory stays flat. */
const IN_FLIGHT = 384;

function parseRow<T>(line: string, shape: z.ZodType<T>): T {
  const row = shape.safeParse(JSON.parse(line.replace(/^\uFEFF/, '')));
  if (row.success) return row.data;
  const faults = row.error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join('.')}: ${message}` : message,
  );
  throw new Error(faults.join('; '));
}

/**
 * Answers each JSON line of stdin with one on stdout, in order, as soon as it is ready. A row that
 * fails gives `{error}` and the rest go on. Blank lines are skipped.
 */
export async function answerRows<T>(
  shape: z.ZodType<T>,
  answer: (row: T) => unknown,
): Promise<void> {
  const printed: Promise<void>[] = [];
  let number = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    const place = `line ${++number}`;
    if (line.trim() === '') continue;
    const result = Promise.try(() => answer(parseRow(line, shape))).catch((error: unknown) => ({
      error: `${place}: ${messageOf(error)}`,
    }));
    printed.push(Promise.all([result, printed.at(-1)]).then(([row]) => printRow(row)));
    if (printed.length >= IN_FLIGHT) await printed.splice(0, IN_FLIGHT / 2).at(-1);
  }
  await printed.at(-1);
}
