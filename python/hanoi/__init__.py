"""The Tower of Hanoi: solve, count, grade and generate puzzles of any size, under any rules.

>>> import hanoi
>>> hanoi.solve(64)[10**18]
Move(disk=1, source=2, target=0)
>>> hanoi.check(2, "A to B, A to C, B to C").verdict
'optimal'
"""

from . import _core
from ._batch import check_batch
from ._check import Doubt, Mistake, Performed, Report, check
from ._errors import BudgetError, NoSolutionError
from ._generate import generate
from ._puzzle import Move, Position, Puzzle
from ._report import Summary, report
from ._reward import reward
from ._solution import Moves, Solution
from ._solve import Count, Exploration, Hint, count, count_batch, explore, hint, solve

__all__ = [
    "BudgetError", "Count", "Doubt", "Exploration", "Hint", "Mistake", "Move", "Moves",
    "NoSolutionError", "Performed", "Position", "Puzzle", "Report", "Solution", "Summary", "check",
    "check_batch", "count", "count_batch", "explore", "generate", "hint", "report", "reward",
    "solve",
]
__version__: str = _core.version

# Pickles and tracebacks then use the public names, which outlast the files.
for _name in __all__:
    globals()[_name].__module__ = __name__
