// The cover and a spread of the book, as the engine sets them.

import { box, button, card, fill, image } from "../../dom";
import { type Options, fileOf } from "../../engine";
import type { Status } from "../../status";
import { type Made, dpi, leavesOf, runWith } from "./leaves";

export interface Order {
  spec: string;
  book: Options;
  cover: Options;
}

const picture = { to: "png", dpi };
/** The spread with the contents, which every book has. */
const firstShown = 2;

export class Preview {
  readonly element: HTMLElement;
  readonly refresh: () => void;
  private readonly cover = box("cover");
  private readonly spread = box("spread");
  private readonly leaves = new Map<number, HTMLElement>();
  private made: Made | undefined;
  /** The number of the left page. */
  private page = firstShown;

  constructor(
    private readonly status: Status,
    private readonly order: () => Order,
  ) {
    this.refresh = status.refresher(async () => {
      this.leaves.clear();
      await this.showSpread().catch((error: Error) => {
        // The book may now end before that page.
        if (error.name === "AbortError" || runWith(this.page) === runWith(firstShown)) throw error;
        this.page = firstShown;
        return this.showSpread();
      });
      await this.showCover();
    });
    const turn = (label: string, by: number): HTMLElement =>
      button(label, () => {
        this.turnTo(this.page + by);
        turned();
      });
    const turned = status.refresher(() => this.showSpread());
    this.element = card(
      "Preview",
      status.element,
      this.cover,
      this.spread,
      box("row", turn("Earlier pages", -2), turn("Later pages", 2)),
    );
  }

  private turnTo(page: number): void {
    this.page = Math.max(0, Math.min(page, this.made?.pages ?? firstShown));
  }

  private async showCover(): Promise<void> {
    const { spec, cover } = this.order();
    // With the book's record, the cover need not make the puzzles again.
    const manifest = JSON.stringify(this.made);
    const answer = await this.status.askAll("book/cover", spec, { ...cover, ...picture, manifest });
    fill(this.cover, image(fileOf(answer), "The cover: back, spine and front"));
  }

  private async showSpread(): Promise<void> {
    while (!this.leaves.has(Math.max(1, this.page))) {
      const { spec, book } = this.order();
      const only = runWith(this.page);
      const answer = await this.status.askAll<Made>("book/make", spec, { ...book, ...picture, only });
      for (const [page, leaf] of await leavesOf(answer)) this.leaves.set(page, leaf);
      [this.made] = answer.results;
      this.turnTo(this.page);
    }
    this.status.say("");
    fill(this.spread, ...[this.page, this.page + 1].map((page) => this.leaves.get(page) ?? box("")));
  }
}
