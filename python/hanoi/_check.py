"""Grading one answer."""

import itertools
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

from . import _core
from ._puzzle import Position, Puzzle, native, position
from ._values import Result, as_json, encoded, integer, reading

_OFF_THE_BOARD = 99_999
# The controls that would have bytes refused as binary. A string is text whatever it holds.
_CONTROLS = re.compile("[\x00-\x06\x10-\x1a\x1c-\x1f]")
_USUAL_READING = reading("auto", False, None, "smallest-first", "largest-first", False)


class Dumpable(Protocol):
    """A response as a provider's own package gives it."""

    def model_dump(self, *, mode: str) -> Any: ...


Answer: TypeAlias = (str | bytes | Mapping[str, Any] | Dumpable | None
                     | Iterable[Sequence[int | str] | Mapping[str, Any] | Dumpable])


@dataclass(frozen=True, kw_only=True)
class Mistake:
    """The first move that could not be played. `move` and `line` count from 1.

    In text, the move starts at character `column` of its line, from 1, and has `length` characters.
    """

    move: int
    line: int
    reason: str
    message: str
    column: int | None
    length: int | None


@dataclass(frozen=True, kw_only=True)
class Doubt:
    """The text that made a verdict "ambiguous". Its place is given as a `Mistake` gives its own."""

    line: int
    reason: str
    message: str
    column: int | None
    length: int | None


@dataclass(frozen=True, kw_only=True)
class Performed:
    """What the player of a logged game or an episode did. What the log does not tell is None.

    `solved` is by the player's own moves, and `perfect` is in the minimum, with no put-back,
    violation, undo or help.
    """

    solved: bool
    perfect: bool | None
    moves: int
    put_backs: int | None
    violations: int
    undos: int | None
    hints: int | None
    assisted: int | None
    first_move_ms: float | None
    execution_ms: float | None
    total_ms: float | None


@dataclass(frozen=True, kw_only=True, repr=False)
class Report(Result):
    """The fields of `hanoi check --json`. What is not known is None, never a guess.

    `verdict` is "optimal", "solved", "unfinished", "illegal", "no_answer" or "ambiguous".
    `remaining` is the exact distance to the goal from `state`, where the legal moves lead.
    `accepted`, which is also the report's truth value, says that the moves solve the puzzle and,
    under `strict`, keep to the notation. `lines` are the first and last of the list that was
    graded, and `skipped_lines` look like moves and were not played.
    """

    verdict: str
    accepted: bool
    legal_moves: int
    error: Mistake | None
    notes: tuple[str, ...]
    minimum: int | None
    excess: int | None
    remaining: int | None
    first_detour: int | None
    state: Position | None
    notation: str | None
    labels: str
    assumed: tuple[str, ...]
    format_ok: bool | None
    message: str | None
    lines: tuple[int, int] | None
    skipped_lines: tuple[int, ...]
    stated_count: int | None
    performed: Performed | None
    doubt: Doubt | None

    def __bool__(self) -> bool:
        return self.accepted


def _number(value: Any) -> int:
    """A number that C++ cannot hold, or a negative one, stays a disk or peg that is none."""
    number = integer(value, "a disk or peg")
    return number if 0 <= number < _OFF_THE_BOARD else _OFF_THE_BOARD


def _named(value: Any) -> int | bytes:
    return encoded(value, "a disk or peg") if isinstance(value, str) else _number(value)


def _move(move: Any) -> tuple[int | bytes | None, int | bytes, int | bytes]:
    try:
        parts = () if isinstance(move, str) else tuple(itertools.islice(move, 4))
    except TypeError:
        parts = ()
    if len(parts) not in (2, 3):
        raise ValueError(f"a move is (disk, source, target) or (source, target), not {move!r:.60}")
    return _named(parts[0]) if len(parts) == 3 else None, _named(parts[-2]), _named(parts[-1])


def _is_object(value: object) -> bool:
    return isinstance(value, Mapping) or hasattr(value, "model_dump")


def _graded(puzzle: _core.Puzzle, answer: Any, options: Any) -> dict[str, Any]:
    if isinstance(answer, (bytes, bytearray)):
        return _core.check_text(puzzle, bytes(answer), options)
    if answer is None or _is_object(answer):
        return _core.check_json(puzzle, as_json(answer), options)
    if not isinstance(answer, Iterable):
        raise TypeError(f"an answer is text, a reply, moves or None, not {type(answer).__name__}")
    rest = iter(answer)
    first = list(itertools.islice(rest, 1))
    if first and (isinstance(first[0], str) or _is_object(first[0])):
        return _core.check_json(puzzle, as_json([*first, *rest]), options)
    if options != _USUAL_READING:
        raise ValueError("the keywords are for an answer in text, not for a list of moves")
    return _core.check_moves(puzzle, map(_move, itertools.chain(first, rest)))


def check(puzzle: Puzzle | int, answer: Answer, *,
          notation: str = "auto", strict: bool = False, encoding: str | None = None,
          disk_order: str = "smallest-first", word_order: str = "largest-first",
          read_reasoning: bool = False) -> Report:
    """Replays an answer: free text, a list of moves, chat messages or a provider's reply.

    A move is (disk, source, target) or (source, target), and a peg is an index or a label. A wrong
    answer is a verdict, not an exception; None is "no_answer". A request that failed, or an object
    that is no known reply, raises ValueError. The keywords are for text, and are the options of
    `hanoi check`: `notation` is the form that was asked for, `strict` accepts nothing else, and
    `encoding` is that of bytes.
    """
    given = native(puzzle)
    if isinstance(answer, str):
        answer, encoding = encoded(_CONTROLS.sub("\ufffd", answer), "answer"), None
    fields = _graded(given, answer,
                     reading(notation, strict, encoding, disk_order, word_order, read_reasoning))
    if fields["error"] is not None:
        fields["error"] = Mistake(**fields["error"])
    if fields["doubt"] is not None:
        fields["doubt"] = Doubt(**fields["doubt"])
    if fields["performed"] is not None:
        fields["performed"] = Performed(**fields["performed"])
    if fields["state"] is not None:
        fields["state"] = position(fields["state"], fields["labels"], given.variant())
    # A frozen dataclass's own constructor would be a tenth of the whole call.
    report = Report.__new__(Report)
    vars(report).update(fields)
    return report
