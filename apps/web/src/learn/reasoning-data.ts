// The panels in which a method shows its reasoning, as the library sends them.

type Move = readonly [disk: number, from: number, to: number];

export interface Row {
  text: string;
  note: string;
  disk: number;
  state: "plain" | "current" | "struck" | "gap";
}

/** A number in binary, and what follows from it. */
export interface Sum {
  name: string;
  bits: string;
  /** The index in `bits` of the moving disk's bit. */
  marked: number;
  disk: number;
  result: string;
}

/** Three pegs in the order in which some disks visit them. */
export interface Circle {
  name: string;
  pegs: number[];
  move: Move | null;
}

export interface Split {
  text: string;
  parts: { text: string; note: string; disk: number; state: "done" | "active" | "ahead" }[];
}

export interface Bar {
  name: string;
  value: string;
  percent: number;
  taken: boolean;
}

/** One level's plan. A cell is null where the move belongs to a lower level. */
export interface Level {
  name: string;
  cells: ({ move: Move; added: boolean; current: boolean } | null)[];
}

/** One end of a search, from which it has come `depth` moves. */
export interface Side {
  name: string;
  /** The most positions in each `span` layers, as far as it will come. */
  columns: (number | string)[];
  span: number;
  depth: number;
  frontier: string;
  seen: string;
}

type KeptTriedAll<T> = readonly [kept: T, tried: T, all: T];

/** The positions of a corridor when this disk was added. */
export interface Stage {
  disk: number;
  current: boolean;
  counts: KeptTriedAll<string>;
  percents: KeptTriedAll<number>;
}

export type Reasoning = { title: string; caption: string } & (
  | { kind: "rows" | "jobs"; items: Row[] }
  | { kind: "sums"; items: Sum[] }
  | { kind: "circles"; items: Circle[] }
  | { kind: "splits"; items: Split[] }
  | { kind: "bars"; items: Bar[] }
  | { kind: "levels"; items: Level[] }
  | { kind: "frontiers"; items: Side[] }
  | { kind: "corridor"; items: Stage[] }
);
