// Making elements. Text is only ever set as text.

type Child = Node | string;

export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function shape(tag: string, attributes: Record<string, string | number>, ...children: Child[]): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

export function find<T extends Element = HTMLElement>(id: string): T {
  const found = document.querySelector<T>(`#${id}`);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

export function words(key: string): string {
  return key.replaceAll("_", " ");
}

export function options(values: string[]): HTMLOptionElement[] {
  return values.map((value) => element("option", { value }, words(value) || "–"));
}

/** Makes a list whose first option is its title act as a menu. */
export function asMenu(menu: HTMLSelectElement, choose: (value: string) => void): void {
  menu.onchange = () => {
    const { value } = menu;
    menu.value = "";
    if (value) choose(value);
  };
  // In a closed list, these keys would choose the first option that they reach.
  menu.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || !/^(Arrow\w+|Page\w+|Home|End|\S)$/.test(event.key)) return;
    event.preventDefault();
    if ("showPicker" in menu) menu.showPicker();
  };
}

export function round(value: number, decimals: number): number {
  return Number(value.toFixed(decimals)) + 0;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Whether two values are the same as JSON. */
export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export interface Drag {
  move(event: PointerEvent): void;
  /** It is not `done` if Escape or the system ended it, or if the pointer never moved. */
  end(done: boolean): void;
}

/** Follows the pointer that went down in `start`. A click's tremble is no move. */
export function follow(start: PointerEvent, drag: Drag): void {
  const listening = new AbortController();
  const { signal } = listening;
  let moved = false;
  const end = (done: boolean): void => {
    listening.abort();
    drag.end(done && moved);
  };
  const move = (event: PointerEvent): void => {
    moved ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > 3;
    if (moved) drag.move(event);
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", () => end(true), { signal });
  addEventListener("pointercancel", () => end(false), { signal });
  addEventListener("keydown", (event) => event.key === "Escape" && end(false), { signal });
}
