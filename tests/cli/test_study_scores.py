"""What each trial of a record scores, and which record of a run counts."""

import json
import random

import pytest
from records import DONE, LONG_WAY, SOLUTION, STOP, failed, record, study, trial, whole
from test_study import graded, pick

RESTART = {"event": "restart"}


def at(ms, event):
    return {"ms": ms, "event": event}


def times(row):
    return pick([row["performed"]], "first_move_ms", "execution_ms", "total_ms")[0]


def test_a_heading_alone_is_a_participant_who_did_not_start(hanoi):
    for events, version in ([], 1), ([], 2), ([STOP], 2), ([STOP, {"event": "hidden"}], 2):
        rows = graded(hanoi, record("p", events, version=version))
        assert pick(rows, "id", "verdict", "ended", "complete", "input_error") == [
            ("p", None, "not_started", False, None)
        ]


@pytest.mark.parametrize(
    "after, ended, ms, hidden, reloads",
    [
        ([], "stopped", 8000, 0, 0),
        ([at(9000, "hidden"), at(60_000, "reload")], "stopped", 8000, 0, 0),
        ([at(9500, "resume")], "interrupted", 9500, 0, 0),
        (
            [at(8500, "hidden"), at(9000, "reload"), at(9500, "resume"), at(9900, "stop")],
            "stopped",
            9900,
            500,
            1,
        ),
        ([at(9500, "resume"), {**at(9900, "end"), "ended": "gave_up"}], "gave_up", 9900, 0, 0),
    ],
)
def test_a_trial_ends_at_its_last_stop(hanoi, after, ended, ms, hidden, reloads):
    [row] = graded(hanoi, record("p", trial(1, [SOLUTION[0], at(8000, "stop"), *after], None)))
    assert pick([row], "ended", "ended_ms", "hidden_ms", "reloads") == [
        (ended, ms, hidden, reloads)
    ]
    assert times(row) == (100, ms - 100, ms)


def test_stop_and_resume_between_trials_change_nothing(hanoi):
    pause = [STOP, {"event": "resume"}]
    rows = graded(hanoi, record("p", [*pause, *trial(1), *pause, *trial(2), DONE], study(2)))
    assert pick(rows, "verdict", "ended_ms", "complete") == [("optimal", 300, True)] * 2


@pytest.mark.parametrize("ended", ["time_limit", "gave_up"])
def test_an_unsolved_trial_lasts_until_its_end(hanoi, ended):
    rows = graded(hanoi, record("p", trial(1, SOLUTION[:1], ended, 4000) + trial(2, [], ended, 50)))
    assert [times(row) for row in rows] == [(100, 3900, 4000), (None, None, 50)]


def test_moves_before_a_restart_are_in_the_excess(hanoi):
    stray = [[1, 0, 1], [1, 1, 2], [1, 2, 1], [1, 1, 2], [1, 2, 1]]
    text = record("p", [*trial(1, [*stray, RESTART, *SOLUTION]), DONE], study(1))
    rows = graded(hanoi, text)
    assert pick(rows, "verdict", "excess", "legal_moves", "first_detour") == [("solved", 5, 8, 2)]
    total = hanoi.json("report", stdin=text.encode())["total"]
    assert pick([total], "mean_excess", "total_excess", "optimal", "perfect") == [(5, 5, 0, 0)]


def test_every_legal_move_counts_however_it_is_taken_back(hanoi):
    """With one disk, a move is a detour unless it goes to the goal."""
    rng = random.Random(1)
    events, expected = [], []
    for order in range(1, 101):
        steps, pegs, moves = [], [0], 0
        while pegs[-1] != 2:
            choice = rng.random()
            if choice < 0.1:
                steps.append(RESTART)
                pegs = [0]
            elif choice < 0.4 and len(pegs) > 1:
                steps.append({"event": "undo", "move": [1, pegs[-2], pegs.pop()]})
            else:
                pegs.append(2 if choice > 0.85 else 1 - pegs[-1])
                steps.append([1, *pegs[-2:]])
                moves += 1
        events += trial(order, steps, disks=1)
        expected.append(("optimal", 0, 1, None) if moves == 1 else ("solved", moves - 1, moves, 1))
    rows = graded(hanoi, record("p", events, study(100)))
    assert pick(rows, "verdict", "excess", "legal_moves", "first_detour") == expected


