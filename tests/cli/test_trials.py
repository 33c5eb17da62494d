"""People's trials and game logs, scored as they were performed."""

import csv
import io
import json
import random

import pytest
from conftest import ROOT

DATA = ROOT / "tests" / "data" / "trials"
EXPECTED = [json.loads(line) for line in (DATA / "expected.jsonl").read_text().splitlines()]
STATES = ["--group", "trial", "--state-field", "now", "--to-field", "end"]
MOVES = ["-n", 2, "--move-fields", "from,to"]
OPENING = {"format": "hanoi-game-log", "version": 1, "disks": 2}
SOLUTION = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]


def rows_of(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def run(hanoi, lines, *options, **more):
    return hanoi("check", "--batch", "-", *options, stdin="\n".join(lines).encode(), **more)


def grade(hanoi, lines, *options, **more):
    return rows_of(run(hanoi, lines, *options, **more))


def trial(words, end="33"):
    return ["trial,now,end", *(f"1,{word},{end}" for word in words.split())]


def game(*events):
    rows = [{"ms": 100 * (i + 1), "event": event, "move": move}
            for i, (event, move) in enumerate(events)]
    return "".join(json.dumps(row) + "\n" for row in [OPENING, *rows])


def part(found, expected):
    """What `found` has under the keys of `expected`."""
    return {key: part(found[key], value) if isinstance(value, dict)
            else key in found if key == "input_error" else found.get(key)
            for key, value in expected.items()}


@pytest.mark.parametrize("case", EXPECTED, ids=lambda case: case["file"])
def test_stored_files(hanoi, case):
    status = 2 if "input_error" in case["results"][0] else 0
    rows = rows_of(hanoi("check", "--batch", DATA / case["file"], *case["options"].split(),
                         status=status))
    assert len(rows) == len(case["results"])
    assert [part(*pair) for pair in zip(rows, case["results"])] == case["results"]


@pytest.mark.parametrize("words, verdict, solved, moves, put_backs, violations", [
    ("11 12 32 33 33", "optimal", True, 3, 0, 0),
    ("11 12 12", "unfinished", False, 1, 1, 0),
    ("11 31 12 32 33", "illegal", True, 3, 0, 1),
    ("11 31 33", "illegal", False, 1, 0, 1),
    ("11 33 11 12 32 33", "illegal", True, 3, 0, 1),
    ("2,1// 2/1/ /1,2/ 2/1/ /1/2 //2,1", "illegal", True, 3, 0, 1),
])
def test_what_was_done(hanoi, words, verdict, solved, moves, put_backs, violations):
    [row] = grade(hanoi, [json.dumps({"trial": 1, "now": word, "end": 33})
                          for word in words.split()], *STATES)
    expected = {"verdict": verdict, "performed": {
        "solved": solved, "moves": moves, "put_backs": put_backs, "violations": violations,
        "undos": None, "total_ms": None}}
    assert part(row, expected) == expected


def test_random_trials_score_alike_in_every_layout(hanoi):
    chance = random.Random(1)
    words, flipped, moves, expected = ["trial,now,end"], ["trial,now,end"], ["trial,a,b"], []
    for number in range(40):
        pegs, seen = [0, 0, 0], [[0, 0, 0]]  # The smallest disk first.
        counts = {"moves": 0, "put_backs": 0, "violations": 0}
        while pegs != [2, 2, 2] and len(seen) < 150:
            source, target = chance.choice(pegs), chance.randrange(3)
            disk = pegs.index(source)
            after = [target if d == disk else peg for d, peg in enumerate(pegs)]
            kind = ("put_backs" if source == target
                    else "violations" if target in pegs[:disk] else "moves")
            counts[kind] += 1
            seen += [after, pegs] if kind == "violations" else [after]
            pegs = pegs if kind == "violations" else after
            moves.append(f"{number},{'ABC'[source]},{'ABC'[target]}")
        expected.append({**counts, "solved": pegs == [2, 2, 2]})
        words += [f"{number},{''.join('ABC'[peg] for peg in s[::-1])},CCC" for s in seen]
        flipped += [f"{number},{int(''.join(map(str, s)))},222" for s in seen]
    assert {row["solved"] for row in expected} == {True, False}
    for lines, options in [
            (words, STATES), (moves, ["--group", "trial", "--move-fields", "a,b"]),
            (flipped, [*STATES, "--labels", "012", "--word-order", "smallest-first"])]:
        rows = grade(hanoi, lines, "-n", 3, *options)
        assert [part(row["performed"], expected[0]) for row in rows] == expected


@pytest.mark.parametrize("column, options", [
    ("begin", ["--from-field", "begin"]), ("from", []), ("start", []),
    ("other", ["--from", "11"])])
def test_a_start_comes_before_the_first_position(hanoi, column, options):
    rows = [{"trial": 1, column: 11, "now": now, "end": 33} for now in (13, 12, 32, 33)]
    [row] = grade(hanoi, map(json.dumps, rows), *STATES, *options)
    assert (row["verdict"], row["excess"]) == ("solved", 1)


@pytest.mark.parametrize("start", ["2024/1/2", "1213", "10:32", "0"])
def test_a_start_that_is_no_position_is_passed_on(hanoi, start):
    lines = ["start,goal,now", *(f"{start},22,{now}" for now in (13, 23, 22))]
    [row] = grade(hanoi, lines, "--state-field", "now")
    assert (row["verdict"], row["start"]) == ("optimal", start)


def test_the_source_of_each_move_is_no_start(hanoi):
    lines = ["trial,from,to,now,end", "1,A,B,12,33", "1,A,C,32,33", "1,B,C,33,33"]
    assert grade(hanoi, lines, *STATES)[0]["from"] == [[2], [1], []]


def test_a_goal_loses_its_zeros_with_the_positions(hanoi):
    lost = ["trial,disks,now,end", "1,3,0,2", "1,3,2,2"]
    assert grade(hanoi, lost, *STATES, "--labels", "012")[0]["to"] == [[3, 2], [], [1]]
    kept = trial("000 002", "2")
    assert grade(hanoi, kept, *STATES, "--labels", "012")[0]["to"] == [[], [], [3, 2, 1]]


def test_reruns_and_constant_fields(hanoi):
    lines = ["trial,id,age,x,step,now,end", "1,k,70,1,0,11,33", "1.0,k,70,1,0,11,33",
             "1,k,,2,1,12,33", "1,k,70.0,3,1,12,33"]
    _, row = grade(hanoi, lines, *STATES, "--step-field", "step")
    assert part(row, dict.fromkeys(["id", "trial", "attempt", "input_id", "age", "x"])) == {
        "id": "1#2", "trial": "1", "attempt": 2, "input_id": "k", "age": "70", "x": None}


@pytest.mark.parametrize("times, options, expected", [
    ("0 1.1 2,5 4.1", ["--time-unit", "s"], [1100, 3000, 4100]),
    ("NA 1100 1400 1,600", ["--time-since", "move"], [1100, 3000, 4100]),
    ("9000 10100 NA 13100", ["--time-since", "clock"], [1100, 3000, 4100]),
    ("0 1'100 2\u202f500 4100.0", [], [1100, 3000, 4100]),
    ("0 1100 NA 1600", ["--time-since", "move"], [1100, None, None]),
])
def test_times(hanoi, times, options, expected):
    lines = ["trial;now;end;t", *(f"1;{now};33;{time}" for now, time
                                  in zip([11, 12, 32, 33], times.split(" ")))]
    [row] = grade(hanoi, lines, *STATES, "--time-field", "t", *options)
    assert [row["performed"][f"{name}_ms"]
            for name in ("first_move", "execution", "total")] == expected


def test_a_clock_without_a_start_row_gives_only_the_execution(hanoi):
    lines = ["from,to,t", "A,B,9000", "A,C,9500", "B,C,9900"]
    [row] = grade(hanoi, lines, *MOVES, "--time-field", "t", "--time-since", "clock")
    expected = {"first_move_ms": None, "execution_ms": 900, "total_ms": None}
    assert part(row["performed"], expected) == expected


@pytest.mark.parametrize("lines, options, status, advice", [
    (trial("11 21 23 33"), STATES, 0, "legal with --word-order smallest-first\n"),
    (trial("00 01 21 22", "22"), STATES, 2, "legal with --labels 012\n"),
    (trial("00 10 12 22", "22"), STATES, 2, "--labels 012 and --word-order smallest-first\n"),
    (trial("0 1 21 22", "22"), [*STATES, "--labels", "012"], 2, "legal with -n 2"),
    (trial("11 12 32 33 11 12 32 33"), STATES, 0, "--step-field"),
    (["from,to", "0,1", "0,2", "1,2"], MOVES, 2, "--labels 012"),
    (["from,to,t", "A,B,900", "A,C,500"], [*MOVES, "--time-field", "t"], 2, "--time-since move"),
    (["from,to,t", "A,B,0.9", "A,C,1.5"], [*MOVES, "--time-field", "t"], 0, "--time-unit s"),
    (["from,to,t", ",,7000", "A,C,8000"], [*MOVES, "--time-field", "t"], 0, "--time-since clock"),
    (["from,to,t", "A,B,soon"], [*MOVES, "--time-field", "t"], 2, "expected a time"),
])
def test_advice_names_the_option(hanoi, lines, options, status, advice):
    result = run(hanoi, lines, *options, status=status)
    assert advice in result.stderr and advice.strip() in result.stdout


def test_a_file_of_moves_without_options_names_them(hanoi):
    assert "--move-fields" in hanoi.refusal("check", "--batch", DATA / "one-move-a-row.csv")


def test_an_unreadable_trial_keeps_its_group(hanoi):
    [row] = grade(hanoi, trial("11 1"), *STATES, status=2)
    assert (row["trial"], row["line"]) == ("1", 3) and "it has 1 disk" in row["input_error"]


def test_no_advice_where_few_trials_fail(hanoi):
    lines = [*trial("11 21 23 33"), "2,11,33", "2,12,33", "3,11,33", "3,13,33"]
    assert "--" not in run(hanoi, lines, *STATES).stderr


@pytest.mark.parametrize("options, named", [
    (["--move-fields", "a"], "SOURCE,TARGET"),
    (["--move-fields", "a,b", "--state-field", "c"], "not both"),
    ([*MOVES, "--time-unit", "s"], "--time-field")])
def test_options_that_do_not_fit(hanoi, options, named):
    assert named in hanoi.refusal("check", "--batch", "-", *options)


@pytest.mark.parametrize("events, expected", [
    ([("move", move) for move in SOLUTION],
     {"solved": True, "perfect": True, "moves": 3, "put_backs": None, "first_move_ms": 100,
      "execution_ms": 200}),
    ([("hint", SOLUTION[0]), *(("move", move) for move in SOLUTION)],
     {"solved": True, "perfect": False, "hints": 1, "first_move_ms": 200}),
    ([("assist", SOLUTION[0]), ("undo", SOLUTION[0]), *(("move", move) for move in SOLUTION)],
     {"solved": True, "perfect": False, "assisted": 1, "undos": 1, "moves": 3}),
    ([("assist", SOLUTION[0]), ("undo", SOLUTION[0]), ("redo", SOLUTION[0]),
      *(("move", move) for move in SOLUTION[1:])], {"solved": False, "moves": 2}),
])
def test_one_game_log(hanoi, events, expected):
    report = hanoi.json("check", stdin=game(*events).encode())
    assert part(report["performed"], expected) == expected


def test_a_game_that_was_finished_for_the_player_is_not_correct(hanoi, tmp_path):
    for kind in ("move", "assist"):
        (tmp_path / f"{kind}.jsonl").write_text(game(*((kind, move) for move in SOLUTION)))
    result = hanoi("check", "--batch", "move.jsonl", "assist.jsonl")
    assert [(row["file"], row["performed"]["solved"]) for row in rows_of(result)] == [
        ("move.jsonl", True), ("assist.jsonl", False)]
    assert "50.0%" in result.stderr and "100.0%" not in result.stderr
    moves = rows_of(hanoi("check", "--batch", "assist.jsonl", "--per-move"))
    assert [(row["event"], row["remaining"], row["line"]) for row in moves] == [
        ("assist", 2, 2), ("assist", 1, 3), ("assist", 0, 4)]


def test_files_are_kept_apart_and_a_bad_one_spoils_no_other(hanoi, tmp_path):
    files = {"a": trial("11 12"), "b": ["nothing,here"], "c": trial("11 12 32 33")}
    for name, lines in files.items():
        (tmp_path / name).write_text("\n".join(lines))
    result = hanoi("check", "--batch", *"abc", *STATES, status=2)
    assert [(row["file"], row.get("verdict")) for row in rows_of(result)] == [
        ("a", "unfinished"), ("b", None), ("c", "optimal")]
    assert "'b'" in result.stderr
    hanoi.refusal("check", "--batch", *"ac", *STATES, "-o", "c")
    assert (tmp_path / "c").read_text().startswith("trial")


def test_one_row_a_move(hanoi):
    rows = grade(hanoi, ["from,to,t", "A,C,500", "A,C,900", "C,C,1000", "B,A,1200"], *MOVES,
                 "--time-field", "t", "--per-move")
    assert [[row[key] for key in ("event", "disk", "ms", "duration_ms", "remaining")]
            for row in rows] == [["move", 1, 500, 500, 3], ["violation", 2, 900, 400, 3],
                                 ["put_back", 1, 1000, 100, 3], ["violation", None, 1200, 200, 3]]
    rows = grade(hanoi, ['{"answer": "A B\\nA B"}'], "-n", 2, "--per-move")
    assert [(row["event"], row["remaining"]) for row in rows] == [("move", 2), ("violation", 2)]


@pytest.mark.parametrize("name, options, marked, shown", [
    ("Zoe", [], False, "7/1"), ("Zoë", [], True, "7/1"), ("Zoe", ["--excel"], True, '="7/1"')])
def test_csv_for_excel(hanoi, tmp_path, name, options, marked, shown):
    lines = ["sub,trial,name,odd,now,end", f'7,1,{name},"1""&A1&""",11,12']
    run(hanoi, lines, "--group", "sub,trial", *STATES[2:], *options, "-o", "out.csv")
    data = (tmp_path / "out.csv").read_bytes()
    [row] = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert data.startswith(b"\xef\xbb\xbf") == marked
    assert [row[key] for key in ("id", "sub", "name", "odd", "performed_moves")] == [
        shown, "7", name, '1"&A1&"', "0"]
