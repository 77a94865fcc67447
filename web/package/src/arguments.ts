// A function's arguments as the inputs and options of one or more requests. The rules are those of the Python package.

import type { Operation } from "./table";
import { type Document, documentOf, holdsNumbers, isMany, isPlainObject, itemsOf, textOf } from "./values";

export interface Batch {
  /** The inputs of each request. */
  requests: Document[][];
  isList: boolean;
}

/** `maxUsing`, `max_using` and a short form all give the command's name. */
function nameOf(operation: Operation, key: string): string {
  const long = Object.keys(operation.options).find((name) => operation.options[name]?.letter === key);
  return long ?? key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`).replaceAll("_", "-");
}

/** The options come last. But a lone object may be a puzzle, such as a nonogram's `rows` and `columns`. */
export function split(operation: Operation, given: unknown[]): [unknown[], Record<string, unknown>] {
  const last = given.at(-1);
  const isOption = (key: string): boolean => nameOf(operation, key) in operation.options || ownOptions.includes(key);
  const mayBePuzzle = given.length === 1 && operation.takes === "documents";
  const hasOptions = isPlainObject(last) && (!mayBePuzzle || Object.keys(last).every(isOption));
  const inputs = (hasOptions ? given.slice(0, -1) : given).filter((input) => input !== undefined && input !== null);
  return [inputs, hasOptions ? last : {}];
}

const ownOptions = ["signal", "onNote"];

export async function optionsOf(
  operation: Operation,
  given: Record<string, unknown>,
): Promise<Record<string, unknown>> {
  const options: [string, unknown][] = [];
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined || value === null || ownOptions.includes(key)) continue;
    const name = nameOf(operation, key);
    const option = operation.options[name];
    // The engine has the words for an unknown option, and for a flag where none belongs.
    if (!option?.kind || option.kind === "flag" || typeof value === "boolean") options.push([name, value]);
    else options.push([name, await Promise.all((option.repeats ? itemsOf(value) : [value]).map(documentOf))]);
  }
  return Object.fromEntries(options.map(([name, value]) => [name, unwrapped(value)]));
}

/** To the engine, a list where one document belongs is that document's JSON. */
function unwrapped(value: unknown): unknown {
  return Array.isArray(value) && value.length === 1 ? value[0] : value;
}

export function batchOf(operation: Operation, inputs: unknown[]): Promise<Batch> | Batch {
  if (inputs.length === 0) return { requests: [[]], isList: false };
  return operation.takes.endsWith("documents") ? batchOfDocuments(operation, inputs) : batchOfWords(operation, inputs);
}

async function batchOfDocuments(operation: Operation, inputs: unknown[]): Promise<Batch> {
  const items = inputs.length === 1 ? itemsOf(inputs[0]) : inputs;
  const isList = inputs.length > 1 || isMany(inputs[0]);
  if (isList && (holdsNumbers(items) || operation.listMeans === "lines"))
    return { requests: [[await inputOf(operation, items)]], isList: operation.listMeans === "numbers" };
  const joined = operation.listMeans === "cells" ? withGridsJoined(items) : items;
  const documents = await Promise.all(joined.map((item) => inputOf(operation, item)));
  return { requests: documents.length > 0 ? [documents] : [], isList };
}

function inputOf({ listMeans }: Operation, value: unknown): Promise<Document> | Document {
  const isGrid = Array.isArray(value) && holdsNumbers(value) && (listMeans === "cells" || listMeans === "pixels");
  return isGrid ? JSON.stringify(value) : documentOf(value);
}

/** Each run of plain 9×9 grids becomes one text, which the solver can take in batches. */
function withGridsJoined(items: unknown[]): unknown[] {
  const isGrid = (item: unknown): boolean => typeof item === "string" && item.length === 81 && !/[^.0-9]/.test(item);
  const joined: unknown[] = [];
  for (let start = 0; start < items.length;) {
    let end = start;
    while (isGrid(items[end])) end++;
    joined.push(end > start ? items.slice(start, end).join("\n") : items[end++]);
    start = end;
  }
  return joined;
}

async function batchOfWords(operation: Operation, inputs: unknown[]): Promise<Batch> {
  const wordsOf = (words: unknown[]): Promise<Document[]> => Promise.all(words.map(documentOf));
  if (inputs.length > 1 || !isMany(inputs[0])) return { requests: [await wordsOf(inputs)], isList: false };
  const items = [...inputs[0]];
  const isOneWord = (item: unknown): boolean => !isMany(item) && /^[\s,]*[^\s,]+[\s,]*$/.test(textOf(item));
  if (items.length > 0 && operation.listMeans === "words" && items.every(isOneWord))
    return { requests: [await wordsOf(items)], isList: false };
  if (items.length > 0 && operation.takes === "words or document")
    return { requests: [[items.map((item) => itemsOf(item).map(textOf).join(" ")).join("\n")]], isList: true };
  return { requests: await Promise.all(items.map((item) => wordsOf(itemsOf(item)))), isList: true };
}
