import { button } from "./dom";

/** Each press gives more away: where to look, what to use, and the step. One more carries the step out. */
export class HintButton {
  readonly element: HTMLButtonElement;
  private shown = 0;

  constructor(
    private readonly secondLabel: string,
    ask: (level: number) => void,
    apply: () => void,
  ) {
    this.element = button("Hint", () => (this.shown < 3 ? ask(this.shown + 1) : apply()), "primary hint");
  }

  /** The level of the hint on the board; 0 for none. */
  showing(level: number): void {
    this.shown = level;
    this.element.textContent = ["Hint", this.secondLabel, "Show the step", "Apply the step"][level] ?? "Hint";
  }
}
