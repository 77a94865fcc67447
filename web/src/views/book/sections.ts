// A row of the book form for each section.

import { bands, themes, variants } from "../../choices";
import { box, button, field, html, optionalSelect, textInput } from "../../dom";
import type { Section } from "./spec";

type Choice = [key: string, label: string, unset: string, choices: readonly (string | number)[]];

const band: Choice = ["difficulty", "Difficulty", "rising", bands];
const looks: Record<string, { name: string; choices: Choice[] }> = {
  sudoku: {
    name: "Sudoku",
    choices: [band, ["variant", "Kind", "classic", variants], ["size", "Size", "usual", [4, 6, 8, 9, 12, 16]]],
  },
  nonogram: {
    name: "Nonograms",
    choices: [
      band,
      ["theme", "Pictures", "usual", themes],
      ["colours", "Colours", "black", [2, 3, 4, 5, 6]],
      ["size", "Size", "growing", ["10x10", "15x15", "20x20", "25x25"]],
    ],
  },
  ladder: { name: "Ladders", choices: [band, ["length", "Letters", "usual", [3, 4, 5, 6]]] },
};

export function nameOfKind(kind = ""): string {
  return looks[kind]?.name ?? kind;
}

/** `changed` gets the section as edited, or null if it is removed. */
export function sectionRow(section: Section, changed: (edited: Section | null) => void): HTMLElement {
  const edited = { ...section };
  const bound = (key: string, label: string, control: HTMLInputElement | HTMLSelectElement): HTMLElement => {
    control.addEventListener("change", () => changed(Object.assign(edited, { [key]: control.value })));
    return field(label, control);
  };
  const name = nameOfKind(section["kind"]);
  const choices = looks[section["kind"] ?? ""]?.choices ?? [];
  return html(
    "fieldset",
    {},
    html("legend", {}, name),
    box(
      "row",
      bound("count", "How many", textInput(section["count"], { size: 3, inputmode: "numeric" })),
      ...choices.map(([key, label, unset, values]) =>
        bound(key, label, optionalSelect(unset, values, section[key] ?? "")),
      ),
      button("Remove", () => changed(null)),
    ),
  );
}
