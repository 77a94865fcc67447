// Times the Interactive Sudoku Solver as bench/sudoku_variants.cpp times ours, once it is warm.
//
//     node --single-threaded sudoku_variants_iss.mjs CHECKOUT < CONSTRAINT-STRINGS
//
// Prints each puzzle's verdict, and the least processor seconds to set up and search for two solutions.

import { readFileSync } from "node:fs";
import process from "node:process";
import { pathToFileURL } from "node:url";

const MOST_RUNS = 5;
const LONG_ENOUGH = 0.2;

Object.assign(globalThis, { self: globalThis, VERSION_PARAM: "" });
const load = (path) => import(pathToFileURL(`${process.argv[2]}/js/${path}`).href);
const { SudokuParser } = await load("sudoku_parser.js");
const { SudokuBuilder } = await load("solver/sudoku_builder.js");

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const constraint = SudokuParser.parseText(line);
  let least = Infinity;
  let solutions = 0;
  for (let run = 0; run < MOST_RUNS && (run === 0 || least < LONG_ENOUGH); run++) {
    const start = process.cpuUsage();
    solutions = SudokuBuilder.build(constraint).countSolutions(2);
    const { user, system } = process.cpuUsage(start);
    least = Math.min(least, (user + system) / 1e6);
  }
  process.stdout.write(`${["none", "unique", "multiple"][solutions]} ${least}\n`);
}
