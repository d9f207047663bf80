/** A result, as one line of JSON on stdout. */
export function printRow(row: unknown): void {
  process.stdout.write(`${JSON.stringify(row)}\n`);
}

/** Progress and warnings go to stderr. */
export function say(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}${message}\n`);
}

/** Shows a fraction: in place on a terminal, and at each quarter elsewhere. */
export function progressLine(label: string): (fraction: number) => void {
  const step = process.stderr.isTTY ? 1 : 25;
  let shown = 0;
  return (fraction) => {
    const percent = Math.floor((fraction * 100) / step) * step;
    if (percent <= shown) return;
    shown = percent;
    if (process.stderr.isTTY && percent < 100) process.stderr.write(`\r${label} ${percent}%`);
    else say(`${label} ${percent}%`);
  };
}
