// One instance of a module from apps/wasm. All that it asks of its system, through WASI, is the time and random bytes.

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
  answer(...routeAndRequest: number[]): number;
  supply(...partAndBytes: number[]): undefined;
  describe(): undefined;
}

export const megabyte = 2 ** 20;

export class OutOfMemory extends Error {}

const notSupported = 52; // WASI's ENOSYS
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** After any exception, a machine must not be used again. */
export class Machine {
  /** Growing past this many bytes throws OutOfMemory. */
  limit = Infinity;
  private exports!: Exports;
  private told = "";

  static async start(module: WebAssembly.Module): Promise<Machine> {
    const machine = new Machine();
    const instance = await WebAssembly.instantiate(module, machine.imports());
    machine.exports = instance.exports as unknown as Exports;
    machine.exports._initialize();
    return machine;
  }

  get size(): number {
    return this.exports.memory.buffer.byteLength;
  }

  /** An HTTP status and its JSON; or 0, and the name of a part that is missing. */
  answer(route: string, request: string): { status: number; text: string } {
    const status = this.call(this.exports.answer, encoder.encode(route), encoder.encode(request));
    return { status, text: this.takeTold() };
  }

  supply(part: string, bytes: Uint8Array): void {
    this.call(this.exports.supply, encoder.encode(part), bytes);
  }

  /** The table as JSON. Only print.wasm has it. */
  describe(): string {
    this.exports.describe();
    return this.takeTold();
  }

  private takeTold(): string {
    const told = this.told;
    this.told = "";
    return told;
  }

  private bytesAt(address: number, size: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.exports.memory.buffer, address, size);
  }

  /** Passes each text as its address and its size. */
  private call<Result>(exported: (...words: number[]) => Result, ...texts: Uint8Array[]): Result {
    const places = texts.map((text) => {
      const address = this.exports.malloc(text.length);
      if (address === 0) throw new OutOfMemory();
      this.bytesAt(address, text.length).set(text);
      return [address, text.length] as const;
    });
    const result = exported(...places.flat());
    for (const [address] of places) this.exports.free(address);
    return result;
  }

  private imports(): WebAssembly.Imports {
    const view = (): DataView => new DataView(this.exports.memory.buffer);
    const system = {
      clock_time_get: (_clock: number, _precision: bigint, into: number): number => {
        view().setBigUint64(into, BigInt(Math.round(performance.now() * 1e6)), true);
        return 0;
      },
      // Only seeds come from here, and they need be no secret.
      random_get: (into: number, size: number): number => {
        this.bytesAt(into, size).forEach((_, index, bytes) => (bytes[index] = Math.random() * 256));
        return 0;
      },
      environ_sizes_get: (count: number, size: number): number => {
        for (const into of [count, size]) view().setUint32(into, 0);
        return 0;
      },
      environ_get: (): number => 0,
      proc_exit: (status: number): never => {
        throw new Error(`it exited with ${status}`);
      },
    };
    const env = {
      emscripten_notify_memory_growth: (): void => {
        if (this.size > this.limit) throw new OutOfMemory();
      },
    };
    // The libraries also know how to use files, which the engine never asks of them.
    const orRefusing = (known: WebAssembly.ModuleImports, refusal: number): WebAssembly.ModuleImports =>
      new Proxy(known, { get: (_, name: string) => known[name] ?? (() => refusal) });
    return {
      wasi_snapshot_preview1: orRefusing(system, notSupported),
      env: orRefusing(env, -notSupported),
      unriddle: { tell: (text: number, size: number) => void (this.told = decoder.decode(this.bytesAt(text, size))) },
    };
  }
}
