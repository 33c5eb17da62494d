"""An environment for agents that make one move a turn, with Gymnasium's interface.

Where that package is installed, it is a `gymnasium.Env` with the id "Hanoi-v0". It works the same
without it.
"""

import importlib
import importlib.util
import random
import time
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias

from . import _core
from ._errors import no_solution
from ._generate import generate
from ._puzzle import Counts, Move, Place, Position, Puzzle, native, position
from ._values import budget, encoded, integer, natural

__all__ = ["Environment"]

Action: TypeAlias = SupportsIndex | str | Sequence[int | str] | Mapping[str, Any] | None
_Step: TypeAlias = tuple[int | bytes | None, int, int]  # The disk, if it is named, and two pegs.

_gymnasium: Any = importlib.util.find_spec("gymnasium") and importlib.import_module(
    "._gymnasium", __package__)
if TYPE_CHECKING or not _gymnasium:
    class _Base:
        def reset(self, *, seed: int | None = None) -> Any:
            """Gymnasium seeds its own generator here."""
else:
    _Base = _gymnasium.Env

# A reward is a float, and no distance with so many disks on three pegs overflows one.
_MOST_DISKS = 500
_NOWHERE = 99_999  # No peg and no disk.
_UNREADABLE = b""


class Environment(_Base):
    """One puzzle an episode, one move a step.

    Given a `Puzzle`, every episode plays it. Given a number of disks, each plays a random puzzle,
    and the keywords are those of `generate`. The reward is how much nearer a move brings the goal,
    by exact distance. An action that cannot be played changes nothing and gets `illegal_reward`.
    An episode is truncated after `max_steps`: by default three times the minimum, and 10 more.
    """

    metadata: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 2}

    def __init__(self, puzzle: Puzzle | int = 3, *, pegs: int | None = None,
                 rules: str = "classic", start: Place | None = None, goal: Place | None = None,
                 labels: str | None = None, distance: int | None = None,
                 max_steps: int | None = None, illegal_reward: float = -1.0,
                 render_mode: str | None = None, copies: Counts | None = None,
                 distinct: bool = False, capacities: Counts | None = None) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError("render_mode must be None or 'ansi'")
        self.render_mode = render_mode
        kind: dict[str, Any] = {"pegs": pegs, "start": start, "goal": goal, "labels": labels,
                                "copies": copies, "distinct": distinct or None,
                                "capacities": capacities}
        self._kind: dict[str, Any] | None = None
        if not isinstance(puzzle, Puzzle):
            self._kind = {**kind, "rules": rules, "distance": distance}
            # The usual towers may not fit on short pegs.
            puzzle = (Puzzle(puzzle, rules=rules, **kind) if capacities is None
                      else self._random(puzzle, 0))
        elif rules != "classic" or any(value is not None for value in (distance, *kind.values())):
            raise ValueError("give either a Puzzle, or a number of disks and keywords")
        if puzzle.disks > _MOST_DISKS:
            raise ValueError(f"an environment has at most {_MOST_DISKS} disks")
        if max_steps is not None and natural(max_steps, "max_steps") == 0:
            raise ValueError("max_steps must be at least 1")
        self.puzzle = puzzle
        self._max_steps = max_steps
        self._illegal_reward = float(illegal_reward)
        self._seeds = random.Random()
        self._episode: _core.Episode | None = None
        self._steps = self._limit = self._distance = self._began = 0
        self._running = False
        self._goal_text = ""
        self._noun = noun = "ball" if puzzle.rules == "london" else "disk"

        self._names = names = puzzle.labels.split(",") if "," in puzzle.labels else [*puzzle.labels]
        self._pegs = {name: peg for peg, name in enumerate(names)}
        #: The (source, target) that each number stands for as an action.
        self.actions = tuple((a, b) for a in range(len(names)) for b in range(len(names)) if a != b)
        # The usual wordings, which then need no call of the grader.
        self._texts: dict[str, _Step] = {
            f"{names[a]}{joint}{names[b]}": (None, a, b)
            for a, b in self.actions for joint in (" ", " to ", " -> ", "->")}
        if len(names) == 3 and noun == "disk":
            self._texts.update({f"Move disk {disk} from {names[a]} to {names[b]}": (disk, a, b)
                                for a, b in self.actions for disk in range(1, puzzle.disks + 1)})
        if _gymnasium:
            self.action_space = _gymnasium.Discrete(len(self.actions))
            self.observation_space = _gymnasium.Text(
                100 + 12 * sum(map(len, puzzle.start)) + 2 * len(puzzle.labels)
                + 26 * len(names),
                charset="".join(sorted({*map(chr, range(32, 127)), "\n", *puzzle.labels})))

    def reset(self, *, seed: int | None = None,
              options: Mapping[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        """Starts an episode, on the first puzzle that `generate` gives for the seed.

        A seed also fixes the puzzles of the later resets that are given none.
        """
        if options:
            raise ValueError("reset takes no options")
        if seed is not None:
            seed = natural(seed, "seed")
            self._seeds.seed(seed)
        super().reset(seed=seed)
        self._running = False
        if self._kind is not None:
            self.puzzle = self._random(self.puzzle.disks,
                                       self._seeds.getrandbits(64) if seed is None else seed)
        self._episode = _core.Episode(native(self.puzzle), budget(None, None, None))
        minimum = self._episode.distance()
        if minimum is None:
            raise no_solution()
        if minimum == 0:
            raise ValueError("the start is the goal, which leaves an agent nothing to do")
        self._distance, self._steps, self._running = minimum, 0, True
        self._began = time.monotonic_ns()
        self._limit = self._max_steps or 3 * minimum + 10
        self._goal_text = self.puzzle.prompt("Goal:\n{goal}")
        return self._observation(self._episode), {"distance": minimum, "error": None, "steps": 0}

    def step(self, action: Action) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """Plays one move. Gives the observation, reward, terminated, truncated and information.

        An action is an index into `actions`, (source, target), (disk, source, target), the
        arguments of `tool()`, or text that holds one move. None is an unreadable move.
        """
        episode = self._episode
        if episode is None or not self._running:
            raise RuntimeError("no episode is running: call reset()")
        move = self._read(action)
        now = (time.monotonic_ns() - self._began) // 1_000_000
        error = (episode.play_text(now, move) if isinstance(move, bytes)
                 else episode.play(now, *move))
        self._steps += 1
        distance: int | None = self._distance
        if error is not None:
            reward = self._illegal_reward
        elif (distance := episode.distance()) is None:
            reward = -float(self._limit)
        else:
            reward = float(self._distance - distance)
            self._distance = distance
        terminated = not distance
        truncated = not terminated and self._steps >= self._limit
        self._running = not (terminated or truncated)
        observation = self._observation(episode)
        if error is not None:
            cause = error.replace("_", " ").replace("disk", self._noun)
            observation = f"That move was not played: {cause}.\n{observation}"
        # A vector environment gathers each key's values in an array of one type.
        return (observation, reward, terminated, truncated,
                {"distance": -1 if distance is None else distance, "error": error,
                 "steps": self._steps})

    def render(self) -> str | None:
        """Under the mode "ansi", the position and the goal."""
        return self._observation(self._started()) if self.render_mode else None

    def log(self) -> str:
        """The episode so far as a game's log, which `check` grades."""
        return self._started().log()

    @property
    def position(self) -> Position:
        return position(self._started().stacks(), self.puzzle.labels, native(self.puzzle).variant())

    def legal_moves(self) -> list[Move]:
        return [Move(*move) for move in self._started().legal_moves()]

    def instructions(self) -> str:
        """The rules in English, for the opening of a conversation."""
        tower = "London" if self._noun == "ball" else "Hanoi"
        return self.puzzle.prompt(
            f"Solve a Tower of {tower} puzzle in as few moves as possible, one move a turn. "
            "{pieces}\n\nRules:\n{rules}")

    def tool(self) -> dict[str, Any]:
        """A tool that makes a move: its name, description and the JSON schema of its arguments."""
        noun = self._noun
        pegs = {"from": f"The peg whose top {noun} moves.",
                "to": f"The peg that the {noun} is put on."}
        return {
            "name": "move_disk",
            "description": f"Moves the top {noun} of one peg to another, and shows the new "
                           "position.",
            "parameters": {
                "type": "object",
                "properties": {key: {"type": "string", "enum": [*self._names], "description": text}
                               for key, text in pegs.items()},
                "required": [*pegs],
                "additionalProperties": False,
            },
        }

    def _random(self, disks: int, seed: int) -> Puzzle:
        kind = self._kind or {}
        [row] = generate(disks, **kind, seed=seed)
        return Puzzle(rules=row["rules"], start=row["from"], goal=row["to"],
                      **{key: kind[key] for key in ("labels", "copies", "distinct", "capacities")})

    def _started(self) -> _core.Episode:
        if self._episode is None:
            raise RuntimeError("no episode has started: call reset()")
        return self._episode

    def _observation(self, episode: _core.Episode) -> str:
        return f"Position:\n{episode.text()}{self._goal_text}"

    def _read(self, action: Any) -> _Step | bytes:
        """The move, or text for the library to read. What an agent writes is never an exception."""
        if action is None:
            return _UNREADABLE
        if isinstance(action, str):
            return self._texts.get(action.strip()) or encoded(action, "action")
        if isinstance(action, (tuple, list)):
            if len(action) not in (2, 3):
                return _UNREADABLE
            return (_piece(action[0]) if len(action) == 3 else None,
                    self._peg(action[-2]), self._peg(action[-1]))
        if not hasattr(action, "__index__") and isinstance(action, Mapping):
            if "from" not in action or "to" not in action:
                return _UNREADABLE
            piece = next(filter(action.__contains__, ("disk", "ball", "color", "colour")), None)
            return (None if piece is None else _piece(action[piece]),
                    self._peg(action["from"]), self._peg(action["to"]))
        number = integer(action, "an action that is no text, move or mapping")
        if not 0 <= number < len(self.actions):
            raise ValueError(f"an action's number must be from 0 to {len(self.actions) - 1}")
        return None, *self.actions[number]

    def _peg(self, peg: Any) -> int:
        return self._pegs.get(peg, _NOWHERE) if isinstance(peg, str) else _bounded(peg)


def _piece(name: Any) -> int | bytes:
    """Only a piece with a letter is named by text."""
    lettered = isinstance(name, str) and not name.isdigit()
    return encoded(name, "action") if lettered else _bounded(name)


def _bounded(number: Any) -> int:
    """An agent's peg or disk. Anything but a small whole number is one that does not exist."""
    whole = hasattr(number, "__index__") and not isinstance(number, bool)
    return int(number) if whole and 0 <= number < _NOWHERE else _NOWHERE
