// The switches that say what a drag of the body does.

import { element, find } from "../dom";
import { gesture, holding, setSettings, settings, simulating, tool, watch, type Tool } from "../state";
import { isTyping } from "../toolbar";
import { capitalised } from "../wording";
import { NEWTONS } from "./props";

const PLANES = "Shift: along the floor";
/** In the order of their number keys. */
export const TOOL_HINTS: Record<Tool, string> = {
  push: `Drag from the body for a steady force that it leans against: ${NEWTONS.force} N for each metre of arrow`,
  shove: `Drag from the body for a blow that it does not see coming: ${NEWTONS.shove} N for each metre of arrow`,
  pin: `Drag a hand, a foot or the pelvis to hold it there · ${PLANES}`,
  pose: `Drag a hand, a foot or the pelvis to set a key pose in this frame · ${PLANES}`,
  look: `Drag the point before the face to aim the head · ${PLANES}`,
};

export function startTools(): void {
  const tools = Object.keys(TOOL_HINTS) as Tool[];
  for (const [index, own] of tools.entries()) {
    const input = element("input", { type: "radio", name: "tool", onchange: () => setSettings({ tool: own }) });
    const key = element("kbd", { ariaHidden: "true" }, String(index + 1));
    input.ariaLabel = `${capitalised(own)} tool`;
    find("tools").append(element("label", { className: "chip", title: TOOL_HINTS[own] }, input, capitalised(own), key));
    watch([settings, simulating], () => {
      input.checked = tool() === own;
      input.disabled = simulating.value && !input.checked;
    });
  }
  addEventListener("keydown", (event) => {
    if (
      isTyping(event) ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.repeat ||
      holding.value ||
      gesture.value
    )
      return;
    const chosen = /^[1-9]$/.test(event.key) ? tools.at(Number(event.key) - 1) : undefined;
    if (chosen && !simulating.value) setSettings({ tool: chosen });
    if (event.key.toLowerCase() === "s") simulating.value = !simulating.value;
  });
}
