// Draws pegs and disks, and moves the disks to wherever it is told that they are.
import { html, tinted, wantsMotion } from "../dom";
import type { Move, Point, Puzzle, Stacks } from "../engine/protocol";
import { english } from "../language/wording";
import { largestSize } from "../puzzle/kinds";
import { along, Layout, leastNumberedPx, legibleHeight, type Shape, translation } from "./layout";

const liftMs = 140;
const noShape: Shape = { pieces: [], heights: [0], noun: "disk" };

/** How many pieces a diagram has room for on a peg. Short pegs are shown whole. */
export function diagramLevels({ heights, disks }: Puzzle, stacks: Stacks): number {
  const short = heights.some((height) => height < disks);
  return Math.max(0, ...(short ? heights : stacks.map(({ length }) => length)));
}

export class Board {
  pegs: HTMLElement[] = [];
  stacks: Stacks = [];
  layout = new Layout(0, 0, noShape);
  private disks: HTMLElement[] = [];
  private ghosts: HTMLElement[] = [];
  private puzzle: Puzzle | undefined;
  private goal: Stacks = [];
  private goalPegs: readonly number[] = [];
  private readonly places = new Map<number, Point>();
  /** Puts the held disk, if there is one, back in the hand after the board was laid out anew. */
  private regrip: (() => void) | undefined;

  /** The pegs of a "controls" board are buttons. A "diagram" is a picture in which nothing moves. */
  constructor(
    readonly root: HTMLElement,
    private readonly kind: "controls" | "picture" | "diagram",
    private readonly wording = english,
  ) {
    root.classList.add("board", kind);
    root.setAttribute("role", kind === "controls" ? "group" : "img");
    new ResizeObserver(() => this.resize()).observe(root);
  }

  /** Sets the pegs up for a puzzle, with or without an outline of its goal. */
  build(puzzle: Puzzle, stacks: Stacks, outlined: boolean): void {
    const { labels } = puzzle;
    this.puzzle = puzzle;
    this.root.classList.toggle("balls", puzzle.noun === "ball");
    this.root.style.setProperty("--least-height", `${legibleHeight(puzzle)}px`);
    this.goal = outlined ? puzzle.goal : [];
    this.goalPegs = outlined ? puzzle.goalPegs : [];
    this.pegs = labels.map((label, peg) =>
      html(
        this.kind === "controls" ? "button" : "div",
        {
          class: this.goalPegs.includes(peg) ? "peg goal" : "peg",
          type: "button",
          "data-peg": peg,
        },
        html("span", { class: "peg-label" }, label),
      ),
    );
    const sizes = largestSize(puzzle);
    this.disks = puzzle.pieces.map(({ name, size, colour }, i) => {
      const disk = tinted(html("div", { class: "disk", "data-disk": i + 1 }, name), size, sizes);
      if (colour !== null) disk.style.setProperty("--tint", colour);
      else disk.classList.toggle("even", size % 2 === 0);
      return disk;
    });
    // An outline on one peg would hide that others will do, and no outline shows a colour.
    const ghosts = outlined && this.goalPegs.length < 2 && !puzzle.pieces[0]?.colour;
    this.ghosts = ghosts
      ? puzzle.pieces.map(({ size }) => tinted(html("div", { class: "ghost" }), size, sizes))
      : [];
    const pieces = html("div", { class: "pieces", "aria-hidden": "true" });
    pieces.append(...this.ghosts, ...this.disks);
    this.root.replaceChildren(...this.pegs, pieces);
    this.stacks = stacks;
    this.regrip = undefined;
    this.resize();
  }

  /** Moves every disk to its place, in this many milliseconds. */
  show(stacks: Stacks, duration = 0): void {
    const moved = stacks.flatMap((stack, peg) =>
      stack.filter((disk) => !this.stacks[peg]?.includes(disk)),
    );
    this.stacks = stacks;
    this.regrip = undefined;
    stacks.forEach((stack, peg) => {
      stack.forEach((disk, level) => {
        this.send(disk, this.layout.place(peg, level), duration, moved.length <= 1);
      });
    });
    this.describe();
  }

  hold(disk: number, peg: number): void {
    this.send(disk, this.layout.above(peg), liftMs, false);
    this.disks[disk - 1]?.classList.add("held");
    this.regrip = () => this.hold(disk, peg);
  }

