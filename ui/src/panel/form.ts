// Redraws a form when what it shows has changed, but never under the user's hands.

import { watch, type Signal } from "../state";

interface Form {
  /** All that the children depend on. */
  content(): unknown;
  children(): HTMLElement[];
  drawn?(): void;
}

/** Replaces what is in `parent`, and gives the focus back to the control that had it. */
function refill(parent: HTMLElement, children: HTMLElement[]): void {
  const controls = (): HTMLElement[] => [...parent.querySelectorAll<HTMLElement>("input, select, button")];
  const index = controls().findIndex((control) => control === document.activeElement);
  controls().forEach((control) => (control.onchange = null));
  parent.replaceChildren(...children);
  const heir = controls()[index] as HTMLElement | undefined;
  heir?.focus({ preventScroll: true });
  if (heir instanceof HTMLInputElement && heir.type === "number") heir.select();
}

export function keepDrawn(parent: HTMLElement, signals: Pick<Signal<unknown>, "watch">[], form: Form): void {
  let shown = "";
  let isPressed = false;
  let isTyping = false;
  const draw = (): void => {
    const content = JSON.stringify(form.content());
    if (isPressed || isTyping || content === shown) return;
    shown = content;
    refill(parent, form.children());
    form.drawn?.();
  };
  // A field's change comes before the focus moves on, or the click lands, so the form waits for both.
  const drawSoon = (): void => void setTimeout(draw);

  parent.addEventListener("pointerdown", () => (isPressed = true));
  parent.addEventListener("input", ({ target }) => {
    isTyping = target instanceof HTMLInputElement && target.type === "number" && target.value !== target.defaultValue;
    // The value of half a number, such as "-", is empty.
    isTyping ||= target instanceof HTMLInputElement && target.validity.badInput;
  });
  parent.addEventListener("change", ({ target }) => {
    // A list's popup takes the pointer's release.
    if (target instanceof HTMLSelectElement) isPressed = false;
    isTyping = false;
    // What was entered may not be what the sheet now says.
    shown = "";
    drawSoon();
  });
  parent.addEventListener("focusout", () => {
    isTyping = false;
    drawSoon();
  });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      isPressed = false;
      drawSoon();
    });
  }
  watch(signals, drawSoon);
}
