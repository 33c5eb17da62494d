// What the C++ bridge is asked, and what it answers. Pegs count from 0 and disks from 1.
import type { CodeQuestions } from "../code/questions";
import type { Reasoning } from "../learn/reasoning-data";

/** A whole number. One above 2^53 - 1 arrives as decimal digits. */
export type Natural = number | string;
export type Move = readonly [disk: number, from: number, to: number];
/** The disks on each peg, from bottom to top. */
export type Stacks = readonly (readonly number[])[];
export type Point = readonly [x: number, y: number];
export type Outcome = "done" | "no_solution" | "out_of_memory" | "gave_up";

export const variantKeys = ["copies", "distinct", "capacities"] as const;
export const descriptionKeys = [
  "disks",
  "pegs",
  "rules",
  "from",
  "to",
  "labels",
  ...variantKeys,
] as const;
/** A puzzle as people type it, with the command line's options and defaults. */
export type Description = Partial<Record<(typeof descriptionKeys)[number], string>>;

export interface Piece {
  name: string;
  size: number;
  /** Of a piece with a letter. Others are coloured by their size. */
  colour: string | null;
}

export interface Puzzle {
  /** Equal puzzles have equal descriptions. */
  description: Description & Record<"disks" | "pegs" | "rules" | "from" | "to", string>;
  /** All the pieces. Stacks and moves know them by their numbers, from 1. */
  disks: number;
  pieces: Piece[];
  noun: "disk" | "ball";
  /** How many pieces each peg holds. */
  heights: number[];
  labels: string[];
  start: Stacks;
  goal: Stacks;
  /** The pegs on which a tower is a goal. Of several, `goal` is the tower on the last. */
  goalPegs: number[];
  methods: string[];
}

export interface Length {
  outcome: Outcome;
  method: string;
  moves: Natural | null;
  optimal: boolean;
  lowerBound: Natural;
}

export interface Advice {
  outcome: Outcome;
  move: Move | null;
  remaining: Natural;
  optimal: boolean;
}

/** Advice, with all the moves of its way unless they are more than were asked for. */
export interface Advised {
  advice: Advice;
  way: Move[];
}

/**
 * Without this, a game's worker looks for the minimum itself. With it, the worker is told what
 * another has found, or null if that is still looking.
 */
interface Sought {
  minimum?: Length | null;
}

/** "hinted" and "follow" log what another worker advised, and "look" changes nothing. */
export type Action =
  | { action: "move"; from: number; to: number }
  | { action: "assist"; count: number }
  | { action: "hinted"; move: Move }
  | { action: "follow"; moves: Move[] }
  | { action: "undo" | "redo" | "restart" | "hint" | "advice" | "look" };

export interface Game {
  puzzle: Puzzle;
  /** The puzzle that is left: from `state` to the goal. */
  rest: Puzzle;
  minimum: Length;
  state: Stacks;
  legal: Move[];
  moves: number;
  /** Null if the game is too long for a link. */
  linkedMoves: string | null;
  canRedo: boolean;
  won: boolean;
  /** The moves of a won game above the minimum, if that is proven. */
  excess: Natural | null;
  /** Sentences on the moves that are not the player's, and on hints. Empty if there are none. */
  help: string;
  milliseconds: number;
  /** What the log has gained since the last reply. */
  logged: string;
  move?: Move;
  refusal?: string;
  advice?: Advice;
}

export interface Figure {
  width: number;
  height: number;
  /** False if this is only the part that the smallest disks repeat. */
  whole: boolean;
  strokes: (readonly [x: number, top: number])[];
  crossbars: (readonly [left: number, right: number, y: number])[];
}

export interface Lattice {
  disks: number;
  points: Point[];
  edges: (readonly [number, number])[];
}

export interface Graph extends Lattice {
  /** The solution's positions at even steps: all of them, if it is short. */
  route: Point[];
  closeUp: Lattice | null;
  /** Of a search: for each of its sides, how far it has to come to each point, if it ever does. */
  distances: (number | null)[][] | null;
}

