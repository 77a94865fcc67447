// What a player has written, and the moves that change it.

import type { Game } from "../../game/game";
import type { Kind } from "../../game/kind";
import type { Clue } from "./clues";
import { type Puzzle, largestDocument, symbolOf, symbols, valueOf } from "./puzzle";

export interface Entries {
  /** A symbol or a dot for each cell, the givens included. Empty before the first move. */
  digits: string;
  /** The pencil marks of each cell, as symbols. */
  marks: string[];
}

export interface Candidate {
  cell: string;
  value: number;
}

export const sudokuKind: Kind<Entries & { puzzle: string }> = {
  route: "sudoku",
  fresh: { puzzle: "", digits: "", marks: [] },
  linked: ["puzzle"],
  upgrade: ({ puzzle, history = [] }) =>
    [{}, ...(history as Entries[])].map((entries) => ({ puzzle: puzzle as string, ...entries })),
};

export type SudokuGame = Game<typeof sudokuKind.fresh>;

/** Moves on a copy of the entries. */
export class Sheet implements Entries {
  digits: string;
  marks: string[];

  constructor(
    private readonly puzzle: Puzzle,
    private readonly clues: Clue[],
    { digits, marks }: Entries,
  ) {
    this.digits = digits.length === puzzle.givens.length ? digits : puzzle.givens;
    this.marks = [...this.digits].map((_, cell) => marks[cell] ?? "");
  }

  get entries(): Entries {
    return { digits: this.digits, marks: this.marks };
  }

  conflicts(cell: number): boolean {
    const digit = this.digits[cell] ?? ".";
    return digit !== "." && (this.isSeen(digit, cell) || this.breaksClue(digit, cell));
  }

  /** The digits that no cell in sight has. The engine takes these for the marks of a cell without any. */
  candidatesOf(cell: number): string {
    return this.puzzle.digits.filter((digit) => !this.isSeen(digit, cell)).join("");
  }

  /** A digit leaves the marks of the cells that see it. */
  place(cell: number, digit: string): this {
    this.digits = this.digits.slice(0, cell) + digit + this.digits.slice(cell + 1);
    this.marks = this.marks.map((marks, other) => (this.puzzle.sees(cell, other) ? marks.replace(digit, "") : marks));
    return this;
  }

  /** The digit, or if there is none the marks. */
  erase(cell: number): this {
    if (this.digits[cell] === ".") this.marks[cell] = "";
    return this.place(cell, ".");
  }

  toggleMark(cell: number, digit: string): this {
    this.marks[cell] = [...symbols].filter((each) => this.marks[cell]?.includes(each) !== (each === digit)).join("");
    return this;
  }

  /** A cell without marks may be anything, so it gets its candidates first. */
  strike(cell: number, digit: string): this {
    this.marks[cell] = (this.marks[cell] || this.candidatesOf(cell)).replace(digit, "");
    return this;
  }

  /** Cells that have marks keep them, since the player may have ruled some out. */
  fillMarks(): this {
    const fitting = (cell: number): string =>
      [...this.candidatesOf(cell)].filter((digit) => !this.breaksClue(digit, cell)).join("");
    this.marks = this.marks.map((marks, cell) => marks || (this.digits[cell] === "." ? fitting(cell) : ""));
    return this;
  }

  /** For the engine's `board`. Of its formats, f-puzzles alone tells a lone pencil mark from an entry at every size that it holds. */
  get board(): string {
    const { size, givens, document } = this.puzzle;
    if (size > largestDocument) return this.digits;
    const grid = document.grid.map((cells, row) =>
      cells.map((own, column) => {
        const cell = row * size + column;
        const value = valueOf(this.digits[cell] ?? ".");
        if (givens[cell] !== ".") return own;
        return value > 0
          ? { ...own, value }
          : { ...own, centerPencilMarks: [...(this.marks[cell] ?? "")].map(valueOf) };
      }),
    );
    return JSON.stringify({ ...document, grid });
  }

  carryOut(place: [number, number][], eliminate: [number, number][]): this {
    for (const [cell, value] of eliminate) this.strike(cell, symbolOf(value));
    for (const [cell, value] of place) this.place(cell, symbolOf(value));
    return this;
  }

  private breaksClue(digit: string, cell: number): boolean {
    const valueAt = (each: number): number => valueOf(each === cell ? digit : (this.digits[each] ?? "."));
    return this.clues.some(({ cells, allows }) => cells.includes(cell) && !allows(cells.map(valueAt)));
  }

  private isSeen(digit: string, cell: number): boolean {
    for (let other = this.digits.indexOf(digit); other >= 0; other = this.digits.indexOf(digit, other + 1))
      if (this.puzzle.sees(cell, other)) return true;
    return false;
  }
}
