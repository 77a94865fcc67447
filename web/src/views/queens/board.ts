import { Board, type Handlers, numbered } from "../../board";
import { box, range, select, svg } from "../../dom";

export interface QueensScene {
  queens: string[];
  /** Pairs of cells to join with a line. */
  attacks?: [string, string][];
  /** A cell to pick out. */
  latest?: string;
}

function crown(): SVGElement {
  return svg(
    "svg",
    { class: "crown", viewBox: "0 0 100 100", "aria-hidden": "true" },
    svg("path", { d: "M27 70 16 34 34 53 38 23 50 51 62 23 66 53 84 34 73 70ZM26 76H74L76 84H24Z" }),
    ...[
      [16, 33],
      [38, 22],
      [62, 22],
      [84, 33],
    ].map(([cx, cy]) => svg("circle", { cx, cy, r: 5 })),
  );
}

export class QueensBoard {
  readonly element: HTMLElement;
  readonly grid: Board;
  private readonly lines: SVGElement;

  constructor(
    private readonly size: number,
    handlers: Handlers | null = null,
    label = "Chessboard",
  ) {
    this.grid = new Board(label, "chequered", size, size, handlers);
    this.lines = svg("svg", { class: "overlay attacks", viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" });
    this.element = numbered(box("layered", this.grid.element, this.lines), size);
    this.show({ queens: [] });
  }

  show({ queens, attacks = [], latest }: QueensScene): void {
    const attacked = attacks.flat();
    this.grid.show((_, name) => ({
      says: (queens.includes(name) ? "queen" : "empty") + (attacked.includes(name) ? ", attacked" : ""),
      classes: [attacked.includes(name) && "wrong", name === latest && "reason"],
      content: [queens.includes(name) && crown()],
    }));
    const centre = (name: string): string => {
      const cell = this.grid.cellNamed(name);
      return `${(cell % this.size) + 0.5},${Math.floor(cell / this.size) + 0.5}`;
    };
    this.lines.replaceChildren(...attacks.map(([from, to]) => svg("path", { d: `M${centre(from)} ${centre(to)}` })));
  }
}

/** The engine gives the row of each column's queen. */
export function cellsOf(rows: number[]): string[] {
  return rows.map((row, column) => `r${row}c${column + 1}`);
}

export function sizeChoice(largest: number, chosen: string, changed: () => void): HTMLSelectElement {
  return select(range(largest - 3, 4), chosen, changed);
}

/** A size that is not offered, as from a damaged link, becomes the first. */
export function showSize(choice: HTMLSelectElement, size: string): void {
  choice.value = size;
  choice.selectedIndex = Math.max(0, choice.selectedIndex);
}
