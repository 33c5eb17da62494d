// The Sierpinski graph: every position is a point, and every move an edge.
import { svg } from "../dom";
import type { Frame, Graph, Lattice, Point, Puzzle } from "../engine/protocol";
import { counted } from "../words";
import type { Panel } from "./panel";
import type { Side } from "./reasoning-data";

const side = 240;

const scaled = ([x, y]: Point): string => `${(x * side).toFixed(2)} ${(y * side).toFixed(2)}`;
const through = (points: readonly Point[]): string => `M${points.map(scaled).join("L")}`;

const dotsAt = (points: readonly Point[]): string =>
  points.map((point) => `M${scaled(point)}h0`).join("");
const dotSize = (disks: number): number => Math.min(48 / 2 ** disks, 7);

function latticeOf({ disks, points, edges }: Lattice): SVGElement {
  const lines = edges.map((ends) => through(ends.map((end) => points[end] ?? [0, 0])));
  return svg(
    "g",
    {},
    svg("path", { class: "edges", d: lines.join("") }),
    svg("path", { class: "points", d: dotsAt(points), "stroke-width": dotSize(disks) }),
  );
}

/** The points that each side of a search has seen, and those on its frontier. */
function reachedOf({ disks, points, distances }: Graph, sides: Side[]): SVGElement[] {
  return (distances ?? []).flatMap((own, side) => {
    const depth = sides[side]?.depth ?? 0;
    const marked = (name: string, scale: number, has: (far: number) => boolean): SVGElement =>
      svg("path", {
        class: `${name} ${side === 0 ? "from-start" : "from-goal"}`,
        d: dotsAt(points.filter((_, i) => has(own[i] ?? Infinity))),
        "stroke-width": dotSize(disks) * scale + 3,
      });
    return [marked("seen", 1, (far) => far < depth), marked("front", 1.6, (far) => far === depth)];
  });
}

export class GraphPanel {
  private readonly trail = svg("path", { class: "trail" });
  private readonly dot = svg("circle", { class: "dot", r: 6.5 });
  private readonly closeDot = svg("circle", { class: "dot", r: 16 });
  private readonly reached = svg("g");
  private graph: Graph | null = null;
  private length = 0n;

  constructor(private readonly panel: Panel) {}

  build(graph: Graph | null, puzzle: Puzzle, length: bigint): void {
    this.graph = graph;
    if (graph === null) return this.panel.hide();
    this.length = length;
    const corners = [
      [-14, side * 0.88] as const,
      [side / 2, -16] as const,
      [side + 14, side * 0.88] as const,
    ];
    const picture = svg(
      "svg",
      { class: "graph", viewBox: `-26 -28 ${side + 52} ${side + 10}`, "aria-hidden": "true" },
      latticeOf(graph),
      svg("path", { class: "route", d: through(graph.route) }),
      this.trail,
      this.reached,
      this.dot,
      ...corners.map(([x, y], peg) => svg("text", { x, y }, puzzle.labels[peg] ?? "")),
    );
    let caption = `Each of the ${counted(graph.points.length, "point")} is a position, and each edge a move.`;
    if (graph.distances) caption += " The search has seen the coloured ones.";
    if (graph.closeUp) {
      const transform = `translate(${side * 0.76} -8) scale(0.3)`;
      picture.append(
        svg("g", { class: "close-up", transform }, latticeOf(graph.closeUp), this.closeDot),
      );
      caption =
        `Drawn down to the ${graph.disks} largest disks. ` +
        `The small triangle follows the ${graph.closeUp.disks} smallest.`;
    }
    this.panel.show(caption, picture);
  }

  draw({ dot, step, reasoning: [own] }: Frame, duration: number): void {
    const { graph } = this;
    if (dot === null || graph === null) return;
    this.reached.replaceChildren(...reachedOf(graph, own?.kind === "frontiers" ? own.items : []));
    const passed =
      this.length > 0n ? (BigInt(step) * BigInt(graph.route.length - 1)) / this.length : 0;
    this.trail.setAttribute("d", through([...graph.route.slice(0, Number(passed) + 1), dot.whole]));
    const place = (circle: SVGElement, [x, y]: Point): void => {
      circle.style.transitionDuration = `${duration}ms`;
      circle.style.transform = `translate(${x * side}px, ${y * side}px)`;
    };
    place(this.dot, dot.whole);
    place(this.closeDot, dot.closeUp);
  }
}
