"""The corridor's lengths and times, beside the minimum, the constructions and a plain corridor."""

import json
import random
import statistics
import string
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from bench.measure import Command, baseline, hanoi, reference_rows
from bench.table import Row, Table

PLAIN_WIDTH = 500_000
# By pegs and disks: the most that `auto`'s length may be, on average, of the constructions'.
TARGETS = {(4, 24): 0.80, (4, 30): 0.85, (4, 50): 0.90, (5, 24): 0.70, (5, 30): 0.75}
LONGEST = 50_000  # Of the known optima that are tried: the corridor's distances have 16 bits.


@dataclass(frozen=True)
class Run:
    moves: int
    seconds: float
    mib: float


@dataclass(frozen=True)
class Pair:
    pegs: int
    start: str
    goal: str
    rules: str = "classic"

    def __str__(self) -> str:
        return f"{self.pegs} pegs, {len(self.start)} disks"

    def count(self, options: str) -> Command:
        return hanoi(f"count --pegs {self.pegs} --rules {self.rules} --from {self.start} "
                     f"--to {self.goal} --json {options}")


def measure(command: Command) -> Run:
    result = subprocess.run(["time", "-f", "%e %M", *command], capture_output=True, check=True)
    seconds, kib = result.stderr.split()[-2:]
    answer = json.loads(result.stdout)
    moves = answer if isinstance(answer, int) else int(answer["moves"])
    return Run(moves, float(seconds), int(kib) / 1024)


@cache
def by(method: str, pair: Pair) -> Run:
    return measure(pair.count(f"--method {method}"))


def reference(field: str) -> dict[Pair, int]:
    return {Pair(row["pegs"], row["from"], row["to"]): row[field]
            for row in reference_rows("scattered-pairs") if row[field]}


def random_pair(seed: int, pegs: int, disks: int, rules: str = "classic") -> Pair:
    """One whose largest disk must move."""
    generator, letters = random.Random(f"{seed} {pegs} {disks}"), string.ascii_uppercase[:pegs]
    start, goal = (first + "".join(generator.choices(letters, k=disks - 1))
                   for first in generator.sample(letters, 2))
    return Pair(pegs, start, goal, rules)


def against_minimum() -> Table:
    minimum = reference("moves")
    ratios = [by("corridor", pair).moves / moves for pair, moves in minimum.items()]
    return Table(f"`--method corridor` on the {len(minimum)} pairs of known minimum.", "", [
        Row("share that misses the minimum", statistics.mean(r > 1 for r in ratios), under=0.5),
        Row("worst ratio to the minimum", max(ratios), under=1.03),
        Row("median seconds", statistics.median(by("corridor", p).seconds for p in minimum),
            under=1),
    ])


def against_blocks() -> Iterator[Table]:
    lengths, costs = [], []
    for (pegs, disks), target in TARGETS.items():
        fresh = random_pair(1, pegs, disks)
        pairs = [pair for pair in [*reference("blocks"), fresh]
                 if (pair.pegs, len(pair.start)) == (pegs, disks)]
        ratio = statistics.mean(by("auto", pair).moves / by("blocks", pair).moves for pair in pairs)
        runs = [by("auto", pair) for pair in pairs]
        lengths.append(Row(f"{fresh}, {len(runs)} pairs", ratio, under=target))
        costs += [Row(f"{fresh}: most seconds", max(run.seconds for run in runs), under=5),
                  Row(f"{fresh}: most MiB", max(run.mib for run in runs), under=1024)]
    yield Table("`auto`'s length over that of `blocks`, on average.", "ratio", lengths)
    yield Table("What those runs took.", "", costs)


def against_plain() -> Iterator[Table]:
    lengths, times = [], []
    for pegs, disks in ((4, 20), (4, 30)):
        pair = next(p for p in reference("blocks") if (p.pegs, len(p.start)) == (pegs, disks))
        ours = by("corridor", pair)
        plain = measure(baseline("plain_corridor", pegs, PLAIN_WIDTH, pair.start, pair.goal))
        lengths.append(Row(str(pair), ours.moves, plain.moves))
        times.append(Row(str(pair), ours.seconds, plain.seconds))
    title = f"`--method corridor` beside a plain corridor {PLAIN_WIDTH:,} wide."
    yield Table(title, "moves", lengths)
    yield Table("The same runs.", "s", times)


def threads_and_kernels() -> Table:
    command = random_pair(2, 4, 24).count("--method corridor")
    usual = measure(command)
    others = {"one thread": measure([*command, "--threads", "1"]),
              "the portable kernel": measure(["env", "HANOI_KERNEL=portable", *command])}
    return Table("24 disks, beside all cores and the fastest kernel.", "s",
                 [Row(name, run.seconds, usual.seconds) for name, run in others.items()])


def other_rules() -> Table:
    """Each sequence at its largest size in reach, and three random pairs for each kind of rules."""
    minimum: dict[str, dict[Pair, int]] = {}
    for known in reference_rows("sequences"):
        if known["what"] != "moves" or known["pegs"] < 4 or known["rules"] == "classic":
            continue
        terms = enumerate(map(int, known["terms"]), known["first_disks"])
        disks, moves = max(term for term in terms if term[1] < LONGEST)
        pair = Pair(known["pegs"], known["from"] * disks, known["to"] * disks, known["rules"])
        minimum.setdefault(f"{pair.pegs}-peg {pair.rules}, towers", {})[pair] = moves
    for rules in ("line", "ring", "star", "cycle"):
        pairs = [random_pair(seed, 4, 14, rules) for seed in range(3)]
        minimum[f"4-peg {rules}, random pairs"] = {p: by("search", p).moves for p in pairs}

    def worst(method: str, known: dict[Pair, int]) -> float:
        return max(by(method, pair).moves / moves for pair, moves in known.items())

    return Table("The worst ratio to the minimum, beside that of `--method blocks`.", "ratio", [
        Row(f"{name}, to {max(len(pair.start) for pair in known)} disks",
            worst("corridor", known), worst("blocks", known)) for name, known in minimum.items()])


def run() -> Iterator[Table]:
    yield against_minimum()
    yield from against_blocks()
    yield from against_plain()
    yield threads_and_kernels()
    yield other_rules()
