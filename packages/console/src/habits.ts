// Two things that hold for every control of the page.

/**
 * A double click or a held Enter key acts once. By its second half the call may be over, or another button, such as
 * Cancel or the next question's, may be in the same place.
 */
export function actOnce(): void {
  function swallow(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }
  const isButton = ({ target }: Event): boolean => target instanceof Element && target.closest("button") !== null;
  const submits = (event: KeyboardEvent): boolean => event.key === "Enter" && !event.shiftKey;
  addEventListener("click", (event) => event.detail > 1 && isButton(event) && swallow(event), true);
  addEventListener("keydown", (event) => event.repeat && submits(event) && swallow(event), true);
}

/** When the control with the focus goes, the nearest part around it takes the focus, so that Tab goes on from there. */
export function keepFocus(): void {
  let path: HTMLElement[] = [];
  addEventListener("focusin", (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  new MutationObserver(() => {
    if (path[0]?.isConnected !== false || document.activeElement !== document.body) return;
    path.find((part) => part.isConnected && part.hasAttribute("tabindex"))?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
