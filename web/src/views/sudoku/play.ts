import {
  type Child,
  box,
  button,
  card,
  counted,
  field,
  fill,
  form,
  html,
  rulesCard,
  styled,
  switcher,
  textArea,
  toolsCard,
} from "../../dom";
import { type Mistake, type Options, bands, reasonOf } from "../../engine";
import { clockText, dayName, historyButtons, rememberedChoice, timer, todaysButton } from "../../game/controls";
import { Game, play } from "../../game/game";
import { recentCard } from "../../game/recent";
import { HintButton } from "../../hint_button";
import { Status } from "../../status";
import { type Candidate, Sheet, sudokuKind } from "./entries";
import { Grid, type Step } from "./grid";
import { Puzzle, boxShapeOf, symbols, variants } from "./puzzle";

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

export interface Graded {
  verdict: string;
  reason: string | null;
  band: string | null;
  rating: number;
}

const sizes = [4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24, 25];

/** The board and its tools, once the puzzle is known. */
class Table {
  readonly stage: Child[];
  readonly tools: Child[];
  private readonly status: Status;
  private readonly grid: Grid;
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
    private readonly game: Game<typeof sudokuKind.fresh>,
    private readonly puzzle: Puzzle,
  ) {
    this.status = new Status(game);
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
        button(
          "Check",
          this.status.action(() => this.check()),
        ),
        button("All marks", () => this.move((sheet) => sheet.fillMarks())),
        timer(game),
      ),
      this.status.element,
    ];
    game.onChange(() => this.refresh());
    this.refresh();
  }

  private get sheet(): Sheet {
    return new Sheet(this.puzzle, this.game.state);
  }

  private move(make: (sheet: Sheet) => Sheet): void {
    this.game.change((state) => make(new Sheet(this.puzzle, state)).entries);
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

function anotherCard(game: Game<typeof sudokuKind.fresh>, setup: Status): HTMLElement {
  const [kind, size, band] = [
    rememberedChoice("sudoku/variant", ["classic", ...variants], "classic"),
    rememberedChoice("sudoku/size", sizes, 9),
    rememberedChoice("sudoku/band", bands, "easy"),
  ];
  const pasted = textArea("", { placeholder: "a grid, a line of cells or a link" });

  async function generate(date?: string, replace = false): Promise<void> {
    const isClassic = kind.value === "classic";
    const options = {
      size: size.value,
      difficulty: band.value,
      date,
      ...(isClassic ? { symmetry: "rotate180" } : { variant: kind.value }),
    };
    const { puzzle } = await setup.ask<{ puzzle: string }>("sudoku/generate", undefined, options);
    const title = `${size.value}×${size.value} ${kind.value}, ${band.value}${date ? `, ${dayName(date)}` : ""}`;
    play(sudokuKind, { puzzle }, { title }, replace);
  }

  if (!game.state.puzzle) setup.run(() => generate(undefined, true));
  const openPasted = async (): Promise<void> =>
    play(sudokuKind, { puzzle: (await readPlayable(pasted.value, setup))[0].word });
  return card(
    "Another puzzle",
    box("row", field("Kind", kind), field("Size", size), field("Difficulty", band)),
    box(
      "row",
      button("New", setup.action(generate)),
      todaysButton((date) => setup.run(() => generate(date))),
    ),
    form("Open", setup.action(openPasted), field("Paste a puzzle", pasted)),
    setup.element,
  );
}

async function readPlayable(text: string, status: Status): Promise<[Puzzle, Graded]> {
  const puzzle = await Puzzle.read(text, status);
  const graded = await status.ask<Graded>("sudoku/grade", puzzle.word);
  if (graded.verdict === "none") throw new Error(`This puzzle has no solution: ${reasonOf(graded)}.`);
  if (graded.verdict === "multiple") throw new Error("This puzzle has more than one solution.");
  return [puzzle, graded];
}

export function sudokuView(): Child[] {
  const game = new Game(sudokuKind);
  const [setup, opening] = [new Status(), new Status()];
  const stage = box("stage", opening.element);
  const tools = toolsCard("Your move");
  const rules = rulesCard(
    "Fill each empty cell so that no digit repeats in a row, a column or a box. r2c1 is row 2, column 1.",
    "Arrow keys move, digits write and Delete erases. P or / takes up the pencil, and Shift with a digit makes one mark. Hints take your marks in a cell as all that it can be.",
  );

  async function open(text: string): Promise<void> {
    const [puzzle, { band, rating }] = await readPlayable(text, opening);
    if (puzzle.word !== text && !game.canUndo) return play(sudokuKind, { puzzle: puzzle.word }, game.notes, true);
    game.keep({ title: `${puzzle.size}×${puzzle.size} ${puzzle.picture ? "variant" : "classic"}, ${band}` });
    const table = new Table(game, puzzle);
    fill(stage, ...table.stage);
    tools.append(...(table.tools as Node[]));
    const ownRules = stage.querySelector("img")?.alt ?? `Its boxes are ${boxShapeOf(puzzle.size).join(" by ")}.`;
    rules.append(html("p", { class: "aside" }, ownRules));
    setup.say(`This one is ${band ?? "beyond the scale"}, rated ${rating.toFixed(1)}.`);
  }

  if (game.state.puzzle) opening.run(() => open(game.state.puzzle));
  return [
    game.notice,
    box("layout", stage, box("side", tools, anotherCard(game, setup), recentCard(game, "game"), rules)),
  ];
}
