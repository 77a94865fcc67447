// The book form. It writes a spec, and the engine makes the interior, the cover and their previews from that.

import {
  type Child,
  box,
  button,
  card,
  counted,
  download,
  field,
  fileButton,
  fill,
  optionalSelect,
  rulesCard,
  select,
  textArea,
  textInput,
} from "../../dom";
import { type Input, type Options, fileOf, inputOf } from "../../engine";
import { historyButtons } from "../../game/controls";
import { Game, begin } from "../../game/game";
import { recentCard } from "../../game/recent";
import { Status } from "../../status";
import { type Order, Preview } from "./preview";
import { nameOfKind, sectionRow } from "./sections";
import { type Book, type Section, bookKind, bookOf, kinds, sectionsOf, settled, specOf } from "./spec";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

interface Made {
  pages: number;
  puzzles: number;
  spine: number;
  warnings: string[];
}

/** In characters, since the spec goes into the link. */
const longestSpec = 100_000;
const trims = ["5x8", "5.5x8.5", "6x9", "7x10", "8x10", "Letter", "A5", "A4"];
const colours = ["blue", "navy", "sky", "teal", "green", "yellow", "orange", "red", "pink", "purple", "black"];

class BookForm {
  private readonly game = new Game(bookKind);
  private readonly status = new Status(this.game);
  private readonly preview = new Preview(new Status(this.game), () => this.order());
  private readonly controls = new Map<keyof Book, Control>();
  private readonly sections = box("side");
  private readonly form = box("side");
  private readonly editor = box("side");
  private shown: Book | null = null;
  private shownSections = "";
  /** Too large for the browser's store, so they last only as long as the screen. */
  private readonly files: Record<string, Input> = {};

  render(): Child[] {
    const { game, status } = this;
    const add = (kind: string): Child =>
      button(`Add ${nameOfKind(kind)}`, () => this.keepSections([...sectionsOf(game.state), { kind, count: "10" }]));
    const spec = this.field("spec", "Its text; empty it to get the form back", textArea("", { rows: 32 }));
    fill(this.editor, card("Your spec", box("row", spec)));
    fill(
      this.form,
      card(
        "The book",
        box("row", this.field("title", "Title", textInput()), this.field("author", "Author", textInput())),
        box("row", this.field("subtitle", "Subtitle", textInput("", { placeholder: "what the book holds" }))),
        box(
          "row",
          this.field("trim", "Trim size", select(trims, "")),
          this.field("print", "Print", select(["ordinary", "large"], "")),
          this.field("audience", "For", optionalSelect("adults", ["children"])),
          this.field("language", "Language", optionalSelect("en", ["de", "es", "fr"])),
          this.field("bookmarks", "Bookmarks", optionalSelect("kept", ["none"])),
          this.field("seed", "Seed", textInput("", { size: 10, inputmode: "numeric" })),
          this.fileButton("font", "Your font"),
        ),
      ),
      card("Its puzzles", this.sections, box("row", ...kinds.map(add))),
      card(
        "Its cover",
        box(
          "row",
          this.field("design", "Design", optionalSelect("usual", ["bold", "mosaic", "classic", "playful"])),
          this.field("colour", "Colour", optionalSelect("usual", colours)),
          this.field("stock", "Paper", optionalSelect("usual", ["white", "cream", "colour"])),
          this.field("printer", "Printer", optionalSelect("kdp", ["lulu"])),
          this.fileButton("image", "Your image"),
        ),
        box("row", this.field("back", "Text for the back", textArea("", { placeholder: "what the book holds" }))),
      ),
      card(
        "Your own words",
        box("row", this.field("welcome", "An opening page, in Markdown", textArea(""))),
        box(
          "row",
          this.field("copyright", "Copyright", textInput("", { placeholder: "year and name" })),
          this.field("isbn", "ISBN", textInput("", { size: 17 })),
        ),
        box(
          "row",
          this.field(
            "more",
            "More pages, sections or words, as in a spec",
            textArea("", { placeholder: '[words]\nanswers = "Solutions"' }),
          ),
        ),
      ),
    );
    const taking = card(
      "Take it to the printer",
      box(
        "row",
        status.button("Download the PDF", () => this.downloadBook(), "primary"),
        status.button("Download the cover", () => this.downloadCover(), "primary"),
      ),
      box(
        "row",
        status.button("Save the spec", async () => download("book.toml", new Blob([specOf(game.state)]))),
        fileButton("Open a spec", (file) => status.run(() => this.open(file))),
        status.button("Another book", async () => begin(bookKind, {})),
      ),
      box("row", ...historyButtons(game)),
      status.element,
    );
    const rules = rulesCard(
      "Every puzzle is proved to have one solution that reasoning reaches. The same settings and seed always give the same book, and a cover that fits it.",
      "KDP asks for a PDF without bookmarks.",
    );
    game.change(settled);
    game.onChange(() => this.refresh());
    this.refresh();
    return [
      game.notice,
      box("pair", this.form, this.editor, box("side", taking, this.preview.element, recentCard(game, "book"), rules)),
    ];
  }

