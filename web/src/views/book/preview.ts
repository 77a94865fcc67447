// The cover and a few pages of the book, as the engine sets them.

import { box, button, card, fill, html } from "../../dom";
import { type Options, fileOf } from "../../engine";
import type { Status } from "../../status";

export interface Order {
  spec: string;
  book: Options;
  cover: Options;
}

const picture = { to: "png", dpi: 70 };

function imageOf(file: Blob, description: string): HTMLElement {
  const image = html("img", { alt: description, src: URL.createObjectURL(file) });
  image.addEventListener("load", () => URL.revokeObjectURL(image.src));
  return image;
}

export class Preview {
  readonly element: HTMLElement;
  readonly refresh: () => void;
  private readonly cover = box("cover");
  private readonly spread = box("spread");
  /** The number of the left page. */
  private page = 4;
  private pages = Infinity;

  constructor(
    private readonly status: Status,
    private readonly order: () => Order,
  ) {
    this.refresh = status.refresher(async () => {
      await this.showCover();
      await this.showSpread();
    });
    const turn = (label: string, by: number): HTMLElement =>
      button(label, () => {
        this.page = Math.max(0, Math.min(this.page + by, this.pages));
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

  private async showCover(): Promise<void> {
    const { spec, cover } = this.order();
    const answer = await this.status.askAll<{ pages: number }>("book/cover", spec, { ...cover, ...picture });
    this.status.say("");
    this.pages = answer.results[0]?.pages ?? 0;
    this.page = Math.min(this.page, this.pages);
    fill(this.cover, imageOf(fileOf(answer), "The cover: back, spine and front"));
  }

  private async showSpread(): Promise<void> {
    const { spec, book } = this.order();
    const only = `${Math.max(1, this.page)}-${Math.min(this.page + 1, this.pages)}`;
    const answer = await this.status.askAll("book/make", spec, { ...book, ...picture, only });
    fill(this.spread, imageOf(fileOf(answer), `Pages ${only}`));
  }
}
