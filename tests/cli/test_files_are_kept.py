"""No way of naming the output costs the user a file."""

import ctypes
import os
import signal
import stat
import time

import pytest
from conftest import WINDOWS, posix_only

import textbook

MOVES = textbook.text(3)
BATCH = 'disks,answer\n1,"A C"\n'
PUZZLE = '{"disks": 3}\n'
WRITERS = ["solve", "export", "generate", "draw position --format svg"]


def as_a_user():
    """Takes from root its right to pass over permissions and to give files away."""
    drop_capability, chown, override = 24, 0, 1
    for capability in (chown, override) if os.geteuid() == 0 else ():
        assert ctypes.CDLL(None).prctl(drop_capability, capability, 0, 0, 0) == 0


@pytest.fixture
def write(tmp_path):
    def made(name, text):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return made


@pytest.mark.parametrize("output", ["in.csv", "./in.csv", "soft", "hard"])
@pytest.mark.parametrize("batch", [
    "in.csv", "soft", "-",
    pytest.param("/dev/stdin", marks=posix_only("descriptors have no paths"))])
def test_results_cannot_replace_the_answers(hanoi, write, tmp_path, batch, output):
    answers = write("in.csv", BATCH)
    (tmp_path / "soft").symlink_to("in.csv")
    os.link(answers, tmp_path / "hard")
    with answers.open() as stdin:
        process = hanoi.start("check", "--batch", batch, "-o", output, stdin=stdin)
    assert b"same file" in process.communicate()[1]
    assert process.returncode == 2
    assert answers.read_text() == BATCH
    assert len(list(tmp_path.iterdir())) == 3


def test_results_cannot_be_appended_to_the_answers(hanoi, write):
    answers = write("in.csv", BATCH)
    with answers.open("a") as stdout:
        assert "same file" in hanoi.refusal("check", "--batch", "in.csv", stdout=stdout)
    assert answers.read_text() == BATCH


@pytest.mark.parametrize("command", [*WRITERS, "check --batch in.csv"])
def test_output_cannot_replace_the_puzzle(hanoi, write, command):
    write("in.csv", BATCH)
    puzzle = write("p.json", PUZZLE)
    assert "same file" in hanoi.refusal(*command.split(), "--puzzle", "p.json", "-o", "p.json")
    assert puzzle.read_text() == PUZZLE


def test_a_device_may_be_both_input_and_output(hanoi):
    assert "no rows" in hanoi("check", "--batch", "/dev/null", "-o", "/dev/null").stderr


@posix_only("descriptors have no paths")
@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_standard_stream_is_appended_to(hanoi, write, stream):
    log = write("log", "x\n")
    with log.open("a") as opened:
        hanoi("solve", 3, "-o", f"/dev/{stream}", **{stream: opened})
    assert log.read_text() == "x\n" + MOVES


@posix_only("descriptors have no paths")
@pytest.mark.parametrize("folder", ["/dev/fd", "/proc/self/fd", "/proc/thread-self/fd", "link"])
@pytest.mark.parametrize("unnamed", [False, True])
def test_a_descriptor_is_written_at_its_position(hanoi, tmp_path, folder, unnamed):
    (tmp_path / "link").symlink_to("/dev/fd")
    with open(tmp_path / "log", "w+b", buffering=0) as log:
        if unnamed:
            os.unlink(log.name)
        log.write(b"before\n")
        hanoi("solve", 3, "-o", f"{folder}/{log.fileno()}", pass_fds=[log.fileno()])
        log.write(b"after\n")
        log.seek(0)
        assert log.read().decode() == f"before\n{MOVES}after\n"


@posix_only("descriptors have no paths")
def test_the_callers_own_descriptor_is_appended_to(hanoi, write):
    log = write("log", "x\n")
    with log.open("a") as opened:
        hanoi("solve", 3, "-o", f"/proc/{os.getpid()}/fd/{opened.fileno()}")
    assert log.read_text() == "x\n" + MOVES


@posix_only("descriptors have no paths")
def test_a_descriptor_that_cannot_be_written_is_refused(hanoi, write):
    notes = write("notes", "x\n")
    with notes.open() as opened:
        path = f"/dev/fd/{opened.fileno()}"
        assert path in hanoi.refusal("solve", 3, "-o", path, pass_fds=[opened.fileno()])
    assert "/dev/fd/99" in hanoi.refusal("solve", 3, "-o", "/dev/fd/99")
    assert notes.read_text() == "x\n"


@posix_only("descriptors have no paths")
def test_a_games_log_shares_a_descriptor(hanoi, tmp_path):
    with open(tmp_path / "all", "w") as stdout:
        hanoi("play", 1, "--log", "/dev/stdout", stdin=b"A C\n", stdout=stdout)
    text = (tmp_path / "all").read_text()
    assert text.startswith("{") and "[1,0,2]" in text and "Solved in 1 move" in text


