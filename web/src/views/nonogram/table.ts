// The sheet of a nonogram in play, and its tools.

import { Board, type Stroke } from "../../board";
import { type Child, box, counted, html, range, styled } from "../../dom";
import type { Mistake, Options } from "../../engine";
import { historyButtons, timer } from "../../game/controls";
import { HintButton } from "../../hint_button";
import { Status } from "../../status";
import { Clues } from "./clues";
import { pencilSwitcher } from "./paint";
import { type NonogramGame, type Puzzle, blank, open, rowsOf } from "./puzzle";
import { Viewport } from "./viewport";

interface Advice {
  solved: boolean;
  mistakes: Mistake[];
  open?: number;
  text?: string;
  step?: { where: string; place: { cell: string; value: string }[]; pattern?: { cell: string }[] } | null;
}

export class Table {
  readonly stage: Child[];
  readonly tools: HTMLElement[];
  private readonly status: Status;
  private readonly board: Board;
  private readonly rows: Clues;
  private readonly columns: Clues;
  private readonly given: string;
  private readonly length = html("output", { class: "stroke-length" });
  private readonly hintButton = new HintButton(
    "Name the reasoning",
    (level) => this.status.run(() => this.hint(level)),
    () => this.apply(),
  );
  private tool: string;
  private present = -1;
  private advice: Advice | null = null;

  constructor(
    private readonly game: NonogramGame,
    private readonly puzzle: Puzzle,
  ) {
    const { width, height, palette } = puzzle;
    const inks = palette.slice(1);
    this.status = new Status(game);
    this.given = puzzle.given?.join("") ?? open.repeat(width * height);
    this.tool = inks[0]?.letter ?? "#";
    this.board = new Board("Nonogram", inks.length > 1 ? "nonogram coloured" : "nonogram", height, width, {
      straight: true,
      stroke: (stroke) => game.change(() => ({ cells: this.marked(stroke) })),
      preview: () => this.show(),
      focus: (cell) => this.light(cell),
      hover: (cell) => this.light(cell),
      key: (cell, { key }) =>
        key.toLowerCase() === "x" &&
        (game.change(() => ({ cells: this.marked({ cells: [cell], secondary: true }) })), true),
    });
    [this.rows, this.columns] = [new Clues("row", puzzle.rows, palette), new Clues("column", puzzle.columns, palette)];
    const sheet = box("sheet", box("corner", this.length), this.columns.element, this.rows.element, this.board.element);
    const viewport = new Viewport(
      sheet,
      width + 0.85 * this.rows.deepest + 0.3,
      height + 0.85 * this.columns.deepest + 0.3,
    );
    this.stage = [viewport.element];
    this.tools = [
      box("row", this.toolSwitch(), ...historyButtons(game)),
      box(
        "row",
        this.hintButton.element,
        this.status.button("Check", () => this.check()),
        viewport.controls,
        timer(game),
      ),
      this.status.element,
    ];
    const judge = this.status.refresher(() => this.noticeIfSolved());
    const refresh = (): void => {
      this.advise(null, 0);
      judge();
    };
    game.onChange(refresh);
    refresh();
  }

  private get cells(): string {
    const { cells } = this.game.state;
    return cells.length === this.given.length ? cells : this.given;
  }

  private toolSwitch(): HTMLElement {
    const inks = this.puzzle.palette.slice(1);
    const tools = [...(inks.length > 1 ? inks : [{ name: "Fill" }]), { name: "Cross" }];
    return pencilSwitcher("Mark with", tools, (i) => (this.tool = inks[i]?.letter ?? blank));
  }

  /** A stroke from a cell that has the tool's mark rubs that mark out. It changes only cells that are like its first. */
  private marked({ cells, secondary }: Stroke): string {
    const marks = [...this.cells];
    const [first, tool] = [marks[cells[0] ?? 0], secondary ? blank : this.tool];
    for (const cell of cells)
      if (marks[cell] === first && this.given[cell] === open) marks[cell] = first === tool ? open : tool;
    return marks.join("");
  }

