// What a study asks of a participant: in which order, within which limits, and until when.
import type { Limits, Problem, Study } from "./definition";
import { hashOf } from "./hash";

export type Ending = "solved" | "assisted" | "time_limit" | "move_limit" | "gave_up";

/** Both count from 1. */
export interface Place {
  order: number;
  attempt: number;
}

export type Finish = "done" | "stopping_rule";

export function limitsFor(study: Study, problem: Problem): Limits {
  return {
    move_limit: problem.move_limit ?? study.move_limit,
    time_limit_s: problem.time_limit_s ?? study.time_limit_s,
  };
}

export function practices({ problems }: Study): number {
  return problems.filter(({ practice }) => practice).length;
}

/** The problems' numbers, from 1, as this participant meets them: practice first, and as listed. */
export function orderFor({ problems, seed }: Study, participant: string): number[] {
  const numbered = (practice: boolean): number[] =>
    problems.flatMap((problem, i) => (problem.practice === practice ? [i + 1] : []));
  const rank = (trial: number): bigint =>
    seed === null ? BigInt(trial) : hashOf(JSON.stringify([seed, participant, trial]));
  return [...numbered(true), ...numbered(false).sort((a, b) => Number(rank(a) - rank(b)))];
}

/** Where a participant is after trials that ended in these ways, or why there is no more. */
export function placeAfter(study: Study, endings: readonly Ending[]): Place | Finish {
  let [order, attempt, failures] = [1, 1, 0];
  for (const ending of endings) {
    // Whoever has watched the page solve a problem gets no further attempt at it.
    if (ending !== "solved" && ending !== "assisted" && attempt < study.attempts) {
      attempt++;
      continue;
    }
    failures = ending === "solved" || order <= practices(study) ? 0 : failures + 1;
    order++;
    attempt = 1;
  }
  if (order > study.problems.length) return "done";
  return failures === study.stop_after_failures ? "stopping_rule" : { order, attempt };
}
