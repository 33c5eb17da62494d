// One trial: its clock, its limits and its lines in the record.
import type { Engine } from "../engine/engine";
import type { Action, Game } from "../engine/protocol";
import type { Limits } from "./definition";
import { type Ending, limitsFor, type Place } from "./protocol";
import { countOf, endingsOf, jsonLines, type Line, type StudyRecord } from "./record";

/** The events that the library logs, and can replay. */
const gameEvents = ["move", "refused", "undo", "restart", "hint", "assist"];
/** A page's own clock may stand still while the computer sleeps. A gap this long shows that. */
const leastSleepMs = 1000;

export function linesOf(log: string): Line[] {
  return log.split("\n").flatMap((line) => (line ? [JSON.parse(line) as Line] : []));
}

/** The record's latest trial. Each `at` is a reading of `performance.now()`. */
export class Trial {
  readonly limits: Limits;
  private readonly began: number;

  /** Without `zero`, the moment at which the problem appeared is found from the time of day. */
  constructor(
    private readonly record: StudyRecord,
    private readonly onEnd: () => void,
    private zero = NaN,
  ) {
    const { study, trial } = record;
    this.limits = limitsFor(study, record.problemAt(Number(trial[0]?.order)));
    this.began = Date.parse(String(trial[0]?.began));
    this.zero ||= performance.now() - Math.max(Date.now() - this.began, this.lastMs);
  }

  /** Opens the record's next trial, whose problem appears now. */
  static begin(
    record: StudyRecord,
    { order, attempt }: Place,
    game: Game,
    onEnd: () => void,
  ): Trial {
    const { id, practice } = record.problemAt(order);
    const logged = Object.entries(linesOf(game.logged)[0] ?? {});
    const puzzle = logged.filter(([key]) => !["format", "version", "labels"].includes(key));
    const [began, zero] = [new Date().toISOString(), performance.now()];
    record.add({
      ...{ event: "trial", order, trial: record.heading.trials[order - 1], attempt, practice },
      ...{ problem: id || null, began, ...Object.fromEntries(puzzle) },
    });
    return new Trial(record, onEnd, zero);
  }

  get ending(): Ending | undefined {
    return endingsOf(this.record.trial)[0];
  }

  /** The participant's own moves, including those that were undone. */
  get moves(): number {
    return countOf(this.record.trial, "move");
  }

  /** Milliseconds since the problem appeared. They never go back, nor in the trial past its limit. */
  msAt(at: number): number {
    const slept = Date.now() - this.began - (performance.now() - this.zero);
    if (slept > leastSleepMs) this.zero -= slept;
    const ms = Math.max(Math.round(at - this.zero), this.lastMs);
    return this.ending === undefined ? Math.min(ms, this.limitMs) : ms;
  }

  /** Whether the trial was still going on at that moment. Ends it if its time had run out. */
  isOpen(at: number): boolean {
    if (this.record.stopped) return false;
    if (this.ending === undefined && this.msAt(at) === this.limitMs)
      this.endAt(this.limitMs, "time_limit");
    return this.ending === undefined && !this.record.superseded;
  }

  /** Logs what the participant did, unless the trial is over. Returns whether it did. */
  log(at: number, line: Line): boolean {
    const open = this.isOpen(at);
    if (open) this.record.add({ ms: this.msAt(at), ...line });
    return open;
  }

  /** Logs what is no part of the game, even in the pause after the trial. */
  note(at: number, event: "hidden" | "visible" | "reload" | "stop" | "resume"): void {
    this.isOpen(at);
    if (this.record.place) this.record.add({ ms: this.msAt(at), event });
  }

  /** Puts the trial's game into the worker, as it stands. */
  resume(engine: Engine): Promise<Game> {
    const [opening, ...lines] = this.record.trial;
    const events = lines.filter(({ event }) => gameEvents.includes(event));
    const log = [{ format: "hanoi-game-log", version: 2, ...opening }, ...events];
    return engine.ask("resume", {
      puzzle: {},
      minimum: null,
      log: jsonLines(log),
    });
  }

  /** Has the library play an action, and logs it. Nothing if the trial is over. */
  async act(at: number, engine: Engine, action: Action): Promise<Game | undefined> {
    if (!this.isOpen(at)) return undefined;
    if (!engine.alive) await this.resume(engine);
    const game = await engine.ask("act", { ...action, minimum: null, milliseconds: this.msAt(at) });
    if (!this.isOpen(at)) return undefined;
    const ms = this.msAt(at);
    this.record.add(...linesOf(game.logged).map((line) => ({ ...line, ms })));
    return game;
  }

  /** Ends the trial if its game is won, or its moves are used up. */
  judge(game: Game): void {
    if (this.ending !== undefined) return;
    const helped = countOf(this.record.trial, "assist") > 0;
    if (game.won) this.endAt(this.lastMs, helped ? "assisted" : "solved");
    else if (this.moves === this.limits.move_limit) this.endAt(this.lastMs, "move_limit");
  }

  giveUp(at: number): void {
    if (this.isOpen(at)) this.endAt(this.msAt(at), "gave_up");
  }

  private get limitMs(): number {
    return (this.limits.time_limit_s ?? Infinity) * 1000;
  }

  private get lastMs(): number {
    return this.record.lines.at(-1)?.ms ?? 0;
  }

  private endAt(ms: number, ended: Ending): void {
    this.record.add({ ms: Math.max(ms, this.lastMs), event: "end", ended });
    if (!this.record.superseded) this.onEnd();
  }
}
