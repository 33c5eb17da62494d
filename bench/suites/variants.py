"""The search for variants beside a plain one with a hash set, and the grading of three balls."""

import json
import random
import statistics
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from bench.measure import BenchError, Command, baseline, hanoi, medians, output, time_run
from bench.table import Row, Table

ROUNDS = 5
PAIRS = 5
DOUBLED = "665544332211"


@dataclass(frozen=True)
class Pair:
    """The ends are as the baseline takes them: a character for each piece."""

    start: str
    goal: str
    capacities: tuple[int, ...] = ()

    def ours(self, command: str) -> Command:
        ends = [self.start, self.goal]
        if any(piece.isdigit() for piece in self.start):
            options = "--copies 2"
            ends = ["/".join(map(",".join, end.split("/"))) for end in ends]
        else:
            options = "--rules london"
        if self.capacities:
            options += f" --capacities {','.join(map(str, self.capacities))}"
        return hanoi(f"{command} {options} --from {ends[0]} --to {ends[1]}")

    def plain(self) -> Command:
        return baseline("plain_stacks", self.start, self.goal, *self.capacities)


def scattered(generator: random.Random, pieces: str, capacities: tuple[int, ...]) -> str:
    stacks = ["" for _ in capacities]
    for piece in pieces if pieces.isdigit() else generator.sample(pieces, len(pieces)):
        free = [peg for peg, stack in enumerate(stacks) if len(stack) < capacities[peg]]
        stacks[generator.choice(free)] += piece
    return "/".join(stacks)


def random_pairs(pieces: str, capacities: tuple[int, ...]) -> list[Pair]:
    generator = random.Random(1)
    short = capacities if min(capacities) < len(pieces) else ()
    return [Pair(scattered(generator, pieces, capacities), scattered(generator, pieces, capacities),
                 short) for _ in range(PAIRS)]


def against_plain(name: str, pairs: list[Pair]) -> Row:
    times = []
    for pair in pairs:
        if json.loads(output(pair.ours("count --json")))["moves"] != int(output(pair.plain())):
            raise BenchError(f"the searches disagree on {pair}")
        times.append(medians({"ours": partial(time_run, pair.ours("count")),
                              "plain": partial(time_run, pair.plain())}, ROUNDS))
    plain, ours = (statistics.mean(time[who] for time in times) * 1e3 for who in ("plain", "ours"))
    return Row(name, plain, ours, least_ratio=10)


def searching() -> Table:
    cases = {
        "8 balls, a tower": [Pair("RGBYPOWT//", "//RGBYPOWT")],
        "8 balls, random pairs": random_pairs("RGBYPOWT", (8, 8, 8)),
        "8 balls on pegs of 8, 5 and 3, random pairs": random_pairs("RGBYPOWT", (8, 5, 3)),
        "6 doubled sizes on 4 pegs, a tower": [Pair(f"{DOUBLED}///", f"///{DOUBLED}")],
        "6 doubled sizes on 4 pegs, random pairs": random_pairs(DOUBLED, (12,) * 4),
    }
    return Table("A plain search, with `count` as its baseline, each from start to exit.", "ms",
                 [against_plain(name, pairs) for name, pairs in cases.items()])


def grading() -> Table:
    """A thousand different problems. One answer in three stops short."""
    made = output(hanoi("generate --rules london --count 1000 --seed 1 --solution"))
    lines = []
    for index, problem in enumerate(map(json.loads, made.splitlines())):
        ends = ("/".join(map("".join, problem[end])) for end in ("from", "to"))
        moves = problem["solution"].splitlines()[:-1 if index % 3 == 0 else None]
        lines.append(f"{' '.join(ends)} {';'.join(moves)}\n")
    runs = [subprocess.run(baseline("london_grading"), input="".join(lines), capture_output=True,
                           text=True, check=True).stdout.split() for _ in range(ROUNDS)]
    as_moves, as_text = (statistics.median(map(float, times)) for times in zip(*runs))
    return Table("Grading an answer with three balls, with the search for its minimum.",
                 "Microseconds", [Row("given as moves", as_moves, under=20),
                                  Row("with the puzzle and the answer as text", as_text)])


def run() -> Iterator[Table]:
    yield searching()
    yield grading()
