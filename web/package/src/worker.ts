// The worker: answers each question on a machine, and loads the parts that the machine finds missing.

import { Machine, OutOfMemory, megabyte } from "./machine";
import { type Question, type Reply, statuses } from "./messages";
import { type Part, load } from "./parts";
import { importFromNode, inNode } from "./platform";

/** WebAssembly's memory never shrinks, so a machine that has grown past this gives way to a new one. */
const largestKept = 128 * megabyte;

/** Each can do all that the one before can. */
const modules = ["sudoku", "puzzles", "print"] as const;
type ModuleName = (typeof modules)[number];

let loaded: { name: ModuleName; module: WebAssembly.Module } | undefined;
let machine: Machine | undefined;

async function machineWith(name: ModuleName): Promise<Machine> {
  if (!loaded || modules.indexOf(loaded.name) < modules.indexOf(name)) {
    loaded = { name, module: await WebAssembly.compile(await load(name)) };
    machine = undefined;
  }
  return (machine ??= await Machine.start(loaded.module));
}

async function ask({ route, request, megabytes }: Question): Promise<Reply> {
  let needed: ModuleName = route.startsWith("sudoku/") ? "sudoku" : route.startsWith("book/") ? "print" : "puzzles";
  for (;;) {
    const current = await machineWith(needed);
    current.limit = megabytes * megabyte;
    const reply = current.answer(route, request);
    if (reply.status !== statuses.missingPart) return reply;
    if (reply.text === "print") needed = "print";
    else current.supply(reply.text, await load(reply.text as Part));
  }
}

function refusalFor(fault: unknown, { megabytes }: Question): Reply {
  const [status, message] =
    fault instanceof OutOfMemory
      ? [statuses.tooLarge, `this needs more memory than the ${megabytes} MB that a call may use; ask for less`]
      : [statuses.failed, `the engine failed: ${fault instanceof Error ? fault.message : String(fault)}`];
  return { status, text: JSON.stringify({ error: { line: null, message } }) };
}

async function answer(question: Question): Promise<Reply> {
  const reply = await ask(question).catch((fault) => refusalFor(fault, question));
  if (reply.status >= statuses.tooLarge || (machine && machine.size > largestKept)) machine = undefined;
  return reply;
}

if (inNode) {
  void importFromNode("worker_threads").then(({ parentPort }) =>
    parentPort?.on("message", async (question: Question) => parentPort.postMessage(await answer(question))),
  );
} else {
  onmessage = async ({ data }: MessageEvent<Question>) => postMessage(await answer(data));
}
