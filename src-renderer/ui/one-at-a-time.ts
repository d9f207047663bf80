/** Wraps an action so that it is not started again until the promise that it returned has settled. */
export function oneAtATime<Args extends unknown[]>(
  action: (...args: Args) => unknown,
): (...args: Args) => void {
  let isRunning = false;
  return (...args) => {
    if (isRunning) return;
    const result = action(...args);
    if (!(result instanceof Promise)) return;
    isRunning = true;
    void result.finally(() => (isRunning = false));
  };
}
