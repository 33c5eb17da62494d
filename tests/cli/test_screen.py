"""`play` and `watch` in a real terminal, which tmux provides."""

import os
import select
import shlex
import shutil
import signal
import subprocess
import tempfile
import time

import pytest
from conftest import PATIENCE, needs

pytestmark = [needs("curses"),
              pytest.mark.skipif(not shutil.which("tmux"), reason="tmux is not installed")]

# Records the terminal's settings around the command, whose process id is left in `pid`.
SCRIPT = """trap : INT QUIT; ulimit -c 0; stty -g >before
sh -c 'echo $$ >pid; exec "$@"' sh {command}; status=$?
stty -g >after; echo "ended with $status"; read -r _"""


class Window:
    def __init__(self, folder, socket):
        self.folder = folder
        self.socket = socket

    def tmux(self, *args):
        command = ["tmux", "-u", "-f", os.devnull, "-S", self.socket, *map(str, args)]
        return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout

    def keys(self, keys):
        self.tmux("send-keys", *keys.split())

    def resize(self, columns, rows):
        self.tmux("resize-window", "-x", columns, "-y", rows)

    def screen(self, *options):
        return self.tmux("capture-pane", "-p", *options)

    def expect(self, *texts):
        deadline = time.monotonic() + PATIENCE
        while True:
            screen = self.screen()
            if all(text in screen for text in texts):
                return screen
            assert time.monotonic() < deadline, f"{texts} never showed:\n{screen}"
            time.sleep(0.02)

    def wait_until_idle(self):
        """Until the program has read every key that was sent."""
        terminal = os.open(self.tmux("display", "-p", "#{pane_tty}").strip(),
                           os.O_RDONLY | os.O_NOCTTY)
        deadline = time.monotonic() + PATIENCE
        while select.select([terminal], [], [], 0)[0]:
            assert time.monotonic() < deadline, "the keys were never read"
            time.sleep(0.002)
        os.close(terminal)

    def place(self, text):
        """The column and row, from 1, where `text` last shows."""
        lines = self.expect(text).splitlines()
        row = max(y for y, line in enumerate(lines) if text in line)
        return lines[row].index(text) + 1, row + 1

    def mouse(self, press, release=None):
        """Sends the reports of a click or a drag, in the encoding that the program asked for."""
        flags = self.tmux("display", "-p", "#{mouse_any_flag}#{mouse_sgr_flag}").strip()
        assert flags[0] == "1"
        (x, y), (to_x, to_y) = press, release or press
        report = f"\x1b[<0;{x};{y}M\x1b[<0;{to_x};{to_y}m".encode()
        if flags[1] == "0":
            report = b"\x1b[M %c%c\x1b[M#%c%c" % (32 + x, 32 + y, 32 + to_x, 32 + to_y)
        self.tmux("send-keys", "-H", *report.hex(" ").split())

    def signal(self, number):
        os.kill(int((self.folder / "pid").read_text()), number)

    def expect_restored(self, status):
        screen = self.expect(f"ended with {status}")
        modes = self.tmux("display", "-p", "#{alternate_on} #{cursor_flag} #{mouse_any_flag}")
        assert modes.split() == ["0", "1", "0"]
        assert (self.folder / "after").read_text() == (self.folder / "before").read_text()
        return screen


@pytest.fixture
def window(hanoi, tmp_path):
    def start(arguments, size=(80, 24), env="", before=""):
        # A socket's path must be short, which `tmp_path` need not be.
        sockets = hanoi.cleanups.enter_context(tempfile.TemporaryDirectory())
        opened = Window(tmp_path, f"{sockets}/tmux")
        command = (f"env TERM=xterm-256color LC_ALL=C.UTF-8 NO_COLOR= {env} "
                   f"{shlex.quote(str(hanoi.binary))} {arguments}")
        script = SCRIPT.format(command=command).replace("sh -c", before + " sh -c")
        opened.tmux("new", "-d", "-x", size[0], "-y", size[1], "-c", tmp_path, "sh", "-c", script)
        hanoi.cleanups.callback(opened.tmux, "kill-server")
        return opened

    return start


def test_a_game_is_won_by_keyboard(window, hanoi):
    game = window("play 2 --log g")
    game.expect("0 moves, minimum 3")
    game.keys("a b 1 2")
    game.expect("1 move,", "disk 2 cannot go on the smaller disk 1 on peg B")
    game.keys("u")
    game.expect("0 moves", "Undone")
    game.keys("r h")
    game.expect("Hint: move disk 2 from A to C")
    game.keys("Left Space Right Right Enter Left Up Right Down")
    game.expect("Solved in 3 moves, the proven minimum")
    game.keys("q")
    assert "Solved in 3 moves" in game.expect_restored(0)
    assert hanoi.json("check", "g")["performed"]["violations"] == 1


