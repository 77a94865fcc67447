// The board of a Sudoku in play, and its tools.

import { type Child, box, button, counted, styled, switcher } from "../../dom";
import type { Mistake, Options } from "../../engine";
import { clockText, historyButtons, timer } from "../../game/controls";
import { HintButton } from "../../hint_button";
import { Status } from "../../status";
import { type Clue, cluesOf } from "./clues";
import { type Candidate, Sheet, type SudokuGame } from "./entries";
import { Grid, type Step } from "./grid";
import { type Puzzle, symbols } from "./puzzle";

interface Advice {
  solved: boolean;
  empty: number;
  mistakes: Mistake[];
  text?: string;
  /** Houses, such as "row 3" and "box 5". */
  look?: string[];
  step?: Step | null;
  /** The steps that follow, up to the next digit. */
  then?: Step[];
}

export class Table {
  readonly stage: Child[];
  readonly tools: HTMLElement[];
  private readonly status: Status;
  private readonly grid: Grid;
  private readonly clues: Clue[];
  private readonly pad: HTMLButtonElement[];
  private readonly pen = switcher("Write with", ["Pen", "Pencil"], "Pen", (tool) => (this.pencil = tool === "Pencil"));
  private readonly hintButton = new HintButton(
    "Name the technique",
    (level) => this.status.run(() => this.hint(level)),
    () => this.apply(),
  );
  private pencil = false;
  private advice: Advice | null = null;
  private steps: Step[] = [];

  constructor(
    private readonly game: SudokuGame,
    private readonly puzzle: Puzzle,
  ) {
    this.status = new Status(game);
    this.clues = cluesOf(puzzle);
    this.grid = new Grid(puzzle, { key: (_, event) => this.onKey(event), focus: () => this.show() });
    this.pad = puzzle.digits.map((digit) => button(digit, () => this.enter(digit, this.pencil)));
    this.pad.forEach((key) => key.setAttribute("aria-label", key.textContent ?? ""));
    const padColumns = Math.ceil(puzzle.size / Math.ceil(puzzle.size / 9));
    this.stage = [this.grid.element, styled(box("pad", ...this.pad), { columns: padColumns })];
    this.tools = [
      box(
        "row",
        this.pen,
        button("Erase", () => this.erase()),
        ...historyButtons(game),
      ),
      box(
        "row",
        this.hintButton.element,
        this.status.button("Check", () => this.check()),
        button("All marks", () => this.move((sheet) => sheet.fillMarks())),
        timer(game),
      ),
      this.status.element,
    ];
    game.onChange(() => this.refresh());
    this.refresh();
  }

  private get sheet(): Sheet {
    return new Sheet(this.puzzle, this.clues, this.game.state);
  }

  private move(make: (sheet: Sheet) => Sheet): void {
    this.game.change((state) => make(new Sheet(this.puzzle, this.clues, state)).entries);
  }

  private refresh(): void {
    this.advise(null, 0);
    if (!this.sheet.digits.includes(".")) this.status.run(() => this.check());
  }

  private onKey({ key, code, shiftKey }: KeyboardEvent): boolean {
    // With Shift a digit's key gives another sign, except on keyboards that need Shift for their digits.
    const shifted = shiftKey && !symbols.includes(key) && /^Digit[1-9]$/.test(code);
    const digit = shifted ? code.slice(-1) : key.toUpperCase();
    if (this.puzzle.digits.includes(digit)) this.enter(digit, this.pencil !== shifted);
    else if (["Backspace", "Delete", "0", "."].includes(key)) this.erase();
    else if (digit === "P" || key === "/") this.pen.querySelector<HTMLElement>("[aria-pressed=false]")?.click();
    else return false;
    return true;
  }

  private enter(digit: string, asMark: boolean): void {
    const cell = this.grid.board.current;
    if (this.puzzle.givens[cell] === ".")
      this.move((sheet) => (asMark ? sheet.toggleMark(cell, digit) : sheet.place(cell, digit)));
  }

  private erase(): void {
    const cell = this.grid.board.current;
    if (this.puzzle.givens[cell] === ".") this.move((sheet) => sheet.erase(cell));
  }

  private consult(verb: string, options: Options = {}): Promise<Advice> {
    return this.status.ask<Advice>(`sudoku/${verb}`, this.puzzle.word, { board: this.sheet.board, ...options });
  }

  private async hint(level: number): Promise<void> {
    const advice = await this.consult("hint", { level, style: "popular" });
    if (advice.solved) return this.check();
    if (advice.step && level === 3) return this.showSteps([advice.step, ...(advice.then ?? [])]);
    this.advise(advice, advice.step ? level : 0);
    this.status.say(advice.text ?? "", advice.mistakes.length > 0 ? "bad" : "plain");
  }

  private showSteps(steps: Step[]): void {
    this.advise(null, 3, steps);
    const more =
      steps.length > 1 ? `\n${counted(steps.length - 1, "more step leads", "more steps lead")} to a digit.` : "";
    this.status.say(`${steps[0]?.text}${more}`);
  }

  private apply(): void {
    const [step, ...later] = this.steps;
    const located = (candidates: Candidate[] = []): [number, number][] =>
      candidates.map(({ cell, value }) => [this.grid.board.cellNamed(cell), value]);
    this.move((sheet) => sheet.carryOut(located(step?.place), located(step?.eliminate)));
    if (later.length > 0) this.showSteps(later);
    else this.advise(null, 0);
  }

  private async check(): Promise<void> {
    const advice = await this.consult("check");
    this.advise(advice, 0);
    const [mistake] = advice.mistakes;
    if (mistake) return this.status.say(mistake.text, "bad");
    if (!advice.solved) return this.status.say(`No mistakes, and ${counted(advice.empty, "cell")} to go.`, "good");
    this.game.note({ finished: true });
    this.status.say(`Solved in ${clockText(this.game.notes.seconds)}. Well done!`, "good");
  }

  private advise(advice: Advice | null, hintLevel: number, steps: Step[] = []): void {
    this.advice = advice;
    this.steps = steps;
    this.hintButton.showing(hintLevel);
    this.status.say("");
    this.show();
  }

  private show(): void {
    const { advice, puzzle, sheet, grid } = this;
    const [{ current }, [step]] = [grid.board, this.steps];
    const inStep = (cell: number): boolean =>
      [...(step?.eliminate ?? []), ...(step?.pattern ?? [])].some((each) => each.cell === grid.board.nameOf(cell));
    grid.board.element.classList.toggle("solved", advice?.solved === true);
    grid.show(
      sheet.digits,
      (cell) => sheet.marks[cell] || (inStep(cell) ? sheet.candidatesOf(cell) : ""),
      (cell, name) => {
        const wrong = sheet.conflicts(cell) || advice?.mistakes.some((mistake) => mistake.cell === name) === true;
        return {
          remark: wrong ? ", a mistake" : "",
          classes: [
            wrong && "wrong",
            cell === current && "current",
            !step && puzzle.sees(cell, current) && "seen",
            !step && sheet.digits[cell] !== "." && sheet.digits[cell] === sheet.digits[current] && "alike",
            puzzle.housesOf(cell).some((house) => advice?.look?.includes(house)) && "look",
          ],
        };
      },
      step,
    );
    puzzle.digits.forEach((digit, i) => {
      const left = Math.max(0, puzzle.size + 1 - sheet.digits.split(digit).length);
      this.pad[i]?.setAttribute("data-left", String(left));
    });
  }
}
