import type { Engine } from "../engine/engine";
import type { Action, Description, Game, Length } from "../engine/protocol";
import { hasStorage, save } from "./saves";

/**
 * One game while it is open on the page, with its clock, its log and its id in storage. Its worker
 * never searches, and replays the log if it was restarted or given another game.
 */
export class GameSession {
  log: string;
  /** What a search has found out about the minimum. Null until then. */
  sought: Length | null = null;
  /** Whether something has happened in the game that storage has not taken. */
  unsaved: boolean;
  private inWorker = true;
  private clockZero: number;

  private constructor(
    private readonly engine: Engine,
    public id: string,
    public game: Game,
  ) {
    this.log = game.logged;
    this.unsaved = game.moves > 0 && !hasStorage();
    this.clockZero = performance.now() - game.milliseconds;
  }

  static async start(
    engine: Engine,
    id: string,
    puzzle: Description,
    moves = "",
  ): Promise<GameSession> {
    return new GameSession(engine, id, await engine.ask("start", { puzzle, moves, minimum: null }));
  }

  static async resume(
    engine: Engine,
    id: string,
    puzzle: Description,
    log: string,
  ): Promise<GameSession> {
    return new GameSession(engine, id, await engine.ask("resume", { puzzle, log, minimum: null }));
  }

  /** Goes on after the page has shown something else. The time in between is not playing time. */
  reopen(): this {
    this.inWorker = false;
    this.clockZero = performance.now() - this.game.milliseconds;
    return this;
  }

  async act(action: Action): Promise<Game> {
    const milliseconds = Math.round(performance.now() - this.clockZero);
    if (!this.engine.alive || !this.inWorker) {
      this.inWorker = false;
      await this.engine.ask("resume", { puzzle: {}, log: this.log, minimum: null });
      this.inWorker = true;
    }
    this.game = await this.engine.ask("act", { ...action, milliseconds, minimum: this.sought });
    this.log += this.game.logged;
    this.unsaved ||= this.game.logged !== "";
    return this.game;
  }

  save(): void {
    if (!this.unsaved) return;
    const id = save(this.id, this.game, this.log);
    this.id = id ?? this.id;
    this.unsaved = id === undefined;
  }
}