@pytest.mark.parametrize("term", ["xterm-256color", "screen"])
def test_a_game_is_won_by_mouse(window, term):
    game = window("play 2 --labels one,two,six", env=f"TERM={term}")
    game.expect("quit")
    one, two = game.place(" one "), game.place(" two ")
    six = (2 * two[0] - one[0], one[1] - 3)
    game.mouse(one)
    game.mouse(six)
    game.expect("1 move,")
    game.mouse(game.place("undo"))
    game.expect("Undone: disk 1 from one to six")
    for drag in [(one, two), (one, six), (two, six)]:
        game.mouse(*drag)
    game.expect("Solved in 3 moves")


def test_a_letter_that_names_a_peg_is_no_command(window):
    game = window("play 2 --pegs 8")
    game.expect("! finish", "? hint")
    game.keys("a f a h !")
    game.expect("Solved in 3 moves", "made 1 move for you")


def test_finishing_64_disks_can_be_stopped(window):
    game = window("play 64")
    game.expect("64-", "18,446,744,073,709,551,615")
    game.keys("f")
    game.expect("Finishing for you")
    game.keys("x n")
    game.expect("Back at the start", "0 moves")


@pytest.mark.parametrize("command", ["play 12 --pegs 4", "watch 12 --rate 8"])
def test_any_window_size_is_survived(window, command):
    shown = window(command, size=(1, 1))
    for size in [(200, 60), (3, 2), (9, 30), (63, 9), (1, 40), (120, 3)]:
        shown.resize(*size)
        shown.keys("a b")
        shown.wait_until_idle()
    shown.resize(22, 7)
    shown.expect("A: 12-", "q quit")
    shown.resize(100, 30)
    shown.expect("12 disks", "┃")
    shown.keys("q")
    shown.expect_restored(0)


def test_colour_is_optional_and_disks_carry_their_numbers(window):
    coloured = window("play 3")
    coloured.expect("quit")
    assert "[48;5;" in coloured.screen("-e")
    plain = window("play 3", env="NO_COLOR=1")
    plain.expect("=1=", "=2=", "=3=", "quit")
    assert not any(code in plain.screen("-e") for code in ["[38;", "[48;", "[31m", "[41m"])


@pytest.mark.parametrize("command", ["play", "watch --paused --move 2"])
def test_a_locale_without_utf8_gets_ascii(window, command):
    shown = window(command + " --labels süd,b,c", env="LC_ALL= LC_CTYPE= LANG=C")
    assert shown.expect("s?d", "quit").isascii()


def test_a_dumb_terminal_gets_lines(window):
    game = window("play 1", env="TERM=dumb")
    game.expect("Type a move")
    game.keys("a c Enter")
    assert "Solved in 1 move" in game.expect_restored(0)


@pytest.mark.parametrize("command", ["play", "watch 20"])
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGABRT"])
def test_every_exit_restores_the_terminal(window, command, name):
    shown = window(command)
    shown.expect("quit")
    if name == "SIGINT":
        shown.keys("C-c")
    else:
        shown.signal(signal.Signals[name])
    shown.expect_restored(128 + signal.Signals[name])


def test_watch_steps_jumps_and_plays(window):
    film = window("watch 64 --paused")
    film.expect("Start,")
    film.keys("Right Right Right Left")
    film.expect("Move 2 of", "lowest 1: disk 2", "hanoi(2, A, C, B)", "0010")
    film.keys("j 2 ^ 6 3 Enter")
    film.expect("Move 9,223,372,036,854,775,808 of", "Move disk 64 from A to C", "binary 1000")
    film.keys("2 ^ 6 4 Enter")
    film.expect("Cannot jump: there is no move")
    film.keys("End Left Left + + + + Space")
    film.expect("24 moves/s", "Solved in 18,446,744,073,709,551,615 moves")
    film.mouse(film.place("━"))
    film.expect("Start,")


def test_a_disk_lifts_travels_and_drops(window):
    film = window("watch 1 --rate 0.5 --paused", env="NO_COLOR=1")
    path = [film.place("=1=")]
    film.keys("Space")
    while "Solved" not in film.screen():
        path.append(film.place("=1="))
    (start, floor), (end, last) = path[0], film.place("=1=")
    assert last == floor and path == sorted(path, key=lambda place: place[0])
    assert {y < floor for x, y in path if start < x < end} == {True}


def test_watch_replays_a_piped_answer_up_to_its_fault(window):
    film = window("watch - -n 3 --rate 50", before="printf 'A C\\nA B\\nA C\\n' |")
    film.expect("Move 2 of 2", "Move 3 fails: disk 3 cannot go on the smaller disk 1", "✗ A C")
    film.keys("Left")
    film.expect("Move 1 of 2")
    film.keys("q")
    film.expect_restored(1)
