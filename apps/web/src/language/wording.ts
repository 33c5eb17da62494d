// Fills in a language's words, and says with them what a puzzle is.
import type { Move, Puzzle } from "../engine/protocol";
import { en, type Word, type Words } from "./en";

export const placeholder = /{(\w+)}/g;

/** A stack's runs of disks that are each one smaller than the last. */
function runsOf(stack: readonly number[]): number[][] {
  const runs: number[][] = [];
  for (const disk of stack) {
    const run = runs.at(-1);
    if (run?.at(-1) === disk + 1) run.push(disk);
    else runs.push([disk]);
  }
  return runs;
}

/** The sentences that are there. A Chinese full stop brings its own space. */
export function joined(sentences: readonly (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(" ").replaceAll("。 ", "。");
}

export class Wording {
  constructor(
    private readonly words: Words,
    private readonly rightToLeft = false,
  ) {}

  say(word: Word, values: Record<string, string | number> = {}): string {
    return this.words[word].replace(placeholder, (_, name: string) => {
      const value = String(values[name] ?? "");
      // Isolated, a Latin letter or a number cannot reorder the text around it.
      return this.rightToLeft ? `\u2068${value}\u2069` : value;
    });
  }

  /** The puzzle with this language's letters on its pegs and balls. */
  lettered(puzzle: Puzzle): Puzzle {
    const renamed = (word: Word, letter: string): string =>
      new RegExp(`\\b${letter}\\s*=\\s*([^\\s,]+)`).exec(this.words[word])?.[1] ?? letter;
    return {
      ...puzzle,
      labels: puzzle.labels.map((label) => renamed("peg_letters", label)),
      pieces: puzzle.pieces.map((piece) =>
        puzzle.noun === "ball" ? { ...piece, name: renamed("ball_letters", piece.name) } : piece,
      ),
    };
  }

  /** "disk 1", "disk 2a" or "ball R" */
  piece(piece: number, { noun, pieces }: Puzzle): string {
    return this.say(noun, { name: pieces[piece - 1]?.name ?? "" });
  }

  /** "disk 1 from A to C" */
  move([disk, from, to]: Move, puzzle: Puzzle): string {
    const { labels } = puzzle;
    const piece = this.piece(disk, puzzle);
    return this.say("move", { piece, from: labels[from] ?? "", to: labels[to] ?? "" });
  }

  /** "disks 9 to 4, 2, 1", from the bottom up. */
  stack(stack: readonly number[], puzzle: Puzzle): string {
    if (stack[0] === undefined) return this.say("empty");
    if (stack.length === 1) return this.piece(stack[0], puzzle);
    const names = stack.map((piece) => puzzle.pieces[piece - 1]?.name);
    const shortened = (run: number[]): string =>
      run.length > 3
        ? this.say("range", { first: Math.max(...run), last: Math.min(...run) })
        : run.join(this.words.comma);
    const parts = names.join() === stack.join() ? runsOf(stack).map(shortened) : names;
    return this.say(`${puzzle.noun}s`, { names: parts.join(this.words.comma) });
  }

  /** "Peg C, the goal, which holds 2" */
  peg(index: number, isGoal: boolean, { labels, heights, disks }: Puzzle): string {
    const name = this.say("peg", { peg: labels[index] ?? "" });
    const peg = isGoal ? this.say("peg_is_goal", { peg: name }) : name;
    const count = heights[index] ?? 0;
    return count < disks ? this.say("peg_holds", { peg, count }) : peg;
  }

  task({ goalPegs, labels, noun, start, disks }: Puzzle): string {
    if (goalPegs.length === 0 || noun === "ball") return this.say(`arrange_${noun}s`);
    const whole = start.some((stack) => stack.length === disks);
    const pegs = goalPegs.map((peg) => labels[peg]).join(` ${this.say("or")} `);
    return this.say(whole ? "move_tower" : "gather_disks", { pegs });
  }

  rules(puzzle: Puzzle): string {
    const { noun, heights, disks, description } = puzzle;
    const room = {
      heights: heights.slice(0, -1).join(this.words.comma),
      last: heights.at(-1) ?? 0,
    };
    const sentences = [
      this.say(`rule_${noun}s`),
      description.copies && this.say("rule_equal"),
      heights.some((height) => height < disks) && this.say("rule_heights", room),
      this.restriction(puzzle),
    ];
    return joined(sentences);
  }

  private restriction({ description: { rules }, labels }: Puzzle): string {
    if (rules === "classic" || rules === "london") return "";
    const named = (["line", "cycle", "ring", "star"] as const).find((name) => name === rules);
    if (named) return this.say(`rule_${named}`, { peg: labels[0] ?? "" });
    const arcs = rules.replace(/[A-Z]/g, (letter) => labels[letter.charCodeAt(0) - 65] ?? letter);
    return this.say("rule_arcs", { moves: arcs.replaceAll(",", this.words.comma) });
  }
}

export const english = new Wording(en);
