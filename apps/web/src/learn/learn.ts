// A solution on one timeline, beside every picture that explains it.
import { Board } from "../board/board";
import { carry } from "../carry";
import { byId, html } from "../dom";
import { Abandoned, Cancelled, Engine, Refused } from "../engine/engine";
import type { Description, Frame, Puzzle, Solution } from "../engine/protocol";
import { type Link, samePuzzle } from "../link";
import { report } from "../notice";
import { Timeline } from "../timeline";
import type { Origin, Page, View } from "../view";
import { lengthWords, moveWords, quoted, sentence } from "../words";
import { drawCounter } from "./counter";
import { drawFigure } from "./figure";
import { GraphPanel } from "./graph";
import { methodIdea, methodName } from "./methods";
import { arrange, Panel } from "./panel";
import { drawReasoning } from "./reasoning";
import { drawMoves, drawStack } from "./stack";
import { drawTree } from "./tree";

const automatic = "auto";
/** With more than three pegs, a search of this many disks can take more than a moment. */
const slowDisks = 13;

const part = (name: string): HTMLElement => byId(`learn-${name}`, HTMLElement);

/** The Learn view: it keeps the board and the panels at the timeline's current move. */
export class Learn implements View {
  /** Holds the solution on show, while `background` looks for a shorter one. */
  private engine: Engine;
  private background: Engine;
  /** What `engine` holds, if no search can better it. */
  private finished: { puzzle: Puzzle; method: string; solution: Solution } | undefined;
  private readonly timeline: Timeline;
  private readonly board = new Board(part("board"), "picture");
  private readonly method = byId("method", HTMLSelectElement);
  private readonly panels = {
    reasoning: new Panel("reasoning"),
    choices: new Panel("choices"),
    stack: new Panel("stack"),
    moves: new Panel("moves"),
    tree: new Panel("tree"),
    counter: new Panel("counter"),
    figure: new Panel("figure"),
    graph: new Panel("graph"),
  };
  private readonly graph = new GraphPanel(this.panels.graph);
  private puzzle: Puzzle | undefined;
  private solution: Solution | undefined;
  private frame: Frame | undefined;
  /** The move on show, or the one to show once there is a solution. Empty for the start. */
  private step = "";
  /** Where Learn stood before a reload in another view. It counts until Learn is opened. */
  private readonly carried: Link | undefined = carry("learn", () =>
    this.puzzle ? this.linkFor(this.puzzle.description) : this.carried,
  );

  constructor(private readonly page: Page) {
    this.engine = new Engine(page.watcher);
    this.background = new Engine(page.watcher);
    this.timeline = new Timeline(part("timeline"), this.engine, (frame, ms) =>
      this.draw(frame, ms),
    );
    const solveAgain = (): void => {
      if (this.puzzle) page.go(this.linkFor(this.puzzle.description));
    };
    this.method.onchange = part("retry").onclick = solveAgain;
    const sizes = new ResizeObserver(() => requestAnimationFrame(() => this.drawFitted()));
    for (const { body } of [this.panels.tree, this.panels.figure]) sizes.observe(body);
  }

  linkFor(puzzle: Description): Link {
    const last = this.puzzle
      ? { puzzle: this.puzzle.description, method: this.method.value, step: this.step }
      : this.carried;
    const step = last && samePuzzle(puzzle, last.puzzle) ? last.step : undefined;
    return { view: "learn", puzzle, method: last?.method ?? automatic, step: step ?? "" };
  }

  async open(link: Link, origin: Origin): Promise<void> {
    const puzzle = await this.engine.ask("describe", { puzzle: link.puzzle });
    let method = link.method ?? automatic;
    if (!puzzle.methods.includes(method)) {
      if (origin !== "page") throw new Refused(`no method ${quoted(method)} fits its puzzle`);
      method = automatic;
    }
    this.prepare(puzzle, method);
    this.page.showLink({ ...link, puzzle: puzzle.description, method }, { complete: true });
    const linked = origin === "page" ? undefined : link.step;
    this.step = origin === "page" ? (link.step ?? "") : "";
    const { finished } = this;
    const same = finished && samePuzzle(finished.puzzle.description, puzzle.description);
    if (same && finished.method === method && this.engine.alive) {
      return this.present(puzzle, method, finished.solution, linked);
    }
    this.finished = undefined;
    const slow =
      puzzle.methods.includes("blocks") &&
      method === automatic &&
      puzzle.labels.length > 3 &&
      puzzle.disks >= slowDisks;
    const solution = await this.solve(puzzle, slow ? "blocks" : method);
    if (solution === undefined) return;
    if (!slow) this.finished = { puzzle, method, solution };
    await this.present(puzzle, method, solution, linked);
    if (slow) this.improve(puzzle).catch(report);
  }

