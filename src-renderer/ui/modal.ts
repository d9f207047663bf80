/** An attachment that shows a dialog as a modal, and gives the focus back when it is removed. */
export function modal(dialog: HTMLDialogElement): () => void {
  const before = document.activeElement;
  dialog.showModal();
  return () =>
    queueMicrotask(() => {
      const isFocusLost = document.activeElement === document.body;
      if (isFocusLost && before instanceof HTMLElement) before.focus({ preventScroll: true });
    });
}
