// How quickly the window answers in a large project, idle and while it pre-translates.
// npm run bench:editor -- DATA [--segments 50000] [--rows 30] [--no-model]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { buildAndGetDisplay, startApp, type Driver } from '../scripts/driver.ts';
import { modelsFolder } from '../src-main/platform/paths.ts';
import { createJob } from './editor/job.ts';
import { timeUntilPainted } from './editor/stopwatch.ts';
import { quantile } from './figures.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  allowNegative: true,
  options: {
    segments: { type: 'string', default: '50000' },
    rows: { type: 'string', default: '30' },
    model: { type: 'boolean', default: true },
  },
});
const [data] = positionals;
if (!data) throw new Error('Give the data folder.');
const [SEGMENTS, ROWS] = [+values.segments, +values.rows];
buildAndGetDisplay();

const TYPED = 'Bitte lesen: ';
/** A quick typist's pace. */
const KEY_PAUSE_MS = 70;
/** Without these, each time would include up to 17 ms of waiting for a 60 Hz display. */
const NO_DISPLAY_WAIT = ['--disable-frame-rate-limit', '--disable-gpu-vsync'];

const ACTIVE = "document.querySelector('.row.active .target .ProseMirror')";
const row = (number: number): string => `document.querySelector('[data-number="${number}"]')`;
const isConfirmed = (number: number): string =>
  `${row(number)}?.dataset.state === 'confirmed' && ${row(number + 1)}?.matches('.active')`;

function report(name: string, times: readonly number[]): void {
  const at = (share: number): string => quantile(times, share).toFixed(1);
  const spread = times.length > 1 ? `, 95th percentile ${at(0.95)} ms, ${times.length} times` : '';
  console.log(`${name}: ${at(0.5)} ms${spread}`);
}

async function goTo({ page }: Driver, number: number): Promise<void> {
  await page.keyboard.press('Control+G');
  await page.keyboard.type(`${number}\n`);
  await page.locator(`[data-number="${number}"] .ProseMirror:focus`).waitFor();
}

/** Gives a function that reads the CPU time of the page's thread in milliseconds, which other programs hardly affect. */
async function cpuClock({ page }: Driver): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime')!.value;
  };
}

/** Types into each row, and confirms it. Without a machine's draft, it starts from the source. */
async function work(driver: Driver, first: number, isBusy: boolean): Promise<void> {
  const { page } = driver;
  const { keyboard } = page;
  const [keys, confirms, costs]: [number[], number[], number[]] = [[], [], []];
  const cpu = await cpuClock(driver);
  await goTo(driver, first);
  for (let number = first; number < first + ROWS; number++) {
    if (!isBusy) await keyboard.press('Control+Insert');
    await page.locator('.row.active:not([data-state=new])').waitFor({ timeout: 120_000 });
    const before = await cpu();
    for (const key of TYPED) {
      keys.push(await timeUntilPainted(page, 'true', () => keyboard.press(key)));
      await setTimeout(KEY_PAUSE_MS);
    }
    costs.push(((await cpu()) - before) / TYPED.length);
    // A copied source lacks its terms, and cannot be confirmed.
    if ((await page.locator('.row.active li.error').count()) > 0) {
      await keyboard.press('Control+ArrowDown');
      continue;
    }
    const confirm = (): Promise<void> => keyboard.press('Control+Enter');
    confirms.push(await timeUntilPainted(page, isConfirmed(number), confirm));
    await setTimeout(KEY_PAUSE_MS);
  }
  const label = isBusy ? 'during pre-translation' : 'idle';
  report(`A keystroke painted, ${label}`, keys);
  report(`The page's CPU time for a keystroke, ${label}`, costs);
  report(`Confirm and go on, ${label}`, confirms);
}

async function open({ page }: Driver): Promise<number> {
  const button = page.getByRole('button', { name: 'Large', exact: true });
  await button.waitFor();
  return timeUntilPainted(page, ACTIVE, () => button.click());
}

async function propagate(driver: Driver): Promise<void> {
  const { page } = driver;
  const number = Math.ceil(SEGMENTS / 10) * 5 + 1;
  await goTo(driver, number);
  await page.keyboard.type('Vielen Dank.', { delay: KEY_PAUSE_MS });
  const twin = `${row(number + 5)}?.dataset.state`;
  const time = (key: string, state: string): Promise<number> =>
    timeUntilPainted(page, `${twin} === '${state}'`, () => page.keyboard.press(key));
  report(`Confirm with ${SEGMENTS / 10} repetitions`, [await time('Control+Enter', 'confirmed')]);
  report('Undo that', [await time('Control+Z', 'new')]);
}

async function reportMemory({ app }: Driver): Promise<void> {
  const metrics = await app.evaluate(({ app }) => app.getAppMetrics());
  const kilobytes = metrics.reduce((sum, { memory }) => sum + memory.workingSetSize, 0);
  const each = metrics.map(
    ({ type, memory }) => `${type} ${Math.round(memory.workingSetSize / 1024)}`,
  );
  console.log(`Memory: ${Math.round(kilobytes / 1024)} MB (${each.join(', ')})`);
}

const models = modelsFolder();
const home = (process.env.INTARSIA_HOME = mkdtempSync(join(tmpdir(), 'intarsia-bench-')));
let driver: Driver | undefined;
try {
  await createJob(data, home, SEGMENTS);
  driver = await startApp(home, join(home, 'no-models'), NO_DISPLAY_WAIT);
  report(`Open ${SEGMENTS} segments`, [await open(driver)]);
  await work(driver, 1000, false);
  await propagate(driver);
  await reportMemory(driver);
  await driver.quit();

  if (values.model) {
    driver = await startApp(home, models, NO_DISPLAY_WAIT);
    await driver.page.getByText(/^MT on/).waitFor({ timeout: 120_000 });
    await driver.command('Pre-translate');
    await work(driver, 2000, true);
    console.log(await driver.page.getByText('Pre-translating').innerText());
  }
} finally {
  await driver?.quit();
  rmSync(home, { recursive: true, force: true });
}
