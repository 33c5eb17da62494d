// The ready studies. The library's generator draws their problems, the same ones every time.
import type { Engine } from "../engine/engine";
import type { Description } from "../engine/protocol";
import { readyWords } from "../language/languages";
import { blankStudy, type Problem, type Study } from "./definition";

interface ReadyStudy {
  name: string;
  summary: string;
  /** The puzzle, its minimum, and how many such problems there are. The first is for practice. */
  sets: (readonly [Description, number, number])[];
  moveLimit(minimum: number): number;
  settings: Partial<Study>;
}

const firstSeed = 1;
const threeBalls = { disks: "3", rules: "london", capacities: "3,2,1" };
const fourBalls = { disks: "4", rules: "london", capacities: "4,3,2" };
const tower = (disks: number): Description => ({ disks: `${disks}`, to: "C" });

export const readyStudies: ReadyStudy[] = [
  {
    name: "London, three attempts",
    summary:
      "12 problems with three balls, of 2 to 5 moves. Only the fewest moves will do, for 3, 2 or 1 points.",
    sets: [[threeBalls, 1, 1], ...[2, 3, 4, 5].map((moves) => [threeBalls, moves, 3] as const)],
    moveLimit: (minimum) => minimum,
    settings: { attempts: 3, points_by: "attempt", points: [3, 2, 1], time_limit_s: 60 },
  },
  {
    name: "London, planning times",
    summary:
      "15 problems with four balls, of 3 to 7 moves. One attempt each, and three failures in a row end it.",
    sets: [[fourBalls, 2, 1], ...[3, 4, 5, 6, 7].map((moves) => [fourBalls, moves, 3] as const)],
    moveLimit: (minimum) => 2 * minimum + 2,
    settings: { points_by: "moves", points: [1], time_limit_s: 90, stop_after_failures: 3 },
  },
  {
    name: "Hanoi, growing",
    summary:
      "8 problems with 3 to 5 disks, of 4 to 20 moves. Fewer moves earn more points, and two failures in a row end it.",
    sets: [
      [tower(2), 2, 1],
      [tower(3), 4, 2],
      [tower(3), 6, 2],
      [tower(4), 9, 1],
      [tower(4), 13, 1],
      [tower(5), 16, 1],
      [tower(5), 20, 1],
    ],
    moveLimit: (minimum) => 3 * minimum,
    settings: {
      points_by: "moves",
      points: [3, 2, 2, 1, 1, 1, 1],
      time_limit_s: 180,
      stop_after_failures: 2,
    },
  },
];

export async function made(ready: ReadyStudy, language: string, engine: Engine): Promise<Study> {
  const sets = ready.sets.map(async ([like, distance, count], set): Promise<Problem[]> => {
    const drawn = await engine.ask("drawProblems", {
      puzzle: like,
      distance,
      count,
      seed: firstSeed + set,
    });
    const limits = { move_limit: ready.moveLimit(distance), time_limit_s: null };
    return drawn.map(({ id, puzzle }) => ({
      id,
      practice: set === 0,
      puzzle: puzzle.description,
      ...limits,
    }));
  });
  const problems = (await Promise.all(sets)).flat();
  const title = readyWords(language)[problems[0]?.puzzle.rules === "london" ? "london" : "hanoi"];
  const settings = structuredClone(ready.settings);
  return { ...blankStudy(), title, language, problems, not_validated: true, ...settings };
}
