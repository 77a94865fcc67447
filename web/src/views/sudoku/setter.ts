// Setting a Sudoku: givens and rules go into an f-puzzles document, and the engine judges it after each change.

import {
  type Child,
  box,
  button,
  card,
  checkbox,
  download,
  field,
  fill,
  form,
  html,
  rulesCard,
  select,
  textArea,
  textInput,
  toolsCard,
} from "../../dom";
import { fileOf, reasonOf } from "../../engine";
import { historyButtons } from "../../game/controls";
import { Game, begin, linkTo, play } from "../../game/game";
import type { Kind } from "../../game/kind";
import { recentCard } from "../../game/recent";
import { Status } from "../../status";
import { sudokuKind } from "./entries";
import { Grid } from "./grid";
import { type Document, type Graded, Puzzle, documentOf, largestDocument, symbolOf, valueOf } from "./puzzle";

const blank = (size: number): string => JSON.stringify(documentOf(".".repeat(size * size)));
const setterKind: Kind<{ document: string }> = { route: "sudoku/set", fresh: { document: blank(9) }, linked: [] };

const line = (cells: string[]): object[] => [{ lines: [cells] }];
const each = (cells: string[]): object[] => cells.map((cell) => ({ cell }));
/** Each rule's key in the document, and its items for the chosen cells and number. */
const localRules: Record<string, [key: string, items: (cells: string[], value: string) => object[]]> = {
  cage: ["killercage", (cells, value) => [{ cells, value }]],
  thermometer: ["thermometer", line],
  arrow: ["arrow", (cells) => [{ cells: cells.slice(0, 1), lines: [cells] }]],
  "white dot": ["difference", (cells) => [{ cells }]],
  "black dot": ["ratio", (cells) => [{ cells }]],
  X: ["xv", (cells) => [{ cells, value: "X" }]],
  V: ["xv", (cells) => [{ cells, value: "V" }]],
  even: ["even", each],
  odd: ["odd", each],
  "renban line": ["renban", line],
  "whisper line": ["whispers", line],
  palindrome: ["palindrome", line],
  "extra region": ["extraregion", (cells) => [{ cells }]],
};
const gridRules = {
  "falling diagonal": "diagonal-",
  "rising diagonal": "diagonal+",
  "anti-knight": "antiknight",
  "anti-king": "antiking",
  "non-consecutive": "nonconsecutive",
};

class Setter {
  private readonly game = new Game(setterKind);
  private readonly status = new Status(this.game);
  private readonly sharing = new Status(this.game);
  private readonly opening = new Status();
  private readonly judge = this.status.refresher(() => this.report());
  private readonly stage = box("stage");
  private readonly switches = Object.entries(gridRules).map(
    ([label, key]) => [key, checkbox(label, (on) => this.edit((edited) => (edited[key] = on || undefined)))] as const,
  );
  private puzzle = new Puzzle("", this.document);
  private grid = this.gridFor(this.puzzle);
  private chosen: number[] = [];
  private candidates: number[][] = [];

  render(): Child[] {
    const [rule, sum] = [
      select(Object.keys(localRules), "cage"),
      textInput("", { size: 3, inputmode: "numeric", placeholder: "sum" }),
    ];
    const size = select([4, 6, 8, 9, 10, 12, 16], this.document.size);
    const pasted = textArea("", { placeholder: "a grid, a line of cells or a link" });
    const digit = textInput("", { size: 2, maxlength: 1, placeholder: "digit" });
    this.game.onChange(() => this.refresh());
    this.game.keep({ title: `${this.document.size}×${this.document.size}` });
    this.refresh();
    return [
      this.game.notice,
      box(
        "layout",
        this.stage,
        box(
          "side",
          toolsCard(
            "Your puzzle",
            this.status.element,
            form(
              "Set",
              () => this.give(digit.value.toUpperCase()),
              field("Given", digit),
              button("Clear cells", () => this.clear()),
              ...historyButtons(this.game),
            ),
            form(
              "Add",
              () => this.status.run(() => this.add(rule.value, sum.value.trim())),
              field("Rule", rule),
              field("Cage's sum", sum),
            ),
            box("row", ...this.switches.map(([, label]) => label)),
          ),
          card(
            "Take it away",
            box(
              "row",
              this.sharing.button("Play it", async () => play(sudokuKind, { puzzle: this.puzzle.word })),
              this.sharing.button("Links", () => this.showLinks()),
              this.sharing.button("Print", async () =>
                download(
                  "sudoku.pdf",
                  fileOf(await this.sharing.askAll("sudoku/draw", this.game.state.document, { to: "pdf" })),
                ),
              ),
            ),
            this.sharing.element,
          ),
          card(
            "Start from",
            box(
              "row",
              field("Size", size),
              this.opening.button("A blank grid", async () =>
                begin(setterKind, { document: blank(Number(size.value)) }),
              ),
            ),
            form(
              "Open",
              this.opening.action(() => this.open(pasted.value)),
              field("Paste a puzzle", pasted),
            ),
            this.opening.element,
          ),
          recentCard(this.game, "draft"),
          rulesCard(
            "Choose a cell and type its given. Drag over cells, from a thermometer's bulb or an arrow's circle, and then add the rule. Clear cells takes away their givens and every rule on them.",
            "The small digits are the true candidates: each occurs in some solution. The puzzle is finished when it is unique.",
          ),
        ),
      ),
    ];
  }

