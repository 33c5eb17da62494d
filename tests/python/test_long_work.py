"""Long work lets other threads run, and stops for Ctrl-C. Nothing here ends by itself."""

import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import hanoi

PATIENCE = 60  # Seconds. It only keeps a hang from stopping the suite.

# The second thread speaks once the first has spent a while on the work, which it can see only if
# the GIL is free: with this interval, Python never takes the GIL from a thread that holds it.
SCRIPT = """
import collections, itertools, signal, sys, threading, time
import hanoi
from hanoi import Puzzle

def watch(began=time.process_time()):
    while time.process_time() < began + 0.15:
        time.sleep(0.01)
    print("working", flush=True)

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.setswitchinterval({interval})
threading.Thread(target=watch).start()
try:
    {work}
except KeyboardInterrupt:
    print("stopped", hanoi.check(Puzzle(5, pegs=4), "A to B").remaining)
"""
HARD = "Puzzle(start='ABCDE' * 4, pegs=5), exact=True, threads=2"


def interrupt(work, interval=1e6):
    script = SCRIPT.format(work=work, interval=interval)
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as process:
        with ThreadPoolExecutor() as pool:
            try:
                assert pool.submit(process.stdout.readline).result(PATIENCE) == b"working\n"
                process.send_signal(signal.SIGINT)
                assert process.communicate(timeout=PATIENCE)[0] == b"stopped 12\n"
            finally:
                process.kill()


@pytest.mark.parametrize("work", [
    f"hanoi.solve({HARD})", f"hanoi.count({HARD})", f"hanoi.hint({HARD})",
    "hanoi.count(Puzzle(start='ABCDDCBA' * 4, goal='CADBBDAC' * 4, pegs=4), effort=1000)",
    "hanoi.explore(Puzzle(18, pegs=4), threads=1)",
    "hanoi.generate(9, pegs=4, count=10**6, seed=1)",
    "hanoi.generate(10_000, count=10_000, seed=1, rules='cycle')",
    "hanoi.check(64, hanoi.solve(64))",
    "hanoi.check_batch(itertools.repeat({'disks': 1000, 'answer': 'A to B'}))",
])
def test_ctrl_c_stops_work_that_has_released_the_gil(work):
    interrupt(work)


def test_ctrl_c_stops_a_loop_in_c_over_a_solution():
    interrupt("collections.deque(hanoi.solve(64), maxlen=0)", interval=0.005)


def test_python_exits_cleanly_under_a_working_daemon_thread():
    script = ("import hanoi, threading, time\nfrom hanoi import Puzzle\n"
              "began = time.process_time()\n"
              f"threading.Thread(target=lambda: hanoi.count({HARD}), daemon=True).start()\n"
              "while time.process_time() < began + 0.15: time.sleep(0.01)")
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=PATIENCE)
    assert (result.returncode, result.stderr) == (0, b"")


def test_threads_get_the_answers_of_one():
    def grade(row):
        puzzle = hanoi.Puzzle.parse(row)
        return hanoi.check(puzzle, hanoi.solve(puzzle)[:-2].text())

    rows = hanoi.generate(6, pegs=4, count=40, seed=1, distance=9)
    with ThreadPoolExecutor(4) as pool:
        reports = list(pool.map(grade, rows))
    assert reports == list(map(grade, rows))
    assert {report.remaining for report in reports} == {2}
