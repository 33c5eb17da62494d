"""Questions about a puzzle."""

from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

from . import _core
from ._puzzle import Move, Puzzle, native
from ._rows import Rows, description_of, parsed, pieces
from ._solution import Solution
from ._values import Path, Result, budget, encoded, integer


@dataclass(frozen=True, kw_only=True, repr=False)
class Count(Result):
    """`optimal` is true only when `moves` is proven to be the minimum."""

    moves: int
    optimal: bool
    lower_bound: int
    method: str
    solutions: int | None


@dataclass(frozen=True, kw_only=True, repr=False)
class Hint(Result):
    """`complete` says whether `best` holds the first move of every shortest solution."""

    remaining: int
    optimal: bool
    best: tuple[Move, ...]
    complete: bool


@dataclass(frozen=True, kw_only=True)
class Exploration:
    """`layers[d]` positions lie exactly d moves from the start."""

    states: int
    radius: int
    width: int
    layers: tuple[int, ...]


def solve(puzzle: Puzzle | int, *, method: str = "auto", exact: bool = False, effort: int = 1,
          threads: int | None = None, memory: int | str | None = None,
          time_limit: float | None = None, work_dir: Path | None = None) -> Solution:
    """The shortest solution that is found; with `exact`, a proven one or BudgetError.

    `effort` multiplies the work that the methods "auto" and "corridor" allow themselves.
    `memory` is bytes or a size such as "4G", and `time_limit` is seconds. A search keeps in
    `work_dir` what does not fit in memory, and checkpoints that the same call resumes from.
    """
    given = native(puzzle)
    return Solution(given, _core.solve(given, encoded(method, "method"), bool(exact),
                                       str(integer(effort, "effort")),
                                       budget(threads, memory, time_limit, work_dir)))


def count(puzzle: Puzzle | int, *, solutions: bool = False, method: str = "auto",
          exact: bool = False, effort: int = 1, threads: int | None = None,
          memory: int | str | None = None, time_limit: float | None = None,
          work_dir: Path | None = None) -> Count:
    """The length of `solve`'s solution; with `solutions`, how many shortest ones there are."""
    moves, optimal, lower_bound, used, ways = _core.count(
        native(puzzle), encoded(method, "method"), bool(exact), str(integer(effort, "effort")),
        budget(threads, memory, time_limit, work_dir), bool(solutions))
    return Count(moves=moves, optimal=optimal, lower_bound=lower_bound, method=used, solutions=ways)


def count_batch(rows: Rows, *, defaults: Puzzle | Mapping[str, Any] | None = None,
                solutions: bool = False,
                method: str = "auto", exact: bool = False, effort: int = 1,
                threads: int | None = None, memory: int | str | None = None,
                time_limit: float | None = None, work_dir: Path | None = None,
                encoding: str | None = None) -> list[dict[str, Any]]:
    """Counts the puzzle of each row, as `hanoi count --batch` does. Each has the whole budget.

    A result has its "outcome", the fields of `Count`, and the "positions", "seconds" and
    "peak_memory" of its search. `defaults` stands for the keys that a row leaves out.
    """
    with ExitStack() as opened:
        lines = _core.count_batch(
            pieces(rows, opened), description_of(defaults),
            encoded(method, "method"), bool(exact), str(integer(effort, "effort")),
            budget(threads, memory, time_limit, work_dir), bool(solutions),
            encoded(encoding or "", "encoding"))
    return parsed(lines, ("moves", "lower_bound", "solutions"))


def hint(puzzle: Puzzle | int, *, method: str = "auto", exact: bool = False, effort: int = 1,
         threads: int | None = None, memory: int | str | None = None,
         time_limit: float | None = None, work_dir: Path | None = None) -> Hint:
    """The best moves from the puzzle's start. The options are those of `solve`."""
    remaining, optimal, best, complete = _core.hint(
        native(puzzle), encoded(method, "method"), bool(exact), str(integer(effort, "effort")),
        budget(threads, memory, time_limit, work_dir))
    return Hint(remaining=remaining, optimal=optimal, best=tuple(Move(*move) for move in best),
                complete=complete)


def explore(puzzle: Puzzle | int, *, threads: int | None = None, memory: int | str | None = None,
            time_limit: float | None = None, work_dir: Path | None = None) -> Exploration:
    """Visits every position that can be reached from the puzzle's start."""
    states, radius, width, layers = _core.explore(
        native(puzzle), budget(threads, memory, time_limit, work_dir))
    return Exploration(states=states, radius=radius, width=width, layers=tuple(layers))
