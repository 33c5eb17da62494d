// Has the library mark a program's traces, and shows its verdict.
import { byId, html } from "../dom";
import type { Engine } from "../engine/engine";
import type { Description } from "../engine/protocol";
import { counted, sentence } from "../words";
import type { MarkedRun, Marking, ProgramRun } from "./questions";
import { callText, type Output, type Trace } from "./trace";

export interface Result {
  code: string;
  puzzle: Description;
  sizes: number[];
  /** Fewer than `sizes`, if the program was stopped at a limit. */
  traces: Trace[];
  marking: Marking;
}

/** The outputs that are graded: the calls of `move` if there are any, and otherwise the prints. */
export function gradedOutputs({ outputs }: Trace): Output[] {
  const moves = outputs.filter((output) => "move" in output);
  return moves.length > 0 ? moves : outputs.filter((output) => "text" in output && !output.aside);
}

export function failureWords({ failure }: Trace): string {
  if (failure === null) return "";
  return sentence(failure.line > 0 ? `line ${failure.line}: ${failure.message}` : failure.message);
}

export function mark(engine: Engine, puzzle: Description, traces: Trace[]): Promise<Marking> {
  const runs = traces.map((trace): ProgramRun => {
    const outputs = gradedOutputs(trace);
    return {
      disks: trace.disks,
      moves: outputs.flatMap((output) => ("move" in output ? [output.move] : [])),
      printed: outputs.flatMap((output) => ("text" in output ? [output.text] : [])),
      failure: failureWords(trace),
    };
  });
  return engine.ask("mark", { puzzle, runs });
}

const box = byId("code-verdict", HTMLElement);
const sizeList = byId("code-sizes", HTMLElement);

export function showMessage(title: string, text: string, tone = "", ...more: Node[]): void {
  byId("code-result", HTMLElement).dataset.tone = tone;
  box.replaceChildren(html("h2", {}, title), html("p", { class: "summary" }, text), ...more);
  sizeList.replaceChildren();
}

/** The library's words, unless they would name the command's options for reading a text. */
export function feedbackOf(run: MarkedRun, trace: Trace): string {
  if (!isUnread(run) || gradedOutputs(trace).length === 0) return run.feedback;
  const place = run.doubt ?? run.error;
  const where = place ? `, at line ${place.line}` : "";
  const advice = `Its output could not be read${where}. Call move(a, b) with the pegs' letters, or print lines such as “A to C”.`;
  if (!trace.failure) return advice;
  return place ? `${failureWords(trace)} ${advice}` : run.feedback;
}

function isUnread({ verdict, error }: MarkedRun): boolean {
  return verdict === "no_answer" || verdict === "ambiguous" || error?.reason === "unreadable";
}

function titleOf(run: MarkedRun, { failure }: Trace): string {
  const { verdict, error, excess } = run;
  if (error && !isUnread(run)) return "Illegal move";
  if (failure) return failure.title;
  if (verdict === "solved" && excess !== null) return "Too many moves";
  return verdict === "unfinished" ? "Unfinished" : "Not passed";
}

function sizeButton({ disks, passed }: MarkedRun, watch: () => void): HTMLElement {
  const name = `${counted(disks, "disk")}: ${passed ? "passed" : "failed"}`;
  const attributes = { "aria-label": name, title: name, "data-tone": passed ? "good" : "bad" };
  const button = html("button", attributes, `${disks} ${passed ? "✓" : "✗"}`);
  button.onclick = watch;
  return button;
}

/** `watch` gets the index of the run that the user picks. */
export function showVerdict(result: Result, watch: (run: number) => void): void {
  const { marking, traces, sizes, puzzle } = result;
  const { runs, diagnosis, smallest_failing: smallest } = marking;
  const notes: Node[] = [];
  if (diagnosis !== null) {
    notes.push(html("p", { class: "slip" }, html("strong", {}, "Likely slip. "), diagnosis));
  }
  if (!sizes.includes(Number(puzzle.disks))) {
    const text = `${puzzle.disks ?? ""} disks are too many to trace here, so they were not run.`;
    notes.push(html("p", { class: "note" }, text));
  }
  const failing = runs.findIndex(({ disks }) => disks === smallest);
  const [run, trace] = [runs[failing], traces[failing]];
  if (run && trace) {
    const call = trace.calls[trace.graded];
    const called = call && trace.graded > 0 ? `, as ${callText(call)}` : "";
    const anySize = trace.failure && trace.graded === 0 && failing === 0;
    const size = anySize ? "" : `It first fails for ${counted(run.disks, "disk")}${called}. `;
    showMessage(titleOf(run, trace), size + feedbackOf(run, trace), "bad", ...notes);
  } else if (runs.every(({ verdict }) => verdict === "optimal")) {
    showMessage("Optimal", "Every size is solved in the proven minimum.", "good", ...notes);
  } else {
    const text = "Every size is solved. For some of them the minimum is not known.";
    showMessage("Solved", text, "good", ...notes);
  }
  sizeList.append(
    html("span", {}, "Disks"),
    ...runs.map((one, i) => sizeButton(one, () => watch(i))),
  );
}

export function showWatched(run: number): void {
  sizeList.querySelectorAll("button").forEach((button, i) => {
    button.setAttribute("aria-pressed", String(i === run));
  });
}
