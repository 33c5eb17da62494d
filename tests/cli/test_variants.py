"""Exact answers for equal disks, short pegs and balls, against brute force."""

import itertools
import json
from dataclasses import replace
from random import Random

import pytest
import stacks
from conftest import ROOT


def batch(hanoi, command, rows, *options, status=0):
    text = "".join(json.dumps(row) + "\n" for row in rows).encode()
    result = hanoi(command, "--batch", "-", *options, stdin=text, status=status)
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_reference_lengths(hanoi):
    lines = (ROOT / "tests/data/variants.jsonl").read_text().splitlines()
    rows = [json.loads(line) for line in lines]
    assert [row["moves"] for row in batch(hanoi, "count", rows)] == [row["moves"] for row in rows]


@pytest.mark.parametrize("options", [[], ["--solutions"], ["--solutions", "--method", "search"]])
def test_lengths_and_numbers_of_solutions(hanoi, options):
    puzzles = [stacks.random_puzzle(Random(seed)) for seed in range(300)]
    results = batch(hanoi, "count", [puzzle.row() for puzzle in puzzles], *options)
    for puzzle, result in zip(puzzles, results, strict=True):
        moves, solutions = puzzle.shortest()
        assert result["moves"] == moves, puzzle.row()
        assert result["outcome"] == ("no_solution" if moves is None else "done")
        assert moves is None or result["optimal"]
        assert moves is None or not options or result["solutions"] == solutions, puzzle.row()
    assert {result["outcome"] for result in results} == {"done", "no_solution"}


@pytest.mark.parametrize("seed", range(1000, 1060))
def test_every_question(hanoi, seed):
    puzzle = stacks.random_puzzle(Random(seed))
    options = puzzle.options()
    layers = hanoi.json("explore", *options[:-1])["layers"]
    assert layers == [len(layer) for layer in puzzle.layers()]
    minimum, _ = puzzle.shortest()
    if minimum is None:
        assert "no solution" in hanoi("solve", *options, status=1).stderr
        return
    positions = puzzle.play(json.loads(hanoi("solve", *options, "--format", "json").stdout))
    assert (len(positions) - 1, positions[-1]) == (minimum, puzzle.goal)
    if minimum > 0:
        middle = (minimum + 1) // 2
        assert (
            stacks.read(hanoi.json("at", *options, "--move", middle)["state"]) == positions[middle]
        )
    best = [
        pegs
        for pegs, after in puzzle.moves(puzzle.start)
        if puzzle.minimum_from(after) == minimum - 1
    ]
    hint = hanoi.json("hint", *options)
    assert ([tuple(move[1:]) for move in hint["best"]], hint["remaining"]) == (best, minimum)


def test_random_answers_get_the_right_verdict(hanoi):
    rows, expected = [], []
    for seed in range(200):
        random = Random(seed)
        puzzle = stacks.random_puzzle(random)
        position, moves, fault = puzzle.start, [], None
        for _ in range(random.randint(1, 8)):
            legal = dict(puzzle.moves(position))
            careless = not legal or random.random() < 0.1
            move = random.choice(stacks.all_arcs(len(position)) if careless else list(legal))
            moves.append("Move from {} to {}".format(*("ABCD"[peg] for peg in move)))
            if move not in legal:
                fault = puzzle.fault(position, *move)
                break
            position = legal[move]
        if fault is None and seed % 2:
            puzzle = replace(puzzle, goal=position)
        minimum = puzzle.shortest()[0]
        verdict = (
            "illegal"
            if fault
            else "unfinished"
            if position != puzzle.goal
            else "optimal"
            if len(moves) == minimum
            else "solved"
        )
        rows.append({**puzzle.row(), "answer": "\n".join(moves)})
        expected.append((verdict, fault, position, minimum, puzzle.minimum_from(position)))
    for row, result, right in zip(rows, batch(hanoi, "check", rows), expected, strict=True):
        assert (
            result["verdict"],
            result["error"] and result["error"]["reason"],
            stacks.read(result["state"]),
            result["minimum"],
            result["remaining"],
        ) == right, row
    assert {"peg_full", "larger_on_smaller"} <= {right[1] for right in expected}


@pytest.mark.parametrize("distinct", [False, True])
def test_the_recurrences_agree_with_search(hanoi, distinct):
    towers = [
        copies
        for sizes in (1, 2, 3, 4)
        for copies in itertools.product(range(1, 5), repeat=sizes)
        if 1 < max(copies) and sum(copies) <= 8
    ]
    rows = [{"copies": copies, "disks": len(copies), "distinct": distinct} for copies in towers]
    formulas, searches = (
        batch(hanoi, "count", rows, "--method", method) for method in ("recursive", "search")
    )
    assert [row["moves"] for row in formulas] == [row["moves"] for row in searches]
    assert all(row["optimal"] and row["method"] == "recursive" for row in formulas)


@pytest.mark.parametrize("sizes", [1, 2, 7, 64, 10000])
def test_doubled_towers(hanoi, sizes):
    modulus = 10**100  # Python writes and reads no longer numbers than 4,300 digits.
    for options, moves in ([], 2 ** (sizes + 1) - 2), (["--distinct"], 2 ** (sizes + 2) - 5):
        count = hanoi.json("count", sizes, "--copies", 2, *options)
        assert (int(str(count["moves"])[-100:]), count["optimal"]) == (moves % modulus, True)
        state = hanoi.json("at", sizes, "--copies", 2, *options, "--move", count["moves"])["state"]
        assert state[:2] == [[], []] and len(state[2]) == 2 * sizes
        assert state[2][-2:] == (["1a", "1b"] if options else [1, 1])