  private field(name: keyof Book, label: string, control: Control): HTMLElement {
    this.controls.set(name, control);
    control.addEventListener("change", () => {
      const edit = { [name]: control.value };
      this.game.change((book) => ({ ...edit, ...settled({ ...book, ...edit }) }));
    });
    return field(label, control);
  }

  private fileButton(option: string, label: string): HTMLElement {
    const remove = button("", () => choose(null));
    const choose = (file: File | null): void =>
      this.status.run(async () => {
        this.files[option] = file ? await inputOf(file) : undefined;
        remove.hidden = !file;
        remove.textContent = `Remove ${file?.name}`;
        this.preview.refresh();
      });
    remove.hidden = true;
    return box("row", fileButton(label, choose), remove);
  }

  private async open(file: File): Promise<void> {
    const spec = await file.text();
    if (spec.trim() === "") throw new Error(`${file.name} is empty.`);
    if (spec.length > longestSpec) throw new Error(`A spec may have ${counted(longestSpec, "character")} here.`);
    const book = bookOf(file.name, spec);
    begin(bookKind, { ...book, ...settled(book) });
  }

  private keepSections(sections: Section[]): void {
    this.game.change({ sections: JSON.stringify(sections) });
  }

  private refresh(): void {
    const book = this.game.state;
    // A field that is being typed in is ahead of the game.
    for (const [name, control] of this.controls) if (book[name] !== this.shown?.[name]) control.value = book[name];
    this.shown = book;
    [this.form.hidden, this.editor.hidden] = [book.spec !== "", book.spec === ""];
    const sections = sectionsOf(book);
    const edit = (index: number, edited: Section | null): void => {
      const all = sectionsOf(this.game.state).flatMap((section, i) =>
        i === index ? (edited ? [edited] : []) : [section],
      );
      // A row that is built again would lose the keyboard's focus.
      if (edited) this.shownSections = JSON.stringify(all);
      this.keepSections(all);
    };
    if (JSON.stringify(sections) !== this.shownSections)
      fill(this.sections, ...sections.map((section, i) => sectionRow(section, (edited) => edit(i, edited))));
    this.shownSections = JSON.stringify(sections);
    this.game.keep();
    this.game.note({ title: book.title });
    this.status.say("");
    this.preview.refresh();
  }

  private order(): Order {
    return { spec: specOf(this.game.state), book: { font: this.files["font"] }, cover: this.files };
  }

  private async download(verb: string, name: string, options: Options, words: (made: Made) => string): Promise<void> {
    this.status.say("Making and proving the puzzles…");
    const answer = await this.status.askAll<Made>(`book/${verb}`, this.order().spec, options);
    download(name, fileOf(answer));
    for (const made of answer.results)
      this.status.say([words(made), ...made.warnings.map((warning) => `Note: ${warning}.`)].join("\n"), "good");
  }

  private downloadBook(): Promise<void> {
    return this.download(
      "make",
      "book.pdf",
      this.order().book,
      ({ puzzles, pages }) => `${counted(puzzles, "puzzle")} on ${counted(pages, "page")}.`,
    );
  }

  private downloadCover(): Promise<void> {
    return this.download(
      "cover",
      "cover.pdf",
      this.order().cover,
      ({ pages, spine }) => `A cover for ${counted(pages, "page")}, with a spine of ${spine.toFixed(3)} inches.`,
    );
  }
}

export const bookView = (): Child[] => new BookForm().render();
