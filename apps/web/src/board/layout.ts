// Where things stand on a board of a given size, in pixels, and the paths that disks take.
import type { Point, Puzzle } from "../engine/protocol";

const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

/** The width that a number of two digits needs. */
const numberedPx = 16;
/** A disk that is thinner or narrower than this shows no number. */
export const leastNumberedPx = 10;

/** What a layout needs to know of a puzzle. */
export type Shape = Pick<Puzzle, "pieces" | "heights" | "noun">;

/** The room under the floor and above the lifted disk. Each is a share of the height, within limits. */
const footOf = (height: number): number => clamp(height * 0.16, 26, 52);
const headOf = (height: number): number => clamp(height * 0.07, 6, 18);

/** The height at which every piece shows its name. Past some number of pieces it grows no more. */
export function legibleHeight({ pieces, heights }: Shape): number {
  // A colour must keep its letter, for those who cannot tell the colours apart.
  const [thickness, most] = pieces[0]?.colour ? [15, 26] : [leastNumberedPx, 20];
  const room = (Math.min(Math.max(...heights), most) + 2) * thickness;
  let height = room;
  while (height - footOf(height) - headOf(height) <= room) height++;
  return height;
}

export class Layout {
  readonly pitch: number;
  readonly thickness: number;
  readonly floor: number;
  readonly pegTop: number;
  private readonly widest: number;
  private readonly narrowest: number;
  private readonly pegs: number;
  private readonly sizes: number;

  /** With `levels`, the board is a diagram that has room for only that many disks on a peg. */
  constructor(
    width: number,
    readonly height: number,
    private readonly shape: Shape,
    levels?: number,
  ) {
    this.pegs = shape.heights.length;
    this.sizes = shape.pieces.at(-1)?.size ?? 0;
    const disks = Math.max(...shape.heights);
    const balls = shape.noun === "ball";
    this.pitch = width / this.pegs;
    this.widest = Math.min(this.pitch * 0.92, 130 + 44 * this.sizes);
    const share = Math.max(0.56 - 0.04 * this.sizes, (leastNumberedPx + 1) / (this.widest || 1));
    this.narrowest = this.widest * clamp(share, 0.2, 0.44);
    if (levels !== undefined) {
      this.narrowest = clamp(this.narrowest, Math.min(numberedPx, this.widest), this.widest);
      this.floor = height * (1 - 1.4 / (levels + 1.8));
      this.thickness = Math.min(this.floor / (levels + 0.4), balls ? this.pitch * 0.9 : Infinity);
      this.pegTop = 0;
      return;
    }
    this.floor = height - footOf(height);
    const room = Math.max(this.floor - headOf(height), 1);
    const thickest = balls ? Math.min(this.pitch * 0.7, 84) : Math.min(16 + this.widest / 8, 52);
    this.thickness = Math.min(room / (disks + (balls ? 1.6 : 2)), thickest);
    const tallest = room - this.thickness * 1.3;
    this.pegTop =
      this.shortTop(shape.heights.indexOf(disks)) ??
      this.floor - Math.min(Math.max((disks + 1) * this.thickness, room * 0.62), tallest);
  }

  /** Where a peg ends, if some peg cannot hold all the pieces: just above the last that it holds. */
  shortTop(peg: number): number | undefined {
    const { heights, pieces } = this.shape;
    if (heights.every((height) => height === pieces.length)) return undefined;
    return Math.max(this.floor - ((heights[peg] ?? 0) + 0.15) * this.thickness, 0);
  }

  pegAt(x: number): number {
    return clamp(Math.floor(x / this.pitch), 0, this.pegs - 1);
  }

  levelAt(y: number): number {
    return Math.floor((this.floor - y) / this.thickness);
  }

  diskWidth(disk: number): number {
    if (this.shape.noun === "ball") return this.thickness - Math.min(2, this.thickness / 10);
    const size = this.shape.pieces[disk - 1]?.size ?? 1;
    const share = this.sizes > 1 ? (size - 1) / (this.sizes - 1) : 0.5;
    return this.narrowest + (this.widest - this.narrowest) * share;
  }

  /** The centre of a disk that rests at this level of a peg. */
  place(peg: number, level: number): Point {
    return [(peg + 0.5) * this.pitch, this.floor - (level + 0.5) * this.thickness];
  }

  above(peg: number): Point {
    return [(peg + 0.5) * this.pitch, this.pegTop - this.thickness * 0.6 - 4];
  }

  /** Up one peg, over, and down another. */
  flight([x0, y0]: Point, [x1, y1]: Point): Point[] {
    const [, top] = this.above(0);
    const rise = clamp(top - this.thickness / 2 - 2, 0, Math.abs(x1 - x0) / 6);
    const pieces = 12;
    const arc = Array.from({ length: pieces + 1 }, (_, i): Point => {
      const angle = (Math.PI * i) / pieces;
      return [x0 + ((x1 - x0) * (1 - Math.cos(angle))) / 2, top - rise * Math.sin(angle)];
    });
    return [[x0, y0], ...arc, [x1, y1]];
  }
}

export function translation([x, y]: Point): string {
  return `translate(${x}px, ${y}px)`;
}

/** Keyframes that follow a path at an even pace. */
export function along(path: readonly Point[]): Keyframe[] {
  let total = 0;
  const reached = path.map(([x, y], i) => {
    const [lastX, lastY] = path[i - 1] ?? [x, y];
    return (total += Math.hypot(x - lastX, y - lastY));
  });
  return path.map((point, i) => ({
    transform: translation(point),
    offset: total > 0 ? (reached[i] ?? 0) / total : null,
  }));
}
