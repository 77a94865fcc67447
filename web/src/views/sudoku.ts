import { type Mistake, type Options, ask, bands, today } from "../api";
import { Board, type Look } from "../board";
import { type Child, box, button, card, counted, field, form, html, range, select, switcher, textInput } from "../dom";
import { HintButton } from "../hint_button";
import { Status } from "../status";
import { type Entries, boardDocument, entriesOf, savedSudoku } from "./sudoku_game";

interface Candidate {
  cell: string;
  value: number;
}

interface Step {
  text: string;
  cells: string[];
  place: Candidate[];
  eliminate: Candidate[];
}

interface Advice {
  solved: boolean;
  empty: number;
  mistakes: Mistake[];
  text?: string;
  /** Houses, such as "row 3" and "box 5". */
  look?: string[];
  step?: Step | null;
  then?: Step[];
}

const digits = range(9, 1).map(String);

function housesOf(cell: number): string[] {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  return [`row ${row + 1}`, `column ${column + 1}`, `box ${Math.floor(row / 3) * 3 + Math.floor(column / 3) + 1}`];
}

class SudokuView {
  private readonly saved = savedSudoku();
  private readonly status = new Status();
  private readonly setup = new Status();
  private readonly board = new Board("Sudoku", "sudoku", 9, 9, {
    key: (_, key) => this.onKey(key),
    focus: () => this.show(),
  });
  private readonly hintButton = new HintButton(
    "Name the technique",
    this.status.action(() => this.hint()),
  );
  private pencil = false;
  private advice: Advice | null = null;

  render(): Child[] {
    const band = select(bands, "easy");
    const pasted = textInput("", { placeholder: "81 cells, with . or 0 for a blank" });
    const generate = (options: Options): (() => void) =>
      this.setup.action(() => this.generate({ difficulty: band.value, ...options }));
    const { puzzle } = this.saved.state;
    this.setup.run(() => (puzzle ? this.open(puzzle) : this.generate({ difficulty: "easy" })));
    this.show();
    this.board.element.addEventListener("keydown", (event) => {
      if ((event.ctrlKey || event.metaKey) && event.key === "z") this.undo();
    });
    const pad = box("pad", ...digits.map((digit) => button(digit, () => this.enter(digit))));
    return [
      this.saved.notice,
      box(
        "layout",
        box("stage", this.board.element, pad),
        box(
          "side",
          card(
            "Your move",
            box(
              "row",
              switcher("Write with", ["Pen", "Pencil"], "Pen", (tool) => (this.pencil = tool === "Pencil")),
              button("Erase", () => this.enter(".")),
              button("Undo", () => this.undo()),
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
              "Arrow keys move, digits write, Delete erases. Each further hint gives more away.",
            ),
          ),
          card(
            "Another puzzle",
            box(
              "row",
              field("Difficulty", band),
              button("New", generate({})),
              button("Today's", generate({ date: today() })),
            ),
            form(
              "Open",
              this.setup.action(() => this.open(pasted.value)),
              field("Paste a puzzle", pasted),
            ),
            this.setup.element,
          ),
        ),
      ),
    ];
  }

  private async generate(options: Options): Promise<void> {
    await this.open(
      (await ask<{ puzzle: string }>("sudoku/generate", undefined, { symmetry: "rotate180", ...options })).puzzle,
    );
  }

  private async open(text: string): Promise<void> {
    const { puzzle } = await ask<{ puzzle: string }>("sudoku/convert", text, { to: "line", size: 9 });
    const graded = await ask<{ verdict: string; reason: string | null; band: string | null; rating: number }>(
      "sudoku/grade",
      puzzle,
    );
    if (graded.verdict === "none") throw new Error(`This puzzle has no solution: ${graded.reason}.`);
    if (graded.verdict === "multiple") throw new Error("This puzzle has more than one solution.");
    if (puzzle !== this.saved.state.puzzle) this.saved.reset({ puzzle });
    this.saved.update();
    this.setup.say(`This one is ${graded.band ?? "beyond the scale"}, rated ${graded.rating.toFixed(1)}.`);
    this.advise(null, 0);
  }

