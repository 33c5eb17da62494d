import { Board } from "../board/board";
import { GoalPicture } from "../board/goal";
import { byId, enable } from "../dom";
import type { Game } from "../engine/protocol";
import { kindOf, kinds, sizeNoun } from "../puzzle/kinds";
import { counted, grouped } from "../words";
import { type Command, commands } from "./keys";
import * as wording from "./instructions";

export const part = (name: string): HTMLElement => byId(`play-${name}`, HTMLElement);

export function allows(command: Command, game: Game): boolean {
  if (command === "redo") return game.canRedo;
  return command === "undo" || command === "restart" ? game.moves > 0 : !game.won;
}

/** Draws a game: its board, goal, score, status line and buttons. */
export class Stage {
  readonly board = new Board(part("board"), "controls");
  private readonly goal = new GoalPicture(part("goal-board"));
  private game: Game | undefined;
  private status = { text: "", tone: "" };

  build({ puzzle, state }: Game): void {
    part("goal").hidden = puzzle.goalPegs.length > 0 && !puzzle.pieces[0]?.colour;
    this.goal.show(puzzle);
    this.board.build(puzzle, state, true);
  }

  showPosition(game: Game, duration: number): void {
    this.board.show(game.state, duration);
    this.board.suggest(null);
    this.board.mark("refused", []);
  }

  /** Everything but the board, on which a disk may be lifted. */
  showScore(game: Game, minimumSought: boolean): void {
    this.game = game;
    const [title, text] = wording.heading(game, minimumSought);
    part("task").textContent = title;
    part("rule").textContent = text;
    part("moves").textContent = grouped(game.moves);
    part("minimum").textContent = minimumSought ? wording.minimumWords(game.minimum) : "…";
    part("stage").classList.toggle("won", wording.isWin(game));
    part("won").hidden = !wording.isWin(game);
    const { description } = game.puzzle;
    const [size, kind] = [Number(description.disks), kindOf(description)];
    part("next").hidden =
      size >= (kind ? kinds[kind].most : Number(byId("disks", HTMLInputElement).max));
    part("next").textContent = `Try ${counted(size + 1, sizeNoun(description))}`;
    for (const command of commands) enable(part(command), allows(command, game));
  }

  /** With no tone, a win is announced after the text. */
  say(text: string, tone = ""): void {
    this.status = { text, tone };
    const won = this.game !== undefined && wording.isWin(this.game) && tone === "";
    const status = part("status");
    const whole = won ? `${text} Solved: ${part("rule").textContent}` : text;
    status.dataset.tone = won ? "won" : tone;
    if (status.textContent !== whole) status.textContent = whole;
  }

  /** Brings the announcement of a win up to date. */
  sayAgain(): void {
    this.say(this.status.text, this.status.tone);
  }
}
