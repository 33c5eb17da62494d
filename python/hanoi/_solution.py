"""Solutions as lazy sequences."""

import itertools
import sys
from collections.abc import Iterator, Sequence
from typing import SupportsIndex, overload

from . import _core
from ._puzzle import Move, Position, position
from ._values import encoded, integer, shown

_MOST_ANIMATED = 255


class Moves(Sequence[Move]):
    """A solution, or a slice of one. No move is made until it is asked for."""

    def __init__(self, puzzle: _core.Puzzle, solution: _core.Solution, indexes: range) -> None:
        """Private: moves come from `solve`."""
        self._puzzle = puzzle
        self._solution = solution
        self._indexes = indexes

    @property
    def length(self) -> int:
        """The number of moves. Unlike `len`, it may be of any size."""
        indexes = self._indexes
        return indexes.index(indexes[-1]) + 1 if indexes else 0

    def __len__(self) -> int:
        if self.length > sys.maxsize:
            raise OverflowError("there are more moves than len() can return: use .length")
        return self.length

    def __bool__(self) -> bool:
        return bool(self._indexes)

    @overload
    def __getitem__(self, index: SupportsIndex) -> Move: ...

    @overload
    def __getitem__(self, index: slice) -> "Moves": ...

    def __getitem__(self, index: SupportsIndex | slice) -> "Move | Moves":
        if isinstance(index, slice):
            return Moves(self._puzzle, self._solution, self._indexes[index])
        try:
            return self._move(self._indexes[integer(index, "a move's index")])
        except IndexError:
            raise IndexError(f"no such move: there are {shown(self.length)}") from None

    def _move(self, index: int) -> Move:
        return Move(*self._solution.move(index + 1))

    def __iter__(self) -> Iterator[Move]:
        if self._indexes.step != 1 or not self:
            return map(self._move, self._indexes)
        return itertools.chain.from_iterable(self._lists())

    def _lists(self) -> Iterator[list[Move]]:
        reader = _core.MoveReader(self._solution, self._indexes.start, Move)
        left, size = self.length, 16
        while left > 0:
            yield reader.read(min(left, size))
            left, size = left - size, min(2 * size, 4096)

    def __reversed__(self) -> Iterator[Move]:
        return iter(self[::-1])

    def text(self, format: str = "text") -> str:
        """The moves as `hanoi solve --format` writes them, up to 1 GiB."""
        if self._indexes.step != 1:
            raise ValueError("only consecutive moves can be written: slice without a step")
        return self._solution.text(self._puzzle, encoded(format, "format"), self._indexes.start,
                                   self.length)

    def _repr_svg_(self) -> str | None:
        if self._indexes.step != 1:
            return None
        try:
            return self._solution.picture(self._puzzle, self._indexes.start,
                                          min(self.length, _MOST_ANIMATED))
        except ValueError:  # Too many disks: the notebook shows the text.
            return None

    def __repr__(self) -> str:
        first = ", ".join(str(tuple(move)) for move in self[:7])
        more = ", ..." if self.length > 7 else ""
        return f"<{type(self).__name__} of length {shown(self.length)}: [{first}{more}]>"


class Solution(Moves):
    """The moves from a puzzle's start to its goal."""

    def __init__(self, puzzle: _core.Puzzle, solution: _core.Solution) -> None:
        """Private: solutions come from `solve`."""
        length, self._optimal, self._lower_bound, self._method = solution.summary()
        super().__init__(puzzle, solution, range(length))

    @property
    def optimal(self) -> bool:
        """True only when the length is proven to be the minimum."""
        return self._optimal

    @property
    def lower_bound(self) -> int:
        """No solution is shorter."""
        return self._lower_bound

    @property
    def method(self) -> str:
        return self._method

    def position(self, moves: int) -> Position:
        """The position after so many moves, found without playing them."""
        moves = integer(moves, "moves")
        if not 0 <= moves <= self.length:
            raise IndexError(f"no such position: expected 0 to {shown(self.length)} moves")
        return position(self._solution.position(moves), self._puzzle.labels(),
                        self._puzzle.variant())