def test_a_detour_is_numbered_among_all_moves(hanoi):
    undo = {"event": "undo", "move": SOLUTION[1]}
    steps = [*SOLUTION[:2], undo, RESTART, SOLUTION[0], [1, 1, 0], *SOLUTION]
    assert graded(hanoi, record("p", trial(1, steps)))[0]["first_detour"] == 4


def test_points_by_attempt(hanoi):
    helped = [{"event": "assist", "move": move} for move in SOLUTION]
    events = trial(1, practice=True) + trial(2) + failed(3) + trial(3, attempt=2)
    events += failed(4) + failed(4, attempt=2) + trial(4, attempt=3) + trial(5, helped, "assisted")
    rows = graded(hanoi, record("p", [*events, DONE], study(5, attempts=3, points=[3, 2])))
    assert pick(rows, "id", "attempt", "points") == [
        ("p/1", 1, 0),
        ("p/2", 1, 3),
        ("p/3", 1, 0),
        ("p/3#2", 2, 2),
        ("p/4", 1, 0),
        ("p/4#2", 2, 0),
        ("p/4#3", 3, 0),
        ("p/5", 1, 0),
    ]
    assert {row["points"] for row in graded(hanoi, record("p", events, study(5)))} == {None}


def test_points_by_moves(hanoi):
    undone = [SOLUTION[0], {"event": "undo", "move": SOLUTION[0]}]
    events = (
        trial(1) + trial(2, LONG_WAY) + trial(3, undone + SOLUTION) + trial(4, undone + LONG_WAY)
    )
    rows = graded(hanoi, record("p", events, study(points_by="moves", points=[10, 7])))
    assert [row["points"] for row in rows] == [10, 7, 7, 0]


def test_points_by_moves_are_unknown_without_a_proven_minimum(hanoi):
    puzzle = ["-n", 30, "--pegs", 5]
    moves = [
        json.loads(line)
        for line in hanoi("solve", *puzzle, "--format", "jsonl").stdout.splitlines()
    ]
    text = record("p", trial(1, moves, disks=30, pegs=5), study(1, points_by="moves", points=[5]))
    assert pick(graded(hanoi, text), "verdict", "minimum", "points") == [("solved", None, None)]
    assert hanoi.json("report", stdin=text.encode())["total"]["points"] is None


def test_the_stopping_rule_leaves_the_later_problems_unsolved(hanoi):
    definition = study(stop_after_failures=1, points=[1])
    definition["problems"][3]["puzzle"] = {"disks": "many"}
    finish = {"event": "finish", "reason": "stopping_rule"}
    text = record("p", [*trial(1), *failed(2), finish], definition)
    rows = graded(hanoi, text)
    assert pick(rows, "problem", "ended", "minimum", "ended_ms", "points", "complete")[2:] == [
        ("q3", "skipped", 3, None, 0, True),
        ("q4", "skipped", None, None, 0, True),
    ]
    total = hanoi.json("report", stdin=text.encode())["total"]
    assert pick([total], "n", "solved", "incomplete", "points", "mean_total_ms", "faults") == [
        (4, 1, 0, 1, 200, {"gave_up": 1, "skipped": 2})
    ]


def test_a_variant_can_be_rebuilt_from_its_result(hanoi):
    london = {"disks": 3, "rules": "london", "capacities": "3,2,1", "from": "GR/B/", "to": "G/B/R"}
    steps = [{"event": "put_back", "disk": 3, "peg": 0}, ["R", 0, 2]]
    equal = trial(2, [[1, 0, 2]] * 2, disks=1, copies="2", pegs=3, rules="classic")
    text = record("p", trial(1, steps, **london) + equal)
    rows = graded(hanoi, text)
    assert pick(rows, "verdict", "capacities", "copies") == [
        ("optimal", "3,2,1", None),
        ("optimal", None, "2"),
    ]
    for row in rows:
        keys = "disks", "pegs", "rules", "from", "to", "copies", "distinct", "capacities"
        again = json.dumps({**{key: row[key] for key in keys}, "answer": ""})
        assert graded(hanoi, again)[0]["minimum"] == row["minimum"]
    assert graded(hanoi, text, "--per-move")[0]["disk"] in "RGB"
    assert (
        "no disk 4"
        in graded(hanoi, text.replace('"disk":3', '"disk":4'), status=2)[0]["input_error"]
    )


