// A graph as the engine's drawings have it: nodes at even rows and columns, and edges between them.

import { range } from "../../dom";
import { placeNamed } from "../../engine";

export const side = 13;

export class Drawing {
  private readonly marked: boolean[];

  constructor(text: string) {
    const rows = text.split("/");
    this.marked = range(side * side).map((place) => /[o|-]/.test(rows[Math.floor(place / side)]?.[place % side] ?? ""));
  }

  static kindOf(place: number): "node" | "across" | "down" | "gap" {
    const [oddRow, oddColumn] = [Math.floor(place / side) % 2 === 1, (place % side) % 2 === 1];
    if (oddRow) return oddColumn ? "gap" : "down";
    return oddColumn ? "across" : "node";
  }

  has(place: number): boolean {
    return this.marked[place] ?? false;
  }

  /** An edge brings its nodes. A new node is joined to its neighbours, and a removed one takes its edges along. */
  set(place: number, present: boolean): void {
    const kind = Drawing.kindOf(place);
    if (kind === "gap") return;
    this.marked[place] = present;
    const steps = [-side, side, ...(place % side > 0 ? [-1] : []), ...(place % side < side - 1 ? [1] : [])];
    for (const step of steps.filter((each) => this.marked[place + each] !== undefined)) {
      if (kind === "node") this.marked[place + step] = present && this.has(place + 2 * step);
      else if (present && Drawing.kindOf(place + step) === "node") this.marked[place + step] = true;
    }
  }

  /** With a blank for what is absent, and each row ended by `separator`. */
  text(separator: string): string {
    const marks = { node: "o", across: "-", down: "|", gap: " " };
    const row = (y: number): string =>
      range(side, y * side)
        .map((place) => (this.has(place) ? marks[Drawing.kindOf(place)] : " "))
        .join("");
    return range(side)
      .map((y) => row(y).trimEnd())
      .join(separator);
  }

  /** The engine counts rows and columns from the first that hold a node. */
  private get origin(): [number, number] {
    const places = range(side * side).filter((place) => this.has(place));
    return [
      Math.min(...places.map((place) => Math.floor(place / side))),
      Math.min(...places.map((place) => place % side)),
    ];
  }

  /** The drawing moved into the corner, as the engine is given it. */
  get document(): string {
    const [top, left] = this.origin;
    return this.text("\n")
      .split("\n")
      .slice(top)
      .map((row) => row.slice(left))
      .join("\n");
  }

  nameOf(place: number): string {
    const [top, left] = this.origin;
    return `r${(Math.floor(place / side) - top) / 2 + 1}c${((place % side) - left) / 2 + 1}`;
  }

  placeOf(name: string): number {
    const [top, left] = this.origin;
    const [row, column] = placeNamed(name);
    return (top + 2 * row) * side + left + 2 * column;
  }
}
