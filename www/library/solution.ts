import { type Route, unpack } from "../engine/data.ts";
import { count, stage } from "../engine/stage.ts";
import { ByteSink } from "../engine/streams.ts";
import { wasm } from "../engine/wasm.ts";
import type { Count, Format, Move, PuzzleOptions, Range, Solution } from "./types.ts";

/** Iteration fetches ever larger blocks, so that a loop that stops early costs little. */
const FIRST_BLOCK = 64;
const LARGEST_BLOCK = 1 << 16;

/** The solution that wasm holds. Any other is plain data, so nothing has to be freed. */
let inUse: RecipeSolution | undefined;

export class RecipeSolution implements Solution {
  readonly length: bigint;
  readonly #start: string | undefined;
  readonly #goal: string | undefined;
  readonly #options: PuzzleOptions;
  readonly #route: Route | undefined;
  /** The result of a four-peg search, which would take long to repeat. */
  readonly #path: Uint32Array | undefined;

  constructor(
    start: string | undefined,
    goal: string | undefined,
    { disks, pegs, rules }: PuzzleOptions,
    route?: Route,
  ) {
    this.#start = start;
    this.#goal = goal;
    this.#options = { disks, pegs, rules };
    this.#route = route;
    this.length = this.#load();
    if (wasm().wasSearched()) this.#path = this.#withDisks(0n);
  }

  moveAt(position: Count): Move {
    return unpack(this.#wasm().moveAt(count(position, "position")));
  }

  stateAt(position: Count): string {
    return this.#wasm().stateAt(count(position, "position"));
  }

  packed(range: Range = {}): Uint8Array {
    return this.#write(range).bytes;
  }

  text(options: Range & { format?: Format } = {}): string {
    return this.#write(options, String(options.format ?? "words")).text();
  }

  [Symbol.iterator](): IterableIterator<Move> {
    let block: Uint32Array = new Uint32Array();
    let index = 0;
    let fetched = 0n;
    // Written out, because a generator is several times slower.
    const iterator: IterableIterator<Move> = {
      next: () => {
        if (index === block.length) {
          if (fetched === this.length) return { done: true, value: undefined };
          block = this.#withDisks(fetched, Math.min(4 * block.length || FIRST_BLOCK, LARGEST_BLOCK));
          fetched += BigInt(block.length);
          index = 0;
        }
        return { done: false, value: unpack(block[index++] as number) };
      },
      [Symbol.iterator]: () => iterator,
    };
    return iterator;
  }

  #load(): bigint {
    stage(this.#start, this.#goal, this.#options);
    const length = wasm().solve(this.#route, this.#path);
    inUse = this;
    return length;
  }

  #wasm(): ReturnType<typeof wasm> {
    if (inUse !== this) this.#load();
    return wasm();
  }

  #withDisks(skip: bigint, most?: number): Uint32Array {
    const { buffer, length } = this.#write({ skip, count: most }, undefined, true).bytes;
    return new Uint32Array(buffer, 0, length / 4);
  }

  #write({ skip = 0n, count: most }: Range, format?: string, withDisks = false): ByteSink {
    const sink = new ByteSink();
    const limit = most === undefined ? undefined : count(most, "count");
    this.#wasm().writeMoves(format, withDisks, count(skip, "skip"), limit, sink);
    return sink;
  }
}
