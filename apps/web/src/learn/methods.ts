// Each method's name for people, and its idea in a sentence.

const methods: Partial<Record<string, readonly [name: string, idea: string]>> = {
  auto: ["Automatic", "A formula if one is proven, else a short search or a construction."],
  recursive: [
    "Recursive",
    "Move the smaller disks aside, move the largest, and bring the smaller ones onto it.",
  ],
  stack: [
    "Explicit stack",
    "The recursion without recursion: the work still to do waits on a stack.",
  ],
  binary: ["Binary", "The bits of a move's number give its two pegs, with no memory of the past."],
  ruler: [
    "Ruler",
    "The lowest 1 in a move's number names the disk, and each disk circles one way.",
  ],
  parity: [
    "Parity",
    "Never odd on odd or even on even, never one disk twice, and prefer a peg that is not empty.",
  ],
  fractal: ["Fractal", "A line across a branching figure meets its strokes in the disks' order."],
  "three-peg": [
    "Three-peg formula",
    "The largest disk goes straight to its goal or by way of the spare peg, whichever is shorter.",
  ],
  "frame-stewart": [
    "Frame-Stewart",
    "Park the smallest disks, move the rest with one peg fewer, and bring the parked ones back.",
  ],
  blocks: ["Blocks", "Cut the tower into blocks, and move each block as if it were one disk."],
  search: [
    "Search",
    "Try every move from the start and from the goal, a level at a time, until the two meet.",
  ],
  abstraction: [
    "Abstraction",
    "Plan for the largest disk alone, then fill the gaps with the moves of each smaller one.",
  ],
  corridor: [
    "Corridor",
    "Add the disks largest first, and keep only the positions that lie on the shortest routes.",
  ],
};

export function methodName(method: string): string {
  return methods[method]?.[0] ?? method;
}

export function methodIdea(method: string): string {
  return methods[method]?.[1] ?? "";
}
