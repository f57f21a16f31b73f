// Undo, redo, the status, and messages.

import { find } from "./dom";
import { history, travel } from "./history";
import { holding, notice, status, trouble, watch } from "./state";

/** Whether a key is meant for the field that has the focus. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches("input[type=number], input[type=text], select");
}

export function startToolbar(): void {
  const [undo, redo] = [find<HTMLButtonElement>("undo"), find<HTMLButtonElement>("redo")];
  undo.onclick = () => travel(-1);
  redo.onclick = () => travel(1);
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    // A field keeps its own undo while it holds typing that has not been entered.
    if (event.target instanceof HTMLInputElement && isTyping(event) && event.target.value !== event.target.defaultValue)
      return;
    event.preventDefault();
    travel(key === "y" || event.shiftKey ? 1 : -1);
  });
  watch([history], () => {
    undo.disabled = history.value.at === 0;
    redo.disabled = history.value.at === history.value.steps.length - 1;
  });
  watch([status], () => {
    find("status").textContent = find("status").title = status.value.text;
    find("status").dataset.state = status.value.state;
  });
  find("notice button").onclick = () => (notice.value = "");
  watch([notice], () => {
    find("notice").hidden = !notice.value;
    find("notice p").textContent = notice.value;
  });
  watch([trouble, holding], () => {
    // The message takes its room from the view, which would shift under a drag.
    if (holding.value) return;
    find("reason").hidden = !trouble.value;
    find("reason").textContent = trouble.value?.text ?? "";
  });
}
