"""Seeded puzzles."""

import os
from collections.abc import Iterable
from contextlib import ExitStack, closing
from typing import Any

from . import _core
from ._puzzle import Counts, Place, described
from ._rows import Rows, parsed, pieces
from ._values import Path, budget, encoded, natural


def _filter(value: int | range | str, name: str) -> str:
    if isinstance(value, range):
        if value.step != 1 or not value:
            raise ValueError(f"{name} must be a number, or a range of consecutive ones")
        return f"{value[0]}..{value[-1]}"
    return value if isinstance(value, str) else str(natural(value, name))


def generate(disks: int | Iterable[int] | None = None, *, seed: int, count: int = 1,
             distance: int | None = None, pegs: int | None = None, rules: str = "classic",
             start: Place | None = None, goal: Place | None = None, labels: str | None = None,
             exact: bool = False, threads: int | None = None, memory: int | str | None = None,
             time_limit: float | None = None, solution: bool = False, template: str | None = None,
             exclude: Rows | None = None, format: str | None = None, model: str | None = None,
             max_tokens: int | None = None, output: Path | None = None, samples: int = 1,
             system: str | None = None, temperature: float | None = None,
             copies: Counts | None = None, distinct: bool = False, capacities: Counts | None = None,
             optimal_paths: int | range | None = None, start_hierarchy: str | None = None,
             goal_hierarchy: str | None = None, search_depth: int | range | None = None,
             counter_intuitive: int | range | None = None, recolourings: bool = True,
             form: int = 1) -> list[dict[str, Any]]:
    """Distinct solvable puzzles, as the rows that `hanoi generate` writes for the same seed.

    With several numbers of disks, such as `range(3, 9)`, each gets `count` puzzles. An end that is
    left out is random. `distance` is the minimum that each must have. `exact` allows the proof of
    a minimum more than some seconds. `Puzzle.parse` reads a row.

    `template` is the text of a prompt, and `exclude` holds rows whose puzzles are passed over. Each
    puzzle gets `samples` rows. With the format "openai" or "anthropic" the rows are requests to
    `model`, with `system`, `temperature` and `max_tokens`. They are also written to `output` if it
    is given: as CSV for the format "csv", or by default for a name that ends so.

    Under the rules "london" each row has its problem's measures, and the keywords of those names
    choose by them. Without `recolourings` no problem is another in other colours, and `form=2`
    gives the same problems with the colours rotated.
    """
    seed = natural(seed, "seed")
    if seed >= 1 << 64:
        raise ValueError("seed must be below 2**64")
    given: Any = disks
    sizes = given if isinstance(disks, Iterable) and not isinstance(disks, str) else [given]
    kinds = [_core.describe(*described(size, pegs, rules, start, goal, labels, copies, distinct,
                                       capacities)) for size in sizes]
    measures = {"optimal_paths": optimal_paths, "start_hierarchy": start_hierarchy,
                "goal_hierarchy": goal_hierarchy, "search_depth": search_depth,
                "counter_intuitive": counter_intuitive}
    filters = {name: _filter(value, name) for name, value in measures.items() if value is not None}
    if format is None:
        format = "csv" if str(output).lower().endswith(".csv") else "jsonl"
    if format == "csv" and output is None:
        raise ValueError("the format 'csv' needs a file: give output")
    with ExitStack() as opened:
        file = None
        if output is not None:
            inputs = [os.fsencode(exclude)] if isinstance(exclude, (str, os.PathLike)) else []
            file = opened.enter_context(closing(_core.Output(os.fsencode(output), inputs)))
        texts = _core.generate(
            kinds, natural(count, "count"), seed,
            None if distance is None else natural(distance, "distance"), bool(exact),
            budget(threads, memory, time_limit),
            None if exclude is None else pieces(exclude, opened),
            (bool(solution), None if template is None else encoded(template, "template"),
             encoded(format, "format"), natural(samples, "samples"), encoded(model or "", "model"),
             None if max_tokens is None else natural(max_tokens, "max_tokens"),
             None if system is None else encoded(system, "system"),
             None if temperature is None else float(temperature)),
            (filters, bool(recolourings), min(natural(form, "form"), 1 << 30)))
        if file is not None:
            file.write(texts[0])
    return parsed(texts[-1])