export interface Solution {
  length: Length;
  figure: Figure | null;
  graph: Graph | null;
}

export interface TreeNode {
  parent: number;
  depth: number;
  disk: number;
  first: Natural;
  last: Natural;
  isMove: boolean;
}

export interface Tree {
  root: string;
  /** The number of calls above the root. */
  depth: number;
  nodes: TreeNode[];
}

export interface Counter {
  bits: string;
  deciding: number;
  disk: number;
}

export interface Frame {
  reasoning: Reasoning[];
  step: Natural;
  state: Stacks;
  move: Move | null;
  timeLeft: string;
  nearby: { step: Natural; move: Move }[];
  stack: { text: string; disk: number }[] | null;
  tree: Tree | null;
  counter: Counter | null;
  dot: { whole: Point; closeUp: Point } | null;
}

/** The fields of `hanoi check --json` that the page uses. */
export interface Mistake {
  move: number;
  line: number;
  reason: string;
  message: string;
  /** In code points, from 1. */
  column: number | null;
  length: number | null;
}

export interface Report {
  verdict: "optimal" | "solved" | "unfinished" | "illegal" | "no_answer" | "ambiguous";
  legal_moves: number;
  error: Mistake | null;
  doubt: Omit<Mistake, "move"> | null;
  notes: string[];
  minimum: Natural | null;
  excess: Natural | null;
  remaining: Natural | null;
  first_detour: number | null;
  disks: number | null;
  notation: string | null;
  labels: string;
  assumed: string[];
  message: string | null;
  lines: [first: number, last: number] | null;
  skipped_lines: number[];
}

export interface Listing {
  text: string;
  firstLine: number;
  whole: boolean;
}

export interface Graded {
  report: Report;
  /** Set if there is a replay. */
  puzzle: Puzzle | null;
  faulty: [before: string, move: string, after: string] | null;
  /** What the command says too. */
  title: string;
  summary: string;
  remarks: string[];
  listing: Listing;
}

export type End = "start" | "goal";

export interface Questions extends CodeQuestions {
  describe: [{ puzzle: Description }, Puzzle];
  random: [{ puzzle: Description; seed: number }, Puzzle];
  edit: [{ puzzle: Description; typed: Description }, Puzzle];
  place: [{ puzzle: Description; end: End; from: number; level: number; peg: number }, Puzzle];
  start: [{ puzzle: Description; moves: string } & Sought, Game];
  resume: [{ puzzle: Description; log: string } & Sought, Game];
  act: [Action & { milliseconds: number } & Sought, Game];
  minimum: [{ puzzle: Description }, Length];
  advise: [{ log: string; mostMoves: number }, Advised];
  /** Whether the bytes describe a puzzle and hold no moves. */
  isPuzzleFile: [object, boolean];
  solve: [{ puzzle: Description; method: string }, Solution];
  /** The bytes are those of a puzzle file, if it has a size, and then of the answer. */
  check: [
    { puzzle: Description; notation: string; mostListed: number; puzzleFileSize?: number },
    Graded,
  ];
  /** The bytes are those of a file of puzzles, such as `generate` writes. */
  problems: [{ most: number }, { id: string; puzzle: Puzzle }[]];
  /** Random puzzles with this minimum. An end that `puzzle` gives is kept. */
  drawProblems: [
    { puzzle: Description; distance: number; count: number; seed: number },
    { id: string; puzzle: Puzzle }[],
  ];
  /** Of the last solution or answer. */
  frame: [{ step: string }, Frame];
}

export interface Progress {
  depth: number;
  positions: Natural;
}

export type ToWorker = { wasm: ArrayBuffer } | { json: string; bytes: Uint8Array };
export type FromWorker =
  { value: unknown } | { error: string } | { crash: string } | { progress: Progress };