  drag(disk: number, point: Point): void {
    this.send(disk, point, 0, false);
    this.disks[disk - 1]?.classList.add("held", "dragged");
    const peg = this.layout.pegAt(point[0]);
    this.regrip = () => this.hold(disk, peg);
  }

  /** Puts this class on these pegs, and on no others. */
  mark(name: "open" | "source" | "aimed" | "refused", pegs: readonly number[]): void {
    this.pegs.forEach((element, peg) => element.classList.toggle(name, pegs.includes(peg)));
  }

  suggest(move: Move | null): void {
    this.disks.forEach((element, i) => element.classList.toggle("hinted", i + 1 === move?.[0]));
    this.pegs.forEach((element, peg) => element.classList.toggle("hinted", peg === move?.[2]));
  }

  celebrate(): void {
    if (!wantsMotion()) return;
    const hop = { translate: ["-50% -50%", "-50% -95%", "-50% -50%"] };
    this.disks.forEach((element, i) => {
      const delay = 320 + (i * 240) / this.disks.length;
      element.animate(hop, { duration: 520, delay, easing: "ease-in-out" });
    });
  }

  private send(disk: number, to: Point, duration: number, overPegs: boolean): void {
    const element = this.disks[disk - 1];
    const last = this.places.get(disk);
    if (element === undefined) return;
    const dragged = element.classList.contains("dragged");
    element.classList.remove("held", "dragged");
    if (last?.[0] === to[0] && last[1] === to[1]) return;
    const animated = duration > 0 && last !== undefined && wantsMotion();
    // A disk that is still on its way sets out from where it is seen.
    const seen = animated ? new DOMMatrix(getComputedStyle(element).transform) : undefined;
    for (const animation of element.getAnimations()) {
      if (animation.id === "travel") animation.cancel();
    }
    this.places.set(disk, to);
    element.style.transform = translation(to);
    if (seen === undefined) return;
    const from: Point = [seen.e, seen.f];
    const flies = overPegs && !dragged && Math.abs(from[0] - to[0]) > 1;
    element.animate(along(flies ? this.layout.flight(from, to) : [from, to]), {
      id: "travel",
      duration: flies ? duration : Math.min(duration, 200),
      easing: "cubic-bezier(0.4, 0, 0.3, 1)",
    });
  }

  private resize(): void {
    const { clientWidth, clientHeight, style } = this.root;
    const levels =
      this.kind === "diagram" && this.puzzle ? diagramLevels(this.puzzle, this.stacks) : undefined;
    const layout = new Layout(clientWidth, clientHeight, this.puzzle ?? noShape, levels);
    this.layout = layout;
    if (this.pegs.length === 0) return;
    style.setProperty("--pitch", `${layout.pitch}px`);
    style.setProperty("--thickness", `${layout.thickness}px`);
    style.setProperty("--floor", `${layout.floor}px`);
    style.setProperty("--peg-top", `${layout.pegTop}px`);
    this.pegs.forEach((element, peg) => {
      const top = layout.shortTop(peg);
      if (top !== undefined) element.style.setProperty("--peg-top", `${top}px`);
    });
    const least = Math.min(layout.thickness, layout.diskWidth(1));
    this.root.classList.toggle("thin", least < leastNumberedPx);
    this.root.classList.toggle("narrow", layout.pitch < 72);
    for (const pieces of [this.disks, this.ghosts]) {
      pieces.forEach((element, i) => (element.style.width = `${layout.diskWidth(i + 1)}px`));
    }
    this.goal.forEach((stack, peg) => {
      stack.forEach((disk, level) => {
        this.ghosts[disk - 1]?.style.setProperty(
          "transform",
          translation(layout.place(peg, level)),
        );
      });
    });
    const { regrip } = this;
    this.places.clear();
    this.show(this.stacks);
    regrip?.();
  }

  private describe(): void {
    const { puzzle, wording } = this;
    if (!puzzle) return;
    const lines = this.stacks.map((stack, peg) => {
      const name = wording.peg(peg, this.goalPegs.includes(peg), puzzle);
      return `${name}: ${wording.stack(stack, puzzle)}`;
    });
    this.root.dataset.state = JSON.stringify(this.stacks);
    if (this.kind !== "controls") this.root.setAttribute("aria-label", lines.join(". "));
    else lines.forEach((line, peg) => this.pegs[peg]?.setAttribute("aria-label", line));
  }
}
