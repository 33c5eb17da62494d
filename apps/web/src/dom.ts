// Making and finding elements. Strings only ever become text nodes, never markup.

type Attributes = Record<string, string | number>;
type Child = Node | string;

export function find<T extends Element>(root: ParentNode, selector: string, type: new () => T): T {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

export function byId<T extends Element>(id: string, type: new () => T): T {
  return find(document, `#${id}`, type);
}

/** A text field or a list. */
export function fieldById(id: string): HTMLInputElement | HTMLSelectElement {
  const element = byId(id, HTMLElement);
  return element instanceof HTMLSelectElement ? element : byId(id, HTMLInputElement);
}

function filled<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Gives an element the colour of a disk, as `--hue`: from amber for the smallest to blue. */
export function tinted<T extends HTMLElement | SVGElement>(on: T, disk: number, disks: number): T {
  on.classList.add("tinted");
  on.style.setProperty("--hue", String(85 - (195 * (disk - 1)) / Math.max(disks - 1, 2)));
  return on;
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function enable(button: HTMLElement, enabled: boolean): void {
  button.setAttribute("aria-disabled", String(!enabled));
}

export function onPress(button: HTMLElement, act: () => void): void {
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") act();
  });
}

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export function wantsMotion(): boolean {
  return !calm.matches;
}

/** Whether a key is meant for a field, a dialog or the browser, and so is no shortcut. */
export function isTaken(event: KeyboardEvent): boolean {
  const inField = document.activeElement?.closest("input,select,textarea");
  return event.altKey || Boolean(inField) || document.querySelector("dialog[open]") !== null;
}

export function download(name: string, text: string, type = "application/jsonl"): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
