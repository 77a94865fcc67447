// A window on a large grid, which zooms and pans while the clues stay in view. One finger paints, so two move it.

import { box, button, styled } from "../../dom";
import { screenSignal } from "../../screen";

/** In pixels. Below the smallest, clues cannot be read. */
const cellSizes = { smallest: 14, largestFitted: 44, largest: 64 };

export class Viewport {
  readonly element: HTMLElement;
  readonly controls: HTMLElement;
  private cell = 0;
  private zoomed = false;
  private readonly fingers = new Map<number, PointerEvent>();

  /** `across` and `down` are the sheet's size in cells, its clues included. */
  constructor(
    private readonly sheet: HTMLElement,
    private readonly across: number,
    private readonly down: number,
  ) {
    this.element = box("viewport", sheet);
    const zoom = (label: string, name: string, action: () => void): HTMLElement => {
      const element = button(label, action);
      element.setAttribute("aria-label", name);
      return element;
    };
    this.controls = box(
      "switcher",
      zoom("−", "Zoom out", () => this.zoomBy(0.8)),
      zoom("Fit", "Fit", () => this.fit()),
      zoom("+", "Zoom in", () => this.zoomBy(1.25)),
    );
    const watcher = new ResizeObserver(() => this.zoomed || requestAnimationFrame(() => this.fit()));
    watcher.observe(this.element);
    screenSignal().addEventListener("abort", () => watcher.disconnect());
    this.listen();
  }

  private fit(): void {
    const tallest = parseFloat(getComputedStyle(this.element).maxHeight);
    this.zoomed = false;
    this.setCell(
      Math.min((this.element.offsetWidth - 6) / this.across, (tallest - 6) / this.down, cellSizes.largestFitted),
    );
  }

  private setCell(pixels: number): void {
    this.cell = Math.min(Math.max(pixels, cellSizes.smallest), cellSizes.largest);
    styled(this.sheet, { cell: `${Math.floor(this.cell)}px` });
  }

  /** What is under that point of the window, or else in its middle, stays there. */
  private zoomBy(factor: number, about?: { clientX: number; clientY: number }): void {
    const { element } = this;
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = about ? [about.clientX - left, about.clientY - top] : [width / 2, height / 2];
    const [oldCell, { scrollLeft, scrollTop }] = [Math.floor(this.cell), element];
    this.zoomed = true;
    this.setCell(this.cell * factor);
    const grown = Math.floor(this.cell) / oldCell;
    element.scrollTo((scrollLeft + x) * grown - x, (scrollTop + y) * grown - y);
  }

  private listen(): void {
    const { element, fingers } = this;
    const onWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoomBy(Math.exp(-event.deltaY / 300), event);
    };
    element.addEventListener("wheel", onWheel, { passive: false });
    element.addEventListener("pointerdown", (event) => fingers.set(event.pointerId, event));
    for (const end of ["pointerup", "pointercancel"] as const)
      element.addEventListener(end, ({ pointerId }) => fingers.delete(pointerId));
    element.addEventListener("pointermove", (now) => {
      const before = fingers.get(now.pointerId);
      const other = [...fingers.values()].find(({ pointerId }) => pointerId !== now.pointerId);
      if (before) fingers.set(now.pointerId, now);
      if (!before || !other || now.pointerType !== "touch") return;
      const spread = (finger: PointerEvent): number =>
        Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY) || 1;
      this.zoomBy(spread(now) / spread(before), other);
      element.scrollBy((before.clientX - now.clientX) / 2, (before.clientY - now.clientY) / 2);
    });
  }
}
