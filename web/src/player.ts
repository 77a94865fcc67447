import { box, button, html } from "./dom";

/** Controls that step through frames, or play them. */
export class Player {
  readonly element: HTMLElement;
  private readonly slider = html("input", { type: "range", min: 0, max: 0, value: 0, "aria-label": "Position" });
  private readonly toggle = button("Play", () => (this.timer === undefined ? this.play() : this.pause()), "primary");
  private timer: number | undefined;

  constructor(
    private readonly show: (frame: number) => void,
    /** How many frames a second to play, of so many. */
    private readonly paceFor: (frames: number) => number,
  ) {
    const step = (by: number) => (): void => {
      this.pause();
      this.goTo(this.slider.valueAsNumber + by);
    };
    this.slider.addEventListener("input", step(0));
    this.element = box(
      "player",
      box("row", this.toggle, button("Back", step(-1)), button("Step", step(1))),
      this.slider,
    );
  }

  /** Frames are numbered from 0 to `last`. */
  load(last: number, frame = 0): void {
    this.pause();
    this.slider.max = String(last);
    this.goTo(frame);
  }

  play(): void {
    this.pause();
    const last = Number(this.slider.max);
    let frame = this.slider.valueAsNumber < last ? this.slider.valueAsNumber : 0;
    const tick = 40;
    this.toggle.textContent = "Pause";
    this.timer = window.setInterval(() => {
      frame += (this.paceFor(last) * tick) / 1000;
      if (Math.floor(frame) !== this.slider.valueAsNumber) this.goTo(Math.floor(frame));
      if (frame >= last || !this.element.isConnected) this.pause();
    }, tick);
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.toggle.textContent = "Play";
  }

  private goTo(frame: number): void {
    this.slider.value = String(frame);
    this.show(this.slider.valueAsNumber);
  }
}
