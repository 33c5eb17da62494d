// What Play says.
import type { Advice, Description, Game, Length, Puzzle } from "../engine/protocol";
import { kindOf, kinds, sizeNoun } from "../puzzle/kinds";
import { counted, grouped, moveWords } from "../words";

function restriction({ description: { rules }, labels }: Puzzle): string {
  const named: Partial<Record<string, string>> = {
    classic: "",
    london: "",
    line: " Disks move only between neighbouring pegs.",
    cycle: " Disks move only to the next peg, and from the last to the first.",
    ring: " Disks move only between neighbours, or between the first and last pegs.",
    star: ` Disks move only to or from ${labels[0] ?? ""}.`,
  };
  return named[rules] ?? ` The only moves are ${rules.replaceAll(",", ", ")}.`;
}

export function taskWords(puzzle: Puzzle): string {
  const { goalPegs, labels } = puzzle;
  if (goalPegs.length === 0) return `Arrange the ${puzzle.noun}s as in the goal`;
  const whole = puzzle.start.some((stack) => stack.length === puzzle.disks);
  const pegs = goalPegs.map((peg) => labels[peg]).join(" or ");
  return `${whole ? "Move the tower to" : `Gather the ${puzzle.noun}s on`} peg ${pegs}`;
}

export function ruleWords(puzzle: Puzzle): string {
  const { noun, heights, disks, description } = puzzle;
  const size = noun === "ball" ? "" : ", never on a smaller one";
  const equal = description.copies ? " Equal disks may lie on each other." : "";
  const room = heights.some((height) => height < disks)
    ? ` The pegs hold ${heights.slice(0, -1).join(", ")} and ${heights.at(-1) ?? 0}.`
    : "";
  return `One ${noun} at a time${size}.${equal}${room}${restriction(puzzle)}`;
}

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
  if (!game.won) return [taskWords(game.puzzle), ruleWords(game.puzzle)];
  if (!isWin(game)) return ["Nothing to solve", "The start is already the goal."];
  const title = game.excess === 0 && game.assisted === 0 ? "Solved, perfectly" : "Solved";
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