  private get document(): Document {
    return JSON.parse(this.game.state.document) as Document;
  }

  private get chosenNames(): string[] {
    return this.chosen.map((cell) => this.grid.board.nameOf(cell).toUpperCase());
  }

  private edit(change: (document: Document) => void): void {
    this.game.change(() => {
      const { document } = this;
      change(document);
      return { document: JSON.stringify(document) };
    });
  }

  private gridFor(puzzle: Puzzle): Grid {
    const choose = (cells: number[]): void => {
      this.chosen = [...new Set(cells)];
      this.show();
    };
    const grid = new Grid(puzzle, {
      stroke: ({ cells }) => choose(cells),
      preview: () => this.show(),
      focus: (cell) => choose([cell]),
      key: (_, { key }) => this.give(["Backspace", "Delete", "0"].includes(key) ? "" : key.toUpperCase()),
    });
    fill(this.stage, grid.element);
    return grid;
  }

  /** An empty symbol takes the given away. False for any other that is no digit here. */
  private give(symbol: string): boolean {
    if (symbol !== "" && !this.puzzle.digits.includes(symbol)) return false;
    const given = symbol ? { value: valueOf(symbol), given: true } : { value: undefined, given: undefined };
    this.edit(({ grid }) => Object.assign(grid.flat()[this.chosen.at(-1) ?? 0] ?? {}, given));
    return true;
  }

  /** The engine reads the rule first, so that one which makes no sense never enters the puzzle. */
  private async add(name: string, value: string): Promise<void> {
    const [key = "", itemsOf] = localRules[name] ?? [];
    if (this.chosen.length === 0) throw new Error("Drag over its cells first.");
    const { document } = this;
    document[key] = [...((document[key] ?? []) as object[]), ...(itemsOf?.(this.chosenNames, value) ?? [])];
    await this.status.ask("sudoku/convert", JSON.stringify(document));
    this.game.change({ document: JSON.stringify(document) });
  }

  private clear(): void {
    const isOnThem = (item: unknown): boolean =>
      this.chosenNames.some((name) => JSON.stringify(item).includes(`"${name}"`));
    this.edit((document) => {
      for (const cell of this.chosen)
        Object.assign(document.grid.flat()[cell] ?? {}, { value: undefined, given: undefined });
      for (const [key, items] of Object.entries(document))
        if (key !== "grid" && Array.isArray(items)) document[key] = items.filter((item) => !isOnThem(item));
    });
  }

  private async open(text: string): Promise<void> {
    const { document } = await Puzzle.read(text, this.opening);
    if (document.size > largestDocument)
      throw new Error(`Puzzles are set up to ${largestDocument}×${largestDocument}.`);
    begin(setterKind, { document: JSON.stringify(document) });
  }

  private async showLinks(): Promise<void> {
    const { text } = await this.sharing.ask<{ text: string }>("sudoku/convert", this.game.state.document, {
      to: "sudokupad",
    });
    const links = {
      "This page": new URL(linkTo(sudokuKind, { puzzle: this.puzzle.word }), location.href).href,
      SudokuPad: text.trim(),
    };
    this.sharing.say("Copy a link to share the puzzle: ");
    this.sharing.element.firstElementChild?.append(
      ...Object.entries(links).map(([name, href]) => html("a", { href, target: "_blank", rel: "noreferrer" }, name)),
    );
  }

  private refresh(): void {
    const { document } = this;
    for (const [key, label] of this.switches) (label.control as HTMLInputElement).checked = document[key] === true;
    this.candidates = [];
    this.sharing.say("");
    this.judge();
  }

  private async report(): Promise<void> {
    const { current } = this.grid.board;
    this.puzzle = await Puzzle.read(this.game.state.document, this.status);
    this.grid = this.gridFor(this.puzzle);
    this.grid.board.current = current;
    this.show();
    const found = await this.status.ask<Graded & { candidates: number[][] | null }>(
      "sudoku/candidates",
      this.puzzle.word,
    );
    this.candidates = found.candidates ?? [];
    this.show();
    if (found.verdict === "none") return this.status.say(`No solution: ${reasonOf(found)}.`, "bad");
    const open = this.candidates.filter((digits) => digits.length > 1).length;
    if (open > 0) return this.status.say(`Several solutions: ${open} cells are still open.`);
    const { verdict, band, rating } = await this.status.attempt<Graded>("sudoku/grade", this.puzzle.word);
    if (verdict === "timeout") return this.status.say("Unique, but the time ran out before it was graded.", "good");
    this.status.say(`Unique, and ${band}: rated ${rating.toFixed(1)}.`, "good");
  }

  private show(): void {
    const chosen = this.grid.board.stroke?.cells ?? this.chosen;
    this.grid.show(
      this.puzzle.givens,
      (cell) => (this.candidates[cell] ?? []).map(symbolOf).join(""),
      (cell) => ({ classes: [chosen.includes(cell) && "alike"], remark: chosen.includes(cell) ? ", chosen" : "" }),
    );
  }
}

export const setterView = (): Child[] => new Setter().render();
