// Runs an operation, and gives its answers the shape that the arguments ask for.

import { batchOf, optionsOf, split } from "./arguments";
import { statuses } from "./messages";
import { send } from "./pool";
import { type Operation, asksForList } from "./table";
import { bytesOf } from "./values";

type Result = Record<string, unknown>;

interface Answer {
  results: Result[];
  notes: string[];
  file?: { type: string; base64: string };
  state?: Record<string, string>;
  error: { message: string; line: number | null };
}

interface OwnOptions {
  signal?: AbortSignal;
  onNote?: (note: string) => void;
}

export class InputError extends Error {
  override name = "InputError";

  constructor(
    message: string,
    readonly line: number | null = null,
  ) {
    super(line === null ? message : `line ${line}: ${message}`);
  }
}

function errorFor(status: number, { message, line }: Answer["error"]): Error {
  if (status === statuses.badInput) return new InputError(message, line);
  return status === statuses.tooLarge ? new RangeError(message) : new Error(message);
}

/** A file and a changed state go with the last record. */
function resultsOf({ results, file, state = {} }: Answer): Result[] {
  const last = results.at(-1) ?? {};
  for (const [name, text] of Object.entries(state)) last[name] ??= JSON.parse(text);
  if (file) {
    const data = bytesOf(file.base64);
    Object.assign(last, { data, mediaType: file.type });
    if (file.type === "image/svg+xml") last.svg = new TextDecoder().decode(data);
  }
  return results;
}

async function call(route: string, operation: Operation, given: unknown[]): Promise<Result | Result[]> {
  const [inputs, named] = split(operation, given);
  const { signal, onNote = (note) => console.warn(`unriddle: ${note}`) } = named as OwnOptions;
  signal?.throwIfAborted();
  const options = await optionsOf(operation, named);
  const batch = await batchOf(operation, inputs);

  let results: Result[] = [];
  for (const input of batch.requests) {
    const { status, text } = await send(route, JSON.stringify({ input, options }), signal);
    const answer = JSON.parse(text) as Answer;
    if (status !== statuses.ok) throw errorFor(status, answer.error);
    for (const note of answer.notes) onNote(note);
    results = results.concat(resultsOf(answer));
  }
  const wantsList =
    batch.isList ||
    operation.answers === "series" ||
    Object.keys(options).some((name) => asksForList(name, operation.options[name]));
  const givesOne = !wantsList || operation.makesFile || operation.answers === "one for all";
  return givesOne && results.length === 1 ? (results[0] as Result) : results;
}

/** A function for each of a puzzle's operations. */
export function functionsOf(subject: string, operations: Record<string, Operation>): Record<string, unknown> {
  const functions = Object.entries(operations).map(([name, operation]) => [
    name,
    (...given: unknown[]) => call(`${subject}/${name}`, operation, given),
  ]);
  return Object.freeze(Object.fromEntries(functions));
}
