"""Moves, positions and puzzles."""

import json
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias, cast

from . import _core
from ._values import as_json, digits, encoded, integer

#: A disk's size, or the name of a piece that has a letter, such as "2a" or "R". To a type checker
#: it is an `int` too, since the pieces of most puzzles are.
Piece: TypeAlias = int | Any
Place: TypeAlias = int | str | Sequence[Sequence[int | str]]
Counts: TypeAlias = int | str | Sequence[int]


class Move(NamedTuple):
    """Disks count from 1, the smallest. Pegs are indexes from 0."""

    disk: Piece
    source: int
    target: int


class Position(tuple[tuple[Piece, ...], ...]):
    """The disks on each peg, from bottom to top. It draws itself in a notebook."""

    _labels: str | None = None
    _variant: str | None = None

    def __new__(cls, stacks: Iterable[Iterable[int]]) -> "Position":
        stacks = [[integer(disk, "a disk") for disk in stack] for stack in stacks]
        described = _core.describe(None, None, None, as_json(stacks), None, None, None)
        return position(_core.Puzzle(described).start(), None, None)

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple.__new__, (Position, tuple(self)), vars(self)

    def _repr_svg_(self) -> str | None:
        try:
            return _core.draw_position(_core.describe(None, None, None, as_json(self), None,
                                                      self._labels, self._variant))
        except ValueError:  # Too many disks: the notebook shows the text.
            return None


def position(stacks: list[list[Piece]], labels: str | None, variant: str | None) -> Position:
    """For stacks from the library, which need no checking."""
    rows = [tuple(stack) for stack in stacks]
    made = tuple.__new__(Position, cast(Any, rows))
    made._labels, made._variant = labels, variant
    return made


def _place(place: Place | None, name: str) -> int | bytes | None:
    if place is None:
        return None
    if isinstance(place, str):
        return encoded(place, name)
    if isinstance(place, Iterable):
        return as_json(place)
    peg = integer(place, name)
    if not 0 <= peg < 1 << 31:
        raise ValueError(f"{name} is no peg's index: they count from 0")
    return peg


def described(disks: int | None, pegs: int | None, rules: str, start: Place | None,
              goal: Place | None, labels: str | None, copies: Counts | None, distinct: bool,
              capacities: Counts | None) -> tuple[Any, ...]:
    """The arguments of `_core.describe`."""
    variant = {"copies": copies, "distinct": bool(distinct) or None, "capacities": capacities}
    return (digits(disks, "disks"), digits(pegs, "pegs"), encoded(rules, "rules"),
            _place(start, "start"), _place(goal, "goal"),
            None if labels is None else encoded(labels, "labels"),
            as_json(variant) if any(value is not None for value in variant.values()) else None)


