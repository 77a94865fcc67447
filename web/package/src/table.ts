// What a function knows of its row in the table; apps/wasm/describe.cpp writes it.

export interface Option {
  kind: "flag" | "integer" | "number" | "text" | "choice" | "document" | "input" | "state";
  repeats: boolean;
  letter: string;
}

export interface Operation {
  takes: "nothing" | "words" | "words or document" | "documents" | "optional documents";
  listMeans: "inputs" | "cells" | "pixels" | "numbers" | "lines" | "words";
  answers: "for each puzzle" | "one for all" | "series";
  makesFile: boolean;
  options: Record<string, Option>;
}

/** Whether giving it makes the result a list, however many there turn out to be. */
export function asksForList(name: string, option: Option | undefined): boolean {
  return name === "number" || option?.kind === "input";
}
