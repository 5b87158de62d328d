/** The Tower of Hanoi between any two arrangements. Needs no set-up call and no DOM. */

import { unpack } from "../engine/data.ts";
import { smallDistance, stage } from "../engine/stage.ts";
import { ByteSink, TextSource } from "../engine/streams.ts";
import { wasm } from "../engine/wasm.ts";
import { languageFor } from "../messages/language.ts";
import { RecipeSolution } from "./solution.ts";
import type { CheckOptions, Move, Problem, PuzzleOptions, Report, Solution, SolveOptions } from "./types.ts";

export type * from "./types.ts";

const NO_OPTIONS: SolveOptions & CheckOptions = {};

const OPTIONS = ["disks", "pegs", "rules", "largestOnce", "pegBase", "lang"];

/** Refuses a misspelt option, which would otherwise give the answer to another puzzle. */
function checked<Options extends object>(options: unknown): Options {
  if (options === undefined) return NO_OPTIONS as Options;
  if (typeof options !== "object" || !options || Array.isArray(options)) {
    throw new TypeError(
      'Give arrangements as strings, such as "AAB", and then options, such as { disks: 3 }.',
    );
  }
  const unknown = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (unknown) throw new TypeError(`Unknown option “${unknown}”. Choose from: ${OPTIONS.join(", ")}.`);
  return options as Options;
}

/** The options, which come last, wherever that is. */
function optionsIn<Options extends object>(first: unknown, second: unknown, third?: unknown): Options {
  return checked(
    third ??
      (typeof second === "string" ? undefined : (second ?? (typeof first === "string" ? undefined : first))),
  );
}

/** An argument that is not the options. */
function arrangement(argument: unknown, options: object): string | undefined {
  return argument === options ? undefined : (argument as string | undefined);
}

/** The fewest moves. Without a goal, it is the tower on the last peg. */
export function distance(start: string, goal: string, options?: SolveOptions): bigint;
export function distance(start: string, options?: SolveOptions): bigint;
export function distance(options: SolveOptions): bigint;
export function distance(first: unknown, second?: unknown, third?: unknown): bigint {
  const isPlainPair = typeof first === "string" && typeof second === "string" && third === undefined;
  const small = isPlainPair && smallDistance(first, second);
  if (small) return small;
  const options = optionsIn<SolveOptions>(first, second, third);
  stage(arrangement(first, options), arrangement(second, options), options);
  return wasm().distance(Boolean(options.largestOnce));
}

/** A shortest solution. Without a goal, it is the tower on the last peg. */
export function solve(start: string, goal: string, options?: SolveOptions): Solution;
export function solve(start: string, options?: SolveOptions): Solution;
export function solve(options: SolveOptions): Solution;
export function solve(first: unknown, second?: unknown, third?: unknown): Solution {
  const options = optionsIn<SolveOptions>(first, second, third);
  const route = options.largestOnce ? "once" : undefined;
  return new RecipeSolution(arrangement(first, options), arrangement(second, options), options, route);
}

/** Every move that can be made in an arrangement. */
export function legalMoves(state: string, options?: PuzzleOptions): Move[];
export function legalMoves(options: PuzzleOptions): Move[];
export function legalMoves(first: unknown, second?: unknown): Move[] {
  const options = optionsIn<PuzzleOptions>(first, undefined, second);
  stage(arrangement(first, options), undefined, options);
  return Array.from(wasm().legalMoves(), unpack);
}

/** Replays a list of moves, written in any common way. Throws if a line cannot be read. */
export function check(start: string, goal: string, list: string, options?: CheckOptions): Report;

export function check(list: string, options: CheckOptions): Report;
export function check(...all: unknown[]): Report {
  const options = checked<CheckOptions>(
    all.length === 4 || typeof all.at(-1) === "object" ? all.pop() : undefined,
  );
  if (all.length !== 1 && all.length !== 3)
    throw new TypeError("Give a start, a goal and a list, or a list and { disks }.");
  const list = new TextSource(all.pop() as string);
  stage(all[0] as string | undefined, all[1] as string | undefined, options);
  return wasm().check(list, options.pegBase?.toString(), languageFor(options.lang ?? "") === "zh");
}

/** The output of an online judge's problem for an input. */
export function judge(
  problem: Problem,
  input: string,
  options: Pick<SolveOptions, "largestOnce"> = {},
): string {
  const output = new ByteSink();
  wasm().judge(
    String(problem),
    Boolean(checked<SolveOptions>(options).largestOnce),
    new TextSource(input),
    output,
  );
  return output.text();
}
