// A picture in the studio, as it is stored and as it is given to the engine.

import { pencils } from "../../choices";
import { range } from "../../dom";
import type { Kind } from "../../game/kind";
import { channelsOf } from "./paint";
import { type Ink, blank, largestSide } from "./puzzle";

export interface Picture {
  /** Rows of letters, with a slash between them. */
  picture: string;
  /** In colour, each ink as its letter and its colour: "r#d62828 b#1d6fd1". Empty for black. */
  inks: string;
}

/** The record of `nonogram make`. */
export interface Made {
  puzzle: string;
  solution: string[];
  palette: Ink[];
  verdict: string;
  fair: boolean;
  undecided: string[];
  changed: string[];
}

export function blankPicture(width: number, height: number): Picture {
  return {
    picture: range(height)
      .map(() => blank.repeat(width))
      .join("/"),
    inks: "",
  };
}

export const studioKind: Kind<Picture> = {
  route: "nonogram/make",
  fresh: blankPicture(15, 15),
  linked: ["picture", "inks"],
};

/** `onlyInk` is the colour of a picture that has one. */
export function pictureOf({ solution, palette }: Made, onlyInk = palette[1]?.rgb ?? pencils.black): Picture {
  const inks = palette.slice(1);
  const picture = solution.join("/");
  if (inks.length > 1) return { picture, inks: inks.map(({ letter, rgb }) => letter + rgb).join(" ") };
  // The studio's paper is white, whatever a file's was.
  if ([pencils.black, "#ffffff"].includes(onlyInk)) return { picture: picture.replace(/[^./]/g, "#"), inks: "" };
  return { picture: picture.replace(/[^./]/g, "a"), inks: `a${onlyInk}` };
}

/** A picture to change, even if a damaged link has left its rows uneven. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly cells: string[];
  /** By letter. */
  readonly inks: Map<string, string>;

  constructor({ picture, inks }: Picture) {
    const rows = picture.split("/").slice(0, largestSide);
    this.inks = new Map([
      ["#", pencils.black],
      ...(inks.match(/\S#[\da-f]{6}/g) ?? []).map((ink): [string, string] => [ink.charAt(0), ink.slice(1)]),
    ]);
    this.height = rows.length;
    this.width = Math.min(largestSide, Math.max(1, ...rows.map((row) => row.length)));
    this.cells = rows.flatMap((row) =>
      range(this.width).map((column) => (this.inks.has(row.charAt(column)) ? row.charAt(column) : blank)),
    );
  }

  get usedInks(): [string, string][] {
    return [...this.inks].filter(([letter]) => this.cells.includes(letter));
  }

  get state(): Picture {
    const rows = range(this.height).map((row) => this.cells.slice(row * this.width, (row + 1) * this.width).join(""));
    return {
      picture: rows.join("/"),
      inks: this.usedInks
        .filter(([letter]) => letter !== "#")
        .map((ink) => ink.join(""))
        .join(" "),
    };
  }

  /** Text art, or for several inks a PPM file. */
  get document(): string {
    if (this.usedInks.length <= 1) return this.state.picture.replace(/[^./]/g, "#").replaceAll("/", "\n");
    return [
      `P3 ${this.width} ${this.height} 255`,
      ...this.cells.map((letter) => channelsOf(this.inks.get(letter) ?? "#ffffff").join(" ")),
    ].join("\n");
  }

  /** A stroke that starts on its own colour rubs out, and so does one by the right button. */
  paint(cells: number[], rgb: string, rubs: boolean): this {
    const letter =
      [...this.inks].find(([, own]) => own === rgb)?.[0] ??
      [..."abcdefghijklmnopqrstuvwxyz"].find((each) => !this.inks.has(each)) ??
      "#";
    const mark = rubs || this.cells[cells[0] ?? 0] === letter ? blank : letter;
    this.inks.set(letter, rgb);
    for (const cell of cells) this.cells[cell] = mark;
    return this;
  }
}
