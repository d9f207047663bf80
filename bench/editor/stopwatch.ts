import type { Page } from 'playwright-core';

/**
 * Runs in the page. The time starts when the browser stamps the key or click, and ends after the
 * first frame that was drawn with the condition true.
 */
const STOPWATCH = `window.stopwatch = (condition) => {
  window.lap = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('The page never showed ' + condition)), 20_000);
    const start = ({ key, timeStamp }) => {
      if (['Control', 'Shift'].includes(key)) return;
      for (const name of ['keydown', 'click']) removeEventListener(name, start, true);
      const changes = new MutationObserver(() => {
        if (!condition()) return;
        changes.disconnect();
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - timeStamp);
          port2.postMessage(null);
        });
      });
      changes.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    };
    for (const name of ['keydown', 'click']) addEventListener(name, start, true);
  });
}`;

/** Times an action, in milliseconds, until the page has painted what the expression asks for. */
export async function timeUntilPainted(
  page: Page,
  expression: string,
  action: () => Promise<unknown>,
): Promise<number> {
  await page.evaluate(`window.stopwatch ?? (${STOPWATCH}); stopwatch(() => ${expression})`);
  await action();
  return page.evaluate<number>('lap');
}
