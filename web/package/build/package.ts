// The npm package.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import type { Description } from "./description";
import { type Files, type Folders, bundle, writeFolder } from "./folders";
import { noticesOf } from "./notices";
import { declarationsOf } from "./types";

/** The worker and all that it loads, which the site shares. */
export function engineFilesOf(folders: Folders): Files {
  const { root, build } = folders;
  return {
    "worker.js": bundle(`${root}/web/package`, `import "./src/worker";`),
    "sudoku.wasm": readFileSync(`${build}/sudoku.wasm`),
    "puzzles.wasm": readFileSync(`${build}/puzzles.wasm`),
    "print.wasm": readFileSync(`${build}/print.wasm`),
    "words.txt": readFileSync(`${build}/ladder_embedded.cpp.letters`),
    "titles.txt": readFileSync(`${root}/src/gallery/pictures.tsv`),
    "pictures.bin": readFileSync(`${build}/gallery_masters.bin`),
    "picture-notices.txt": readFileSync(`${build}/gallery_notices.txt`),
    "NOTICES.txt": noticesOf(folders),
    LICENSE: readFileSync(`${root}/LICENSE`),
  };
}

function indexOf({ openApi, subjects }: Description): string {
  const withoutHelp = (key: string, value: unknown): unknown =>
    key === "inputHelp" || key === "example" ? undefined : value;
  const puzzles = Object.entries(subjects).map(([name, { operations }]) => {
    const rows = JSON.stringify(JSON.stringify(operations, withoutHelp));
    return `export const ${name} = functionsOf("${name}", JSON.parse(${rows}));`;
  });
  return `import { functionsOf } from "./src/calls";
    export { InputError } from "./src/calls";
    export { configure } from "./src/pool";
    export const version = "${openApi.info.version}";
    ${puzzles.join("\n")}`;
}

/** Returns the path of the packed file. */
export function makePackage({ root, build }: Folders, description: Description, engineFiles: Files): string {
  const manifest = {
    name: "unriddle",
    version: description.openApi.info.version,
    description: "Solve, explain, generate and draw Sudoku, nonograms and other classic puzzles, in WebAssembly",
    keywords: ["sudoku", "nonogram", "word-ladder", "n-queens", "puzzle", "solver", "generator", "webassembly"],
    license: "MIT",
    type: "module",
    main: "index.js",
    types: "index.d.ts",
    exports: { ".": { types: "./index.d.ts", default: "./index.js" }, "./package.json": "./package.json" },
    engines: { node: ">=18" },
  };
  writeFolder(`${build}/package`, {
    ...engineFiles,
    "package.json": `${JSON.stringify(manifest, null, 2)}\n`,
    "index.js": bundle(`${root}/web/package`, indexOf(description)),
    "index.d.ts": declarationsOf(description),
    "README.md": readFileSync(`${root}/web/package/README.md`),
  });
  const packed = execFileSync("npm", ["pack", "--silent", "./package"], { cwd: build, encoding: "utf8" });
  return `${build}/${packed.trim()}`;
}
