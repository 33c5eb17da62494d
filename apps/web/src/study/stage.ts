// The pegs and the aids, as a participant sees them during a trial.
import { Board } from "../board/board";
import { DiskInput, type Held } from "../board/disk-input";
import { GoalPicture } from "../board/goal";
import { enable, isTaken, onPress } from "../dom";
import { Engine } from "../engine/engine";
import type { Action, Description, Game } from "../engine/protocol";
import type { Word } from "../language/en";
import type { Wording } from "../language/wording";
import { unwatched } from "../play/adviser";
import { AutoPlayer, mostFinishedMoves } from "../play/auto-player";
import { meaningOf } from "../play/keys";
import { Queue } from "../queue";
import type { Aid } from "./definition";
import { part } from "./parts";
import { linesOf, type Trial } from "./trial";

const moveMs = 260;
const tickMs = 100;
const patienceMs = 400;

/** A queue that tells each task when it was added, so that no wait for the worker shifts a time. */
class TimedQueue extends Queue {
  at = 0;

  override add(task: () => void | Promise<void>): void {
    const at = performance.now();
    super.add(() => {
      this.at = at;
      return task();
    });
  }
}

export function clockWords(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Connects the board and the study's aids to a `Trial`. */
export class Stage {
  private readonly queue = new TimedQueue();
  private readonly solver = new Engine(unwatched);
  private readonly board: Board;
  private readonly goal: GoalPicture;
  private readonly diskInput: DiskInput;
  private readonly autoPlayer = new AutoPlayer(this.queue, () => undefined);
  /** Both are unset between trials. */
  private trial: Trial | undefined;
  private game: Game | undefined;
  private held: Held | undefined;
  private ticker = 0;

  constructor(
    private readonly engine: Engine,
    private readonly aids: readonly Aid[],
    private readonly wording: Wording,
  ) {
    this.board = new Board(part("board"), "controls", wording);
    this.goal = new GoalPicture(part("goal-board"), wording);
    this.diskInput = new DiskInput(this.board, this.queue, {
      picksCoveredDisks: false,
      lifted: (held) => this.lifted(held),
      putBack: () => this.putBack(),
      foundEmpty: (peg) => {
        this.putBack();
        if (this.trial?.log(this.queue.at, { event: "empty", peg })) this.say("peg_empty");
      },
      dropped: (held, to) => this.move(held, to),
    });
    for (const element of part("stage").querySelectorAll<HTMLElement>("[data-aid]")) {
      element.hidden = !aids.includes(element.dataset.aid as Aid);
    }
    for (const aid of ["undo", "restart", "hint", "finish", "give_up"] as const) {
      onPress(part(aid), () => {
        this.autoPlayer.stop();
        this.diskInput.cancel();
        this.queue.add(() => this.use(aid));
      });
    }
    addEventListener("keydown", (event) => this.keyed(event));
  }

  /** Shows the problem's minimum, if that is an aid. Its search never holds up a move. */
  async seekMinimum(puzzle: Description): Promise<void> {
    if (!this.aids.includes("minimum")) return;
    this.solver.abandon();
    part("minimum").textContent = "…";
    const { moves: count, optimal } = await this.solver.ask("minimum", { puzzle });
    part("minimum").textContent =
      count === null ? "–" : optimal ? String(count) : this.wording.say("at_most", { count });
  }

  /** Calls `act` with the present time, once the moves that were made before it are logged. */
  interrupt(act: (at: number) => void): void {
    this.autoPlayer.stop();
    this.queue.add(() => act(this.queue.at));
  }

  open(trial: Trial, game: Game): void {
    this.trial = trial;
    const { wording } = this;
    const puzzle = wording.lettered(game.puzzle);
    part("stage").inert = false;
    part("task").textContent = wording.task(puzzle);
    part("rule").textContent = wording.rules(puzzle);
    part("clock-name").textContent = wording.say(
      trial.limits.time_limit_s === null ? "time" : "time_left",
    );
    this.board.build(puzzle, game.state, this.aids.includes("outline"));
    for (const label of part("board").querySelectorAll<HTMLElement>(".goal .peg-label")) {
      label.dataset.mark = wording.say("goal_mark");
    }
    this.goal.show(puzzle);
    this.draw(game, 0);
    this.say(`how_${puzzle.noun}s`);
    part("task").focus();
    this.ticker = window.setInterval(() => this.tick(), tickMs);
    this.tick();
    trial.judge(game);
  }

  /** Takes no more input, and leaves the position in sight. */
  close(words = ""): void {
    if (this.trial?.ending === "solved") this.board.celebrate();
    this.show(words, this.trial?.ending === "solved" ? "good" : "warn");
    this.trial = this.game = this.held = undefined;
    clearInterval(this.ticker);
    this.autoPlayer.stop();
    this.queue.clear();
    this.diskInput.release();
    part("stage").inert = true;
  }

  private tick(): void {
    if (!this.trial) return;
    const seconds = Math.floor(this.trial.msAt(performance.now()) / 1000);
    const limit = this.trial.limits.time_limit_s;
    part("clock").textContent = clockWords(limit === null ? seconds : Math.max(limit - seconds, 0));
    // Behind any move that was made in time.
    if (seconds >= (limit ?? Infinity))
      this.queue.add(() => void this.trial?.isOpen(this.queue.at));
  }

  private draw(game: Game, duration: number): void {
    this.game = { ...game, puzzle: this.wording.lettered(game.puzzle) };
    this.board.show(game.state, duration);
    this.board.suggest(null);
    this.board.mark("refused", []);
    const [count, limit] = [this.trial?.moves ?? 0, this.trial?.limits.move_limit];
    part("moves").textContent = limit ? this.wording.say("moves_of", { count, limit }) : `${count}`;
    for (const aid of ["undo", "restart"]) enable(part(aid), game.moves > 0);
  }

  private show(text: string, tone: string): void {
    part("status").dataset.tone = tone;
    // It may open with a piece's name.
    part("status").textContent = text.charAt(0).toUpperCase() + text.slice(1);
  }

  private say(word: Word, values: Record<string, string | number> = {}, tone = ""): void {
    this.show(this.wording.say(word, values), tone);
  }

  private nameOf(piece: number): string {
    return this.game ? this.wording.piece(piece, this.game.puzzle) : "";
  }

  private lifted(held: Held): void {
    this.autoPlayer.stop();
    this.putBack(); // A drag from another peg takes the place of a disk in hand.
    const { disk, from } = held;
    if (!this.trial?.log(this.queue.at, { event: "lift", disk, peg: from })) {
      return this.diskInput.release();
    }
    this.held = held;
    const legal = this.aids.includes("targets") ? (this.game?.legal ?? []) : [];
    const targets = legal.flatMap((move) => (move[1] === from ? [move[2]] : []));
    this.board.mark("refused", []);
    this.board.mark("open", targets);
    this.say("lifted", { piece: this.nameOf(disk) });
  }

  private putBack(): void {
    if (!this.held) return;
    const { disk, from: peg } = this.held;
    this.held = undefined;
    if (this.trial?.log(this.queue.at, { event: "put_back", disk, peg })) {
      this.say("put_back", { piece: this.nameOf(disk) });
    }
  }

  /** Shows the action's outcome. Returns nothing if the trial is over, before it or by it. */
  private async act(action: Action, duration = moveMs): Promise<Game | undefined> {
    const game = await this.trial?.act(this.queue.at, this.engine, action);
    if (!game) return undefined;
    this.draw(game, duration);
    this.trial?.judge(game);
    return this.game;
  }

  private async move({ disk, from }: Held, to: number): Promise<void> {
    this.held = undefined;
    const game = await this.act({ action: "move", from, to });
    if (game?.move) this.say("moved", { move: this.wording.move(game.move, game.puzzle) });
    if (game?.refusal === undefined) return;
    this.board.mark("refused", [to]);
    const { reason } = { ...linesOf(game.logged)[0] };
    const [source = "", peg = ""] = [game.puzzle.labels[from], game.puzzle.labels[to]];
    const [piece, other] = [this.nameOf(disk), this.nameOf(game.state[to]?.at(-1) ?? 0)];
    if (reason === "peg_full") this.say(reason, { peg }, "bad");
    else if (reason === "larger_on_smaller") this.say("too_large", { piece, other }, "bad");
    else this.say("not_allowed", { from: source, to: peg }, "bad");
  }

  private async use(aid: "undo" | "restart" | "hint" | "finish" | "give_up"): Promise<void> {
    if (aid === "give_up") return this.trial?.giveUp(this.queue.at);
    const slow = setTimeout(() => this.say("preparing"), patienceMs);
    const game = await this.act({ action: aid === "finish" ? "advice" : aid }).finally(() =>
      clearTimeout(slow),
    );
    if (!game) return;
    const { advice } = game;
    if (!advice) return this.say(aid === "undo" ? "undone" : "restarted");
    if (!advice.move) return this.say("no_way", {}, "bad");
    if (aid === "hint") {
      // Without the number of moves to go, which is the aid "minimum".
      this.board.suggest(advice.move);
      return this.say("advice", { move: this.wording.move(advice.move, game.puzzle) }, "hint");
    }
    if (BigInt(advice.remaining) > mostFinishedMoves) {
      return this.say("too_long", { count: advice.remaining }, "bad");
    }
    this.say("finishing");
    this.autoPlayer.start(Number(advice.remaining), async (count, duration) =>
      Boolean((await this.act({ action: "assist", count }, duration))?.logged),
    );
  }

  private keyed(event: KeyboardEvent): void {
    if (!this.game || event.defaultPrevented || event.repeat || isTaken(event)) return;
    const meaning = meaningOf(event, this.game.puzzle.labels);
    if (typeof meaning === "number") this.diskInput.choose(meaning);
    else if (meaning === "escape") this.diskInput.cancel();
  }
}
