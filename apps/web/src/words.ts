// Small pieces of English.
import type { Length, Natural } from "./engine/protocol";
import { english } from "./language/wording";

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

export const pieceWords = english.piece.bind(english);
export const moveWords = english.move.bind(english);

export function lengthWords({ outcome, moves, optimal, lowerBound }: Length): string {
  if (outcome === "no_solution") return "These rules allow no way from the start to the goal.";
  const least = `The minimum is at least ${grouped(lowerBound)}.`;
  if (outcome === "out_of_memory") return `The search does not fit in memory. ${least}`;
  if (outcome !== "done" || moves === null) return `No solution was found. ${least}`;
  if (optimal) return `${counted(moves, "move")}, the proven minimum.`;
  return `${counted(moves, "move")}, not proven minimal. ${least}`;
}
