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
  element.addEventListener("click", () => action());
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

/** Its first choice, `unset`, has an empty value. */
export function optionalSelect(unset: string, choices: readonly (string | number)[], chosen = ""): HTMLSelectElement {
  const element = select(choices, chosen);
  element.prepend(html("option", { value: "" }, unset));
  element.value = chosen;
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
  changed: (choice: T, index: number) => void,
): HTMLElement {
  const buttons = choices.map((choice, index) =>
    button(choice, () => {
      press(index);
      changed(choice, index);
    }),
  );
  const press = (index: number): void =>
    buttons.forEach((each, i) => each.setAttribute("aria-pressed", String(i === index)));
  press(choices.indexOf(chosen));
  return html("div", { class: "switcher", role: "group", "aria-label": label }, ...buttons);
}

export function download(name: string, content: Blob): void {
  const address = URL.createObjectURL(content);
  html("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

export function image(content: Blob, description: string): HTMLImageElement {
  const element = html("img", { alt: description, src: URL.createObjectURL(content) });
  element.addEventListener("load", () => URL.revokeObjectURL(element.src));
  return element;
}

export function range(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, i) => first + i);
}

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? singular : plural}`;
}

/** A button that asks for a file. The same file may be chosen again. */
export function fileButton(label: string, chosen: (file: File) => void): HTMLElement {
  const input = html("input", { type: "file", "aria-label": label });
  input.addEventListener("change", () => {
    if (input.files?.[0]) chosen(input.files[0]);
    input.value = "";
  });
  return html("label", { class: "file" }, label, input);
}

export function textArea(value: string, attributes: Attributes = {}): HTMLTextAreaElement {
  return html("textarea", { rows: 2, autocapitalize: "off", spellcheck: "false", ...attributes }, value);
}

export function checkbox(label: string, changed: (checked: boolean) => void): HTMLLabelElement {
  const input = html("input", { type: "checkbox", "aria-label": label });
  input.addEventListener("change", () => changed(input.checked));
  return html("label", { class: "check" }, input, label);
}

/** The card that goes right under a board on a phone, where its title is hidden. */
export function toolsCard(title: string, ...children: Child[]): HTMLElement {
  const element = card(title, ...children);
  element.classList.add("tools");
  return element;
}

export function aside(text: string): HTMLElement {
  return html("p", { class: "aside" }, text);
}

/** A screen's rules, a paragraph each. */
export function rulesCard(...paragraphs: string[]): HTMLElement {
  return card("How it works", ...paragraphs.map(aside));
}

/** Sets a custom property. The page's policy forbids a style attribute. */
export function styled<E extends HTMLElement>(element: E, properties: Record<string, string | number>): E {
  for (const [name, value] of Object.entries(properties)) element.style.setProperty(`--${name}`, String(value));
  return element;
}