@pytest.mark.parametrize(
    "options",
    [
        ["--copies", "3,1,2,2", "--distinct"],
        [4, "--copies", 2],
        [3, "--copies", 2, "--pegs", 4],
        [4, "--capacities", "4,3,4"],
        ["--rules", "london", "--from", "GR/B/", "--to", "B/RG/"],
    ],
)
@pytest.mark.parametrize("form", ["text", "pairs", "json", "jsonl", "csv", "states"])
def test_check_reads_what_solve_writes(hanoi, options, form):
    written = hanoi("solve", *options, "--format", form).stdout.encode()
    options = ["-n", *options] if isinstance(options[0], int) else options
    assert hanoi.json("check", *options, stdin=written)["verdict"] == "optimal"


@pytest.mark.parametrize(
    "first, second, verdict",
    [
        ("Move disk {0} from {1} to {2}", "Move the other disk {0} from {1} to {2}", "optimal"),
        ("Move disk {0}b from {1} to {2}", "Move disk {0}a from {1} to {2}", "optimal"),
        ("{1}->{2} x2", "", "ambiguous"),
        ("Moves 1-2: disk {0} from {1} to {2}", "", "ambiguous"),
        ("Move disk {0} from {1} to {2} (twice)", "", "ambiguous"),
        ("Move disk {0} from {1} to {2}", "", "illegal"),
    ],
)
def test_answers_for_a_doubled_tower(hanoi, first, second, verdict):
    answer = "".join(f"{first}\n{second}\n".format(*move) for move in ("1AB", "2AC", "1BC"))
    row = {"disks": 2, "copies": 2, "answer": answer}
    [result] = batch(hanoi, "check", [row], status=2 if verdict == "ambiguous" else 0)
    assert result["verdict"] == verdict


def test_a_search_past_its_budget_is_refused_and_claims_nothing(hanoi):
    large = [12, "--copies", 2, "--pegs", 4]
    assert "no solution" not in hanoi("solve", *large, "--memory", "8M", status=3).stderr
    count = hanoi.json("count", *large, "--memory", "8M", status=3)
    assert count["moves"] is None and not count["optimal"]
    hanoi("count", 3000, "--copies", 2, "--pegs", 4, status=3)
    assert "1,024 bits" in hanoi.refusal("count", 3000, "--copies", 2, "--pegs", 4, "--exact")


@pytest.mark.parametrize(
    "arguments, named",
    [
        ("count --rules london --from /RGB/ --to RGB//", "capacity is 2"),
        ("count --rules london --from RG/B/ --to RG/Y/", "ball Y"),
        ("count --rules london --copies 2", "no sizes"),
        ("count 3 --capacities 3,2", "capacities"),
        ("count 7 --capacities 2,2,2", "7"),
        ("count 3 --capacities 3,0,3", "capacit"),
        ("count 3 --copies 2,2", "copies"),
        ("count 3 --distinct", "copies"),
        ("count --from GR/B/", "london"),
        ("count --from 1a,1b//", "distinct"),
        ("count --copies 2 --from 2,2,2,1,1//", "too often"),
        ("count --copies 2 --from 1,2,2,1//", "smaller"),
        ("count --copies 2 --distinct --from 1,1//", "letter"),
        ("solve 3 --copies 2 --method binary", "recursive"),
        ("solve 3 --copies 2 --format pddl", "PDDL"),
        ("solve 3 --copies 2 --pegs 4 --work-dir work", "memory"),
        ("draw tree 3 --copies 2", "classic"),
    ],
)
def test_bad_descriptions_and_what_does_not_apply(hanoi, arguments, named):
    assert named in hanoi.refusal(*arguments.split())


def test_a_batch_of_counts_has_statistics_and_survives_bad_rows(hanoi):
    rows = [
        {"id": "large", "disks": 12, "copies": 2, "pegs": 4},
        {"id": "bad", "disks": 2, "pegs": 2},
        {"id": "pair", "from": "ABCDABCDAB", "to": "DCBADCBACD", "pegs": 4, "set": "=x"},
        {"id": "formula", "disks": 64},
    ]
    large, bad, pair, formula = batch(hanoi, "count", rows, "--exact", "--memory", "16M", status=2)
    assert (large["outcome"], large["moves"]) == ("out_of_memory", None)
    assert 1 < large["lower_bound"] and 0 < large["positions"]
    assert "pegs" in bad["input_error"]
    alone = hanoi.json("count", "--pegs", 4, "--from", rows[2]["from"], "--to", rows[2]["to"])
    assert (pair["moves"], pair["optimal"], pair["set"]) == (alone["moves"], True, "=x")
    assert min(pair["positions"], pair["seconds"], pair["peak_memory"]) > 0
    assert (formula["moves"], formula["positions"]) == (str(2**64 - 1), 0)
    batch(hanoi, "count", rows[:1], "--exact", "--memory", "16M", status=3)


def test_a_batch_of_counts_as_csv(hanoi, tmp_path):
    (tmp_path / "in.csv").write_text('disks,copies,capacities\n3,2,\n3,,"3,1,3"\n')
    hanoi("count", "--batch", "in.csv", "-o", "out.csv")
    header, *rows = (line.split(",") for line in (tmp_path / "out.csv").read_text().splitlines())
    assert {"moves", "optimal", "lower_bound", "positions", "seconds", "peak_memory"} <= {*header}
    assert [row[header.index("moves")] for row in rows] == ["14", ""]
    assert [row[header.index("outcome")] for row in rows] == ["done", "no_solution"]
