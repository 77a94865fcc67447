// The engine, as the page asks it. Screens ask through their `Status`, which can call a question off.

export type Input = string | { base64: string } | undefined;
export type Options = Record<string, unknown>;

export interface Answer<Result> {
  results: Result[];
  notes: string[];
  file?: { type: string; base64: string };
}

export interface Mistake {
  cell: string;
  kind: string;
  text: string;
}

interface Outcome {
  error?: { message: string };
  verdict?: string;
}

/** The page has no options, so advice about one would only puzzle its users. */
function withoutOptions(message: string): string {
  return message.replace(/[;,] [^;]*(the option |--[a-z])[^;]*/g, "");
}

/** Takes a request of the HTTP API to the engine, and brings its reply. Both are JSON. */
type Transport = (route: string, request: string, signal: AbortSignal) => Promise<string>;

let send: Transport = async (route, body, signal) => {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`api/${route}`, { method: "POST", headers, body, signal }).catch(() => {
    signal.throwIfAborted();
    throw new Error("The server does not answer. Is it still running?");
  });
  return response.text();
};

/** For the static site, which has no server. */
export function sendThrough(transport: Transport): void {
  send = transport;
}

/** Throws an Error with the engine's own words if it refuses. */
export async function request<Result>(
  route: string,
  input: Input,
  options: Options,
  signal: AbortSignal,
): Promise<Answer<Result>> {
  const answer = JSON.parse(await send(route, JSON.stringify({ input, options }), signal)) as Answer<Result & Outcome> &
    Outcome;
  signal.throwIfAborted();
  const error = answer.error ?? answer.results.find((result) => result.error)?.error;
  if (error) throw new Error(withoutOptions(error.message));
  return answer;
}

/** Throws if the engine ran out of time. */
export function requireInTime({ results }: Answer<unknown>): void {
  if ((results as Outcome[]).some(({ verdict }) => verdict === "timeout"))
    throw new Error("The time ran out before an answer was found.");
}

/** The row and column, from 0, of a name such as "r3c7". */
export function placeNamed(name: string): [row: number, column: number] {
  const [row = 0, column = 0] = name.slice(1).split(/c/i).map(Number);
  return [row - 1, column - 1];
}

/** Why a puzzle has no solution, to follow a colon. */
export function reasonOf({ reason }: { reason: string | null }): string {
  return withoutOptions(reason ?? "");
}

export function fileOf(answer: Answer<unknown>): Blob {
  if (!answer.file) throw new Error(answer.notes.join(" "));
  return new Blob([Uint8Array.from(atob(answer.file.base64), (byte) => byte.charCodeAt(0))], {
    type: answer.file.type,
  });
}

export function inputOf(file: File): Promise<Input> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve({ base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = (): void => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}
