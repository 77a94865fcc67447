// JavaScript's values as the documents that the engine takes.

export type Document = string | { base64: string };

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]" && !(Symbol.iterator in (value as object));
}

function isBytes(value: unknown): value is Uint8Array | ArrayBuffer | Blob {
  return /^\[object (Uint8Array|ArrayBuffer|Blob|File)]$/.test(Object.prototype.toString.call(value));
}

export function isMany(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value && !isBytes(value);
}

/** A collection's items, or else the value alone. */
export function itemsOf(value: unknown): unknown[] {
  return isMany(value) ? [...value] : [value];
}

/** Whether the items are numbers, or rows of them. A blank cell may be null. */
export function holdsNumbers(items: unknown[]): boolean {
  const cells = Array.isArray(items[0]) ? (items[0] as unknown[]) : items;
  return cells.length > 0 && cells.every((cell) => typeof cell === "number" || cell === null);
}

/** A collection of numbers is one line; any other has a line for each item. */
export function textOf(value: unknown): string {
  if (["string", "number", "bigint"].includes(typeof value)) return String(value);
  if (isPlainObject(value)) return JSON.stringify(value);
  if (value instanceof Date) {
    const day = [value.getFullYear(), value.getMonth() + 1, value.getDate()];
    return day.map((number) => String(number).padStart(2, "0")).join("-");
  }
  if (!isMany(value)) throw new TypeError(`expected text, a number or a list of them, not ${String(value)}`);
  const items = [...value];
  const lines = items.map((item) => itemsOf(item).map(textOf).join(" "));
  return lines.join(items.every((item) => typeof item === "number") ? " " : "\n");
}

export async function documentOf(value: unknown): Promise<Document> {
  if (!isBytes(value)) return textOf(value);
  const bytes = new Uint8Array("arrayBuffer" in value ? await value.arrayBuffer() : (value as ArrayBuffer));
  const mostArguments = 8192;
  let text = "";
  for (let start = 0; start < bytes.length; start += mostArguments)
    text += String.fromCharCode(...bytes.subarray(start, start + mostArguments));
  return { base64: btoa(text) };
}

export function bytesOf(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
