// A grid of cells that works by pointer, by keyboard and through a screen reader.

import { type Child, box, fill, html, range, styled } from "./dom";
import { placeNamed } from "./engine";
import { onKeys } from "./screen";

export interface Look {
  /** What a screen reader says after the cell's place. */
  says: string;
  classes?: (string | false)[];
  content?: Child[];
  /** A colour, as the style's `--paint`. */
  paint?: string;
}

/** The cells that a pointer has passed while held down, or one cell from the keyboard. */
export interface Stroke {
  cells: number[];
  /** By the right button. */
  secondary: boolean;
}

export interface Handlers {
  /** A click, a tap, Enter or Space. */
  press?: (cell: number) => void;
  /** In place of `press`: a stroke that has ended. One that turns into a pinch or a scroll never ends. */
  stroke?: (stroke: Stroke) => void;
  /** The stroke under way has changed; see `Board.stroke`. */
  preview?: () => void;
  /** Whether strokes hold to a row or a column. */
  straight?: boolean;
  /** Any other key; true if it was used. */
  key?: (cell: number, event: KeyboardEvent) => boolean;
  focus?: (cell: number) => void;
  hover?: (cell: number) => void;
}

/** A square board with its row and column numbers, since messages speak of r2c1. */
export function numbered(board: HTMLElement, size: number): HTMLElement {
  const numbers = (line: string): HTMLElement =>
    html(
      "div",
      { class: `${line}-numbers`, "aria-hidden": "true" },
      ...range(size, 1).map((number) => html("span", {}, String(number))),
    );
  return styled(box("numbered", numbers("column"), numbers("row"), board), { size });
}

/** Moves the keys to the latest board that takes any, since a screen may replace its board. */
let keyed: Board | null = null;

export class Board {
  readonly element: HTMLElement;
  current = 0;
  stroke: Stroke | null = null;
  private readonly cells: HTMLElement[];
  private readonly shown: string[] = [];

  constructor(
    label: string,
    classes: string,
    readonly rows: number,
    readonly columns: number,
    private readonly handlers: Handlers | null = null,
  ) {
    this.cells = range(rows * columns).map((cell) =>
      html("div", {
        role: "gridcell",
        "data-cell": this.nameOf(cell),
        tabindex: handlers ? -Math.sign(cell) : undefined,
      }),
    );
    const lines = range(rows).map((row) =>
      html("div", { role: "row" }, ...this.cells.slice(row * columns, (row + 1) * columns)),
    );
    this.element = styled(html("div", { class: `board ${classes}`, role: "grid", "aria-label": label }, ...lines), {
      columns,
    });
    if (handlers) this.listen();
  }

  rowOf(cell: number): number {
    return Math.floor(cell / this.columns);
  }

  columnOf(cell: number): number {
    return cell % this.columns;
  }

  /** As the engine names it: "r3c7". */
  nameOf(cell: number): string {
    return `r${this.rowOf(cell) + 1}c${this.columnOf(cell) + 1}`;
  }

  cellNamed(name: string): number {
    const [row, column] = placeNamed(name);
    return row * this.columns + column;
  }

  show(lookOf: (cell: number, name: string) => Look): void {
    this.cells.forEach((element, cell) => {
      const { says, classes = [], content, paint = "" } = lookOf(cell, this.nameOf(cell));
      const className = classes.filter(Boolean).join(" ");
      if (content) fill(element, ...content);
      if (this.shown[cell] === says + className + paint) return;
      this.shown[cell] = says + className + paint;
      element.className = className;
      element.setAttribute("aria-label", `row ${this.rowOf(cell) + 1}, column ${this.columnOf(cell) + 1}, ${says}`);
      styled(element, { paint });
    });
  }

  private moveTo(cell: number, scrolls = false): void {
    this.cells[this.current]?.setAttribute("tabindex", "-1");
    this.current = cell;
    this.cells[cell]?.setAttribute("tabindex", "0");
    this.cells[cell]?.focus({ preventScroll: !scrolls });
    this.handlers?.focus?.(cell);
  }

  /** The nearest, for a pointer that has left the board. */
  private cellUnder({ clientX, clientY }: MouseEvent): number {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const border = this.element.clientLeft;
    const index = (offset: number, length: number, count: number): number =>
      Math.min(Math.max(Math.floor(((offset - border) / (length - 2 * border)) * count), 0), count - 1);
    return index(clientY - top, height, this.rows) * this.columns + index(clientX - left, width, this.columns);
  }

  private listen(): void {
    keyed = this; // eslint-disable-line @typescript-eslint/no-this-alias
    onKeys((event) => keyed === this && !event.ctrlKey && !event.metaKey && !event.altKey && this.onKey(event));
    if (this.handlers?.stroke) return this.listenForStrokes();
    this.cells.forEach((each, cell) =>
      each.addEventListener("click", () => {
        this.moveTo(cell);
        this.handlers?.press?.(cell);
      }),
    );
  }

  private listenForStrokes(): void {
    const { element } = this;
    element.classList.add("draggable");
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    element.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary) return this.preview(null);
      element.setPointerCapture(event.pointerId);
      this.moveTo(this.cellUnder(event));
      this.preview({ cells: [this.current], secondary: event.button === 2 });
    });
    element.addEventListener("pointermove", (event) => {
      const cell = this.cellUnder(event);
      this.handlers?.hover?.(cell);
      if (this.stroke && cell !== this.stroke.cells.at(-1))
        this.preview({ ...this.stroke, cells: this.extended(this.stroke.cells, cell) });
    });
    element.addEventListener("pointercancel", () => this.preview(null));
    element.addEventListener("pointerup", () => {
      const { stroke } = this;
      this.preview(null);
      if (stroke) this.handlers?.stroke?.(stroke);
    });
  }

  private preview(stroke: Stroke | null): void {
    this.stroke = stroke;
    this.handlers?.preview?.();
  }

  /** A quick pointer skips cells, so the straight way to where it is now is filled in. */
  private extended(cells: number[], to: number): number[] {
    const kept = this.handlers?.straight ? cells.slice(0, 1) : cells;
    const from = kept.at(-1) ?? to;
    let [down, across] = [this.rowOf(to) - this.rowOf(from), this.columnOf(to) - this.columnOf(from)];
    if (this.handlers?.straight) [down, across] = Math.abs(down) > Math.abs(across) ? [down, 0] : [0, across];
    const steps = Math.max(Math.abs(down), Math.abs(across));
    const passed = (step: number): number =>
      from + Math.round((down * step) / steps) * this.columns + Math.round((across * step) / steps);
    return [...kept, ...range(steps, 1).map(passed)];
  }

  private onKey(event: KeyboardEvent): boolean {
    const { current, columns } = this;
    const column = this.columnOf(current);
    const target = {
      ArrowUp: current - columns,
      ArrowDown: current + columns,
      ArrowLeft: column > 0 ? current - 1 : current,
      ArrowRight: column < columns - 1 ? current + 1 : current,
      Home: current - column,
      End: current - column + columns - 1,
    }[event.key];
    if (target !== undefined) {
      if (this.cells[target]) this.moveTo(target, true);
    } else if (event.key === "Enter" || event.key === " ") {
      if ((event.target as Element).matches("button, a, input, summary")) return false;
      this.handlers?.press?.(current);
      this.handlers?.stroke?.({ cells: [current], secondary: false });
    } else {
      return this.handlers?.key?.(current, event) ?? false;
    }
    return true;
  }
}