  private consult(verb: string, cells: string, options: Options = {}): Promise<Advice> {
    return this.status.ask<Advice>(`nonogram/${verb}`, this.puzzle.puzzle, {
      board: rowsOf(cells, this.puzzle.width).join("/"),
      ...options,
    });
  }

  /** A player need not cross the blanks to win. */
  private async noticeIfSolved(): Promise<boolean> {
    const wanted = this.puzzle.rows.flat().reduce((sum, { length }) => sum + length, 0);
    const cells = this.cells.replaceAll(open, blank);
    if (cells.replaceAll(blank, "").length !== wanted || !(await this.consult("check", cells)).solved) return false;
    const title = this.game.notes.secret ?? this.puzzle.title;
    this.game.note({ finished: true });
    this.board.element.classList.add("solved");
    this.status.say(title ? `Solved: ${title}. Well done!` : "Solved. Well done!", "good");
    return true;
  }

  private async hint(level: number): Promise<void> {
    const advice = await this.consult("hint", this.cells, { level });
    this.advise(advice, advice.step ? level : 0);
    this.status.say(advice.text ?? "", advice.mistakes.length > 0 ? "bad" : "plain");
  }

  private apply(): void {
    const marks = [...this.cells];
    for (const { cell, value } of this.advice?.step?.place ?? []) marks[this.board.cellNamed(cell)] = value;
    this.advise(null, 0);
    this.game.change({ cells: marks.join("") });
  }

  private async check(): Promise<void> {
    if (await this.noticeIfSolved()) return;
    const advice = await this.consult("check", this.cells);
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

  private light(cell: number): void {
    if (cell === this.present) return;
    this.present = cell;
    this.rows.light(this.board.rowOf(cell));
    this.columns.light(this.board.columnOf(cell));
    styled(this.board.element, { row: this.board.rowOf(cell), column: this.board.columnOf(cell) });
  }

  private show(): void {
    const { advice, board, puzzle } = this;
    const cells = board.stroke ? this.marked(board.stroke) : this.cells;
    const where = advice?.step?.where.toLowerCase();
    const hinted = new Map(advice?.step?.place.map(({ cell, value }) => [cell, value]));
    const support = new Set(advice?.step?.pattern?.map(({ cell }) => cell));
    const mistaken = new Set(advice?.mistakes.map(({ cell }) => cell));
    const inks = new Map(puzzle.palette.map((ink) => [ink.letter, ink]));
    const nameOf = (mark = open): string => (mark === open ? "open" : mark === blank ? "crossed" : "filled");
    board.show((cell, name) => {
      const [mark, hint, given] = [nameOf(cells[cell]), hinted.get(name), this.given[cell] !== open];
      const ink = inks.size > 2 ? inks.get(hint ?? cells[cell] ?? "") : undefined;
      const isLooked =
        where !== undefined &&
        [name, `row ${board.rowOf(cell) + 1}`, `column ${board.columnOf(cell) + 1}`].includes(where);
      return {
        says: `${mark === "filled" && ink ? ink.name : mark}${given ? ", given" : ""}${mistaken.has(name) ? ", a mistake" : ""}`,
        classes: [
          mark,
          given && "given",
          mistaken.has(name) && "wrong",
          isLooked && "look",
          support.has(name) && "support",
          hint !== undefined && `to-be-${nameOf(hint)}`,
        ],
        paint: ink?.rgb,
      };
    });
    const rows = rowsOf(cells, puzzle.width);
    this.rows.tick(rows);
    this.columns.tick(range(puzzle.width).map((column) => rows.map((row) => row[column]).join("")));
    this.length.value = (board.stroke?.cells.length ?? 0) > 1 ? String(board.stroke?.cells.length) : "";
  }
}
