"""Equal disks, short pegs and balls."""

import json
import pickle

import hanoi
import pytest
from hanoi.env import Environment

LONDON = hanoi.Puzzle(rules="london", start="GR/B/", goal=[[], ["red", "green"], ["blue"]])
KINDS = [
    LONDON,
    hanoi.Puzzle(3, copies=2),
    hanoi.Puzzle(copies=[2, 1, 3], distinct=True),
    hanoi.Puzzle(4, capacities=(4, 3, 4)),
]


def test_a_puzzle_shows_its_parts():
    assert (LONDON.start, LONDON.capacities) == ((("G", "R"), ("B",), ()), (3, 2, 1))
    assert (KINDS[1].disks, KINDS[1].copies, KINDS[1].goal[2]) == (3, (2, 2, 2), (3, 3, 2, 2, 1, 1))
    assert KINDS[2].distinct and len({*KINDS, hanoi.Puzzle(3), hanoi.Puzzle(4)}) == 6


@pytest.mark.parametrize("puzzle", KINDS)
def test_puzzles_and_results_survive_pickling_and_export(puzzle):
    for value in (puzzle, puzzle.start, hanoi.hint(puzzle), hanoi.check(puzzle, "A B")):
        assert pickle.loads(pickle.dumps(value)) == value
    assert hanoi.Puzzle.parse(puzzle.export()) == puzzle
    assert eval(repr(puzzle), {"Puzzle": hanoi.Puzzle}) == puzzle
    assert "<svg" in pickle.loads(pickle.dumps(puzzle.start))._repr_svg_()


@pytest.mark.parametrize("puzzle", KINDS)
def test_a_solution_is_graded_as_moves_and_as_text(puzzle):
    solution = hanoi.solve(puzzle)
    assert solution.position(len(solution)) == puzzle.goal
    for answer in (list(solution), solution.text()):
        assert hanoi.check(puzzle, answer).verdict == "optimal"


@pytest.mark.parametrize("puzzle", KINDS)
@pytest.mark.parametrize("as_text", [False, True])
def test_the_environment_counts_down_to_the_goal(puzzle, as_text):
    environment, solution = Environment(puzzle), hanoi.solve(puzzle)
    environment.reset()
    steps = [
        environment.step(action)
        for action in (solution.text().splitlines() if as_text else solution)
    ]
    assert [step[4]["distance"] for step in steps] == list(reversed(range(len(solution))))
    assert steps[-1][2] and hanoi.check(puzzle, environment.log()).verdict == "optimal"


def test_the_environment_draws_london_problems():
    environment = Environment(4, rules="london", capacities=(4, 3, 2), distance=5)
    assert environment.reset(seed=3)[1]["distance"] == 5
    assert environment.puzzle.capacities == (4, 3, 2) and "ball" in environment.instructions()


@pytest.mark.parametrize("key", ["ball", "color", "colour"])
def test_the_environment_moves_only_the_ball_that_is_named(key):
    environment = Environment(LONDON)
    environment.reset()
    arguments = {key: "green", "from": 0, "to": 2}
    for action in (arguments, json.dumps(arguments)):
        assert environment.step(action)[4]["error"] == "disk_not_on_top"


def test_a_full_peg():
    assert hanoi.check(LONDON, [("R", 0, 1), ("G", 0, 1)]).error.reason == "peg_full"
    with pytest.raises(ValueError, match="capacity is 1"):
        hanoi.Puzzle(rules="london", start="//RGB")


def test_generate_chooses_by_measures():
    rows = hanoi.generate(
        3, rules="london", seed=1, count=5, search_depth=range(2, 4), goal_hierarchy="flat"
    )
    assert len(rows) == 5
    for row in rows:
        assert 2 <= row["search_depth_min"] <= row["search_depth_max"] <= 3
        assert all(hanoi.Puzzle.parse(row).goal)


def test_a_batch_of_counts():
    rows = hanoi.count_batch(
        [{"disks": 64}, {"disks": 3, "pegs": 4}, {"disks": -1}], defaults={"copies": 2}
    )
    assert [row.get("moves") for row in rows] == [2**65 - 2, 10, None]
    assert rows[1]["positions"] > 0 and "input_error" in rows[2]
