/**
 * Sorts the bytes of a wasm module into piles by their kind, and back. The build does the first and
 * the page the second, because operands that lie beside their like pack a thirteenth better.
 */

/** For each range of opcodes, the pile of each operand. Opcodes go to pile 0. */
const OPERANDS: [first: number, last: number, piles: number[]][] = [
  [0x02, 0x04, [0]], // Blocks
  [0x0c, 0x0d, [1]], // Branches
  [0x10, 0x10, [2]], // Calls
  [0x20, 0x20, [3]], // Reading a local
  [0x21, 0x22, [4]], // Writing one
  [0x23, 0x26, [0]], // Globals and tables
  [0x28, 0x3e, [0, 5]], // Loads and stores
  [0x41, 0x41, [6]], // Constants
  [0x42, 0x42, [7]],
  [0xfc, 0xfd, [0]], // Prefixes
];
const [BRANCH_TABLE, DOUBLE] = [0x0e, 0x44];
const [SIZES, NOT_CODE] = [8, 9];

/** Where the module's code begins and ends, and where each pile begins. */
export interface Layout {
  code: [begin: number, end: number];
  piles: number[];
}

/**
 * Has `move` carry each byte between the module and its pile, and return it. Only bytes that have
 * been carried decide the next pile, so even those that are misread come back as they were.
 */
function carry(length: number, [begin, end]: Layout["code"], move: (pile: number, at: number) => number) {
  const operands: number[][] = Array(256).fill([]);
  for (const [first, last, piles] of OPERANDS) operands.fill(piles, first, last + 1);
  let [at, limit] = [0, end];
  /** Carries a number in LEB128, which ends with its function at the latest. */
  const number = (pile: number): number => {
    const byte = at < limit ? move(pile, at++) : 0;
    return byte < 128 ? byte : byte - 128 + 128 * number(pile);
  };
  while (at < begin) move(NOT_CODE, at++);
  for (let functions = number(SIZES); functions--; limit = end) {
    limit = number(SIZES) + at;
    for (let locals = 2 * number(SIZES); locals--; ) number(SIZES);
    while (at < limit) {
      const opcode = move(0, at++);
      for (const pile of operands[opcode] as number[]) number(pile);
      if (opcode === BRANCH_TABLE) for (let left = number(1); left-- >= 0 && at < limit; ) number(1);
      if (opcode === DOUBLE) for (let left = 8; left-- && at < limit; ) move(7, at++);
    }
  }
  while (at < length) move(NOT_CODE, at++);
}

export function intoPiles(module: Uint8Array, code: Layout["code"]): [Uint8Array, Layout] {
  const piles = Array.from({ length: NOT_CODE + 1 }, (): number[] => []);
  carry(module.length, code, (pile, at) => {
    piles[pile]?.push(module[at] as number);
    return module[at] as number;
  });
  return [
    new Uint8Array(piles.flat()),
    { code, piles: piles.map((_, at) => piles.slice(0, at).flat().length) },
  ];
}

export function fromPiles(sorted: Uint8Array, { code, piles }: Layout): Uint8Array<ArrayBuffer> {
  const [module, next] = [new Uint8Array(sorted.length), [...piles]];
  carry(sorted.length, code, (pile, at) => (module[at] = sorted[(next[pile] as number)++] as number));
  return module;
}
