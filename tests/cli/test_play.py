"""`play` and `watch` without a terminal, and the game's log."""

import json

import pytest

SOLUTION = "A C\nA B\nC B\nA C\nB A\nB C\nA C\n"


def play(hanoi, lines, *args, status=0):
    return hanoi("play", *args, stdin=lines.encode(), status=status).stdout


def entries(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.mark.parametrize("form", ["text", "pairs", "jsonl", "json"])
def test_play_reads_what_solve_writes(hanoi, form):
    puzzle = [3, "--pegs", 4, "--rules", "cycle"]
    moves = hanoi("solve", *puzzle, "--format", form).stdout
    minimum = hanoi.json("count", *puzzle)["moves"]
    assert play(hanoi, moves, *puzzle).endswith(f"Solved in {minimum} moves, the proven minimum.\n")


def test_play_reads_moves_as_people_type_them(hanoi):
    typed = "\ufeffac\r\n\r\n1 2\r\nC->B\r\n a, c \r\n21\r\nmove disk 2 from b to c\r\nA to C"
    assert "Solved in 7 moves" in play(hanoi, typed)


def test_play_says_why_a_line_is_refused(hanoi):
    shown = play(hanoi, "A C\nA C\nB A\n0 1\nfly\x1b\nredo\n", status=1)
    for reason in ["disk 2 cannot go on the smaller disk 1", "peg B is empty", "no such peg",
                   "is not a move", "nothing to redo", "Stopped after 1 move, minimum 7."]:
        assert reason in shown
    assert "\x1b" not in shown


def test_hint_and_finish_start_from_where_the_player_is(hanoi):
    shown = play(hanoi, "A B\nhint\nfinish\n")
    assert "Hint: move disk 1 from B to C. 7 moves to go." in shown
    assert "8 moves, 1 more than the minimum of 7. The game made 7 moves for you." in shown


def test_a_finish_too_long_to_print_is_refused(hanoi):
    assert "18,446,744,073,709,551,615 moves, past the limit" in play(hanoi, "finish\nquit\n", 64)


def test_an_unproven_minimum_is_called_a_bound(hanoi):
    shown = play(hanoi, "hint\nfinish\n", 40, "--pegs", 6)
    assert "minimum at most" in shown and "At most" in shown and "is not proven" in shown


def test_an_unsolvable_puzzle_is_not_played(hanoi):
    assert "no solution" in hanoi("play", 2, "--rules", "AB", status=1).stderr


def test_a_seed_gives_the_puzzle_of_generate(hanoi, tmp_path):
    options = [5, "--pegs", 4, "--seed", 7, "--distance", 9]
    row = hanoi.json("generate", *options)
    assert "minimum 9" in play(hanoi, "quit\n", *options, "--log", "g")
    opening = entries(tmp_path / "g")[0]
    assert (opening["from"], opening["to"]) == (row["from"], row["to"])
    assert "resumed" in play(hanoi, "quit\n", *options, "--log", "g")
    assert "another puzzle" in hanoi.refusal("play", 5, "--pegs", 4, "--seed", 8, "--log", "g")


def test_the_log_survives_a_kill_and_is_locked_meanwhile(hanoi, tmp_path):
    game = hanoi.on_terminal("play", "--plain", "--log", "g")
    game.type("A C\nA C\n")
    game.read("Refused")
    assert "in use by another game" in hanoi.refusal("play", "--log", "g")
    game.process.kill()
    opening, move, refused = entries(tmp_path / "g")
    assert (opening["format"], opening["version"]) == ("hanoi-game-log", 1)
    assert (move["event"], move["move"]) == ("move", [1, 0, 2])
    assert (refused["move"], refused["reason"]) == ([2, 0, 2], "larger_on_smaller")
    assert move["ms"] <= refused["ms"]


@pytest.mark.parametrize("resave", [
    str.encode,
    lambda log: f"My game:\n```json\n{log}```\n# saved\n".replace("60000", "60000.0").encode(),
    lambda log: log.rstrip().encode(),
    lambda log: (log + '{"ms":61000,"eve').encode(),
    lambda log: log.encode() + bytes(100),
    lambda log: log.replace("\n", "\r\n").encode("utf-16"),
])
def test_play_resumes_a_log_and_its_clock(hanoi, tmp_path, resave):
    log = tmp_path / "g"
    play(hanoi, SOLUTION[:8], "--log", "g", status=1)
    log.write_bytes(resave(log.read_text() + '{"ms":60000,"event":"undo","move":[2,0,1]}\n'))
    assert hanoi.json("check", "g", status=1)["legal_moves"] == 1
    assert "Solved in 7 moves" in play(hanoi, "redo\n" + SOLUTION[8:], "--resume", "g")
    assert json.loads(log.read_text().splitlines()[-1])["ms"] >= 60000
    assert hanoi.json("check", "g")["verdict"] == "optimal"


def test_play_never_overwrites_a_file(hanoi, tmp_path):
    (tmp_path / "notes").write_text("my notes\n")
    assert "not a game's log" in hanoi.refusal("play", "--log", "notes")
    assert (tmp_path / "notes").read_text() == "my notes\n"
    play(hanoi, "quit\n", 3, "--log", "g")
    assert "it has 3 disks" in hanoi.refusal("play", 4, "--log", "g")
    assert "no game to resume" in hanoi.refusal("play", "--resume", "absent")
    assert "cannot write" in hanoi.refusal("play", "--log", "/dev/full")


def test_check_grades_the_moves_that_stand(hanoi):
    puzzle = [2, "--pegs", 4, "--rules", "star", "--from", "x", "--labels", "wxyz"]
    play(hanoi, "x y\nx w\nw z\nrestart\nx w\nundo\nhint\nfinish\n", *puzzle, "--log", "g")
    report = hanoi.json("check", "g")
    assert (report["verdict"], report["legal_moves"]) == ("optimal", 6)
    assert report["notes"] == ["assisted"]
    counts = [report["performed"][name] for name in ("violations", "undos", "hints", "assisted")]
    assert counts == [1, 3, 1, 6] and "game" not in report
    assert "1 refused attempt, 3 moves undone" in hanoi("check", "g", "-n", *puzzle).stdout


def test_a_log_cannot_choose_an_easier_puzzle_than_the_one_set(hanoi):
    play(hanoi, "A C\n", "--from", "CCA", "--log", "g")
    assert "another puzzle" in hanoi.refusal("check", "g", "-n", 3)


def test_a_log_saved_as_one_array_is_refused_not_misread(hanoi, tmp_path):
    play(hanoi, SOLUTION, "--log", "g")
    for indent in [None, 2]:
        (tmp_path / "array").write_text(json.dumps(entries(tmp_path / "g"), indent=indent))
        assert "one whole object on each line" in hanoi.refusal("check", "array")


def test_check_finds_an_illegal_move_in_an_edited_log(hanoi, tmp_path):
    play(hanoi, SOLUTION, "--log", "g")
    log = tmp_path / "g"
    log.write_text(log.read_text().replace("[3,0,2]", "[3,0,1]"))
    error = hanoi.json("check", "g", status=1)["error"]
    assert (error["move"], error["line"], error["reason"]) == (4, 5, "larger_on_smaller")


def test_watch_prints_a_frame_for_each_move_of_solve(hanoi):
    puzzle = [4, "--pegs", 4, "--rules", "line"]
    moves = hanoi("solve", *puzzle).stdout.splitlines()
    shown = hanoi("watch", *puzzle).stdout
    assert [line for line in shown.splitlines() if line.startswith("Move")] == [
        f"Move {k} of {len(moves)}: {move[5:]}" for k, move in enumerate(moves, 1)
    ]
    assert "binary" not in shown


def test_watch_jumps_and_shows_the_counter_and_the_calls(hanoi):
    shown = hanoi("watch", 64, "--move", "2^63", "--take", 0).stdout
    assert "disk 64 from A to C" in shown
    assert f"binary: [1]{'0' * 63} " in shown
    assert "calls:  hanoi(64, A, C, B)" in shown
    assert "the last is move 7" in hanoi.refusal("watch", 3, "--move", 8)


def test_watch_stops_on_the_faulty_move(hanoi):
    shown = hanoi("watch", "-", "-n", 3, stdin=b"A C\nA B\nA C\nB C\n", status=1).stdout
    assert "Move 2 of 2" in shown and "Move 3 of" not in shown
    assert "line 3" in shown and "disk 3 cannot go on the smaller disk 1" in shown
