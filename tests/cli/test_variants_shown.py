"""Equal disks, short pegs and balls in the game, in pictures, in lessons and in marking."""

import json

import pictures
import pytest
from conftest import ROOT, needs, posix_only

LONDON = ["--rules", "london", "--from", "GR/B/", "--to", "/RG/B"]
KINDS = [
    LONDON,
    ["-n", 2, "--copies", 2],
    ["-n", 2, "--copies", 2, "--distinct"],
    ["-n", 3, "--capacities", "3,2,3"],
]


def test_a_full_peg_is_refused_and_a_hint_names_the_ball(hanoi):
    shown = hanoi("play", *LONDON, stdin=b"A B\nA B\nundo\nhint\nB C\nred to B\nG to B\n").stdout
    assert "peg B is full" in shown and "Hint: move ball B from B to C" in shown
    assert "Solved in 3 moves" in shown


@pytest.mark.parametrize("puzzle", KINDS)
def test_a_game_is_logged_resumed_and_graded(hanoi, tmp_path, puzzle):
    first, *rest = hanoi("solve", *puzzle).stdout.splitlines(keepends=True)
    hanoi("play", *puzzle, "--log", "game.jsonl", stdin=f"{first}undo\nredo\n".encode(), status=1)
    assert json.loads((tmp_path / "game.jsonl").read_text().splitlines()[0])["version"] == 2
    shown = hanoi("play", "--resume", "game.jsonl", stdin="".join(rest).encode()).stdout
    assert f"Solved in {len(rest) + 1} moves" in shown
    assert hanoi.json("check", "game.jsonl")["performed"]["solved"]


@pytest.mark.parametrize("puzzle", KINDS)
def test_watch_ends_at_the_goal(hanoi, puzzle):
    last = hanoi("solve", *puzzle).stdout.splitlines()[-1]
    assert last.removeprefix("Move ") in hanoi("watch", *puzzle).stdout


@pytest.mark.parametrize("picture", ["position", "steps", "animation"])
@pytest.mark.parametrize("puzzle, names", [(LONDON, "R G B"), (KINDS[2], "1a 1b 2a 2b")])
def test_every_colour_has_its_letter(hanoi, picture, puzzle, names):
    puzzle = [word for word in puzzle if picture != "position" or word not in ("--to", "/RG/B")]
    root = pictures.parse(hanoi("draw", picture, *puzzle).stdout)
    assert set(names.split()) <= set(pictures.texts(root))


@needs("cgif")
def test_a_gif_of_balls(hanoi, tmp_path):
    hanoi("draw", "animation", *LONDON, "-o", "london.gif")
    assert (tmp_path / "london.gif").read_bytes().startswith(b"GIF89a")


def test_a_worksheet_has_the_problems_that_generate_makes(hanoi):
    options = ["--rules", "london", "--count", 4, "--seed", 1, "--distance", 4]
    sheet = hanoi("draw", "worksheet", *options).stdout
    assert "Tower of London" in sheet and "disk" not in " ".join(
        pictures.texts(pictures.parse(sheet))
    )


@pytest.mark.parametrize("options, moves", [([], "14"), (["--distinct"], "27")])
def test_the_doubled_tower_is_explained(hanoi, options, moves):
    assert f"{moves} moves" in hanoi("explain", 3, "--copies", 2, *options).stdout


@posix_only("it runs the command as a student's program")
def test_a_program_for_the_doubled_tower_is_marked(hanoi):
    def mark(*options, status):
        solver = [hanoi.binary, "solve", "{n}", "--copies", 2, "--format", "pairs"]
        return hanoi("mark", "-n", "1..4", "--copies", 2, *options, "--", *solver, status=status)

    assert "FAIL" not in mark(status=0).stdout
    assert "FAIL" in mark("--distinct", status=1).stdout


def test_the_stored_log_of_version_2(hanoi):
    log = ROOT / "tests" / "data" / "game-log-2.jsonl"
    report = json.loads(hanoi("check", log, "--json", status=1).stdout)
    assert report["state"] == [["G"], ["B"], ["R"]]
    assert [report["performed"][name] for name in ("moves", "violations", "undos")] == [2, 1, 1]
