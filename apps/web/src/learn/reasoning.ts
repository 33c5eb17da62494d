// Draws a method's own reasoning. The library works it out and words it.
import { html, tinted } from "../dom";
import type { Puzzle } from "../engine/protocol";
import { moveWords } from "../words";
import { circlesOf } from "./circles";
import { corridorOf } from "./corridor";
import { frontiersOf } from "./frontiers";
import type { Panel } from "./panel";
import type { Bar, Level, Reasoning, Row, Split, Sum } from "./reasoning-data";

function rowsOf(kind: string, rows: Row[], { disks }: Puzzle): Element {
  const items = rows.map(({ text, note, disk, state }) => {
    const item = html(
      "li",
      { class: state, "aria-current": String(state === "current") },
      html(state === "struck" ? "s" : "span", {}, text),
    );
    if (note !== "") item.append(" ", html("small", {}, note));
    return disk > 0 ? tinted(item, disk, disks) : item;
  });
  return html("ol", { class: `reasons ${kind}` }, ...items);
}

function sumsOf(sums: Sum[], { disks }: Puzzle): Element {
  const lines = sums.map(({ name, bits, marked, disk, result }) => {
    const digits = Array.from(bits, (bit, i) =>
      i === marked ? tinted(html("b", {}, bit), disk, disks) : html("span", {}, bit),
    );
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      html("td", { class: "digits" }, ...digits),
      html("td", {}, result),
    );
  });
  return html("table", { class: "sums" }, ...lines);
}

function splitsOf(splits: Split[], { disks }: Puzzle): Element {
  const items = splits.map(({ text, parts }) => {
    const steps = parts.map(({ text, note, disk, state }) =>
      tinted(html("div", { class: state }, text, " ", html("small", {}, note)), disk, disks),
    );
    return html("li", {}, html("p", {}, text), ...steps);
  });
  return html("ol", { class: "splits" }, ...items);
}

function barsOf(bars: Bar[]): Element {
  const lines = bars.map(({ name, value, percent, taken }) => {
    const bar = html("div");
    bar.style.width = `${percent}%`;
    return html(
      "tr",
      { "aria-current": String(taken) },
      html("th", { scope: "row" }, name),
      html("td", { class: "bar" }, bar),
      html("td", {}, value),
    );
  });
  return html("table", { class: "bars" }, ...lines);
}

function levelsOf(levels: Level[], puzzle: Puzzle): Element {
  const { disks, labels } = puzzle;
  const lines = levels.map(({ name, cells }) => {
    const moves = cells.map((cell) => {
      if (cell === null) return html("td");
      const [disk, from, to] = cell.move;
      const attributes = {
        class: cell.added ? "added" : "kept",
        "aria-current": String(cell.current),
        "aria-label": moveWords(cell.move, puzzle),
      };
      const way = html("small", {}, `${labels[from] ?? ""}→${labels[to] ?? ""}`);
      return tinted(html("td", attributes, String(disk), way), disk, disks);
    });
    return html("tr", {}, html("th", { scope: "row" }, name), ...moves);
  });
  return html("table", { class: "levels" }, ...lines);
}

function pictureOf(reasoning: Reasoning, puzzle: Puzzle): Element {
  switch (reasoning.kind) {
    case "rows":
    case "jobs":
      return rowsOf(reasoning.kind, reasoning.items, puzzle);
    case "sums":
      return sumsOf(reasoning.items, puzzle);
    case "circles":
      return circlesOf(reasoning.items, puzzle);
    case "splits":
      return splitsOf(reasoning.items, puzzle);
    case "bars":
      return barsOf(reasoning.items);
    case "levels":
      return levelsOf(reasoning.items, puzzle);
    case "frontiers":
      return frontiersOf(reasoning.items);
    case "corridor":
      return corridorOf(reasoning.items, puzzle);
  }
}

export function drawReasoning(
  panel: Panel,
  reasoning: Reasoning | undefined,
  puzzle: Puzzle,
): void {
  if (reasoning === undefined) return panel.hide();
  panel.entitle(reasoning.title);
  panel.show(reasoning.caption, pictureOf(reasoning, puzzle));
}
