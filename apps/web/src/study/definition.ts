// What a study is. docs/study.md describes the format; old studies must go on working.
import { type Engine, Refused } from "../engine/engine";
import { type Description, variantKeys } from "../engine/protocol";
import type { Words } from "../language/en";
import { kindOf } from "../puzzle/kinds";
import { quoted } from "../words";
import {
  countIn,
  type Fields,
  fieldsOf,
  flagOf,
  languageOf,
  originOf,
  parameterOf,
  returnUrlOf,
  textOf,
  wordsOf,
} from "./fields";

export const mostProblems = 200;
const mostMoves = 100_000;
const mostSeconds = 86_400;
const mostAttempts = 10;
const mostPoints = 1000;
const puzzleKeys = ["disks", "pegs", "rules", "from", "to", ...variantKeys] as const;

export const aids = {
  moves: "Count of moves",
  minimum: "Minimum",
  clock: "Clock",
  outline: "Outline of the goal",
  targets: "Allowed pegs light up",
  undo: "Undo",
  restart: "Restart",
  hint: "Hint",
  finish: "Finish it for me",
  give_up: "Give up",
};
export type Aid = keyof typeof aids;

export interface Limits {
  move_limit: number | null;
  time_limit_s: number | null;
}

/** Its limits, where set, replace the study's. */
export interface Problem extends Limits {
  id: string;
  practice: boolean;
  puzzle: Description;
}

export interface Study extends Limits {
  title: string;
  instructions: string;
  problems: Problem[];
  /** Null for the order of the list. */
  seed: string | null;
  aids: Aid[];
  parent_origin: string | null;
  attempts: number;
  points_by: "attempt" | "moves" | null;
  /** For the first attempt or the fewest moves, then for one more, and so on. */
  points: number[];
  stop_after_failures: number | null;
  not_validated: boolean;
  language: string;
  words: Partial<Words>;
  id_parameter: string;
  closing: string;
  return_url: string;
  /** Made from the designer's key. */
  lock: string | null;
}

/** What version 2 added, with the defaults. */
const additions = {
  attempts: 1,
  points_by: null,
  points: [],
  stop_after_failures: null,
  not_validated: false,
  language: "en",
  words: {},
  id_parameter: "participant",
  closing: "",
  return_url: "",
  lock: null,
} satisfies Partial<Study>;

export function blankStudy(): Study {
  return {
    title: "",
    instructions: "",
    problems: [],
    seed: null,
    move_limit: null,
    time_limit_s: null,
    aids: ["moves"],
    parent_origin: null,
    ...structuredClone(additions),
  };
}

function limitsOf(fields: Fields, of: string): Limits {
  return {
    move_limit: countIn(fields.move_limit, `the limit on moves${of}`, mostMoves),
    time_limit_s: countIn(fields.time_limit_s, `the limit on seconds${of}`, mostSeconds),
  };
}

function problemOf(value: unknown, index: number): Problem {
  const what = `problem ${index + 1}`;
  const fields = fieldsOf(value, what, ["id", "practice", "puzzle", "move_limit", "time_limit_s"]);
  const given = fieldsOf(fields.puzzle, `the puzzle of ${what}`, puzzleKeys);
  const puzzle: Description = {};
  for (const key of puzzleKeys) {
    const value = given[key];
    // A puzzle's file has numbers, lists and `true` where a link has text.
    const text = typeof value === "string" ? value : JSON.stringify(value);
    if (value !== undefined && value !== null)
      puzzle[key] = textOf(text, `${quoted(key)} of ${what}`, 2000);
  }
  const practice = flagOf(fields.practice, `“practice” of ${what}`);
  const id = textOf(fields.id, `the id of ${what}`, 200);
  return { id, practice, puzzle, ...limitsOf(fields, ` of ${what}`) };
}

