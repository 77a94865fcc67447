// Times the npm package: `node wasm.mjs PACKAGE/index.js < JOBS`. A job is {call, inputs, options, rounds}.
//
// Prints the seconds from the import to a first answer. Then, for each job, the least seconds of its rounds, from the
// call to the finished objects, and its results.

import { performance } from "node:perf_hooks";
import process from "node:process";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const jobs = await json(process.stdin);
const began = performance.now();
const unriddle = await import(pathToFileURL(process.argv[2]).href);
await unriddle.sudoku.solve("123456789".padEnd(81, "."));
const ready = (performance.now() - began) / 1000;

const timings = [];
for (const { call, inputs, options, rounds } of jobs) {
  const [puzzle, verb] = call.split(".");
  const timing = { seconds: Infinity };
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    timing.results = await unriddle[puzzle][verb](inputs, options);
    timing.seconds = Math.min(timing.seconds, (performance.now() - start) / 1000);
  }
  timings.push(timing);
}
process.stdout.write(JSON.stringify({ ready, timings }));
