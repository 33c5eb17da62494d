"""The Tower of London: its problems and their measures, answers, and psychologists' logs."""

import csv
import json
from collections import Counter

import pytest
import stacks
from conftest import ROOT

PROBLEM = ["--rules", "london", "--from", "GR/B/", "--to", "/RG/B"]


def rows_of(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def generate(hanoi, *options):
    return rows_of(hanoi("generate", "--rules", "london", "--seed", 1, *options))


def all_solutions(puzzle):
    paths = [[puzzle.goal]]
    for layer in reversed(list(puzzle.layers())[: puzzle.shortest()[0]]):
        paths = [
            [before, *path]
            for path in paths
            for _, before in puzzle.moves(path[0])
            if before in layer
        ]
    return paths


def in_place(position, goal):
    return sum(
        stack[:height] == wanted[:height]
        for stack, wanted in zip(position, goal)
        for height in range(1, len(stack) + 1)
    )


def shape(row):
    """The same for a problem and its recolourings."""
    names = {}
    ends = (*row["from"], *row["to"])
    return str([[names.setdefault(ball, len(names)) for ball in stack] for stack in ends])


def test_the_measures_of_every_problem(hanoi):
    rows = generate(hanoi, "--count", 1260)
    distances = Counter(row["minimum"] for row in rows)
    assert [distances[moves] for moves in range(1, 9)] == [108, 168, 216, 174, 168, 186, 174, 66]
    assert sum(row["optimal_paths"] >= 6 for row in rows) == 30
    for row in rows:
        puzzle = stacks.london(row["from"], row["to"])
        paths = all_solutions(puzzle)
        placed = [[in_place(position, puzzle.goal) for position in path] for path in paths]
        gains = [[after - before for before, after in zip(each, each[1:])] for each in placed]
        assert row["optimal_paths"] == len(paths)
        for name, values in (
            ("search_depth", [each.index(1) for each in gains]),
            ("counter_intuitive", [each.count(-1) for each in gains]),
        ):
            assert (row[f"{name}_min"], row[f"{name}_max"]) == (min(values), max(values))
        for end, name in (("from", "start_hierarchy"), ("to", "goal_hierarchy")):
            assert row[name] == ["flat", "partial", "tower"][max(map(len, row[end])) - 1]


def test_filters_give_all_that_fit_and_no_other(hanoi):
    fitting = {
        row["key"]
        for row in generate(hanoi, "--count", 1260)
        if (row["minimum"], row["optimal_paths"], row["goal_hierarchy"]) == (5, 1, "partial")
        and 1 <= row["search_depth_min"] <= row["search_depth_max"] <= 2
        and row["counter_intuitive_max"] == 0
    }
    filters = [
        "--distance",
        5,
        "--optimal-paths",
        1,
        "--goal-hierarchy",
        "partial",
        "--search-depth",
        "1..2",
        "--counter-intuitive",
        0,
    ]
    assert {row["key"] for row in generate(hanoi, *filters, "--count", len(fitting))} == fitting
    too_many = ["--rules", "london", "--seed", 1, *filters, "--count", len(fitting) + 1]
    assert str(len(fitting)) in hanoi.refusal("generate", *too_many)


def test_recolourings_and_parallel_forms(hanoi):
    options = ["--no-recolourings", "--count", 210]
    first, second = generate(hanoi, *options), generate(hanoi, *options, "--form", 2)
    assert len(set(map(shape, first))) == 210
    assert list(map(shape, second)) == list(map(shape, first))
    assert not {row["key"] for row in first} & {row["key"] for row in second}


def test_a_later_form_cannot_exclude(hanoi, tmp_path):
    (tmp_path / "old.jsonl").write_text(json.dumps(generate(hanoi)[0]))
    options = ["--rules", "london", "--seed", 1, "--form", 2, "--exclude", "old.jsonl"]
    assert "exclude" in hanoi.refusal("generate", *options)


def test_a_generated_solution_passes_in_its_own_row(hanoi):
    rows = generate(hanoi, "-n", 5, "--capacities", "5,4,3", "--count", 20, "--solution")
    text = "".join(json.dumps({**row, "answer": row["solution"]}) + "\n" for row in rows)
    results = rows_of(hanoi("check", "--batch", "-", stdin=text.encode()))
    assert [result["verdict"] for result in results] == ["optimal"] * 20


@pytest.mark.parametrize(
    "form",
    [
        "Move ball {letter} from {source} to {target}",
        "Move {letter} from {source} to {target}",
        "{n}. Move the {colour} ball from peg {source} to peg {target}.",
        "{source} -> {target}",
        "{n}) {letter}: {source} -> {target}",
        "{colour}: {source} → {target}",
        "{letter} to {target}",
        "{letter} -> {target}",
        "Move {letter} to {target}",
        "Step {n}: move {colour} to {target}",
        "{letter} {source}->{target}",
        '["{letter}", "{source}", "{target}"]',
        '{{"ball": "{colour}", "from": "{source}", "to": "{target}"}}',
        "Move the {colour} ball ({letter}) from {source} to {target}",
        "- **{colour}** from {source} to {target}",
        '{{"color": "{colour}", "from_peg": "{source}", "to_peg": "{target}"}}',
    ],
)
def test_ways_to_write_a_move(hanoi, form):
    def check(moves, status):
        lines = [
            form.format(n=n, letter=colour[0].upper(), colour=colour, source=a, target=b)
            for n, (colour, a, b) in enumerate(moves, 1)
        ]
        return hanoi.json("check", *PROBLEM, stdin="\n".join(lines).encode(), status=status)

    blue, red, green = ("blue", "B", "C"), ("red", "A", "B"), ("green", "A", "B")
    assert check([blue, red, green], 0)["verdict"] == "optimal"
    error = check([red, green, blue], 1)["error"]
    assert (error["move"], error["reason"]) == (2, "peg_full")


@pytest.mark.parametrize(
    "second, verdict",
    [
        ("Move the red ball sitting on the green ball from A to B", "optimal"),
        ("Lift the red ball off the green ball on peg A and place it on peg B", "optimal"),
        ("Move 🔴 from A to B", "optimal"),
        ("Move 🟢 from A to B", "illegal"),
        ("Move the green ball from A to B", "illegal"),
    ],
)
def test_the_ball_that_is_named_is_the_one_that_moves(hanoi, second, verdict):
    answer = f"1. Move blue from B to C\n2. {second}\n3. Move G onto R"
    row = {"rules": "london", "start": "GR/B/", "goal": "/RG/B", "answer": answer}
    assert (
        rows_of(hanoi("check", "--batch", "-", stdin=json.dumps(row).encode()))[0]["verdict"]
        == verdict
    )


@pytest.mark.parametrize(
    "answer",
    [
        "GR/B/ -> GR//B -> G/R/B -> /RG/B",
        "A: GR, B: B, C: empty\nA: GR, B: empty, C: B\nA: G, B: R, C: B\nA: empty, B: RG, C: B",
        "Move from M to R\nMove from L to M\nMove from L to M",
        "| Colour | From | To |\n|-|-|-|\n| Blue | B | C |\n| Red | A | B |\n| Green | A | B |",
    ],
)
def test_positions_tables_and_other_names_for_the_pegs(hanoi, answer):
    assert hanoi.json("check", *PROBLEM, stdin=answer.encode())["verdict"] == "optimal"


@pytest.mark.parametrize(
    "ends",
    [
        {"start": "GRB//", "goal": "//RGB"},
        {"start": "GR/B/", "goal": "B/RY/"},
        {"start": "63", "goal": "55"},
        {"balls": 4},
    ],
)
def test_a_row_is_never_taken_for_another_problem(hanoi, ends):
    row = json.dumps({"rules": "london", **ends}).encode()
    assert "input_error" in rows_of(hanoi("count", "--batch", "-", stdin=row, status=2))[0]


def test_a_letter_that_may_be_a_ball_or_a_peg(hanoi):
    problem = ["--rules", "london", "--from", "GB/R/", "--to", "G/R/B"]
    report = hanoi.json("check", *problem, stdin=b"Move B to C", status=2)
    assert (report["verdict"], report["doubt"]["reason"]) == ("ambiguous", "ball_or_peg")


@pytest.mark.parametrize("above", ["", "sep=,\n"])
def test_a_pebl_log_is_scored_as_it_was_saved(hanoi, tmp_path, above):
    log = tmp_path / "tol-7.csv"
    log.write_text(above + (ROOT / "tests/data/trials/london-pebl.csv").read_text())
    assert "--capacities" in hanoi("check", "--batch", log, status=2).stdout
    perfect, failed, retried = rows_of(hanoi("check", "--batch", log, "--capacities", "3,2,1"))
    assert (perfect["id"], perfect["verdict"], perfect["minimum"]) == ("7/1", "optimal", 3)
    assert (perfect["performed"]["first_move_ms"], perfect["performed"]["total_ms"]) == (2100, 4300)
    assert [(row["attempt"], row["verdict"]) for row in (failed, retried)] == [
        (1, "unfinished"),
        (2, "optimal"),
    ]


@pytest.mark.parametrize("name", ["log.json", "log.jsonl", "log.csv"])
def test_a_jspsych_log_is_scored_as_it_was_saved(hanoi, tmp_path, name):
    ends = {
        "start_state": [["green", "red"], ["blue"], []],
        "goal_state": [[], ["red", "green"], ["blue"]],
    }
    moves = [
        {"from": a, "to": b, "ball": ball, "time": time}
        for a, b, ball, time in ((1, 2, "blue", 900), (0, 1, "red", 1400), (0, 1, "green", 2000))
    ]
    rows = [
        {"trial_type": "instructions", "trial_index": 0},
        *(
            {"trial_type": "tower-of-london", "trial_index": index, **ends, "moves": made}
            for index, made in ((1, moves), (2, moves[:1]), (3, []))
        ),
    ]
    with open(tmp_path / name, "w", newline="") as file:
        if name == "log.csv":
            writer = csv.DictWriter(file, list(rows[1]), restval="NA", quoting=csv.QUOTE_ALL)
            writer.writeheader()
            writer.writerows(
                {key: json.dumps(value).strip('"') for key, value in row.items()} for row in rows
            )
        else:
            file.write(json.dumps(rows) if name == "log.json" else "\n".join(map(json.dumps, rows)))
    results = rows_of(hanoi("check", "--batch", name, "--capacities", "3,2,1"))
    assert [(result["id"], result["verdict"], result["remaining"]) for result in results] == [
        ("1", "optimal", 0),
        ("2", "unfinished", 2),
        ("3", "unfinished", 3),
    ]
    assert (results[0]["performed"]["first_move_ms"], results[0]["performed"]["total_ms"]) == (
        900,
        2000,
    )
