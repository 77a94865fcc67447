// The screen on show. Each game has its own address and its own entry in the browser's history, and going to
// another builds the screen anew.

let lifetime = new AbortController();
let build = (): void => {};

/** Aborted when the screen is left, which ends its listeners, timers and questions. */
export function screenSignal(): AbortSignal {
  return lifetime.signal;
}

function rebuild(): void {
  lifetime.abort();
  lifetime = new AbortController();
  build();
}

export function showScreens(builder: () => void): void {
  build = builder;
  // Following a link fires this too, and so does going back between two games that have one address.
  window.addEventListener("popstate", rebuild);
  rebuild();
}

export function addressOf(route: string, fields: Record<string, string> = {}): string {
  const query = String(new URLSearchParams(fields));
  return `#/${route}${query && "?"}${query}`;
}

export function currentRoute(): string {
  return location.hash.slice(2).split("?")[0] ?? "";
}

export function linkedFields(): URLSearchParams {
  return new URLSearchParams(location.hash.replace(/^[^?]*/, ""));
}

/** `arrival` is kept with the history's entry. With `replace`, Back does not return to the present one. */
export function go(address: string, arrival: object, replace = false): void {
  history[replace ? "replaceState" : "pushState"](arrival, "", address);
  rebuild();
}

export function everySecond(tick: () => void): void {
  const timer = setInterval(tick, 1000);
  lifetime.signal.addEventListener("abort", () => clearInterval(timer));
}

/** Keys that are pressed anywhere but in a field. `use` returns true if it has used one. */
export function onKeys(use: (event: KeyboardEvent) => boolean): void {
  const listener = (event: KeyboardEvent): void => {
    const inField = (event.target as Element).matches("input:not([type=checkbox], [type=file]), textarea, select");
    if (!inField && !event.defaultPrevented && use(event)) event.preventDefault();
  };
  document.addEventListener("keydown", listener, { signal: lifetime.signal });
}
