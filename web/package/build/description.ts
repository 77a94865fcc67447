// The table, as the built engine describes it.

import { readFile } from "node:fs/promises";

import { Machine } from "../src/machine";
import type { Operation } from "../src/table";

/** As much of JSON Schema as the engine's OpenAPI uses. */
export interface Schema {
  type?: string;
  anyOf?: Schema[];
  enum?: string[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  description?: string;
  default?: unknown;
}

interface Path {
  post: { summary: string; requestBody: { content: { "application/json": { schema: Schema } } } };
}

export interface Row extends Operation {
  inputHelp: string;
  example: { inputs: string[]; options: Record<string, string> };
}

export interface Description {
  openApi: { info: { version: string }; paths: Record<string, Path>; components: { schemas: Record<string, Schema> } };
  subjects: Record<string, { summary: string; operations: Record<string, Row> }>;
}

export async function describe(module: string): Promise<Description> {
  const machine = await Machine.start(await WebAssembly.compile(await readFile(module)));
  return JSON.parse(machine.describe());
}
