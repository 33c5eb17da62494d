"""How large the lower bounds between scattered positions are."""

import json
from collections.abc import Iterator

from bench.measure import hanoi, output, reference_rows
from bench.table import Row, Table


def run() -> Iterator[Table]:
    pairs = [pair for pair in reference_rows("scattered-pairs") if pair["moves"] is None]
    rows = []
    for pair in pairs:
        puzzle = f"--pegs {pair['pegs']} --from {pair['from']} --to {pair['to']}"
        bound = json.loads(output(hanoi(f"count {puzzle} --method blocks --json")))["lower_bound"]
        disks = len(pair["from"])
        rows.append(Row(f"{pair['pegs']} pegs, {disks} disks", bound, pair["blocks"]))
    yield Table("`lower_bound` without a search of the whole, beside the length by `blocks`.",
                "Moves", rows)