  private onKey(key: string): boolean {
    const erases = ["Backspace", "Delete", "0", "."].includes(key);
    if (erases || digits.includes(key)) this.enter(erases ? "." : key);
    return erases || digits.includes(key);
  }

  private enter(digit: string): void {
    const cell = this.board.current;
    const game = this.saved.state;
    if (game.puzzle[cell] !== ".") return;
    const now = entriesOf(game);
    const next: Entries = { digits: now.digits, marks: [...now.marks] };
    if (this.pencil && digit !== ".") {
      next.marks[cell] = digits.filter((each) => now.marks[cell]?.includes(each) !== (each === digit)).join("");
    } else {
      next.digits = now.digits.slice(0, cell) + digit + now.digits.slice(cell + 1);
      if (digit === "." && now.digits[cell] === ".") next.marks[cell] = "";
    }
    this.saved.update({ history: [...game.history, next] });
    this.advise(null, 0);
    if (!next.digits.includes(".")) this.status.run(() => this.check());
  }

  private undo(): void {
    this.saved.update({ history: this.saved.state.history.slice(0, -1) });
    this.advise(null, 0);
  }

  private async hint(): Promise<void> {
    const level = this.hintButton.nextLevel;
    const advice = await ask<Advice>("sudoku/hint", this.saved.state.puzzle, {
      board: boardDocument(this.saved.state),
      level,
    });
    this.advise(advice, level);
    this.status.say(advice.text ?? "", advice.mistakes.length > 0 ? "bad" : "plain");
  }

  private async check(): Promise<void> {
    const advice = await ask<Advice>("sudoku/check", this.saved.state.puzzle, {
      board: boardDocument(this.saved.state),
    });
    this.advise(advice, 0);
    const [mistake] = advice.mistakes;
    if (mistake) this.status.say(mistake.text, "bad");
    else
      this.status.say(
        advice.solved ? "Solved. Well done!" : `No mistakes, and ${counted(advice.empty, "cell")} to go.`,
        "good",
      );
  }

  private advise(advice: Advice | null, hintLevel: number): void {
    this.advice = advice;
    this.hintButton.showing(hintLevel);
    this.status.say("");
    this.show();
  }

  private show(): void {
    const entries = entriesOf(this.saved.state);
    this.board.show((cell, name) => this.lookOf(entries, cell, name));
  }

  private lookOf(entries: Entries, cell: number, name: string): Look {
    const { advice } = this;
    const steps = advice?.step ? [advice.step, ...(advice.then ?? [])] : [];
    const named = (list: "place" | "eliminate"): string[] =>
      steps
        .flatMap((step) => step[list])
        .filter((each) => each.cell === name)
        .map((each) => String(each.value));
    const [placed, struck] = [named("place"), named("eliminate")];
    const digit = entries.digits[cell] ?? ".";
    const marks = entries.marks[cell] ?? "";
    const given = digit !== "." && this.saved.state.puzzle[cell] === digit;
    const wrong = advice?.mistakes.some((mistake) => mistake.cell === name) ?? false;
    const markOf = (each: string): Child => {
      const role = placed.includes(each) ? "placed" : struck.includes(each) ? "struck" : "";
      return html("span", { class: role }, role || marks.includes(each) ? each : "");
    };
    return {
      says:
        (digit === "." ? `empty${marks && `, marks ${[...marks].join(" ")}`}` : `${digit}${given ? ", given" : ""}`) +
        (wrong ? ", a mistake" : ""),
      classes: [
        given && "given",
        wrong && "wrong",
        cell === this.board.current && "current",
        digit !== "." && digit === entries.digits[this.board.current] && "alike",
        housesOf(cell).some((house) => advice?.look?.includes(house)) && "look",
        steps.some((step) => step.cells.includes(name)) && "reason",
      ],
      content: [digit === "." ? box("marks", ...digits.map(markOf)) : digit],
    };
  }
}

export const sudokuView = (): Child[] => new SudokuView().render();
