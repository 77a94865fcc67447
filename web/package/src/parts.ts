// The files that the worker loads, each when it is first needed. Bundlers find them by this very form of `new URL`.

import { importFromNode, inNode } from "./platform";

const parts = {
  sudoku: () => new URL("./sudoku.wasm", import.meta.url),
  puzzles: () => new URL("./puzzles.wasm", import.meta.url),
  print: () => new URL("./print.wasm", import.meta.url),
  words: () => new URL("./words.txt", import.meta.url),
  titles: () => new URL("./titles.txt", import.meta.url),
  pictures: () => new URL("./pictures.bin", import.meta.url),
  pictureNotices: () => new URL("./picture-notices.txt", import.meta.url),
};

export type Part = keyof typeof parts;

export async function load(part: Part): Promise<Uint8Array<ArrayBuffer>> {
  const url = parts[part]();
  try {
    if (inNode) return (await importFromNode("fs")).readFileSync(url);
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answers ${response.status}`);
    if (response.headers.get("Content-Type")?.startsWith("text/html")) throw new Error("the server sends a page");
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw new Error(`cannot load ${url.href}: ${(cause as Error).message}`);
  }
}
