"""How fast one answer is graded. The suite `batch` times many."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from bench.measure import BUILD, BenchError, hanoi, medians, output, pipe
from bench.table import Row, Table

ROUNDS = 9
PLAIN_CHECKER = Path(__file__).resolve().parent.parent / "baselines" / "plain_checker.py"
TEXT = r"Move disk (\d+) from (\w) to (\w)"
PROSE = "First the smaller disks go to the spare peg, so that the largest is free to move.\n\n"

# Each line's form, and the pattern that the baseline is given for it.
FREE_FORMS = {
    "Numbered Markdown": ("{k}. **Move disk {d}** from peg {f} to peg {t}.",
                          r"disk (\d+)\W* from peg (\w) to peg (\w)"),
    "Table": ("| {k} | {d} | {f} | {t} |", r"\| (\d+) \| (\w) \| (\w) \|$"),
    "Arrows": ("- {f} → {t}", r"(\w) → (\w)"),
    "Russian": ("Шаг {k}: перенести диск {d} с {f} на {t}", r"диск (\d+) с (\w) на (\w)"),
    "List of tuples": ("  [{d}, '{f}', '{t}'],", r"\[(\d+), '(\w)', '(\w)'\]"),
}


def require_optimal(report: bytes) -> None:
    if not report.startswith(b"optimal"):
        raise BenchError(f"a shortest solution was graded as: {report[:200]!r}")


def our_rate(path: Path, disks: int) -> float:
    started = time.perf_counter()
    require_optimal(output(hanoi(f"check {path} -n {disks}")))
    return float((2**disks - 1) / (time.perf_counter() - started) / 1e6)


def plain_rate(path: Path, disks: int, pattern: str) -> float:
    moves, seconds = output([sys.executable, str(PLAIN_CHECKER), str(path), str(disks),
                             pattern]).split()
    return int(moves) / float(seconds) / 1e6


def own_output(folder: Path) -> Table:
    rows = []
    long, short = folder / "long", folder / "short"
    for form, pattern in [("text", TEXT), ("pairs", r"(\d) (\d)")]:
        output(hanoi(f"solve 24 --format {form} -o {long}"))
        output(hanoi(f"solve 18 --format {form} -o {short}"))
        rates = medians({"ours": partial(our_rate, long, 24),
                         "plain": partial(plain_rate, short, 18, pattern)}, ROUNDS)
        rows.append(Row(form, rates["ours"], rates["plain"], least_ratio=100))
    return Table("A file of `solve`'s output for 24 disks, beside a Python checker on 18.",
                 "M moves/s", rows)


def streaming() -> Table:
    rows = []
    for form in ["text", "pairs"]:
        with tempfile.NamedTemporaryFile() as peak:
            reader = ["time", "-f", "%M", "-o", peak.name, *hanoi("check -n 28")]
            require_optimal(pipe(hanoi(f"solve 28 --format {form}"), reader, keep=True))
            rows.append(Row(form, int(peak.read()) / 1024, under=64))
    return Table("The peak memory of `check` in `solve 28 | check -n 28`.", "MiB", rows)


def free_form(folder: Path) -> Table:
    disks = 18
    moves = json.loads(output(hanoi(f"solve {disks} --json")))
    path = folder / "answer"
    rows = []
    for name, (form, pattern) in FREE_FORMS.items():
        lines = "\n".join(form.format(k=k, d=d, f="ABC"[f], t="ABC"[t])
                          for k, (d, f, t) in enumerate(moves, 1))
        if name == "Table":
            lines = f"| Step | Disk | From | To |\n|---|---|---|---|\n{lines}"
        if name == "List of tuples":
            lines = f"moves = [\n{lines}\n]"
        path.write_text(f"{PROSE}{lines}\n\nThat is the shortest way.\n", encoding="utf-8")
        rates = medians({"ours": partial(our_rate, path, disks),
                         "plain": partial(plain_rate, path, disks, pattern)}, ROUNDS)
        rows.append(Row(name, rates["ours"], rates["plain"]))
    return Table(f"{disks} disks' moves amid prose, beside a Python checker that is told the form.",
                 "M moves/s", rows)


def cost_to_refuse(path: Path) -> tuple[float, float]:
    """Seconds, and the peak memory in MiB."""
    with tempfile.NamedTemporaryFile() as peak:
        command = ["time", "-q", "-f", "%M", "-o", peak.name, *hanoi(f"check {path} -n 30")]
        started = time.perf_counter()
        if subprocess.run(command, stdout=subprocess.DEVNULL).returncode not in (1, 2):
            raise BenchError("awkward input was accepted")
        return time.perf_counter() - started, int(peak.read()) / 1024


def awkward(folder: Path) -> Iterator[Table]:
    pieces = {"Brackets": b"[", "One line of moves": b"A to B, B to A, ", "One word": b"a",
              "Open lists": b"moves = [[", "Code fences": b"```\n", "Prose": PROSE.encode(),
              "Moves amid prose": b"A to B\n\nThat is one more move.\n\nB to A\n\nSo is that.\n\n",
              "Lists that start again": b"1. Move disk 1 from A to B\n2. Move disk 2 from A to C\n",
              "Numbered prose": b"Step 2: think about the next move.\n"}
    factors, peaks = [], []
    for name, piece in pieces.items():
        costs = []
        for size in (5 << 19, 10 << 20):
            (folder / "awkward").write_bytes(piece * (size // len(piece)))
            costs.append(sorted(cost_to_refuse(folder / "awkward") for _ in range(3))[1])
        factors.append(Row(name, costs[1][0] / costs[0][0], under=8))
        peaks.append(Row(name, costs[1][1], under=128))
    yield Table("Awkward input: the time for 10 MiB over that for 2.5. Quadratic time gives 16.",
                "Factor", factors)
    yield Table("The peak memory for 10 MiB of it.", "MiB", peaks)


def run() -> Iterator[Table]:
    with tempfile.TemporaryDirectory(dir=BUILD) as name:
        yield own_output(Path(name))
        yield streaming()
        yield free_form(Path(name))
        yield from awkward(Path(name))
