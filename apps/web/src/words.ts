// Small pieces of English.
import type { Length, Move, Natural, Puzzle } from "./engine/protocol";

export function grouped(number: Natural | bigint): string {
  // The first call of toLocaleString loads locale data, which takes a tenth of the page's start.
  const digits = String(BigInt(number));
  const first = digits.length % 3 || 3;
  return digits.slice(0, first) + digits.slice(first).replace(/\d{3}/g, ",$&");
}

export function counted(number: Natural | bigint, noun: string): string {
  return `${grouped(number)} ${noun}${BigInt(number) === 1n ? "" : "s"}`;
}

/** One of the library's messages, as a sentence. */
export function sentence(message: string): string {
  return message.charAt(0).toUpperCase() + message.slice(1) + (/[.?]\)?$/.test(message) ? "" : ".");
}

/** Someone's text, short enough for a message. */
export function quoted(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

/** "disk 1", "disk 2a" or "ball R" */
export function pieceWords(piece: number, { noun, pieces }: Puzzle): string {
  return `${noun} ${pieces[piece - 1]?.name ?? ""}`;
}

/** "disk 1 from A to C" */
export function moveWords([disk, from, to]: Move, puzzle: Puzzle): string {
  const { labels } = puzzle;
  return `${pieceWords(disk, puzzle)} from ${labels[from] ?? ""} to ${labels[to] ?? ""}`;
}

/** "disks 9 to 4, 2, 1", from the bottom up. */
export function stackWords(stack: readonly number[], { noun, pieces }: Puzzle): string {
  if (stack.length === 0) return "empty";
  const lead = stack.length === 1 ? noun : `${noun}s`;
  const names = stack.map((piece) => pieces[piece - 1]?.name);
  if (names.join() !== stack.join()) return `${lead} ${names.join(", ")}`;
  const runs: number[][] = [];
  for (const disk of stack) {
    const run = runs.at(-1);
    if (run?.at(-1) === disk + 1) run.push(disk);
    else runs.push([disk]);
  }
  const parts = runs.map((run) =>
    run.length > 3 ? `${Math.max(...run)} to ${Math.min(...run)}` : run.join(", "),
  );
  return `${lead} ${parts.join(", ")}`;
}

export function lengthWords({ outcome, moves, optimal, lowerBound }: Length): string {
  if (outcome === "no_solution") return "These rules allow no way from the start to the goal.";
  const least = `The minimum is at least ${grouped(lowerBound)}.`;
  if (outcome === "out_of_memory") return `The search does not fit in memory. ${least}`;
  if (outcome !== "done" || moves === null) return `No solution was found. ${least}`;
  if (optimal) return `${counted(moves, "move")}, the proven minimum.`;
  return `${counted(moves, "move")}, not proven minimal. ${least}`;
}
