// A Sudoku's grid, with its row and column numbers. A variant's rules are the engine's own drawing, laid over the cells.

import { Board, type Handlers, type Look, numbered } from "../../board";
import { type Child, box, fill, html, image, styled, svg } from "../../dom";
import type { Candidate } from "./entries";
import { type Puzzle, symbolOf } from "./puzzle";

interface End {
  cells: string[];
  value: number;
}

export interface Step {
  text: string;
  cells: string[];
  place: Candidate[];
  eliminate: Candidate[];
  pattern?: (Candidate & { role: string })[];
  houses?: { cells: string[] }[];
  links?: { from: End; to: End; strong: boolean }[];
}

/** The share of a cell that its marks take. A cage needs the rim for its outline and its sum. */
const markShares = { plain: 0.9, caged: 0.64 };

export class Grid {
  readonly element: HTMLElement;
  readonly board: Board;
  private readonly links: SVGElement;
  private readonly markColumns: number;
  private readonly markRows: number;
  private readonly markShare: number;

  constructor(
    private readonly puzzle: Puzzle,
    handlers: Handlers | null = null,
    label = "Sudoku",
  ) {
    const { size, picture, document } = puzzle;
    this.board = new Board(label, picture ? "sudoku pictured" : "sudoku", size, size, handlers);
    this.links = svg("svg", { class: "overlay links", viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" });
    this.markColumns = Math.ceil(Math.sqrt(size));
    this.markRows = Math.ceil(size / this.markColumns);
    this.markShare = document["killercage"] ? markShares.caged : markShares.plain;
    const layers = box("layered", this.board.element, this.links);
    this.element = styled(numbered(layers, size), {
      "mark-columns": this.markColumns,
      "mark-rows": this.markRows,
      "mark-share": this.markShare,
    });
    if (picture) layers.append(this.pictureOf(picture));
    else layers.append(this.regionBorders());
  }

  /** `marksOf` gives the symbols to show in an empty cell. */
  show(
    digits: string,
    marksOf: (cell: number) => string,
    lookOf: (cell: number, name: string) => Pick<Look, "classes"> & { remark?: string },
    step?: Step,
  ): void {
    const { puzzle } = this;
    this.board.show((cell, name) => {
      const [digit = ".", marks, given] = [digits[cell], marksOf(cell), puzzle.givens[cell] !== "."];
      const { classes = [], remark = "" } = lookOf(cell, name);
      const written = digit === "." ? `empty${marks && `, marks ${[...marks].join(" ")}`}` : digit;
      return {
        says: `${written}${given ? ", given" : ""}${remark}`,
        classes: [
          given && "given",
          step?.cells.includes(name) === true && "reason",
          step?.houses?.some(({ cells }) => cells.includes(name)) === true && "look",
          ...classes,
        ],
        content: [digit === "." ? this.marksOf(name, marks, step) : digit],
      };
    });
    fill(this.links, ...(step?.links ?? []).map(({ from, to, strong }) => this.arrow(from, to, strong)));
  }

  private marksOf(name: string, marks: string, step?: Step): Child {
    const roles = new Map<string, string>();
    const cast = (candidates: (Candidate & { role?: string })[] = [], own?: string): void => {
      for (const { cell, value, role } of candidates)
        if (cell === name) roles.set(symbolOf(value), own ?? `part ${role}`);
    };
    if (!step?.place.some(({ cell }) => cell === name)) cast(step?.pattern);
    cast(step?.eliminate, "struck");
    cast(step?.place, "placed");
    if (marks === "" && roles.size === 0) return null;
    const markOf = (digit: string): Child =>
      html("span", { class: roles.get(digit) }, roles.has(digit) || marks.includes(digit) ? digit : "");
    return box("marks", ...this.puzzle.digits.map(markOf));
  }

  /** In cells. A group of candidates has its middle. */
  private centreOf({ cells, value }: End): [number, number] {
    const { board, markColumns, markRows, markShare } = this;
    const mean = (of: (cell: number) => number): number =>
      cells.reduce((sum, name) => sum + of(board.cellNamed(name)), 0) / cells.length;
    const within = (index: number, count: number): number => 0.5 + markShare * ((index + 0.5) / count - 0.5);
    return [
      mean((cell) => board.columnOf(cell)) + within((value - 1) % markColumns, markColumns),
      mean((cell) => board.rowOf(cell)) + within(Math.floor((value - 1) / markColumns), markRows),
    ];
  }

  private arrow(from: End, to: End, strong: boolean): SVGElement {
    const [[x, y], [toX, toY]] = [this.centreOf(from), this.centreOf(to)];
    const clearance = (0.45 * this.markShare) / this.markColumns;
    const [angle, tip] = [(Math.atan2(toY - y, toX - x) * 180) / Math.PI, Math.hypot(toX - x, toY - y) - clearance];
    return svg(
      "g",
      { transform: `translate(${x} ${y}) rotate(${angle})` },
      svg("path", { class: strong ? "strong" : "weak", d: `M${clearance} 0H${tip}` }),
      svg("path", { d: `M${tip - 0.1} -.06L${tip} 0L${tip - 0.1} .06` }),
    );
  }

  private regionBorders(): SVGElement {
    const { size, regions } = this.puzzle;
    const edges = regions.map((region, cell) => {
      const [x, y] = [(cell % size) + 1, Math.floor(cell / size) + 1];
      const right = x < size && regions[cell + 1] !== region ? `M${x} ${y}v-1` : "";
      return right + (y < size && regions[cell + size] !== region ? `M${x} ${y}h-1` : "");
    });
    return svg(
      "svg",
      { class: "overlay borders", viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" },
      svg("path", { d: edges.join("") }),
    );
  }

  /** Placed so that its frame, the largest outline in it, is the board's. Clues outside the grid get room. */
  private pictureOf(text: string): HTMLElement {
    const drawing = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    const number = (element: Element | undefined, name: string): number => Number(element?.getAttribute(name));
    const [frame] = [...drawing.querySelectorAll("rect[stroke]")].sort(
      (one, other) => number(other, "width") - number(one, "width"),
    );
    const [, , width = 0] = (drawing.getAttribute("viewBox") ?? "").split(" ").map(Number);
    const [side, left, top] = [number(frame, "width"), number(frame, "x"), number(frame, "y")];
    const words = drawing.querySelector("title, desc")?.textContent ?? "";
    const rules = image(new Blob([text], { type: "image/svg+xml" }), words);
    rules.className = "rules";
    this.element.classList.toggle("with-outside-clues", this.puzzle.hasOutsideClues);
    return styled(rules, { left: left / side, top: top / side, width: width / side });
  }
}
