// A Sudoku in play: what is saved, and how it is told to the engine.

import { Saved } from "../saved";

export interface Entries {
  /** 81 characters, with a dot for an empty cell. */
  digits: string;
  /** The pencil marks of each cell, as digits. */
  marks: string[];
}

export interface SudokuGame {
  puzzle: string;
  /** Every position so far; the last is the present one. */
  history: Entries[];
}

export const emptyGrid = ".".repeat(81);

export function savedSudoku(): Saved<SudokuGame> {
  return new Saved<SudokuGame>("sudoku", { puzzle: "", history: [] }, ["puzzle"]);
}

export function entriesOf({ puzzle, history }: SudokuGame): Entries {
  return history.at(-1) ?? { digits: puzzle.padEnd(81, "."), marks: Array<string>(81).fill("") };
}

/** In OpenSudoku's form, the one that tells a lone pencil mark from an entry. */
export function boardDocument(game: SudokuGame): string {
  const { digits, marks } = entriesOf(game);
  const cells = marks.map((noted, cell) => {
    const digit = digits[cell] === "." ? "0" : digits[cell];
    const notes = digit === "0" && noted ? [...noted, ""].join(",") : "-";
    return `${digit}|${notes}|${game.puzzle[cell] === "." ? 1 : 0}|`;
  });
  return `<opensudoku version="2"><folder name="page"><game data="version: 1&#10;${cells.join("")}"/></folder></opensudoku>`;
}
