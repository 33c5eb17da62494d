"""The search for variants beside a plain one with a hash set, and the grading of three balls."""

import json
import random
import statistics
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bench.measure import BenchError, Command, baseline, hanoi, medians, output, time_run
from bench.table import Row, Table

ROUNDS = 5
PAIRS = 5
ANSWERS = 100_000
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
    """Every row is another problem than the one before, and one answer in three stops short."""
    made = output(hanoi("generate --rules london --count 1000 --seed 1 --solution"))
    problems = [json.loads(line) for line in made.splitlines()]
    rows = []
    for index in range(ANSWERS):
        problem = problems[index % len(problems)]
        moves = problem["solution"].splitlines()[:-1 if index % 3 == 0 else None]
        rows.append(json.dumps({key: problem[key] for key in ("rules", "from", "to")}
                               | {"answer": "\n".join(moves)}))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "answers.jsonl")
        path.write_text("\n".join(rows))
        run = partial(time_run, hanoi(f"check --batch {path} --threads 1"))
        seconds = medians({"ours": run}, ROUNDS)["ours"]
    return Table("`check --batch` on one thread, with reading each row and writing its result.",
                 "Microseconds", [Row("a three-ball answer", seconds / ANSWERS * 1e6, under=20)])


def run() -> Iterator[Table]:
    yield searching()
    yield grading()
