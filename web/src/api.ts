// The engine. The page knows no rule of any puzzle: it asks.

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

export const bands = ["easy", "medium", "hard", "expert", "extreme"] as const;

interface Outcome {
  error?: { message: string };
  verdict?: string;
}

/** Throws an Error with the engine's own words if it refuses, or runs out of time. */
export async function askAll<Result>(route: string, input: Input, options: Options = {}): Promise<Answer<Result>> {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ input, options }),
  };
  const response = await fetch(`api/${route}`, request).catch(() => {
    throw new Error("The server does not answer. Is it still running?");
  });
  const answer = (await response.json()) as Answer<Result & Outcome> & Outcome;
  const error = answer.error ?? answer.results.find((result) => result.error)?.error;
  if (error) throw new Error(error.message);
  if (answer.results.some((result) => result.verdict === "timeout"))
    throw new Error("That took too long. Try something smaller.");
  return answer;
}

export async function ask<Result>(route: string, input: Input, options: Options = {}): Promise<Result> {
  const [first] = (await askAll<Result>(route, input, options)).results;
  if (!first) throw new Error("The engine gave no answer.");
  return first;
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

/** As YYYY-MM-DD, where the player is. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
