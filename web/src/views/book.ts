import { askAll, bands, fileOf } from "../engine";
import { type Child, box, card, counted, download, field, form, html, select, textInput } from "../dom";
import { Saved } from "../saved";
import { Status } from "../status";

interface MadeBook {
  pages: number;
  puzzles: number;
  seed: number;
  warnings: string[];
}

const defaults = {
  title: "The Puzzle Book",
  author: "",
  sudoku: "30",
  nonogram: "12",
  ladder: "12",
  difficulty: "mixed",
  trim: "6x9",
  print: "ordinary",
  seed: "",
};
type Setting = keyof typeof defaults;

export function bookView(): Child[] {
  const settings = Object.keys(defaults) as Setting[];
  const saved = new Saved("book", defaults, settings);
  const status = new Status();
  const { state } = saved;
  const number = (value: string): HTMLInputElement => textInput(value, { size: 5, inputmode: "numeric" });
  const controls: Record<Setting, HTMLInputElement | HTMLSelectElement> = {
    title: textInput(state.title),
    author: textInput(state.author),
    sudoku: number(state.sudoku),
    nonogram: number(state.nonogram),
    ladder: number(state.ladder),
    difficulty: select(["mixed", ...bands], state.difficulty),
    trim: select(["5x8", "5.5x8.5", "6x9", "7x10", "8x10", "Letter", "A5", "A4"], state.trim),
    print: select(["ordinary", "large"], state.print),
    seed: textInput(state.seed, { size: 16, inputmode: "numeric", placeholder: "any" }),
  };
  const cover = box("cover");
  cover.setAttribute("aria-hidden", "true");

  function save(): void {
    saved.update(Object.fromEntries(settings.map((name) => [name, controls[name].value])));
    cover.replaceChildren(html("b", {}, state.title), html("i", {}, "■ ■ ■ □ □"), html("span", {}, state.author));
  }

  async function make(): Promise<void> {
    const { print, difficulty, ...rest } = saved.state;
    const given = Object.fromEntries(Object.entries(rest).filter(([, value]) => value.trim() !== ""));
    status.say("Making and proving the puzzles…");
    const answer = await askAll<MadeBook>("book/make", undefined, {
      ...given,
      large_print: print === "large",
      difficulty: difficulty === "mixed" ? null : difficulty,
    });
    download("book.pdf", fileOf(answer));
    for (const { pages, puzzles, seed, warnings } of answer.results) {
      status.say(
        [
          `${counted(puzzles, "puzzle")} on ${counted(pages, "page")}, from seed ${seed}.`,
          ...warnings.map((warning) => `Note: ${warning}.`),
        ].join(" "),
        "good",
      );
    }
  }

  const fields = form(
    "Download the PDF",
    status.action(make),
    box("row whole", field("Title", controls.title), field("Author", controls.author)),
    box(
      "row whole",
      field("Sudoku", controls.sudoku),
      field("Nonograms", controls.nonogram),
      field("Ladders", controls.ladder),
      field("Difficulty", controls.difficulty),
    ),
    box("row whole", field("Trim size", controls.trim), field("Print", controls.print), field("Seed", controls.seed)),
  );
  fields.addEventListener("input", save);
  save();
  return [
    saved.notice,
    box(
      "layout",
      card(
        "What goes in",
        fields,
        status.element,
        html("p", { class: "aside" }, "The same settings and seed always give the same book."),
      ),
      cover,
    ),
  ];
}
