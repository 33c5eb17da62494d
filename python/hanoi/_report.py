"""Statistics and charts of graded rows."""

import functools
import itertools
import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from typing import Any

from . import _core
from ._rows import Rows, pieces
from ._values import Path, as_json, encoded, names

_FORMATS = {".csv": "csv", ".html": "html", ".htm": "html", ".json": "json", ".txt": "table"}


class Summary:
    """What `report` returns. It prints as tables, and a notebook shows its charts too."""

    def __init__(self, native: _core.Summary, inputs: Sequence[bytes] = ()) -> None:
        self._native = native
        self._inputs = inputs
        figures = json.loads(native.text(b"json"))
        self.groups: list[dict[str, Any]] = figures["groups"]
        self.total: dict[str, Any] = figures["total"]
        self.studies: list[dict[str, Any]] = figures.get("studies", [])
        self.input_errors: list[dict[str, Any]] = figures.get("input_errors", [])

    @property
    def charts(self) -> dict[str, str]:
        """The SVG of each chart for which there is data, by a name such as "accuracy"."""
        return self._native.charts()

    def text(self, format: str = "table") -> str:
        """The report as "table", "json", "csv" or "html"."""
        return self._native.text(encoded(format, "format")).decode(errors="replace")

    def save(self, path: Path) -> None:
        """Writes the format that the name ends in: .txt, .json, .csv or .html.

        The file is written whole or not at all, and a file that the report has read is refused.
        """
        format = _FORMATS.get(os.path.splitext(path)[1].lower())
        if format is None:
            raise ValueError("the name must end in .txt, .json, .csv or .html; `charts` has SVG")
        text = self.text(format)
        # Without a byte-order mark, Excel misreads all but ASCII.
        data = text.encode("utf-8-sig" if format == "csv" and not text.isascii() else "utf-8")
        with closing(_core.Output(os.fsencode(path), self._inputs)) as file:
            file.write(data)

    def __repr__(self) -> str:
        return self.text().rstrip("\n")

    def _repr_html_(self) -> str:
        return self.text("html")


def _result_lines(rows: Iterable[Any]) -> Iterator[bytes]:
    for row in rows:
        if not isinstance(row, Mapping):
            raise TypeError(f"a row must be a mapping, not {type(row).__name__}")
        yield as_json(dict(row)) + b"\n"


def report(results: Iterable[Mapping[str, Any]] | Path | Iterable[Path], *,
           by: str | Sequence[str] = (), encoding: str | None = None,
           mean: str | Sequence[str] = (), tasks: Rows | None = None,
           each_list: bool = False, answer_field: str | None = None) -> Summary:
    """Summarises the results of `check_batch`, as `hanoi report` does.

    `results` is rows, a pandas DataFrame, or one or more files of JSON Lines or CSV. The rows that
    agree in the fields `by` are one group. `encoding` is that of the files. `mean` names numeric
    fields to summarise too. Answers without a verdict are graded first, with `tasks`,
    `each_list` and `answer_field`. So are the records of a study, which has a group for each person
    unless `by` is given.
    """
    with ExitStack() as opened:
        native = _core.Summary([encoded(name, "by") for name in names(by)],
                               [encoded(name, "mean") for name in names(mean)],
                               None if tasks is None else pieces(tasks, opened), bool(each_list),
                               encoded(answer_field or "", "answer_field"))
    inputs = [os.fsencode(os.path.abspath(tasks))] if isinstance(tasks, (str, os.PathLike)) else []
    items: Iterator[Any]
    if hasattr(results, "to_json"):
        lines = results.to_json(orient="records", lines=True, date_format="iso")
        native.read(iter([lines.encode()]), b"rows", b"")
        return Summary(native, inputs)
    items = iter([results] if isinstance(results, (str, os.PathLike)) else results)
    first = list(itertools.islice(items, 1))
    items = itertools.chain(first, items)
    if first and isinstance(first[0], (str, os.PathLike)):
        for path in items:
            inputs.append(os.fsencode(os.path.abspath(path)))
            with open(os.fspath(path), "rb") as file:
                native.read(iter(functools.partial(file.read, 1 << 20), b""), os.fsencode(path),
                            encoded(encoding or "", "encoding"))
    else:
        native.read(_result_lines(items), b"rows", b"")
    return Summary(native, inputs)
