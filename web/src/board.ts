// A grid of cells that works by pointer, by keyboard and through a screen reader.

import { type Child, fill, html, range } from "./dom";

export interface Look {
  /** What a screen reader says after the cell's place. */
  says: string;
  classes?: (string | false)[];
  content?: Child[];
}

export interface Handlers {
  /** A click, a tap, Enter or Space. */
  press?: (cell: number, secondary: boolean) => void;
  /** The pointer enters a cell while it is held down. */
  drag?: (cell: number) => void;
  /** Any other key; true if it was used. */
  key?: (cell: number, key: string) => boolean;
  focus?: (cell: number) => void;
}

export class Board {
  readonly element: HTMLElement;
  current = 0;
  private readonly cells: HTMLElement[];
  private held: number | null = null;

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
    this.element = html("div", { class: `board ${classes}`, role: "grid", "aria-label": label }, ...lines);
    this.element.style.setProperty("--columns", String(columns));
    if (handlers) this.listen();
  }

  /** As the engine names it: "r3c7". */
  nameOf(cell: number): string {
    return `r${Math.floor(cell / this.columns) + 1}c${(cell % this.columns) + 1}`;
  }

  cellNamed(name: string): number {
    const [row = 0, column = 0] = name.slice(1).split("c").map(Number);
    return (row - 1) * this.columns + column - 1;
  }

  show(lookOf: (cell: number, name: string) => Look): void {
    this.cells.forEach((element, cell) => {
      const { says, classes = [], content = [] } = lookOf(cell, this.nameOf(cell));
      element.className = classes.filter(Boolean).join(" ");
      element.setAttribute(
        "aria-label",
        `row ${Math.floor(cell / this.columns) + 1}, column ${(cell % this.columns) + 1}, ${says}`,
      );
      fill(element, ...content);
    });
  }

  private moveTo(cell: number): void {
    this.cells[this.current]?.setAttribute("tabindex", "-1");
    this.current = cell;
    this.cells[cell]?.setAttribute("tabindex", "0");
    this.cells[cell]?.focus({ preventScroll: true });
    this.handlers?.focus?.(cell);
  }

  private cellUnder(event: MouseEvent): number {
    const cell = document.elementFromPoint(event.clientX, event.clientY)?.closest<HTMLElement>("[role=gridcell]");
    return cell ? this.cells.indexOf(cell) : -1;
  }

  private listen(): void {
    const { element } = this;
    element.addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.onKey(event.key)) event.preventDefault();
    });
    if (this.handlers?.drag) {
      this.listenForDrags();
      return;
    }
    this.cells.forEach((each, cell) =>
      each.addEventListener("click", () => {
        this.moveTo(cell);
        this.handlers?.press?.(cell, false);
      }),
    );
  }

  private listenForDrags(): void {
    const { element } = this;
    element.classList.add("draggable");
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    element.addEventListener("pointerdown", (event) => {
      const cell = this.cellUnder(event);
      if (cell < 0) return;
      element.setPointerCapture(event.pointerId);
      this.held = cell;
      this.moveTo(cell);
      this.handlers?.press?.(cell, event.button === 2);
    });
    element.addEventListener("pointermove", (event) => {
      const cell = this.cellUnder(event);
      if (this.held === null || cell < 0) return;
      for (const passed of this.cellsBetween(this.held, cell)) this.handlers?.drag?.(passed);
      this.held = cell;
    });
    element.addEventListener("lostpointercapture", () => (this.held = null));
  }

  /** A quick pointer skips cells, so the straight way to where it is now is filled in. */
  private cellsBetween(from: number, to: number): number[] {
    const down = Math.floor(to / this.columns) - Math.floor(from / this.columns);
    const across = (to % this.columns) - (from % this.columns);
    const steps = Math.max(Math.abs(down), Math.abs(across));
    return range(steps, 1).map(
      (step) => from + Math.round((down * step) / steps) * this.columns + Math.round((across * step) / steps),
    );
  }

  private onKey(key: string): boolean {
    const { current, columns } = this;
    const column = current % columns;
    const target = {
      ArrowUp: current - columns,
      ArrowDown: current + columns,
      ArrowLeft: column > 0 ? current - 1 : current,
      ArrowRight: column < columns - 1 ? current + 1 : current,
      Home: current - column,
      End: current - column + columns - 1,
    }[key];
    if (target !== undefined) {
      if (this.cells[target]) this.moveTo(target);
    } else if (key === "Enter" || key === " ") {
      this.handlers?.press?.(current, false);
    } else {
      return this.handlers?.key?.(current, key) ?? false;
    }
    return true;
  }
}
