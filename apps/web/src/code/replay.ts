// Plays one run of the student's program: its pegs, calls, lines and output.
import { Board } from "../board/board";
import { byId, html, wantsMotion } from "../dom";
import { Engine } from "../engine/engine";
import type { Frame, Puzzle, Questions } from "../engine/protocol";
import { Panel } from "../learn/panel";
import { Timeline } from "../timeline";
import { grouped, moveWords, sentence } from "../words";
import { CallTree, drawStack, fitStack, stackAt } from "./calls";
import type { LineMark } from "./kit/editor";
import type { MarkedRun } from "./questions";
import { failureWords, feedbackOf, type Result } from "./result";
import { type Place, soleCall, type Trace } from "./trace";

const mostShownCharacters = 20_000;

const part = (name: string): HTMLElement => byId(`code-${name}`, HTMLElement);

/** An engine with one frame after the legal moves, in which the program fails and nothing moves. */
export class ReplayEngine extends Engine {
  faultStep: number | undefined;

  override async ask<Name extends keyof Questions>(
    name: Name,
    question: Questions[Name][0],
  ): Promise<Questions[Name][1]> {
    const step = this.faultStep;
    if (step === undefined || !("step" in question) || question.step !== String(step)) {
      return super.ask(name, question);
    }
    return { ...(await super.ask("frame", { step: String(step - 1) })), step };
  }
}

interface Shown {
  lines: string[];
  trace: Trace;
  marked: MarkedRun;
  puzzle: Puzzle;
  /** Where each legal move was made. */
  moves: Place[];
  fault: { place: Place; caption: string } | undefined;
  tree: CallTree;
}

export class Replay {
  private readonly board = new Board(part("board"), "picture");
  private readonly stack = new Panel("code-stack");
  private readonly tree = new Panel("code-tree");
  private readonly timeline: Timeline;
  private shown: Shown | undefined;
  private place: Place = { call: 0, line: 0, time: 0 };

  constructor(
    private readonly engine: ReplayEngine,
    private readonly editor: { mark(marks: LineMark[]): void; goTo(line: number): void },
  ) {
    this.timeline = new Timeline(part("timeline"), engine, (frame, ms) => this.draw(frame, ms));
    new ResizeObserver(() => this.shown?.tree.draw(this.tree, this.place)).observe(this.tree.body);
  }

  /** Shows the start of a puzzle, and no run. */
  clear(puzzle?: Puzzle): void {
    this.timeline.unload();
    this.shown = undefined;
    this.stack.hide();
    this.tree.hide();
    this.editor.mark([]);
    part("printed").hidden = true;
    part("line").replaceChildren();
    part("stage").classList.remove("stopped");
    if (puzzle) this.board.build(puzzle, puzzle.start, true);
  }

  /** Shows a faulty run at its fault, and plays any other from the start. */
  async show({ code, traces, marking }: Result, run: number): Promise<void> {
    const [trace, marked] = [traces[run], marking.runs[run]];
    if (!trace || !marked) return;
    this.timeline.unload();
    const { puzzle, sources } = await this.engine.ask("replay", { run });

    const moves: Place[] = sources.flatMap((source) => trace.outputs[source] ?? []);
    const legal = marked.legal_moves;
    let fault: Shown["fault"];
    if (marked.error && marked.error.reason !== "unreadable") {
      const caption = `Move ${grouped(marked.error.move)} is illegal: ${marked.error.message}.`;
      fault = { place: moves[legal] ?? { call: 0, line: 0, time: 0 }, caption };
    } else if (trace.failure) {
      fault = { place: trace.failure, caption: failureWords(trace) };
    }
    const tree = new CallTree(trace, marked.disks, moves);
    this.shown = { lines: code.split("\n"), trace, marked, puzzle, moves, fault, tree };
    this.board.build(puzzle, puzzle.start, true);
    fitStack(this.stack, trace);
    showPrinted(trace, marked.call);
    this.engine.faultStep = fault && legal + 1;
    const plays = !fault && wantsMotion();
    const length = this.engine.faultStep ?? legal;
    await this.timeline.load(BigInt(length), plays ? "0" : String(length));
    if (plays) part("timeline").querySelector<HTMLElement>(".toggle")?.click();
  }

  private draw(frame: Frame, duration: number): string {
    if (!this.shown) return "";
    const { lines, trace, marked, puzzle, moves, tree } = this.shown;
    const step = Number(frame.step);
    const fault = step > marked.legal_moves ? this.shown.fault : undefined;
    const start =
      step === 0
        ? { call: soleCall(trace), line: 0, time: trace.calls[soleCall(trace)]?.time ?? 0 }
        : this.place;
    const place = (this.place = fault?.place ?? moves[step - 1] ?? start);
    this.board.show(frame.state, duration);
    part("stage").classList.toggle("stopped", fault !== undefined);
    const role = fault ? "The last call is where it fails." : "The last call makes this move.";
    drawStack(
      this.stack,
      trace,
      marked.disks,
      place,
      step === 0 ? "The first call is the whole task." : role,
    );
    tree.draw(this.tree, place);
    this.editor.mark([
      ...stackAt(trace, place).map(({ line }): LineMark => ({ line, kind: "waiting" })),
      { line: place.line, kind: fault ? "faulty" : "current" },
    ]);
    this.showLine(place.line, lines[place.line - 1]);
    if (fault) return fault.caption;
    const words = frame.move ? sentence(moveWords(frame.move, puzzle)) : "The start.";
    return step === marked.legal_moves && !this.shown.fault
      ? `${words} ${feedbackOf(marked, trace)}`
      : words;
  }

  private showLine(line: number, text: string | undefined): void {
    if (text === undefined) return part("line").replaceChildren();
    const button = html("button", { class: "text-button" }, `Line ${line}`);
    button.onclick = () => this.editor.goTo(line);
    part("line").replaceChildren(button, html("code", {}, text.trim()));
  }
}

/** `call` is the one that the page made, if any. */
function showPrinted({ outputs }: Trace, call: string | null): void {
  const shown = outputs.filter(({ kind }) => kind !== "move" && kind !== "returned");
  const text = shown.map((output) => output.text).join("");
  part("output-title").textContent = call === null ? "Output" : `Output of the page's call ${call}`;
  const cut = text.length > mostShownCharacters;
  part("printed").hidden = text === "";
  part("output").textContent = cut ? `${text.slice(0, mostShownCharacters)}\n…` : text;
}
