// What Play says.
import type { Advice, Description, Game, Length, Puzzle } from "../engine/protocol";
import { english } from "../language/wording";
import { kindOf, kinds, sizeNoun } from "../puzzle/kinds";
import { counted, grouped, moveWords } from "../words";

export function minimumWords({ outcome, moves, optimal }: Length): string {
  if (outcome === "no_solution") return "none";
  return moves === null ? "unknown" : `${optimal ? "" : "at most "}${grouped(moves)}`;
}

export function adviceWords(advice: Advice, puzzle: Puzzle): string {
  if (advice.outcome === "no_solution") return "The goal cannot be reached from here.";
  if (advice.move === null) return "No way to the goal was found from here.";
  const left = `${advice.optimal ? "" : "At most "}${counted(advice.remaining, "move")} to go.`;
  return `Move ${moveWords(advice.move, puzzle)}. ${left}`;
}

/** A start that is already the goal is nobody's win. */
export function isWin({ won, moves }: Game): boolean {
  return won && moves > 0;
}

function resultWords({ moves, excess, minimum }: Game, minimumSought: boolean): string {
  const made = counted(moves, "move");
  if (!minimumSought) return `${made}.`;
  if (excess === 0) return `${made}, the fewest possible.`;
  if (excess !== null) return `${made}, ${grouped(excess)} more than the minimum.`;
  return `${made}, and the minimum is at least ${grouped(minimum.lowerBound)}.`;
}

export function heading(game: Game, minimumSought: boolean): [title: string, text: string] {
  if (!game.won) return [english.task(game.puzzle), english.rules(game.puzzle)];
  if (!isWin(game)) return ["Nothing to solve", "The start is already the goal."];
  const title = game.excess === 0 && game.help === "" ? "Solved, perfectly" : "Solved";
  return [title, `${resultWords(game, minimumSought)} ${game.help}`.trim()];
}

export function openingWords(game: Game): string {
  if (game.won) return isWin(game) ? "" : "Choose another start or goal.";
  if (game.moves === 0) return `Drag a ${game.puzzle.noun}, or tap one peg and then another.`;
  return `The game goes on after ${counted(game.moves, "move")}. ${game.help}`.trim();
}

/** "5 disks, 4 pegs, ring, A to D" */
export function puzzleWords(description: Description): string {
  const { disks = "0", pegs, rules, from = "", to = "" } = description;
  const kind = kindOf(description);
  const parts = [`${disks} ${sizeNoun(description)}${disks === "1" ? "" : "s"}`];
  if (kind) parts.unshift(kinds[kind].name);
  if (pegs !== "3") parts.push(`${pegs ?? ""} pegs`);
  if (rules !== "classic" && rules !== "london")
    parts.push(/^[a-z]+$/.test(rules ?? "") ? (rules ?? "") : "own rules");
  const short = (place: string): string => (place.length > 12 ? `${place.slice(0, 11)}…` : place);
  return [...parts, `${short(from)} to ${short(to)}`].join(", ");
}
