// A nonogram as the engine's records give it, and what a player's marks say about its clues.

import { range } from "../../dom";
import type { Input } from "../../engine";
import type { Game } from "../../game/game";
import type { Kind } from "../../game/kind";
import type { Status } from "../../status";

export interface Ink {
  letter: string;
  name: string;
  rgb: string;
}

export interface Block {
  length: number;
  colour: string;
}

export interface Puzzle {
  /** In a form that fits in a link. */
  puzzle: string;
  width: number;
  height: number;
  title: string | null;
  /** The background comes first. */
  palette: Ink[];
  rows: Block[][];
  columns: Block[][];
  given?: string[] | null;
}

/** As the engine writes a board; any other mark is an ink's letter. */
export const [blank, open] = [".", "?"];
export const largestSide = 100;

export const nonogramKind: Kind<{ puzzle: string; cells: string }> = {
  route: "nonogram",
  fresh: { puzzle: "", cells: "" },
  linked: ["puzzle"],
};

export type NonogramGame = Game<typeof nonogramKind.fresh>;

export function rowsOf(cells: string, width: number): string[] {
  return range(cells.length / width).map((row) => cells.slice(row * width, (row + 1) * width));
}

/** The record of `nonogram convert`. A block is a bare length if there is one colour. */
interface Converted extends Omit<Puzzle, "rows" | "columns"> {
  format: string;
  rows: (Block | number)[][];
  columns: (Block | number)[][];
}

/** Pattern's game ID is the shortest form, but has no colours and no title. */
export async function readPuzzle(input: Input, status: Status): Promise<Puzzle> {
  const convert = (given: Input, to?: string): Promise<Converted> => status.ask("nonogram/convert", given, { to });
  const isGameId = typeof input === "string" && /^\d+x\d+:/.test(input);
  const read = await convert(input, isGameId ? "pattern" : undefined);
  if (Math.max(read.width, read.height) > largestSide)
    throw new Error(`The page takes puzzles of up to ${largestSide} cells a side.`);
  const short = read.palette.length > 2 || read.format === "pattern" ? read : await convert(read.puzzle, "pattern");
  const blocksOf = (clue: (Block | number)[]): Block[] =>
    clue.map((block) => (typeof block === "number" ? { length: block, colour: "#" } : block));
  return {
    ...short,
    puzzle: short.format === "pattern" ? short.puzzle.trim() : short.puzzle,
    title: read.title,
    rows: short.rows.map(blocksOf),
    columns: short.columns.map(blocksOf),
  };
}

/** How many of the blocks stand finished from the start of the line, before any open cell. */
function finishedFromStart(marks: string, blocks: Block[]): number {
  const settled = marks.split(open)[0] ?? "";
  const runs = [...settled.matchAll(/([^.])\1*/g)].filter((run) => marks[run.index + run[0].length] !== open);
  const first = runs.findIndex((run, i) => run[0] !== blocks[i]?.colour.repeat(blocks[i].length));
  return first < 0 ? runs.length : first;
}

/** For each block, whether it can be ticked off. All can once the line's runs are the clue's. */
export function finishedBlocks(marks: string, blocks: Block[]): boolean[] {
  const runs = marks.match(/([^.?])\1*/g) ?? [];
  if (runs.join() === blocks.map(({ colour, length }) => colour.repeat(length)).join()) return blocks.map(() => true);
  const fromEnd = finishedFromStart([...marks].reverse().join(""), [...blocks].reverse());
  return blocks.map((_, i) => i < finishedFromStart(marks, blocks) || i >= blocks.length - fromEnd);
}