@pytest.mark.parametrize(
    "text, cause",
    [
        (record("p", trial(1), study(version=3)), "its study has version '3'"),
        (record("p", trial(1), study(points=[1001])), "'points'"),
        (record("p", trial(1), study(points=3)), "'points' must be a list"),
        (record("p", trial(1), study(points_by="luck")), "'points_by'"),
        (record("p", [*trial(1), DONE]), "order 2 is missing"),
        (record("p", [*trial(1), {**DONE, "reason": "bored"}]), "'bored'"),
        (record("p", trial(1, [STOP, *SOLUTION])), "no 'resume'"),
        (record("p", trial(1, attempt=0)), "'attempt'"),
        (record("p", trial(1) + trial(1)), "start again"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_record_names_its_fault(hanoi, text, cause):
    last = graded(hanoi, text, status=2)[-1]
    assert cause in last["input_error"] and last["participant"] == "p" and not last["complete"]


def without_places(rows):
    return [{k: v for k, v in row.items() if k not in ("file", "lines")} for row in rows]


@pytest.mark.parametrize("lines", [1, 4, 6, 9, 21, 22])
def test_only_the_longer_record_of_a_run_counts(hanoi, tmp_path, lines):
    end = whole("p")
    midway = "".join(whole("p", version=1).splitlines(keepends=True)[:lines])
    alone = without_places(graded(hanoi, end))
    report = hanoi.json("report", stdin=end.encode())
    for name, text in ("end", end), ("midway", midway):
        (tmp_path / name).write_text(text)
        hanoi("check", "--batch", name, "-o", f"{name}.csv")
    for first, second in ("end", "midway"), ("midway", "end"):
        joined = (tmp_path / first).read_text() + (tmp_path / second).read_text()
        assert without_places(graded(hanoi, joined)) == alone
        result = hanoi("check", "--batch", first, second)
        assert without_places(map(json.loads, result.stdout.splitlines())) == alone
        assert ("more than once" in result.stderr) == (lines > 1)
        for files in (first, second), (f"{first}.csv", f"{second}.csv"), (f"{first}.csv", second):
            found = hanoi.json("report", *files)
            assert bool(found.pop("repeated_trials", 0)) == (lines > 1)
            assert found == report


def test_records_of_one_run_that_contradict_each_other(hanoi, tmp_path):
    texts = {"a": whole("p"), "b": record("p", trial(1) + trial(2, LONG_WAY))}
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
        hanoi("check", "--batch", name, "-o", f"{name}.jsonl")
    for files in "ab", "ba":
        result = hanoi("check", "--batch", *files, status=2)
        assert (
            "line 1 of 'b'" in result.stderr and "contradict each other in event 7" in result.stderr
        )
        assert result.stdout.count('"verdict":"optimal"') == 4 == result.stdout.count('"verdict"')
        assert "contradict" in hanoi("report", *files, status=2).stdout
    found = hanoi.json("report", "a.jsonl", "b.jsonl")
    assert found["total"]["n"] == 4 and "contradict" in found["input_errors"][0]["input_error"]
    copied = whole("p", run="r1") + whole("q", run="r1")
    assert "in its participant" in graded(hanoi, copied, status=2)[0]["input_error"]


def test_a_study_is_known_by_its_content(hanoi):
    def hash_of(text):
        return graded(hanoi, text)[0]["study_hash"]

    definition = study(instructions="Zoë } {")
    text = record("p", [], definition)
    respelt = json.dumps({**json.loads(text), "study": "@"}).replace(
        '"@"', json.dumps(definition, sort_keys=True, separators=(" , ", " : "))
    )
    assert hash_of(text) == hash_of(respelt) == hash_of(record("q", [], definition, version=1))
    others = study(), study(3), study(points=[1, 2]), study(points=[2, 1]), study(points=[12])
    assert len({hash_of(record("p", [], other)) for other in (definition, *others)}) == 6