def test_messages_stay_out_of_the_file_when_standard_error_is_closed(hanoi, tmp_path):
    solve = ["solve", 30, "--pegs", 5, "--take", 1]
    shown = hanoi(*solve)
    assert "upper bound" in shown.stderr
    hanoi(*solve, "-o", "out", preexec_fn=lambda: os.close(2))
    assert (tmp_path / "out").read_text() == shown.stdout


@pytest.mark.parametrize("old", ["", "old\n", "old\n" * 1_000_000], ids=["empty", "short", "long"])
def test_hard_links_are_kept(hanoi, write, tmp_path, old):
    os.link(write("moves", old), tmp_path / "twin")
    hanoi("solve", 3, "--skip", 8, "-o", "moves", status=2)
    unchanged = (tmp_path / "twin").read_text() == old
    hanoi("solve", 17, "-o", "moves")
    whole = (tmp_path / "twin").read_text() == textbook.text(17)
    assert unchanged and whole
    assert sorted(os.listdir(tmp_path)) == ["moves", "twin"]


@posix_only("owners are numbers")
@pytest.mark.skipif(os.geteuid() != 0, reason="only root can make another user's file")
@pytest.mark.parametrize("rights", [None, as_a_user], ids=["root", "user"])
def test_the_owner_is_kept(hanoi, write, rights):
    moves = write("moves", "old\n")
    os.chown(moves, 1234, 5678)
    moves.chmod(0o666)
    hanoi("solve", 3, "-o", "moves", preexec_fn=rights)
    assert (moves.read_text(), moves.stat().st_uid, moves.stat().st_gid) == (MOVES, 1234, 5678)


@posix_only("Wine shows no extended attributes")
def test_extended_attributes_are_kept(hanoi, write):
    moves = write("moves", "old\n")
    try:
        os.setxattr(moves, "user.tag", b"mine")
    except OSError:
        pytest.skip("this file system has no extended attributes")
    hanoi("solve", 3, "-o", "moves")
    assert (moves.read_text(), os.getxattr(moves, "user.tag")) == (MOVES, b"mine")


@posix_only("there is no umask")
def test_a_new_file_obeys_the_umask(hanoi, tmp_path):
    hanoi("solve", 3, "-o", "moves", umask=0o027)
    assert stat.S_IMODE((tmp_path / "moves").stat().st_mode) == 0o640


@posix_only("a folder has no mode")
def test_a_writable_file_in_a_read_only_folder(hanoi, write):
    moves = write("fixed/moves", "old\n")
    moves.parent.chmod(0o555)
    assert "denied" in hanoi.refusal("solve", 3, "-o", "fixed/new", preexec_fn=as_a_user)
    hanoi("solve", 3, "--skip", 8, "-o", "fixed/moves", preexec_fn=as_a_user, status=2)
    assert moves.read_text() == "old\n"
    hanoi("solve", 3, "-o", "fixed/moves", preexec_fn=as_a_user)
    assert moves.read_text() == MOVES
    moves.parent.chmod(0o755)


@pytest.mark.parametrize("path", [
    pytest.param("read-only", marks=pytest.mark.skipif(
        WINDOWS and os.geteuid() == 0, reason="Wine's server opens any file for root")),
    "read-only/x", ".", "absent/", "loop", "n" * 300, ""], ids=range(7))
def test_a_foreseeable_failure_comes_before_the_work(hanoi, write, tmp_path, path):
    write("read-only", "old\n").chmod(0o444)
    (tmp_path / "loop").symlink_to("loop")
    # The work would be to wait for rows, on a pipe that stays open.
    rows, feed = os.pipe()
    process = hanoi.start("check", "--batch", "-", "-o", path, stdin=rows, preexec_fn=as_a_user)
    assert b"cannot write" in process.communicate()[1]
    os.close(rows)
    os.close(feed)
    assert (tmp_path / "read-only").read_text() == "old\n"


@posix_only("there are no signals; test_windows.py presses Ctrl-C")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGPIPE])
def test_a_signal_leaves_the_old_file_and_no_other(hanoi, write, tmp_path, stop):
    results = write("results", "old\n")
    rows, feed = os.pipe()
    process = hanoi.start("check", "--batch", "-", "-o", "results", stdin=rows,
                          preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL))
    while len(os.listdir(tmp_path)) == 1 and process.poll() is None:
        time.sleep(0.01)
    process.send_signal(stop)
    assert process.wait() == -stop
    os.close(rows)
    os.close(feed)
    assert results.read_text() == "old\n"
    assert os.listdir(tmp_path) == ["results"]
