// A Sudoku as the page needs it: its givens, its regions, and which cells must differ.

import { range } from "../../dom";
import { fileOf, placeNamed } from "../../engine";
import type { Status } from "../../status";

/** f-puzzles JSON, which the engine reads and writes. */
export interface Document {
  size: number;
  grid: { value?: number; given?: boolean; region?: number | null; centerPencilMarks?: number[] }[][];
  [rule: string]: unknown;
}

/** The record of `sudoku grade`. */
export interface Graded {
  verdict: string;
  reason: string | null;
  band: string | null;
  rating: number;
}

export const symbols = "123456789ABCDEFGHIJKLMNOP";
export const largestDocument = 16;

export function valueOf(symbol: string): number {
  return symbols.indexOf(symbol) + 1;
}

export function symbolOf(value: number): string {
  return symbols[value - 1] ?? ".";
}

/** The rows and columns of the usual boxes. */
export function boxShapeOf(size: number): [number, number] {
  const rows =
    range(Math.floor(Math.sqrt(size)), 1)
      .filter((each) => size % each === 0)
      .at(-1) ?? 1;
  return [rows, size / rows];
}

export function documentOf(givens: string): Document {
  const size = Math.sqrt(givens.length);
  const cellOf = (symbol = "."): object => (symbol === "." ? {} : { value: valueOf(symbol), given: true });
  return { size, grid: range(size).map((row) => range(size).map((column) => cellOf(givens[row * size + column]))) };
}

export class Puzzle {
  readonly size: number;
  /** A symbol or a dot for each cell. */
  readonly givens: string;
  readonly regions: (number | null)[];
  /** The engine's drawing of the rules and the givens, for a variant. */
  picture: string | null = null;
  /** What the engine said on reading it, such as that it has rules in prose. */
  remarks: string[] = [];
  private readonly groups: number[][];

  /** `word` is the one-word form, which fits in a link. */
  constructor(
    readonly word: string,
    readonly document: Document,
  ) {
    const size = (this.size = document.size);
    const [boxRows, boxColumns] = boxShapeOf(size);
    const cells = document.grid.flat();
    this.givens = cells.map(({ value = 0, given }) => symbolOf(given ? value : 0)).join("");
    this.regions = cells.map(({ region }, cell) =>
      region !== undefined
        ? region
        : Math.floor(cell / size / boxRows) * boxRows + Math.floor((cell % size) / boxColumns),
    );
    const listed = ["killercage", "extraregion"].flatMap((key) => (document[key] ?? []) as { cells: string[] }[]);
    this.groups = listed.map((group) => group.cells.map((name) => this.cellNamed(name)));
    if (document["disjointgroups"]) {
      const placeInBox = (cell: number): number =>
        (Math.floor(cell / size) % boxRows) * boxColumns + (cell % boxColumns);
      this.groups.push(...range(size).map((place) => range(size * size).filter((cell) => placeInBox(cell) === place)));
    }
    if (document["diagonal-"]) this.groups.push(range(size).map((i) => i * size + i));
    if (document["diagonal+"]) this.groups.push(range(size).map((i) => (i + 1) * (size - 1)));
  }

  /** Reads anything that the engine reads. */
  static async read(text: string, status: Status): Promise<Puzzle> {
    const { puzzle, remarks = [] } = await status.ask<{ puzzle: string; remarks?: string[] }>("sudoku/convert", text);
    return Object.assign(await Puzzle.ofWord(puzzle, status), { remarks });
  }

  private static async ofWord(word: string, status: Status): Promise<Puzzle> {
    if (word.includes("Samurai") || /^[-.\d]{441}$/.test(word)) throw new Error("The page cannot play a samurai.");
    if (/^[.1-9A-P]+$/.test(word)) return new Puzzle(word, documentOf(word));
    const converted = await status.ask<{ text: string }>("sudoku/convert", word, { to: "fpuzzles" });
    const puzzle = new Puzzle(word, JSON.parse(converted.text) as Document);
    puzzle.picture = await fileOf(await status.askAll("sudoku/draw", word)).text();
    return puzzle;
  }

  get digits(): string[] {
    return [...symbols.slice(0, this.size)];
  }

  /** They stand in row or column 0, or one past the last. */
  get hasOutsideClues(): boolean {
    return new RegExp(`"R(0|${this.size + 1})C\\d+"|"R\\d+C(0|${this.size + 1})"`).test(JSON.stringify(this.document));
  }

  cellNamed(name: string): number {
    const [row, column] = placeNamed(name);
    return row * this.size + column;
  }

  /** Whether two cells cannot hold one digit. */
  sees(cell: number, other: number): boolean {
    const { size, regions, document } = this;
    const down = Math.abs(Math.floor(cell / size) - Math.floor(other / size));
    const across = Math.abs((cell % size) - (other % size));
    if (down === 0 || across === 0) return cell !== other;
    return (
      (regions[cell] !== null && regions[cell] === regions[other]) ||
      (document["antiknight"] === true && down * across === 2) ||
      (document["antiking"] === true && down * across === 1) ||
      this.groups.some((group) => group.includes(cell) && group.includes(other))
    );
  }

  /** As the engine names them. */
  housesOf(cell: number): string[] {
    const region = (this.regions[cell] ?? -1) + 1;
    return [
      `row ${Math.floor(cell / this.size) + 1}`,
      `column ${(cell % this.size) + 1}`,
      `box ${region}`,
      `region ${region}`,
    ];
  }
}