class Puzzle:
    """Rules, a start and a goal. Immutable.

    `start` and `goal` are each a peg (an index or a label) for a whole tower, stacks from bottom
    to top, or a word such as "AAC"; by default the first peg and the last. `rules` is "classic",
    "line", "cycle", "ring", "star", or arcs such as "AB,BC,CA". `labels` names the pegs: "012",
    "left,middle,right". The numbers of disks and of pegs may be left to a position.

    With `goal="B+C"` a tower on either peg will do, and "any" stands for all pegs but the one
    where the whole tower starts.

    `copies` gives several disks of each size, and `disks` then counts the sizes. With `distinct`
    they are told apart, as "2a" and "2b". `capacities` are the most pieces that the pegs hold. The
    rules "london" have balls, as in `start="GR/B/"`.
    """

    __slots__ = ("_native", "_source")
    _source: bytes | tuple[Any, ...]  # What it was made from, for pickling.

    def __init__(self, disks: int | None = None, *, pegs: int | None = None,
                 rules: str = "classic", start: Place | None = None, goal: Place | None = None,
                 labels: str | None = None, copies: Counts | None = None, distinct: bool = False,
                 capacities: Counts | None = None) -> None:
        self._load(described(disks, pegs, rules, start, goal, labels, copies, distinct, capacities))

    def _load(self, source: bytes | tuple[Any, ...]) -> None:
        self._native = _core.Puzzle(_core.Description(source) if isinstance(source, bytes)
                                    else _core.describe(*source))
        self._source = source

    @classmethod
    def parse(cls, source: str | bytes | Mapping[str, Any]) -> "Puzzle":
        """Reads the contents of a puzzle file (JSON, PDDL or ASP), or a row from `generate`.

        Plans for the puzzle are then written and checked in the file's own names.
        """
        puzzle = cls.__new__(cls)
        puzzle._load(as_json(dict(source)) if isinstance(source, Mapping)
                     else encoded(source, "a puzzle's text"))
        # A row has fields of its own.
        if not isinstance(source, Mapping) and (ignored := puzzle._native.description.ignored()):
            warnings.warn(ignored, stacklevel=2)
        return puzzle

    @property
    def disks(self) -> int:
        """With `copies` it counts the sizes, and under the rules "london" the balls."""
        return self._native.disks()

    @property
    def pegs(self) -> int:
        return len(self._native.start())

    @property
    def rules(self) -> str:
        """The rules' name if they have one, else their arcs."""
        return self._native.rules()

    @property
    def start(self) -> Position:
        return position(self._native.start(), self.labels, self._native.variant())

    @property
    def goal(self) -> Position:
        """Of several goals, the one that `solve` reaches."""
        return position(self._native.goal(), self.labels, self._native.variant())

    @property
    def goal_pegs(self) -> tuple[int, ...]:
        """The pegs of several goals. Empty if there is only one goal."""
        return tuple(self._native.goal_pegs())

    @property
    def labels(self) -> str:
        return self._native.labels()

    def _counts(self, key: str) -> tuple[int, ...]:
        text = json.loads(self._native.variant() or "{}").get(key)
        return tuple(map(int, text.split(","))) if text else ()

    @property
    def copies(self) -> tuple[int, ...]:
        """How many disks there are of each size, from the smallest. Empty for one of each."""
        copies = self._counts("copies")
        return copies * self.disks if len(copies) == 1 else copies

    @property
    def distinct(self) -> bool:
        return "distinct" in (self._native.variant() or "")

    @property
    def capacities(self) -> tuple[int, ...]:
        """Empty if the pegs have no limits."""
        return self._counts("capacities")

    def prompt(self, template: str | None = None) -> str:
        """The task in English, with its rules and a form of answer that `check` reads.

        With a template, it is that text with {start}, {goal}, {rules} and the like filled in.
        """
        return self._native.prompt(None if template is None else encoded(template, "template"))

    def export(self, format: str = "json") -> str:
        """The puzzle for other tools: "json", "pddl", "pddl-domain" or "asp"."""
        return _core.export(self._native, encoded(format, "format"))

    def _key(self) -> tuple[object, ...]:
        return self.rules, self.start, self._native.goal_text(), self.labels, self.capacities

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Puzzle):
            return NotImplemented
        return self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __getstate__(self) -> tuple[int, bytes | tuple[Any, ...]]:
        return 1, self._source

    def __setstate__(self, state: tuple[int, bytes | tuple[Any, ...]]) -> None:
        version, source = state
        if version != 1:
            raise ValueError("this puzzle was pickled by a later version of hanoi")
        self._load(source if isinstance(source, bytes) else (*source, None)[:7])

    def __repr__(self) -> str:
        parts = [str(self.disks)]
        if self.pegs != 3:
            parts.append(f"pegs={self.pegs}")
        if self.rules != "classic":
            parts.append(f"rules={self.rules!r}")
        for key in ("copies", "distinct", "capacities"):
            if value := getattr(self, key):
                parts.append(f"{key}={value}")
        lettered = self.distinct or self.rules == "london"
        if lettered or any(self.start[1:]):
            parts.append(f"start={self.start}")
        if self.goal_pegs:
            pieces = sum(map(len, self.start))
            others = [peg for peg, stack in enumerate(self.start) if len(stack) < pieces]
            goal = "any" if list(self.goal_pegs) == others else self._native.goal_text()
            parts.append(f"goal={goal!r}")
        elif lettered or any(self.goal[:-1]):
            parts.append(f"goal={self.goal}")
        if self._native.labels_chosen():
            parts.append(f"labels={self.labels!r}")
        return f"Puzzle({', '.join(parts)})"


def native(puzzle: Puzzle | int) -> _core.Puzzle:
    """A number stands for the classic puzzle with so many disks."""
    if isinstance(puzzle, Puzzle):
        return puzzle._native
    if not hasattr(puzzle, "__index__"):
        raise TypeError(f"expected a Puzzle or a number of disks, not {type(puzzle).__name__}")
    return Puzzle(puzzle)._native