function pointsOf({
  points_by: by = null,
  points = [],
}: Fields): Pick<Study, "points_by" | "points"> {
  if (by !== null && by !== "attempt" && by !== "moves") {
    throw new Refused("“points_by” must be “attempt” or “moves”");
  }
  const fits = (each: number): boolean => Number.isInteger(each) && each >= 0 && each <= mostPoints;
  if (!Array.isArray(points) || !points.every(fits) || (by !== null && points.length === 0)) {
    throw new Refused(`the points must be whole numbers from 0 to ${mostPoints}, such as 3, 2, 1`);
  }
  return { points_by: points.length > 0 ? (by ?? "attempt") : null, points: points as number[] };
}

/** The study with every key, in one order. Throws Refused. The puzzles are for the library to judge. */
export function checkedStudy(value: object): Study {
  const fields = fieldsOf(value, "a study", Object.keys(blankStudy()));
  const { problems, seed = null, aids: chosen = [] } = fields;
  if (!Array.isArray(problems) || problems.length === 0 || problems.length > mostProblems) {
    throw new Refused(`a study needs from 1 to ${mostProblems} problems`);
  }
  const known = Object.keys(aids) as Aid[];
  if (!Array.isArray(chosen) || !chosen.every((aid: Aid) => known.includes(aid))) {
    throw new Refused(`the aids must be among ${known.join(", ")}`);
  }
  return {
    title: textOf(fields.title, "the title", 200),
    instructions: textOf(fields.instructions, "the instructions", 10_000),
    problems: problems.map(problemOf),
    seed: seed === null ? null : textOf(seed, "the seed", 64),
    ...limitsOf(fields, ""),
    aids: known.filter((aid) => chosen.includes(aid)),
    parent_origin: originOf(fields.parent_origin),
    attempts: countIn(fields.attempts, "the number of attempts", mostAttempts) ?? 1,
    ...pointsOf(fields),
    stop_after_failures: countIn(
      fields.stop_after_failures,
      "the failures that stop the study",
      mostProblems,
    ),
    not_validated: flagOf(fields.not_validated, "“not_validated”"),
    language: languageOf(fields.language),
    words: wordsOf(fields.words),
    id_parameter: parameterOf(fields.id_parameter),
    closing: textOf(fields.closing, "the closing text", 10_000),
    return_url: returnUrlOf(fields.return_url),
    lock: textOf(fields.lock, "the lock", 64) || null,
  };
}

/** Throws Refused. */
export function parseStudy(json: string): Study {
  let definition: Fields = {};
  try {
    definition = { ...(JSON.parse(json) as Fields) };
  } catch {
    // Refused below.
  }
  const { format, version, ...fields } = definition;
  if (format !== "hanoi-study") throw new Refused("it holds no study");
  if (version === 1 || version === 2) return checkedStudy(fields);
  throw new Refused(
    `it has version ${quoted(String(version))}, but this page reads versions 1 and 2`,
  );
}

/**
 * A checked study as it is handed out. Its text names the study, so one that needs nothing of
 * version 2 is written exactly as in version 1.
 */
export function definitionOf(study: Study): object {
  const defaults = new Map<string, unknown>(Object.entries(additions));
  const kept = Object.entries(study).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(defaults.get(key)),
  );
  const later =
    kept.some(([key]) => defaults.has(key)) || study.problems.some(({ puzzle }) => kindOf(puzzle));
  return { format: "hanoi-study", version: later ? 2 : 1, ...Object.fromEntries(kept) };
}

/** The study with each puzzle described in full by the library. Throws Refused for a wrong one. */
export async function described(study: Study, engine: Engine): Promise<Study> {
  const problems = study.problems.map(async (problem, i) => {
    try {
      const { description } = await engine.ask("describe", { puzzle: problem.puzzle });
      return { ...problem, puzzle: description };
    } catch (error) {
      throw error instanceof Refused ? new Refused(`problem ${i + 1}: ${error.message}`) : error;
    }
  });
  return { ...study, problems: await Promise.all(problems) };
}
