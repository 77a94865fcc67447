// A nonogram as the engine's records give it, and what a player's marks say about its clues.

import { range } from "../../dom";
import type { Input } from "../../engine";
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
export const themes = ["any", "animals", "food", "nature", "travel", "things", "abstract"];

export const nonogramKind: Kind<{ puzzle: string; cells: string }> = {
  route: "nonogram",
  fresh: { puzzle: "", cells: "" },
  linked: ["puzzle"],
};

export function rowsOf(cells: string, width: number): string[] {
  return range(cells.length / width).map((row) => cells.slice(row * width, (row + 1) * width));
}

/** Pattern's game ID is the shortest form, but has no colours. */
export async function readPuzzle(input: Input, status: Status): Promise<Puzzle> {
  const read = await status.ask<Puzzle>("nonogram/convert", input, {});
  if (Math.max(read.width, read.height) > largestSide)
    throw new Error(`The page takes puzzles of up to ${largestSide} cells a side.`);
  if (read.palette.length > 2) return read;
  const plain = await status.ask<Omit<Puzzle, "rows" | "columns"> & Record<"rows" | "columns", number[][]>>(
    "nonogram/convert",
    read.puzzle,
    { to: "pattern" },
  );
  const blocksOf = (lengths: number[]): Block[] => lengths.map((length) => ({ length, colour: "#" }));
  const [rows, columns] = [plain.rows.map(blocksOf), plain.columns.map(blocksOf)];
  return { ...plain, rows, columns, puzzle: plain.puzzle.trim(), title: read.title };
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

/** Black or white, whichever reads on that colour. */
export function textColourOn(rgb: string): string {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => parseInt(rgb.slice(at, at + 2), 16));
  return 0.3 * red + 0.6 * green + 0.1 * blue > 140 ? "#000" : "#fff";
}
