// A search from both ends: a column for each distance, as tall as it has positions.
import { html } from "../dom";
import { grouped } from "../words";
import type { Side } from "./reasoning-data";

/** Up to these sizes, each position is a dot of its own. */
const mostDots = { down: 12, across: 32 };

function figuresOf({ name, depth, frontier, seen }: Side): HTMLElement {
  const line = (term: string, value: string): HTMLElement =>
    html("p", {}, `${term} `, html("b", {}, value));
  return html(
    "div",
    { class: "figures" },
    html("strong", {}, name),
    line("Distance", grouped(depth)),
    line("Frontier", frontier),
    line("Seen in all", seen),
  );
}

export function frontiersOf(sides: Side[]): Element {
  const columns = sides.flatMap((side) => side.columns);
  const tallest = Math.max(...columns.map(Number));
  const dotted = tallest <= mostDots.down && columns.length <= mostDots.across;
  const rippleOf = (side: Side): HTMLElement => {
    const front = Math.floor(side.depth / side.span);
    const drawn = side.columns.map((size, i) => {
      const state = i < front ? "seen" : i > front ? "ahead" : "front";
      const marks = Array.from({ length: dotted ? Number(size) : 1 }, () => html("i"));
      if (!dotted) marks[0]?.style.setProperty("height", `${(100 * Number(size)) / tallest}%`);
      return html("div", { class: state }, ...marks);
    });
    const ripple = html("div", { class: "ripple" }, ...drawn);
    ripple.style.flexGrow = String(drawn.length);
    return ripple;
  };
  const picture = html(
    "div",
    { class: dotted ? "ripples dotted" : "ripples", "aria-hidden": "true" },
    ...sides.map(rippleOf),
  );
  picture.style.setProperty("--columns", String(columns.length));
  picture.style.setProperty("--tallest", String(tallest));
  return html("div", { class: "frontiers" }, ...sides.map(figuresOf), picture);
}
