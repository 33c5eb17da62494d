"""Rows on their way to the library and back, as JSON Lines."""

import json
import os
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import ExitStack, closing
from decimal import Decimal
from numbers import Real
from typing import Any, Protocol, TypeAlias

from . import _core
from ._puzzle import Puzzle, native
from ._values import Path, as_json


class DataFrame(Protocol):
    """pandas's, which this package does not import."""

    def notna(self) -> Any: ...


Rows: TypeAlias = Iterable[Mapping[str, Any]] | Path | DataFrame
PEG_COLUMNS = "from", "to", "start", "goal"


def _line(row: Mapping[str, Any]) -> bytes:
    if not isinstance(row, Mapping):
        raise TypeError(f"a row must be a mapping, not {type(row).__name__}")
    return as_json(dict(row)) + b"\n"


def _refuse_numbered_pegs(rows: list[dict[Any, Any]], columns: Iterable[str]) -> None:
    """In CSV the peg 2 is B, and in JSON it is C. A DataFrame may have been read from either."""
    names = {name.strip().lower() for name in columns}
    numbers = [(key, value) for row in rows if row.get("labels") is None
               for key, value in row.items() if str(key).strip().lower() in names
               and isinstance(value, Real) and value in range(10)]
    if numbers and all(value != 0 for _, value in numbers):  # Only indexes count from 0.
        key, value = numbers[0]
        raise ValueError(
            f"the number {value:g} in the column {key!r} is ambiguous: as in a CSV file it may "
            "count the pegs from 1, or as in JSON from 0. Read the file with dtype=str, give its "
            "path, or name the pegs by their letters")


def records(frame: Any, peg_columns: Iterable[str] = PEG_COLUMNS) -> Any:
    """A DataFrame's rows, with None for what is missing. Other rows are given back as they are."""
    if not (hasattr(frame, "notna") and hasattr(frame, "columns")):
        return frame
    named = [name for name in frame.index.names if name is not None and name not in frame.columns]
    if named:
        frame = frame.reset_index(named)
    if not frame.columns.is_unique:
        raise ValueError("two columns of the DataFrame have the same name")
    rows = frame.astype(object).where(frame.notna(), None).to_dict("records")
    _refuse_numbered_pegs(rows, peg_columns)
    return rows


def _read(path: Path) -> Generator[bytes, None, None]:
    with open(path, "rb") as file:
        while piece := file.read(1 << 16):
            yield piece


def pieces(rows: Any, opened: ExitStack) -> Iterator[bytes]:
    """The bytes of `Rows`. A file stays open until `opened` closes."""
    if isinstance(rows, (str, os.PathLike)):
        return opened.enter_context(closing(_read(rows)))
    return map(_line, records(rows))


def _row(line: bytes, lengths: Iterable[str]) -> dict[str, Any]:
    row: dict[str, Any] = json.loads(line)
    for field in lengths:
        value = row.get(field)
        if isinstance(value, str) and value.isdecimal():  # Too large for other readers of JSON.
            row[field] = int(Decimal(value))
    return row


def parsed(lines: bytes,
           lengths: Iterable[str] = ("minimum", "excess", "remaining")) -> list[dict[str, Any]]:
    return [_row(line, lengths) for line in lines.splitlines()]


def description_of(defaults: Puzzle | Mapping[str, Any] | None) -> _core.Description:
    return (native(defaults).description if isinstance(defaults, Puzzle)
            else _core.Description(as_json(dict(defaults or {}))))