  close(): void {
    this.timeline.unload();
    this.engine.abandon();
    this.background.abandon();
  }

  /** Replaces the construction by what `auto` finds. Cancel leaves the construction on show. */
  private async improve(puzzle: Puzzle): Promise<void> {
    part("length").setAttribute("aria-busy", "true");
    try {
      const question = { puzzle: puzzle.description, method: automatic };
      const solution = await this.background.ask("solve", question);
      [this.engine, this.background] = [this.background, this.engine];
      this.timeline.unload();
      this.timeline.engine = this.engine;
      this.finished = { puzzle, method: automatic, solution };
      await this.present(puzzle, automatic, solution);
    } catch (error) {
      if (!(error instanceof Cancelled || error instanceof Abandoned)) throw error;
    } finally {
      part("length").removeAttribute("aria-busy");
    }
  }

  /** Shows the move that a link from outside names, or else the one that was on show. */
  private async present(
    puzzle: Puzzle,
    method: string,
    solution: Solution,
    linked?: string,
  ): Promise<void> {
    this.solution = solution;
    const length = BigInt(solution.length.moves ?? 0);
    part("length").textContent = lengthWords(solution.length);
    // On a classic tower, the general formula comes down to the usual recursion.
    const usual = method === automatic && solution.figure !== null;
    part("idea").textContent = methodIdea(usual ? "recursive" : solution.length.method);
    this.graph.build(solution.graph, puzzle, length);
    // Another method's solution may end before the move that was on show.
    const kept = BigInt(this.step) < length ? BigInt(this.step) : length;
    await this.timeline.load(length, linked !== undefined && linked !== "" ? linked : String(kept));
  }

  private prepare(puzzle: Puzzle, method: string): void {
    this.background.abandon();
    this.puzzle = puzzle;
    this.solution = this.frame = undefined;
    this.page.showPuzzle(puzzle);
    this.method.replaceChildren(
      ...puzzle.methods.map((value) => html("option", { value }, methodName(value))),
    );
    this.method.value = method;
    this.board.build(puzzle, puzzle.start, true);
    part("retry").hidden = true;
  }

  /** Says why, if there is no solution to show. */
  private async solve(puzzle: Puzzle, method: string): Promise<Solution | undefined> {
    // Most solutions come at once, and the old panels stay until then so that nothing flickers.
    const waiting = setTimeout(() => this.showNothing("Solving…", method), 150);
    try {
      const solution = await this.engine.ask("solve", { puzzle: puzzle.description, method });
      if (solution.length.outcome === "done") return solution;
      this.showNothing(lengthWords(solution.length), method);
    } catch (error) {
      if (!(error instanceof Refused || error instanceof Cancelled)) throw error;
      const cancelled = error instanceof Cancelled;
      this.showNothing(cancelled ? "The search was cancelled." : sentence(error.message), method);
      part("retry").hidden = !cancelled;
    } finally {
      clearTimeout(waiting);
    }
    return undefined;
  }

  private showNothing(why: string, method: string): void {
    for (const panel of Object.values(this.panels)) panel.hide();
    part("length").textContent = why;
    part("idea").textContent = methodIdea(method);
    part("monks").textContent = "";
    arrange(part("panels"));
  }

  /** The pictures that are drawn to the size of their panels. */
  private drawFitted(): void {
    const { puzzle, solution, panels, frame } = this;
    if (!puzzle || !solution || !frame) return;
    drawTree(panels.tree, frame, puzzle.disks);
    drawFigure(panels.figure, solution.figure, frame, puzzle.disks);
  }

  private draw(frame: Frame, duration: number): string {
    const { puzzle, solution, panels } = this;
    if (!puzzle || !solution) return "";
    this.board.show(frame.state, duration);
    drawReasoning(panels.reasoning, frame.reasoning[0], puzzle);
    drawReasoning(panels.choices, frame.reasoning[1], puzzle);
    drawStack(panels.stack, frame, puzzle);
    drawMoves(panels.moves, frame, puzzle);
    drawCounter(panels.counter, frame, puzzle.disks);
    this.frame = frame;
    this.step = frame.step === 0 ? "" : String(frame.step);
    this.drawFitted();
    arrange(part("panels"));
    this.graph.draw(frame, duration);
    part("monks").textContent =
      frame.step === solution.length.moves
        ? "The monks have finished."
        : `At a move a second, the monks still need ${frame.timeLeft}.`;
    this.page.showLink(this.linkFor(puzzle.description), { complete: true });
    return frame.move ? sentence(moveWords(frame.move, puzzle)) : "The start.";
  }
}
