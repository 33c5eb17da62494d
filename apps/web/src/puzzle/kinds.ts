// The puzzles beside the classic one that the list of rules offers.
import type { Description, Puzzle } from "../engine/protocol";

interface Kind {
  name: string;
  /** The most that the bar's number of disks can be. */
  most: number;
  /** The usual puzzle of this kind and size. */
  make(disks: number, pegs: number): Description;
}

const counting = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

/** Two towers, from bottom to top, in which `letter` gives each size of the first its colour. */
function twoTowers(sizes: number, pegs: number, letter: (size: number) => number): string {
  const tower = (side: number): string =>
    counting(sizes)
      .map((i) => `${sizes - i}${"ab".charAt((letter(i) + side) % 2)}`)
      .join();
  return `${tower(0)}/${tower(1)}${"/".repeat(pegs - 2)}`;
}

export const kinds = {
  doubled: { name: "Two of each size", most: 32, make: () => ({ copies: "2" }) },
  ordered: {
    name: "Two of each, in order",
    most: 32,
    make: () => ({ copies: "2", distinct: "true" }),
  },
  colours: {
    name: "Two colours to sort",
    most: 32,
    make: (sizes, pegs) => ({
      copies: "2",
      distinct: "true",
      from: twoTowers(sizes, pegs, (level) => level),
      to: twoTowers(sizes, pegs, () => 1),
    }),
  },
  // The pegs between the first and the last just hold the disks that lie on the largest.
  short: {
    name: "Short pegs",
    most: 64,
    make: (disks, pegs) => {
      const spare = counting(pegs - 2).map((i) =>
        Math.max(Math.floor((disks - 1 + i) / (pegs - 2)), 1),
      );
      return { capacities: [disks, ...spare, disks].join() };
    },
  },
  london: {
    name: "Tower of London",
    most: 12,
    make: (balls, pegs) => ({
      rules: "london",
      capacities: counting(pegs)
        .map((peg) => Math.max(balls - peg, 1))
        .join(),
    }),
  },
} satisfies Record<string, Kind>;

export type KindName = keyof typeof kinds;

export function isKind(name: string): name is KindName {
  return Object.hasOwn(kinds, name);
}

/** Nothing for the classic disks. */
export function kindOf({
  rules,
  copies,
  distinct,
  capacities,
  from = "",
}: Description): KindName | undefined {
  if (rules === "london") return "london";
  if (distinct) return from.split("/").filter(Boolean).length > 1 ? "colours" : "ordered";
  if (copies) return "doubled";
  return capacities ? "short" : undefined;
}

/** The usual puzzle of some rules or of a kind, as near to this size as it can be. */
export function usualPuzzle(choice: string, disks: number, pegs: number): Description {
  if (!isKind(choice)) return { disks: `${disks}`, pegs: `${pegs}`, rules: choice };
  const kind: Kind = kinds[choice];
  const size = Math.min(disks, kind.most);
  return { disks: `${size}`, pegs: `${pegs}`, rules: "classic", ...kind.make(size, pegs) };
}

/** The usual puzzle of the same rules and kind, in another size. */
export function resized(description: Description, disks: number, pegs: number): Description {
  const { rules = "classic", copies = "" } = description;
  const kind = kindOf(description);
  const usual = usualPuzzle(kind ?? rules, disks, pegs);
  const sameCopies =
    (kind === "doubled" || kind === "ordered") &&
    /^\d+$/.test(copies) &&
    Number(copies) * disks <= 64;
  // Arcs name pegs, which may be gone.
  const sameRules = /^[a-z]+$/.test(rules) || description.pegs === usual.pegs;
  return { ...usual, ...(sameCopies && { copies }), rules: sameRules ? rules : "classic" };
}

/** What the number of disks counts. */
export function sizeNoun({ rules, copies }: Description): string {
  return rules === "london" ? "ball" : copies ? "size" : "disk";
}

export function largestSize({ pieces }: Puzzle): number {
  return pieces.at(-1)?.size ?? 0;
}
