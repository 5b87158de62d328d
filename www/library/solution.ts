import type { Recipe, StatedPuzzle } from "#wasm/glue";
import { ByteSink } from "../engine/streams.ts";
import { count, unpack } from "../engine/values.ts";
import { type Engine, withEngine } from "../engine/wasm.ts";
import { RANGE_OPTIONS, split, TEXT_OPTIONS } from "./arguments.ts";
import type { Move, Range, Solution } from "./types.ts";

/** Iteration fetches ever larger blocks, so that a loop that stops early costs little. */
const FIRST_BLOCK = 64;
const LARGEST_BLOCK = 1 << 16;

/**
 * Wasm's objects are collected only between tasks, so a loop of them would grow its memory for
 * good. Only the solution in use has one. Any other is plain data, and nothing has to be freed.
 */
let inUse: { solution: RecipeSolution; engine: Engine; recipe: Recipe } | undefined;

export class RecipeSolution implements Solution {
  readonly length: bigint;
  readonly #puzzle: StatedPuzzle;
  readonly #largestOnce: boolean;
  /** The result of a four-peg search, which would take long to repeat. */
  readonly #searched: Uint32Array | undefined;

  constructor(puzzle: StatedPuzzle, largestOnce: boolean) {
    this.#puzzle = puzzle;
    this.#largestOnce = largestOnce;
    [this.length, this.#searched] = this.#use((recipe) => [recipe.length(), recipe.searched()] as const);
  }

  moveAt(...all: unknown[]): Move {
    return unpack(this.#use((recipe) => recipe.moveAt(position(all))));
  }

  stateAt(...all: unknown[]): string {
    return this.#use((recipe) => recipe.stateAt(position(all)));
  }

  packed(...all: unknown[]): Uint8Array {
    return this.#packed(split(all, 0, RANGE_OPTIONS)[1], false);
  }

  text(...all: unknown[]): string {
    const [, { format = "words", ...range }] = split(all, 0, TEXT_OPTIONS);
    const sink = new ByteSink();
    this.#use((recipe) => recipe.writeText(format, ...bounds(range), sink));
    return sink.text();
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
          const range = { skip: fetched, count: Math.min(4 * block.length || FIRST_BLOCK, LARGEST_BLOCK) };
          const { buffer, length } = this.#packed(range, true);
          block = new Uint32Array(buffer, 0, length / 4);
          fetched += BigInt(block.length);
          index = 0;
        }
        return { done: false, value: unpack(block[index++] as number) };
      },
      [Symbol.iterator]: () => iterator,
    };
    return iterator;
  }

  #packed(range: Range, withDisks: boolean): Uint8Array {
    const sink = new ByteSink();
    this.#use((recipe) => recipe.writePacked(withDisks, ...bounds(range), sink));
    return sink.bytes;
  }

  #use<Result>(work: (recipe: Recipe) => Result): Result {
    return withEngine((engine) => {
      if (inUse?.solution !== this || inUse.engine !== engine) {
        const recipe = new engine.Recipe(this.#puzzle, this.#largestOnce, this.#searched);
        if (inUse?.engine === engine) inUse.recipe.free();
        inUse = { solution: this, engine, recipe };
      }
      return work(inUse.recipe);
    });
  }
}

function position(all: unknown[]): bigint {
  if (all[1] !== undefined) throw new TypeError("Give a position alone: this takes no options.");
  return count(all[0], "position");
}

function bounds({ skip = 0n, count: most }: Range): [skip: bigint, count: bigint | undefined] {
  return [count(skip, "skip"), most === undefined ? undefined : count(most, "count")];
}
