const CONTROLS = 'button, [role=option]';

/**
 * Makes a double click on a button act once. The second click is swallowed wherever it lands, since
 * the first may have put something else under the pointer. A button that shows only an icon, such
 * as an arrow, takes every click as long as it stays the same button.
 */
export function ignoreDoubleClicks(): void {
  let first: { control: Element; label: string | null } | undefined;

  function filter(event: MouseEvent): void {
    const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    if (event.detail <= 1) {
      if (event.type === 'mousedown')
        first = control ? { control, label: control.ariaLabel } : undefined;
      return;
    }
    if (!first) return;
    const isIcon = first.control.textContent.trim() === '';
    if (isIcon && control === first.control && control.ariaLabel === first.label) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  for (const type of ['mousedown', 'mouseup', 'click', 'dblclick'] as const) {
    window.addEventListener(type, filter, { capture: true });
  }
}
