// Building elements. Text always goes in as text nodes, so nothing that a user types can become markup.

export type Child = Node | string | null | false;
type Attributes = Record<string, string | number | boolean | undefined>;

function furnish<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => child !== null && child !== false));
}

export function html<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  return furnish(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function box(classes: string, ...children: Child[]): HTMLDivElement {
  return html("div", { class: classes }, ...children);
}

export function card(title: string, ...children: Child[]): HTMLElement {
  return html("section", { class: "card", "aria-label": title }, html("h2", {}, title), ...children);
}

export function button(label: string, action: () => unknown, classes = ""): HTMLButtonElement {
  const element = html("button", { type: "button", class: classes }, label);
  element.addEventListener("click", action);
  return element;
}

export function field(label: string, control: HTMLElement): HTMLLabelElement {
  control.setAttribute("aria-label", label);
  return html("label", { class: "field" }, html("span", {}, label), control);
}

export function select(
  choices: readonly (string | number)[],
  chosen: string | number,
  changed?: () => unknown,
): HTMLSelectElement {
  const element = html(
    "select",
    {},
    ...choices.map((choice) => html("option", { selected: String(choice) === String(chosen) }, String(choice))),
  );
  if (changed) element.addEventListener("change", changed);
  return element;
}

export function textInput(value = "", attributes: Attributes = {}): HTMLInputElement {
  return html("input", { value, autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes });
}

/** A row of fields that Enter submits. */
export function form(label: string, action: () => unknown, ...children: Child[]): HTMLFormElement {
  const element = html(
    "form",
    { class: "row", novalidate: true },
    ...children,
    html("button", { class: "primary" }, label),
  );
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
  return element;
}

/** Buttons of which one is pressed. */
export function switcher<T extends string>(
  label: string,
  choices: readonly T[],
  chosen: T,
  changed: (choice: T) => void,
): HTMLElement {
  const buttons = choices.map((choice) =>
    button(choice, () => {
      press(choice);
      changed(choice);
    }),
  );
  const press = (choice: T): void =>
    buttons.forEach((each, i) => each.setAttribute("aria-pressed", String(choices[i] === choice)));
  press(chosen);
  return html("div", { class: "switcher", role: "group", "aria-label": label }, ...buttons);
}

export function download(name: string, content: Blob): void {
  const address = URL.createObjectURL(content);
  html("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

export function range(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, i) => first + i);
}

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? singular : plural}`;
}
