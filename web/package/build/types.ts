// Writes the package's type declarations from the table.

import { asksForList } from "../src/table";
import type { Description, Row, Schema } from "./description";

const opening = `
/** Text, a number, the bytes of a file, or an object that stands for its JSON. A string is never a file's name. */
export type Content = string | number | Uint8Array | ArrayBuffer | Blob | Json;
type Json = (object | Record<string, unknown>) & { [Symbol.iterator]?: never };
/** A list stands for its lines. */
export type Document = Content | readonly (string | number | readonly (string | number)[])[];
/** A puzzle's cells, or its rows. A blank is 0 or null. */
export type Cells = readonly (number | null)[] | readonly (readonly (number | null)[])[];

export interface CallOptions {
  /** Ends the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Gets each remark that the command would print beside its answers. By default they go to \`console.warn\`. */
  onNote?: (note: string) => void;
}

/** In a list, a puzzle that cannot be read keeps its place, as a result with nothing but \`error\`. */
export type Listed<Result> = (Result & { error?: { message: string; line: number | null } })[];

/** These are missing if the time ran out, or there was no solution to draw; \`verdict\` then says which. */
export interface Drawing {
  /** The SVG, PNG or PDF. */
  data?: Uint8Array;
  mediaType?: string;
  /** An SVG as text. */
  svg?: string;
}

/** What bad input rejects with. */
export declare class InputError extends Error {
  readonly line: number | null;
}

/** Sets how many calls may run at once (4), and how much memory each may use (2,048 MB, which is the most). */
export declare function configure(limits: { workers?: number; megabytes?: number }): void;

export declare const version: string;
`;

const camelCase = (name: string): string => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
const pascalCase = (name: string): string => camelCase(`-${name}`);
const union = (types: string[]): string => [...new Set(types)].join(" | ") || "never";
const comment = (text: string): string => `/** ${text.replaceAll("*/", "*\\/")}. */`;
const block = (lines: string[]): string => `{\n${lines.join("\n").replace(/^/gm, "  ")}\n}`;

function alternativesOf(schema: Schema): Schema[] {
  return schema.anyOf?.flatMap(alternativesOf) ?? [schema];
}

/** The type that holds any of the schemas. Their objects become one, so that it can be taken apart unchecked. */
function typeOf(schemas: Schema[]): string {
  const kinds = schemas.flatMap(alternativesOf);
  const objects = kinds.filter(({ type }) => type === "object");
  const items = kinds.flatMap((kind) => kind.items ?? []);
  return union(
    kinds.flatMap(({ type = "unknown", enum: choices }) => {
      if (type === "object") return objects.some((each) => each.properties) ? block(fieldsOf(objects)) : "object";
      if (type === "array") return `Array<${typeOf(items)}>`;
      return choices?.map((choice) => JSON.stringify(choice)) ?? (type === "integer" ? "number" : type);
    }),
  );
}

function fieldsOf(objects: Schema[]): string[] {
  const names = new Set(objects.flatMap(({ properties = {} }) => Object.keys(properties)));
  return [...names].map((name) => {
    const always = objects.every(({ required }) => required?.includes(name));
    const type = typeOf(objects.flatMap(({ properties }) => properties?.[name] ?? []));
    return `${/^\w+$/.test(name) ? name : JSON.stringify(name)}${always ? "" : "?"}: ${type};`;
  });
}

function optionsOf(row: Row, { properties = {}, required = [] }: Schema): string[] {
  const offered = Object.entries(row.options).filter(([name]) => name !== "threads");
  return offered.flatMap(([name, { kind, repeats }]) => {
    const schema = properties[name] ?? {};
    const isDocument = kind === "document" || kind === "input" || kind === "state";
    const plain = kind === "text" ? "string | number | Date" : typeOf(alternativesOf(schema).slice(0, 1));
    const one = isDocument ? "Document" : plain;
    const fallback = schema.default === undefined ? "" : `; by default ${schema.default}`;
    const type = repeats ? `${one} | ReadonlyArray<${one}>` : one;
    return [
      comment(`${schema.description}${fallback}`),
      required.includes(name) ? `${camelCase(name)}: ${type};` : `${camelCase(name)}?: ${type} | undefined;`,
    ];
  });
}

/** Each way of giving the input, and whether it is a list of puzzles. */
function inputFormsOf({ takes, listMeans }: Row): [parameters: string[], isList: boolean][] {
  if (takes === "nothing") return [[[], false]];
  const asList = { cells: " | Cells", pixels: " | Cells", lines: " | readonly string[]" }[listMeans as string] ?? "";
  const one = `Content${asList}`;
  const words = "readonly (string | number)[]";
  const forms: [string[], boolean][] = [];
  if (takes !== "documents") forms.push([[], false]);
  forms.push([[`input: ${one} | null | undefined`], false]);
  if (!takes.endsWith("documents")) forms.push([["first: string | number", "second: string | number"], false]);
  if (listMeans === "words") forms.push([[`pairs: readonly (${words})[]`], true], [[`words: ${words}`], false]);
  else if (listMeans !== "lines") forms.push([[`inputs: readonly (${one} | null | undefined)[]`], true]);
  return forms;
}

function overloadsOf(name: string, row: Row, type: string, needsOptions: boolean): string[] {
  const [options, result] = [`${type}Options`, `${type}Result`];
  const givesOne = row.makesFile || row.answers === "one for all";
  const listing = Object.keys(row.options).filter((option) => !givesOne && asksForList(option, row.options[option]));
  return inputFormsOf(row).flatMap(([inputs, isList]) => {
    const form = (last: string, returns: string): string =>
      `${name}(${[...inputs, last].join(", ")}): Promise<${returns}>;`;
    // Each input of an operation on words is a call of its own.
    const isMany = givesOne ? isList && row.takes === "words" : isList || row.answers === "series";
    const withListing = (option: string): string =>
      form(`options: ${options} & { ${camelCase(option)}: {} }`, `Listed<${result}>`);
    return [
      ...(isMany ? [] : listing.map(withListing)),
      form(`options${needsOptions ? "" : "?"}: ${options}`, isMany ? `Listed<${result}>` : result),
    ];
  });
}

export function declarationsOf({ openApi, subjects }: Description): string {
  const declarations = [opening.trim()];
  for (const [subject, { summary, operations }] of Object.entries(subjects)) {
    const methods = Object.entries(operations).flatMap(([name, row]) => {
      const type = pascalCase(`${subject}-${name}`);
      const post = openApi.paths[`/api/${subject}/${name}`]?.post;
      const options = post?.requestBody.content["application/json"].schema.properties?.options ?? {};
      const fields = fieldsOf(alternativesOf(openApi.components.schemas[`${type}Result`] ?? {}));
      const states = Object.keys(row.options)
        .filter((option) => row.options[option]?.kind === "state")
        .filter((option) => !fields.some((field) => new RegExp(`^${option}\\??:`).test(field)))
        .flatMap((option) => [comment("The new state, to be passed back as that option"), `${option}?: object;`]);
      declarations.push(
        `export interface ${type}Options extends CallOptions ${block(optionsOf(row, options))}`,
        `export interface ${type}Result ${row.makesFile ? "extends Drawing " : ""}${block([...fields, ...states])}`,
      );
      const help = comment([post?.summary, row.inputHelp].filter(Boolean).join(". The input: "));
      return overloadsOf(name, row, type, options.required !== undefined).flatMap((overload) => [help, overload]);
    });
    declarations.push(`${comment(summary)}\nexport declare const ${subject}: ${block(methods)};`);
  }
  return `${declarations.join("\n\n")}\n`;
}
