// What a glance shows of a variant's commonest clues: whether the digits on one already break it. No digit of a
// solution is ever ruled out. Any deeper reasoning, and every other kind of clue, is the engine's.

import { range } from "../../dom";
import type { Puzzle } from "./puzzle";

export interface Clue {
  cells: number[];
  /** Of the digits in those cells, with 0 for an empty one. */
  allows: (values: number[]) => boolean;
}

/** In the list of any rule of an f-puzzles document. */
interface Item {
  cell?: string;
  cells?: string[];
  lines?: string[][];
  value?: string;
  values?: number[];
}

const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);
const emptyIn = (values: number[]): number => values.filter((value) => value === 0).length;

export function cluesOf(puzzle: Puzzle): Clue[] {
  const digits = range(puzzle.size, 1);
  const choicesFor = (value = 0): number[] => (value > 0 ? [value] : digits);

  const single = (cells: number[], fits: (value: number) => boolean): Clue[] => [
    { cells, allows: ([value]) => choicesFor(value).some(fits) },
  ];

  function pair(cells: number[], fit: (one: number, other: number) => boolean): Clue[] {
    const differ = puzzle.sees(...(cells as [number, number]));
    const hasPartner = (a: number, other?: number): boolean =>
      choicesFor(other).some((b) => fit(a, b) && !(differ && a === b));
    return [{ cells, allows: ([one, other]) => choicesFor(one).some((a) => hasPartner(a, other)) }];
  }

  /** `fit` also gets how many steps apart the two are along the line. */
  const pairsOn = (line: number[], fit: (earlier: number, later: number, steps: number) => boolean): Clue[] =>
    line.flatMap((cell, i) => line.slice(i + 1).flatMap((later, j) => pair([cell, later], (a, b) => fit(a, b, j + 1))));

  function canMake(sum: number, values: number[]): boolean {
    const left = sum - total(values);
    return emptyIn(values) <= left && left <= emptyIn(values) * puzzle.size;
  }

  /** With `count` different digits of these, which rise. */
  function canMakeFrom(unused: number[], count: number, sum: number): boolean {
    if (count === 0) return sum === 0;
    if (sum < total(unused.slice(0, count)) || sum > total(unused.slice(-count))) return false;
    return unused.some((digit, i) => canMakeFrom(unused.slice(i + 1), count - 1, sum - digit));
  }

  function cage(cells: number[], sum: number): Clue[] {
    const unusedBy = (values: number[]): number[] => digits.filter((digit) => !values.includes(digit));
    return [{ cells, allows: (values) => canMakeFrom(unusedBy(values), emptyIn(values), sum - total(values)) }];
  }

  /** By their keys in the document. A line's cells are in its order. */
  const kinds: Record<string, (cells: number[], item: Item) => Clue[]> = {
    even: (cells) => single(cells, (value) => value % 2 === 0),
    odd: (cells) => single(cells, (value) => value % 2 === 1),
    difference: (cells, { value = 1 }) => pair(cells, (a, b) => Math.abs(a - b) === Number(value)),
    ratio: (cells, { value = 2 }) => pair(cells, (a, b) => Math.max(a, b) === Number(value) * Math.min(a, b)),
    xv: (cells, { value }) => pair(cells, (a, b) => a + b === (value === "V" ? 5 : 10)),
    killercage: (cells, { value }) => (value ? cage(cells, Number(value)) : []),
    littlekillersum: (cells, { value }) => [{ cells, allows: (values) => canMake(Number(value), values) }],
    // A bulb of several cells is a number of several digits.
    arrow: (cells, item) =>
      item.cells?.length === 1
        ? [{ cells, allows: ([bulb, ...shaft]) => choicesFor(bulb).some((sum) => canMake(sum, shaft)) }]
        : [],
    thermometer: (line) => pairsOn(line, (a, b, steps) => b - a >= steps),
    slowthermometer: (line) => pairsOn(line, (a, b) => b >= a),
    renban: (line) => pairsOn(line, (a, b) => a !== b && Math.abs(a - b) < line.length),
    whispers: (line, { value }) => pairsOn(line, (a, b, steps) => steps > 1 || Math.abs(a - b) >= Number(value)),
    palindrome: (line) => line.flatMap((cell, i) => pair([cell, line.at(-1 - i) ?? cell], (a, b) => a === b)),
    quadruple: (cells, { values: wanted = [] }) => [
      { cells, allows: (values) => new Set(wanted.filter((digit) => !values.includes(digit))).size <= emptyIn(values) },
    ],
  };

  return Object.entries(kinds).flatMap(([key, cluesFor]) =>
    ((puzzle.document[key] ?? []) as Item[]).flatMap((item) => {
      const names = item.lines?.[0] ?? item.cells ?? [item.cell ?? ""];
      return cluesFor(
        names.map((name) => puzzle.cellNamed(name)),
        item,
      );
    }),
  );
}
