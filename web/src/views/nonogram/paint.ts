// Showing colours, which are written as #rrggbb.

import { styled, switcher } from "../../dom";

export function channelsOf(rgb: string): number[] {
  return [1, 3, 5].map((at) => parseInt(rgb.slice(at, at + 2), 16));
}

/** Gives it that background, and black or white text, whichever reads on it. */
export function painted(element: HTMLElement, rgb: string): HTMLElement {
  const [red = 0, green = 0, blue = 0] = channelsOf(rgb);
  return styled(element, { paint: rgb, "on-paint": 0.3 * red + 0.6 * green + 0.1 * blue > 140 ? "#000" : "#fff" });
}

/** A switcher with the first tool chosen. A tool that has a colour shows that in place of its name. */
export function pencilSwitcher(
  label: string,
  tools: { name: string; rgb?: string }[],
  changed: (index: number) => void,
): HTMLElement {
  const names = tools.map(({ name }) => name);
  const element = switcher(label, names, names[0] ?? "", (_, index) => changed(index));
  element.querySelectorAll("button").forEach((each, i) => {
    const rgb = tools[i]?.rgb;
    if (rgb) painted(each, rgb).classList.add("pencil");
  });
  return element;
}
