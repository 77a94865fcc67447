import { type Input, type Mistake, type Options, ask, bands, inputOf, today } from "../api";
import { Board } from "../board";
import { type Child, box, button, card, counted, field, fill, html, range, select, switcher } from "../dom";
import { HintButton } from "../hint_button";
import { Saved } from "../saved";
import { Status } from "../status";

interface Advice {
  solved: boolean;
  mistakes: Mistake[];
  open?: number;
  text?: string;
  step?: { where: string; place: { cell: string; value: string }[] } | null;
}

/** As the engine writes a board: filled, blank and open. */
type Mark = "#" | "." | "?";

const markNames: Record<string, string> = { "#": "filled", ".": "crossed", "?": "open" };

export function rowsOf(cells: string, width: number): string[] {
  return range(cells.length / width).map((row) => cells.slice(row * width, (row + 1) * width));
}

/** A puzzle in its one-line form, which fits in a link: "WxH:" and the clues of its columns and then its rows. */
export async function gameIdOf(puzzle: Input): Promise<string> {
  return (await ask<{ puzzle: string }>("nonogram/convert", puzzle, { to: "pattern" })).puzzle.trim();
}

class NonogramView {
  private readonly saved = new Saved("nonogram", { puzzle: "", cells: "" }, ["puzzle"]);
  private readonly status = new Status();
  private readonly setup = new Status();
  private readonly stage = box("stage");
  private readonly hintButton = new HintButton(
    "Name the reasoning",
    this.status.action(() => this.hint()),
  );
  private readonly judge = this.status.refresher(() => this.noticeIfSolved());
  private board = new Board("Nonogram", "nonogram", 0, 0);
  private history: string[] = [];
  private tool: Mark = "#";
  private stroke: Mark = "#";
  private advice: Advice | null = null;

  render(): Child[] {
    const size = select(["5x5", "10x10", "15x15", "20x20", "25x25"], "10x10");
    const band = select(bands.slice(0, 4), "easy");
    const file = html("input", { type: "file" });
    file.addEventListener(
      "change",
      this.setup.action(async () => file.files?.[0] && this.open(await inputOf(file.files[0]))),
    );
    const generate = (options: Options): (() => void) =>
      this.setup.action(() => this.generate({ size: size.value, difficulty: band.value, ...options }));
    const { puzzle } = this.saved.state;
    this.setup.run(() => (puzzle ? this.open(puzzle) : this.generate({ size: "10x10", difficulty: "easy" })));
    return [
      this.saved.notice,
      box(
        "layout",
        this.stage,
        box(
          "side",
          card(
            "Your move",
            box(
              "row",
              switcher("Mark with", ["Fill", "Cross"], "Fill", (tool) => (this.tool = tool === "Fill" ? "#" : ".")),
              button("Undo", () => this.change(this.history.pop())),
            ),
            box(
              "row",
              this.hintButton.element,
              button(
                "Check",
                this.status.action(() => this.check()),
              ),
            ),
            this.status.element,
            html(
              "p",
              { class: "aside" },
              "Drag to mark many cells; the right button crosses. On a keyboard, Space marks and X crosses.",
            ),
          ),
          card(
            "Another puzzle",
            box(
              "row",
              field("Size", size),
              field("Difficulty", band),
              button("New", generate({})),
              button("Today's", generate({ date: today() })),
            ),
            field("Open a puzzle file", file),
            this.setup.element,
          ),
        ),
      ),
    ];
  }

  private async generate(options: Options): Promise<void> {
    await this.open((await ask<{ puzzle: string }>("nonogram/generate", undefined, options)).puzzle);
  }

  private async open(input: Input): Promise<void> {
    const puzzle = await gameIdOf(input);
    const [width = 0, height = 0] = puzzle.split(/[x:]/, 2).map(Number);
    if (Math.max(width, height) > 60) throw new Error("The page plays puzzles of up to 60 cells a side.");
    const graded = await ask<{ verdict: string; reason: string | null; band: string | null }>("nonogram/grade", puzzle);
    if (graded.verdict === "none") throw new Error(`This puzzle has no solution: ${graded.reason}.`);
    const resumes = puzzle === this.saved.state.puzzle && this.saved.state.cells.length === width * height;
    this.saved.update({ puzzle, cells: resumes ? this.saved.state.cells : "?".repeat(width * height) });
    this.setup.say(
      graded.band ? `This one is ${graded.band}.` : "More than one picture fits these clues; any of them counts.",
    );
    this.history = [];
    this.layOut((puzzle.split(/[:,]/)[1] ?? "").split("/"), width, height);
    this.change(this.saved.state.cells);
  }

