// Where the build's files are, and the two ways of making more.

import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

export interface Folders {
  /** The top of the repository. */
  root: string;
  /** CMake's. */
  build: string;
  emscripten: string;
}

export type Files = Record<string, string | Uint8Array>;

/** Makes the folder anew. */
export function writeFolder(folder: string, files: Files): void {
  rmSync(folder, { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    writeFileSync(`${folder}/${name}`, content);
  }
}

/** Bundles TypeScript whose imports are relative to `folder`. */
export function bundle(folder: string, source: string, ...options: string[]): string {
  const common = ["--bundle", "--loader=ts", "--target=es2022", "--format=esm", "--log-level=warning"];
  return execFileSync("esbuild", [...common, ...options], { cwd: folder, input: source, encoding: "utf8" });
}
