import type { Route, Status, Step } from "../engine/data.ts";
import type { Move } from "../library/types.ts";
import { grouped, rate } from "./numbers.ts";

const plural = (count: bigint | number, noun: string) =>
  `${grouped(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
const moves = (count: bigint) => plural(count, "move");
const disksUpTo = (disk: number) => (disk === 1 ? "disk 1" : `disks 1–${disk}`);

export const en = {
  tag: "en",
  noWasm:
    "This puzzle needs WebAssembly, which this page or browser blocks. A content security policy must allow 'wasm-unsafe-eval'.",
  unknownWord: (name: string, word: string, known: string) =>
    `Unknown ${name} “${word}”. Choose from: ${known}.`,
  badSpeed: (text: string) => `speed must be a number of moves a second, above 0, not “${text}”.`,
  dismiss: "Dismiss",

  mode: "Mode",
  modes: { play: "Play", edit: "Set up", watch: "Solution" },
  board: "Board",
  start: "Start",
  goal: "Goal",
  disk: (disk: number) => `Disk ${disk}`,
  moveCount: moves,
  stack: (peg: string, disks: number[]) =>
    `Peg ${peg}: ${disks.length ? `${disks.join(", ")} from the bottom` : "empty"}`,
  moved: ({ disk, from, to }: Move) => `Disk ${disk} from ${from} to ${to}.`,
  lifted: ({ disk, from }: Move) => `Holding disk ${disk} from ${from}.`,
  placed: ({ disk, to }: Move) => `Disk ${disk} is now on ${to}.`,
  putBack: "Put back.",
  position: ({ position, length }: Status) => `Move ${grouped(position)} of ${grouped(length)}.`,
  fewestIs: (count: bigint) => `The minimum is ${moves(count)}.`,

  // Play
  moves: "Moves",
  leftAtBest: "Left at best",
  minimum: "Minimum",
  instructions: {
    classic: "Drag a disk, or tap two pegs, to match the goal. Never put a disk on a smaller one.",
    cyclic: "Match the goal. Disks move only along the arrows: A→B→C→A.",
    adjacent: "Match the goal. Disks move only to a neighbouring peg.",
  },
  nothingToDo: "The start already matches the goal.",
  onPath: "On a shortest path",
  wasted: (cost: bigint) => `That move cost ${grouped(cost)} extra.`,
  offPath: (extra: bigint) => `${moves(extra)} over the minimum.`,
  backToGame: "Back to the last game",
  backToPath: "Back to the shortest path",
  hint: ({ disk, from, to }: Move) => `Move disk ${disk} from ${from} to ${to}.`,
  finishing: "Finishing… Grab a disk to take over.",
  undo: "Undo",
  redo: "Redo",
  hintButton: "Hint",
  restart: "Restart",
  finish: "Finish it for me",
  stop: "Stop",
  newPuzzle: "New puzzle",
  difficulties: { easy: "Easy", medium: "Medium", hard: "Hard" },
  perfect: "Perfect!",
  solved: "Solved!",
  solvedWithHelp: "Solved, with help",
  solvedIn: (count: bigint) => `Solved in ${moves(count)}.`,
  yourMoves: "Your moves",
  hintsUsed: (count: number) => `With ${plural(count, "hint")}`,

  // Set up
  fewestMoves: "Fewest moves",
  routeName: (disk: number, route: Route) => `Disk ${disk} moves ${route}`,
  watch: "Watch",
  diskCount: "Number of disks",
  diskUnit: (count: number): string => (count === 1 ? "disk" : "disks"),
  fewerDisks: "Fewer disks",
  moreDisks: "More disks",
  pegCount: "Number of pegs",
  pegs: (count: string) => `${count} pegs`,
  rules: "Rules",
  ruleNames: { classic: "Classic rules", cyclic: "Cyclic rules", adjacent: "Adjacent rules" },
  swap: "Swap",
  random: "Random",
  examplesMenu: "Examples",
  examples: {
    classic: "Classic",
    twice: "The largest disk moves twice",
    scattered: "Scattered to scattered",
    legend: "The 64 disks of the legend",
    cyclic: "Cyclic: one way round",
    adjacent: "Adjacent: through the middle",
    fourPegs: "Four pegs: Reve's puzzle",
  },
  editInstructions: "Drag any disk, even a buried one, to any peg.",
  digging: "Choose a peg. With keys, ↓ and ↑ pick another disk.",

  // Solution
  move: "Move",
  lengthOf: {
    shortest: "Minimum",
    once: "Largest disk once",
    twice: "Largest disk twice",
    list: "Legal moves listed",
  },
  pressPlay: "Press play, or step through the moves.",
  reachedGoal: "The board matches the goal.",
  showShortest: "Watch the shortest solution",
  backTo: (mode: string) => `Back to ${mode}`,
  scrubber: "Position",
  toStart: "To the start",
  stepBack: "Previous move",
  playSolution: "Play the moves",
  pause: "Pause",
  stepOn: "Next move",
  toEnd: "To the end",
  speed: "Speed",
  perSecond: (speed: number) => `${rate(speed)} ${speed === 1 ? "move" : "moves"} a second`,
  goToMove: "Go to move",
  go: "Go",

  panels: "Panels",
  panelNames: { moves: "Moves", why: "Why", map: "Map", recursion: "Recursion", check: "Check" },

  // The moves panel
  noMovesYet: "Your moves appear here.",
  noMoves: "There are no moves to list.",
  exportSolution: "Save the solution",
  format: "Format",
  fromMove: "From move",
  howMany: "How many",
  badRange: (most: string) =>
    `Moves count from 1, and ${most} at a time is the limit. The hanoi command streams any number.`,
  copy: "Copy",
  copied: "Copied",
  noClipboard: "The browser refused the clipboard. Download the file instead.",
  download: "Download",

  why: {
    settled: (smallest: number, largest: number) =>
      smallest === largest
        ? `Disk ${largest} is in place, and never moves.`
        : `Disks ${smallest}–${largest} are in place, and never move.`,
    largest: ({ disk, from, to }: Move) =>
      `The largest that must move is disk ${disk}, from ${from} to ${to}.`,
    mustClear: " It can move only when all smaller disks wait on the remaining peg.",
    twoRoutes: "It may go straight there, or stop on the third peg. A third move never helps.",
    oneRoute: "These rules leave it one way, so each stage is forced.",
    tower: "So the smaller tower moves twice, and each time is the same puzzle with one disk fewer:",
    stage: ({ kind, disk, from, to }: Step) =>
      ({
        gather: `Gather ${disksUpTo(disk)} on ${to}`,
        move: `Disk ${disk} from ${from} to ${to}`,
        transfer: `Carry ${disksUpTo(disk)} from ${from} to ${to}`,
        spread: `Take ${disksUpTo(disk)} from ${from} to the goal`,
      })[kind],
    onceWins: (once: bigint, twice: bigint) =>
      `Moving it once wins: ${grouped(once)} against ${grouped(twice)}.`,
    twiceWins: (once: bigint, twice: bigint) =>
      `Moving it twice wins: ${moves(twice)}, where the textbook formula says ${grouped(once)}.`,
    tie: (count: bigint) => `The routes tie at ${moves(count)}, so there are two shortest solutions.`,
    frameStewart: (count: bigint) =>
      `Park the small disks using all four pegs, move the large ones over the other three, and fetch the small ones. The best split takes ${moves(count)}. Bousch proved in 2014 that nothing is shorter.`,
    searched: (count: bigint) =>
      `Four pegs have no short argument: a search from both ends proved that ${moves(count)} is the minimum.`,
  },

  // The map panel
  mapIsForThreePegs: "The map is for three pegs: on four, the graph is no flat triangle.",
  mapCaption:
    "Every corner is an arrangement, every edge a move. Solid: the moves so far, from ■. Dashed: the way on to ◎.",
  mapWhileEditing:
    "Every corner is an arrangement, every edge a move. Drag the start ■ or the goal ◎ to another.",
  mapKeys:
    "Map. Arrows pan, plus and minus zoom, Shift and arrows visit arrangements. In Set up, S and G make one the start or the goal.",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  wholeMap: "Show the whole map",
  showSearch: "Run breadth-first search",
  hideSearch: "Hide the search",
  searchCaption: (visited: number, all: number, disks: number) =>
    `The search has visited ${grouped(visited)} of ${grouped(all)} arrangements. The recursion gets the same answer in ${plural(disks, "step")}, one for each disk.`,

  // The recursion panel. Each listing is a head, a line for a disk in place, and its statements.
  recursionIsClassic: "The recursion is shown for three pegs under the classic rules.",
  code: {
    move: [
      "move(n, from→to):",
      "if n = 0: return",
      "move(n−1, from→spare)",
      "disk n: from→to",
      "move(n−1, spare→to)",
    ],
    gather: [
      "gather(n, →to):",
      "if n is there: return gather(n−1, →to)",
      "gather(n−1, →spare)",
      "disk n: →to",
      "move(n−1, spare→to)",
    ],
    spread: [
      "spread(n, from→):",
      "if n stays: return spread(n−1, from→)",
      "move(n−1, from→spare)",
      "disk n: from→its goal",
      "spread(n−1, spare→)",
    ],
    once: ["solve(n, from→to):", "", "gather(n−1, →spare)", "disk n: from→to", "spread(n−1, spare→)"],
    twice: [
      "solve(n, from→to):",
      "",
      "gather(n−1, →to)",
      "disk n: from→spare",
      "move(n−1, to→from)",
      "disk n: spare→to",
      "spread(n−1, from→)",
    ],
  },
  stepOver: "Step over",
  stepOut: "Step out",
  callStack: "Call stack",
  stackCaption: "The calls that make the next move. Choose one to see its line, and its disks on the board.",
  allReturned: "Every call has returned.",
  moreCalls: (count: number) => `⋮ ${plural(count, "more call")}`,

  // The check panel
  listToCheck: "Paste a list of moves for this puzzle, or drop a file",
  listExample: "Move disk 1 from A to C\nA -> B\n3 2",
  checkButton: "Check",
  openFile: "Open a file",
  pegBase: "Peg numbers",
  pegBaseAuto: "Pegs: auto",
  toFirstWasted: "Show the first wasted move",
  toFault: "Go to the fault",
  shortened: "Only the beginning is shown. ",
  clear: "Clear",
  fileTooLarge: (megabytes: number) =>
    `The file is past the limit of ${megabytes} MB. The hanoi command takes any size.`,
  fileUnreadable: "The file could not be read.",
  judgeTitle: "Answer a judge's problem",
  problem: "Problem",
  judgeInput: "Input",
  judgeOutput: "Output",
  textbookAnswers: "Textbook answers: the largest disk moves once",
  answer: "Answer",
  caseNumber: "Case",
  openOnBoard: "Open on the board",
};
