import copy
import json
import pickle

import pytest

import hanoi
from hanoi import Position, Puzzle


def test_every_way_to_give_an_end():
    puzzle = Puzzle(3, start=0, goal=1)
    assert (puzzle.disks, puzzle.pegs, puzzle.rules, puzzle.labels) == (3, 3, "classic", "ABC")
    assert (puzzle.start, puzzle.goal) == (((3, 2, 1), (), ()), ((), (3, 2, 1), ()))
    same = [Puzzle(3, goal="b"), Puzzle(goal="BBB"), Puzzle(goal="/3,2,1/"),
            Puzzle(goal=[[], [3, 2, 1], []]), Puzzle(goal=puzzle.goal),
            Puzzle(goal=[[], range(3, 0, -1), []]), Puzzle.parse({"disks": 3, "to": 1}),
            Puzzle.parse('{"disks": 3, "to": "B"}'.encode("utf-16"))]
    assert set(same) == {puzzle}
    assert puzzle not in [Puzzle(3), Puzzle(3, goal=1, rules="line"), 3]


@pytest.mark.parametrize("puzzle", [
    Puzzle(0), Puzzle(4, pegs=5, rules="ring"), Puzzle(start="ACB", goal=0, rules="AB,BC,CA,BA"),
    Puzzle(2, labels="левый,средний,правый"), Puzzle.parse('{"from": "AB"}'),
], ids=repr)
def test_a_puzzle_survives_repr_and_pickle(puzzle):
    assert eval(repr(puzzle)) == puzzle
    assert pickle.loads(pickle.dumps(puzzle)) == copy.deepcopy(puzzle) == puzzle


def test_results_cross_between_processes():
    for result in [hanoi.check(3, "A to B, A to B"), hanoi.count(70), hanoi.hint(3),
                   hanoi.explore(2), Puzzle(2).start]:
        stored = pickle.dumps(result)
        assert pickle.loads(stored) == result
        assert b"hanoi._" not in stored


def test_a_position_is_a_legal_tuple():
    assert json.dumps(Position([[2], [], [1]])) == "[[2], [], [1]]"
    with pytest.raises(ValueError, match="disk 2"):
        Position([[1, 2], [], []])


@pytest.mark.parametrize("options, cause", [
    ({}, "number of disks"), ({"disks": -1}, "disks"), ({"disks": 10_001}, "10,?000"),
    ({"disks": 10**30}, "10,?000"), ({"disks": 3, "pegs": 2}, "pegs"),
    ({"disks": 3, "rules": "lien"}, "line"), ({"disks": 3, "start": 3}, "no peg"),
    ({"disks": 3, "goal": -1}, "goal"), ({"disks": 3, "goal": 2**40}, "goal"),
    ({"disks": 2, "start": "AAA"}, "3 disks"), ({"start": [[1], [1], []]}, "disk 1"),
    ({"disks": 3, "labels": "AAB"}, "label"), ({"disks": 3, "start": "\ud83d\0"}, "from"),
])
def test_a_bad_value_names_its_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        Puzzle(**options)


@pytest.mark.parametrize("call, cause", [
    (lambda: Puzzle(2.5), "disks must be an integer"),
    (lambda: Puzzle(True), "disks must be an integer"),
    (lambda: Puzzle(2, labels=3), "labels must be text"),
    (lambda: hanoi.solve("3"), "Puzzle or a number"),
    (lambda: hanoi.count(3, time_limit="1"), "time_limit"),
    (lambda: hanoi.check("A to C", 1), "Puzzle or a number"),
    (lambda: hanoi.check(1, float("nan")), "an answer is"),
    (lambda: hanoi.check_batch(["A to C"]), "mapping"),
])
def test_a_wrong_type_is_named(call, cause):
    with pytest.raises(TypeError, match=cause):
        call()


def test_a_misspelt_key_is_refused():
    with pytest.raises(ValueError, match="rules"):
        Puzzle.parse({"disks": 3, "rule": "line"})


def test_planners_files_and_formats_are_refused_with_the_cause():
    with pytest.raises(ValueError, match="line 2"):
        Puzzle.parse("(define (problem p)\n))")
    with pytest.raises(ValueError, match="pddl-domain"):
        Puzzle(3).export("yaml")


def test_a_generated_row_has_its_puzzle_and_prompt():
    for row in hanoi.generate(5, count=4, seed=3, distance=11, rules="cycle", labels="123"):
        puzzle = Puzzle.parse(row)
        assert hanoi.count(puzzle).moves == row["minimum"] == 11
        assert puzzle.prompt() == row["prompt"]
    assert hanoi.generate(200, seed=1, distance=10**50)[0]["minimum"] == 10**50


@pytest.mark.parametrize("options, cause", [
    ({"seed": -1}, "seed"), ({"seed": 2**64}, "seed"), ({"count": 10**30}, "limit"),
    ({"distance": 8}, "diameter"), ({"distance": 1 << 10**7}, "limit"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_generate_refuses(options, cause):
    with pytest.raises(ValueError, match=cause):
        hanoi.generate(3, **{"seed": 1, **options})


def test_several_goals():
    puzzle = hanoi.Puzzle(2, rules="line", goal="any")
    assert puzzle == hanoi.Puzzle(2, rules="line", goal="C+B") != hanoi.Puzzle(2, rules="line")
    assert (puzzle.goal_pegs, puzzle.goal) == ((1, 2), ((), (2, 1), ()))
    assert hanoi.Puzzle.parse(puzzle.export()) == puzzle
    assert repr(hanoi.Puzzle(2, pegs=4, goal="b+c")) == "Puzzle(2, pegs=4, goal='B+C')"


def test_a_puzzle_file_s_ignored_keys_are_named():
    with pytest.warns(UserWarning, match="'forbidden' is ignored"):
        assert hanoi.Puzzle.parse('{"disks": 2, "forbidden": ["AC"]}') == hanoi.Puzzle(2)
