// The calls in progress or, for a solution that has none, the moves around this one.
import { html, tinted } from "../dom";
import type { Frame, Puzzle } from "../engine/protocol";
import { largestSize } from "../puzzle/kinds";
import { counted, grouped, moveWords } from "../words";
import type { Panel } from "./panel";

const mostRows = 9;

function row(text: string, disk: number, disks: number, current: boolean): HTMLElement {
  return tinted(html("li", { "aria-current": String(current) }, text), disk, disks);
}

export function drawStack(panel: Panel, { stack, step }: Frame, puzzle: Puzzle): void {
  if (stack === null) return panel.hide();
  const rows = stack.map(({ text, disk }, i) =>
    row(text, disk, puzzle.disks, i === stack.length - 1 && step !== 0),
  );
  if (rows.length > mostRows) {
    const hidden = rows.length - mostRows + 1;
    rows.splice(1, hidden, html("li", { class: "gap" }, counted(hidden, "more call")));
  }
  rows.forEach((item, i) => item.style.setProperty("--depth", String(i)));
  const caption =
    step === 0
      ? "The first call is the whole task."
      : `Depth ${stack.length}. The last call makes this move.`;
  // A steady height, so that the panels below stay put.
  panel.root.style.setProperty("--rows", String(Math.min(puzzle.disks + 1, mostRows)));
  panel.show(caption, html("ol", { class: "calls" }, ...rows));
}

export function drawMoves(panel: Panel, { nearby, step }: Frame, puzzle: Puzzle): void {
  if (nearby.length === 0) return panel.hide();
  const rows = nearby.map((entry) => {
    const text = `${grouped(entry.step)}. ${moveWords(entry.move, puzzle)}`;
    return row(
      text,
      puzzle.pieces[entry.move[0] - 1]?.size ?? 0,
      largestSize(puzzle),
      entry.step === step,
    );
  });
  panel.root.style.setProperty("--rows", String(rows.length));
  panel.show("The moves before and after this one.", html("ol", { class: "calls" }, ...rows));
}
