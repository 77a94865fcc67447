// A pool of workers, each started only when all the others are busy. Without shared memory, which would need special
// HTTP headers, a busy worker hears nothing; so the way to call off its work is to end it.

import type { Reply } from "./messages";
import { type Thread, startThread } from "./thread";

const limits = { workers: 4, megabytes: 2048 };
const ranges = { workers: [1, 64], megabytes: [32, 2048] } as const;

/** Work that is called off often ends by itself in this time, which saves starting another worker. */
const graceMilliseconds = 100;

interface Job {
  route: string;
  request: string;
  resolve(reply: Reply): void;
  reject(reason: unknown): void;
}

/** In the order of their coming. */
const waiting = new Set<Job>();
const hands = new Set<Hand>();

class Hand {
  job: Job | undefined;
  private readonly thread: Promise<Thread>;

  constructor() {
    const failed = (error: unknown): void => {
      this.job?.reject(error);
      this.end();
    };
    const replied = (reply: Reply): void => {
      this.job?.resolve(reply);
      this.job = undefined;
      dispatch();
    };
    this.thread = startThread({ replied, failed });
    this.thread.catch(failed);
    hands.add(this);
  }

  take(job: Job): void {
    this.job = job;
    this.use((thread) => thread.ask({ route: job.route, request: job.request, megabytes: limits.megabytes }));
  }

  end(): void {
    hands.delete(this);
    this.use((thread) => thread.end());
    dispatch();
  }

  private use(act: (thread: Thread) => void): void {
    this.thread.then(act, () => undefined); // the constructor deals with a failed start
  }
}

function dispatch(): void {
  for (const job of waiting) {
    const idle = [...hands].find((hand) => !hand.job);
    if (!idle && hands.size >= limits.workers) return;
    waiting.delete(job);
    (idle ?? new Hand()).take(job);
  }
}

function callOff(job: Job, reason: unknown): void {
  job.reject(reason);
  if (!waiting.delete(job)) setTimeout(() => [...hands].find((hand) => hand.job === job)?.end(), graceMilliseconds);
}

export async function send(route: string, request: string, signal?: AbortSignal): Promise<Reply> {
  signal?.throwIfAborted();
  let abort = (): void => undefined;
  return new Promise<Reply>((resolve, reject) => {
    const job = { route, request, resolve, reject };
    abort = () => callOff(job, signal?.reason);
    signal?.addEventListener("abort", abort);
    waiting.add(job);
    dispatch();
  }).finally(() => signal?.removeEventListener("abort", abort));
}

export function configure(wanted: Partial<typeof limits>): void {
  for (const [name, value] of Object.entries(wanted)) {
    if (!Object.hasOwn(ranges, name)) throw new TypeError(`configure has workers and megabytes, but no ${name}`);
    const [least, most] = ranges[name as keyof typeof ranges];
    if (!Number.isInteger(value) || value < least || value > most)
      throw new RangeError(`${name} must be a whole number from ${least} to ${most}`);
  }
  Object.assign(limits, wanted);
  dispatch();
}
