// The difference between two texts. An undo history of whole boards would soon fill the browser's store.

/** Where the texts differ, what the first has there, and what the second has. */
export type Patch = [at: number, before: string, after: string][];

/** Differences that are closer than this share a piece, which is smaller than two. */
const smallestGap = 12;

export function patchBetween(before: string, after: string): Patch {
  if (before.length !== after.length) return [spliceBetween(before, after)];
  const patch: Patch = [];
  for (let start = 0; start < before.length; start++) {
    if (before[start] === after[start]) continue;
    let end = start + 1;
    for (let at = end; at < end + smallestGap; at++) if (before[at] !== after[at]) end = at + 1;
    patch.push([start, before.slice(start, end), after.slice(start, end)]);
    start = end;
  }
  return patch;
}

function spliceBetween(before: string, after: string): Patch[number] {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return [head, before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
}

export function applied(text: string, patch: Patch): string {
  return patch.reduce((done, [at, before, after]) => done.slice(0, at) + after + done.slice(at + before.length), text);
}

export function reversed(patch: Patch): Patch {
  return patch.map(([at, before, after]) => [at, after, before]);
}
