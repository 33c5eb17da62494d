"""Grading many answers."""

import itertools
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from typing import Any

from . import _core
from ._puzzle import Puzzle, native
from ._rows import PEG_COLUMNS, Rows, description_of, parsed, pieces, records
from ._values import Path, encoded, names, reading


def _is_path(item: object) -> bool:
    """Text that names no file is more likely an answer that was given in place of a row."""
    return isinstance(item, os.PathLike) or (isinstance(item, str) and os.path.exists(item))


def check_batch(rows: Rows | Iterable[Path], *,
                defaults: Puzzle | Mapping[str, Any] | None = None, notation: str = "auto",
                strict: bool = False, answer_field: str = "answer", to_field: str = "to",
                state_field: str | None = None, group: Sequence[str] = (),
                encoding: str | None = None, disk_order: str = "smallest-first",
                word_order: str = "largest-first",
                read_reasoning: bool = False, from_field: str | None = None,
                move_fields: Sequence[str] = (), step_field: str | None = None,
                time_field: str | None = None, time_unit: str = "ms", time_since: str = "trial",
                per_move: bool = False, tasks: Rows | None = None,
                each_list: bool = False) -> list[dict[str, Any]]:
    """Grades rows, a DataFrame, or files of JSON Lines or CSV, as `hanoi check --batch` does.

    A row holds the answer and any of "disks", "pegs", "rules", "from", "to" and "labels";
    `defaults` stands for what it leaves out. A row that cannot be read gives "input_error" in its
    result. With `state_field` rows are single positions, with `move_fields` they are single moves,
    and the `group` fields tell trials apart. `encoding` is that of a file. The other keywords are
    the command's options. `tasks` are the puzzles that the rows name by "custom_id" or "id".
    """
    description = description_of(defaults)
    # Given labels settle what a number means.
    labelled = (native(defaults).labels_chosen() if isinstance(defaults, Puzzle)
                else (defaults or {}).get("labels") is not None)
    peg_columns = [] if labelled else [*PEG_COLUMNS, to_field, from_field or "",
                                       *names(move_fields)[-2:]]
    with ExitStack() as opened:
        files: list[tuple[bytes | None, Iterator[bytes]]]
        if isinstance(rows, (str, os.PathLike)):
            files = [(None, pieces(rows, opened))]
        else:
            rest: Iterator[Any] = iter(records(rows, peg_columns))
            first = list(itertools.islice(rest, 1))
            items = itertools.chain(first, rest)
            if first and _is_path(first[0]):
                files = [(os.fsencode(path), pieces(path, opened)) for path in items]
            else:
                files, encoding = [(None, pieces(items, opened))], None
        results = _core.check_batch(
            files, description,
            reading(notation, strict, encoding, disk_order, word_order, read_reasoning),
            encoded(answer_field, "answer_field"), encoded(to_field, "to_field"),
            encoded(state_field or "", "state_field"),
            names(group),
            (encoded(from_field or "", "from_field"), names(move_fields),
             encoded(step_field or "", "step_field"), encoded(time_field or "", "time_field"),
             encoded(time_unit, "time_unit"), encoded(time_since, "time_since"), bool(per_move),
             bool(each_list)),
            None if tasks is None else pieces(records(tasks, peg_columns), opened))
    return parsed(results)
