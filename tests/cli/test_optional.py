"""A build without an optional library says so when it is needed, and does all else."""

import pytest
from conftest import WITHOUT


def without(library):
    return pytest.mark.skipif(library not in WITHOUT, reason=f"built with {library}")


@without("zstd")
def test_a_work_folder_needs_zstd(hanoi):
    assert "without zstd" in hanoi.refusal("explore", 5, "--pegs", 4, "--work-dir", "work")
    assert not list(hanoi.folder.iterdir())


@without("cgif")
def test_a_gif_needs_cgif(hanoi):
    (hanoi.folder / "old.gif").write_text("old")
    assert "without cgif" in hanoi.refusal("draw", "animation", 2, "-o", "old.gif")
    assert [file.read_text() for file in hanoi.folder.iterdir()] == ["old"]


@without("curses")
def test_play_reads_lines(hanoi):
    terminal = hanoi.on_terminal("play", 1)
    assert "without curses" in terminal.read(until="Type a move")
    terminal.type("A C\r")
    assert "Move disk 1 from A to C" in terminal.read(until="Solved in 1 move")
    assert terminal.process.wait() == 0
    assert hanoi("play", 1, stdin=b"A C\n").stderr == ""


@without("curses")
def test_watch_prints_frames(hanoi):
    shown = hanoi.on_terminal("watch", 2).read()
    assert "without curses" in shown and "Move 3 of 3" in shown
    assert hanoi("watch", 2).stderr == ""
