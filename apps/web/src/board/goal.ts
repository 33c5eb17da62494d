import { html } from "../dom";
import type { Puzzle } from "../engine/protocol";
import { english } from "../language/wording";
import { Board, diagramLevels } from "./board";

const mostLevels = 9;
const mostPegs = 8;

/** A puzzle's goal with its disks' numbers: a small picture, or a list if that would be too fine. */
export class GoalPicture {
  private readonly board: Board;
  private readonly list = html("dl", { class: "goal-list" });

  constructor(
    root: HTMLElement,
    private readonly wording = english,
  ) {
    this.board = new Board(root, "diagram", wording);
    root.after(this.list);
  }

  show(puzzle: Puzzle): void {
    const { goal, goalPegs, labels } = puzzle;
    // No one picture shows several goals, so each of their pegs is listed with the whole tower.
    const several = goalPegs.length > 1;
    const stacks = several
      ? goal.map((_, peg) => (goalPegs.includes(peg) ? goal.flat() : []))
      : goal;
    const levels = diagramLevels(puzzle, goal);
    const drawn = !several && levels <= mostLevels && labels.length <= mostPegs;
    const or = `${this.wording.say("or")} `;
    const { root } = this.board;
    root.hidden = !drawn;
    root.style.setProperty("--levels", String(levels));
    this.board.build(puzzle, goal, false);
    this.list.hidden = drawn;
    this.list.replaceChildren(
      ...stacks.flatMap((stack, peg) =>
        drawn || stack.length === 0
          ? []
          : [
              html("dt", {}, `${several && peg !== goalPegs[0] ? or : ""}${labels[peg] ?? ""}`),
              html("dd", {}, this.wording.stack(stack, puzzle)),
            ],
      ),
    );
  }
}
