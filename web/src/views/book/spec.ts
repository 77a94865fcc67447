// What the book form holds, and the spec that it stands for.

import type { Kind } from "../../game/kind";
import { parsed } from "../../game/store";

/** By the keys of a spec's `[[section]]`. An empty text leaves a key out. */
export type Section = Record<string, string>;

const fresh = {
  title: "The Puzzle Book",
  subtitle: "",
  author: "",
  copyright: "",
  isbn: "",
  welcome: "",
  trim: "6x9",
  print: "ordinary",
  audience: "",
  language: "",
  seed: "",
  generator: "",
  /** As JSON. */
  sections: "",
  design: "",
  colour: "",
  back: "",
  stock: "",
  printer: "",
  /** TOML that follows the form's own. */
  more: "",
  /** "none" leaves them out. */
  bookmarks: "",
  /** A spec file that the form cannot hold. It is edited as text, and takes the place of every other field. */
  spec: "",
  // Format 1 had one section of each kind, and its links still say so.
  sudoku: "",
  nonogram: "",
  ladder: "",
  difficulty: "",
};
export type Book = typeof fresh;
export const bookKind: Kind<Book> = { route: "book", fresh, linked: Object.keys(fresh) as (keyof Book)[] };

export const kinds = ["sudoku", "nonogram", "ladder"] as const;
const firstCounts = { sudoku: "30", nonogram: "12", ladder: "12" };

export function sectionsOf(book: Book): Section[] {
  const stored = parsed(book.sections);
  if (Array.isArray(stored)) return stored.filter((section) => section instanceof Object) as Section[];
  const difficulty = book.difficulty === "mixed" ? "" : book.difficulty;
  return kinds
    .map((kind) => ({ kind, count: book[kind] || firstCounts[kind], difficulty }))
    .filter(({ count }) => count !== "0");
}

/** A cover fits its book only if both have one seed. A seed that names no generator is from format 1. */
export function settled({ seed, generator, spec }: Book): Partial<Book> {
  const chosen = seed || String(crypto.getRandomValues(new Uint32Array(1))[0]);
  const [topLevel = ""] = spec.split(/^\s*\[\[?\s*(?:section|page|cover|words)\s*]/m);
  return {
    seed: chosen,
    generator: generator || (seed ? "1" : "2"),
    spec: spec === "" || /^\s*["']?seed["']?\s*=/m.test(topLevel) ? spec : `seed = ${chosen}\n${spec}`,
  };
}

/** JSON's strings are TOML's too. An empty text leaves its key out. */
function table(heading: string, values: Record<string, string | boolean>): string {
  const isNumber = (key: string, value: unknown): boolean =>
    ["seed", "generator", "count", "colours", "length"].includes(key) ||
    (key === "size" && /^\d+$/.test(String(value)));
  const lines = Object.entries(values)
    .filter(([, value]) => value !== "")
    .map(([key, value]) => {
      if (!isNumber(key, value)) return `${key} = ${JSON.stringify(value)}`;
      if (!/^\s*\d+\s*$/.test(String(value))) throw new Error(`The ${key} must be a whole number, not "${value}".`);
      return `${key} = ${BigInt(value)}`;
    });
  return [heading, ...lines, ""].join("\n");
}

export function specOf(book: Book): string {
  if (book.spec) return book.spec;
  const { title, subtitle, author, copyright, isbn, trim, audience, language, seed, generator } = book;
  const { design, colour, back, stock, printer } = book;
  return [
    table("# A book of unriddle", {
      title,
      subtitle,
      author,
      copyright,
      isbn,
      trim,
      audience,
      language,
      seed,
      generator,
      large_print: book.print === "large" || "",
      bookmarks: book.bookmarks === "none" ? false : "",
    }),
    table("[cover]", { design, colour, back, stock, printer }),
    book.welcome && table("[[page]]", { text: book.welcome }),
    ...sectionsOf(book).map((section) => table("[[section]]", section)),
    book.more,
  ]
    .filter(Boolean)
    .join("\n");
}

/** The keys of one table, as `table` writes them. */
function valuesIn(text: string): Record<string, string> {
  const pairs = [...text.matchAll(/^(\w+) = (.*)$/gm)];
  return Object.fromEntries(pairs.map(([, key, value = ""]) => [key, String(parsed(value))]));
}

/** A spec that the form wrote fills the form again. Any other is kept as text, so that nothing of it is lost. */
export function bookOf(name: string, spec: string): Book {
  const [opening = "", ...tables] = spec.split("\n\n");
  const under = (heading: string): Section[] => tables.filter((text) => text.startsWith(heading)).map(valuesIn);
  const { large_print, bookmarks, ...design } = valuesIn(opening);
  const book = {
    ...fresh,
    title: "",
    ...design,
    ...under("[cover]")[0],
    print: large_print ? "large" : "ordinary",
    bookmarks: bookmarks ? "none" : "",
    welcome: under("[[page]]")[0]?.["text"] ?? "",
    sections: JSON.stringify(under("[[section]]")),
  };
  const asText = { ...fresh, title: name, spec };
  try {
    return specOf(book) === spec ? book : asText;
  } catch {
    return asText;
  }
}