  private layOut(clues: string[], width: number, height: number): void {
    this.board = new Board("Nonogram", "nonogram", height, width, {
      press: (cell, secondary) => this.begin(cell, secondary ? "." : this.tool),
      drag: (cell) => this.mark(cell),
      key: (cell, key) => key.toLowerCase() === "x" && this.begin(cell, "."),
    });
    const list = (line: string, some: string[]): HTMLElement =>
      html(
        "div",
        { class: `${line}-clues`, role: "list", "aria-label": `Clues of the ${line}s` },
        ...some.map((clue, i) =>
          html(
            "div",
            { role: "listitem", "aria-label": `${line} ${i + 1}: ${clue.replaceAll(".", ", ") || 0}` },
            ...(clue || "0").split(".").map((length) => html("span", {}, length)),
          ),
        ),
      );
    const sheet = box(
      "sheet",
      list("column", clues.slice(0, width)),
      list("row", clues.slice(width)),
      this.board.element,
    );
    const deepest = Math.max(...clues.slice(width).map((clue) => clue.split(".").length));
    sheet.style.setProperty("--across", String(width + 0.8 * deepest + 0.5));
    fill(this.stage, sheet);
  }

  private begin(cell: number, mark: Mark): true {
    this.history.push(this.saved.state.cells);
    this.stroke = this.saved.state.cells[cell] === mark ? "?" : mark;
    this.mark(cell);
    return true;
  }

  private mark(cell: number): void {
    const { cells } = this.saved.state;
    this.change(cells.slice(0, cell) + this.stroke + cells.slice(cell + 1));
  }

  private change(cells: string | undefined): void {
    if (cells === undefined) return;
    this.saved.update({ cells });
    this.advise(null, 0);
    this.judge();
  }

  private consult(verb: string, cells: string, options: Options = {}): Promise<Advice> {
    return ask<Advice>(`nonogram/${verb}`, this.saved.state.puzzle, {
      board: rowsOf(cells, this.board.columns).join("/"),
      ...options,
    });
  }

  /** A player need not cross the blanks to win. */
  private async noticeIfSolved(): Promise<boolean> {
    const { cells } = this.saved.state;
    const { solved } = await this.consult("check", cells.replaceAll("?", "."));
    if (!solved || cells !== this.saved.state.cells) return false;
    this.board.element.classList.add("solved");
    this.status.say("Solved. Well done!", "good");
    return true;
  }

  private async hint(): Promise<void> {
    const level = this.hintButton.nextLevel;
    const advice = await this.consult("hint", this.saved.state.cells, { level });
    this.advise(advice, level);
    this.status.say(advice.text ?? "", advice.mistakes.length > 0 ? "bad" : "plain");
  }

  private async check(): Promise<void> {
    if (await this.noticeIfSolved()) return;
    const advice = await this.consult("check", this.saved.state.cells);
    this.advise(advice, 0);
    const [mistake] = advice.mistakes;
    this.status.say(
      mistake?.text ?? `No mistakes, and ${counted(advice.open ?? 0, "cell")} open.`,
      mistake ? "bad" : "good",
    );
  }

  private advise(advice: Advice | null, hintLevel: number): void {
    this.advice = advice;
    this.hintButton.showing(hintLevel);
    this.status.say("");
    this.board.element.classList.remove("solved");
    this.show();
  }

  private show(): void {
    const { advice, board } = this;
    const where = advice?.step?.where.toLowerCase();
    board.show((cell, name) => {
      const mark = markNames[this.saved.state.cells[cell] ?? "?"] ?? "";
      const wrong = advice?.mistakes.some((mistake) => mistake.cell === name) ?? false;
      const hinted = advice?.step?.place.find((each) => each.cell === name)?.value;
      const lines = [name, `row ${Math.floor(cell / board.columns) + 1}`, `column ${(cell % board.columns) + 1}`];
      return {
        says: mark + (wrong ? ", a mistake" : ""),
        classes: [
          mark,
          wrong && "wrong",
          lines.some((line) => line === where) && "look",
          hinted !== undefined && `to-be-${markNames[hinted]}`,
        ],
      };
    });
  }
}

export const nonogramView = (): Child[] => new NonogramView().render();
