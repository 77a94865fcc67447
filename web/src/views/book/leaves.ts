// A run of a book's pages. The engine makes the whole book for any page of it, so a dozen are fetched at once, as one
// picture in which they lie in rows with equal gaps all round.

import { html } from "../../dom";
import { type Answer, fileOf } from "../../engine";

export const dpi = 70;
/** Even, so that no spread is split. */
const pagesInARun = 12;

/** The record of `book make`. */
export interface Made {
  pages: number;
  /** In inches, as "6x9". */
  trim: string;
  shown: number[];
}

/** The pages that are fetched with this one, as the option `only`. */
export function runWith(page: number): string {
  const first = page - (page % pagesInARun);
  return `${Math.max(1, first)}-${first + pagesInARun - 1}`;
}

/** Each page of the answer's picture, by its number. */
export async function leavesOf(answer: Answer<Made>): Promise<[number, HTMLCanvasElement][]> {
  const picture = await createImageBitmap(fileOf(answer));
  const [{ trim, shown }] = answer.results as [Made];
  const [width = 0, height = 0] = trim.split("x").map((inches) => Number(inches) * dpi);
  const columns = Math.round(picture.width / width);
  const gap = (picture.width - columns * width) / (columns + 1);
  return shown.map((page, i) => {
    const leaf = html("canvas", { width: Math.floor(width), height: Math.floor(height) });
    const [left, top] = [gap + (i % columns) * (width + gap), gap + Math.floor(i / columns) * (height + gap)];
    leaf.getContext("2d")?.drawImage(picture, -Math.round(left), -Math.round(top));
    leaf.setAttribute("role", "img");
    leaf.setAttribute("aria-label", `Page ${page}`);
    return [page, leaf];
  });
}
