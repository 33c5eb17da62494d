"""What all commands owe their user, whatever their job."""

import os
import re
import resource

import pytest
from conftest import CLOSED_PIPE, WINDOWS, needs, posix_only

JOBS = {
    "solve": ["solve", 12],
    "count": ["count", 12],
    "at": ["at", 12, "--move", 5],
    "hint": ["hint", 12],
    "explore": ["explore", 5],
    "check": ["check", "-n", 1],
    "batch": ["check", "--batch", "rows.jsonl"],
    "mark": ["mark", "-n", 1, *(["cmd", "/c"] if WINDOWS else []), "echo", "A", "C"],
    "report": ["report", "graded.jsonl"],
    "generate": ["generate", 4, "--seed", 1],
    "export": ["export", 3, "--format", "asp"],
    "explain": ["explain", 3],
    "watch": ["watch", 3],
    "play": ["play", 1],
    "draw": ["draw", "steps", 3],
}
COMMANDS = sorted({job[0] for job in JOBS.values()})
PUZZLE_JOBS = [name for name in JOBS if name != "report"]
PUZZLE_COMMANDS = sorted({JOBS[name][0] for name in PUZZLE_JOBS})


@pytest.fixture(params=JOBS)
def job(request, tmp_path):
    (tmp_path / "rows.jsonl").write_text('{"disks": 1, "answer": "A C"}\n')
    (tmp_path / "graded.jsonl").write_text('{"verdict": "optimal"}\n')
    return JOBS[request.param]


def test_the_list_here_is_whole(hanoi):
    listed = re.findall(r"^  (\w+)", hanoi("--help").stdout, re.M)
    assert sorted(listed) == COMMANDS


@pytest.mark.parametrize("command", COMMANDS)
def test_help_is_short_and_leads_with_examples(hanoi, command):
    lines = hanoi(command, "--help").stdout.splitlines()
    assert lines[2] == "Examples:"
    assert len(lines) <= 52 and max(map(len, lines)) <= 80
    explained = re.findall(r"^  (?:-\w, )?(--[\w-]+)", hanoi(command, "--help-all").stdout, re.M)
    assert explained and set(explained) <= set(" ".join(lines).split())
    assert f"'{command}'?" in hanoi.refusal(command + "x")
    typed, meant = ("--pgs", "--pegs") if command in PUZZLE_COMMANDS else ("--jsn", "--json")
    assert f"'{meant}'?" in hanoi.refusal(command, typed, 4)


def test_a_full_disk_is_an_error(hanoi, job):
    with open("/dev/full", "wb") as full:
        assert "No space" in hanoi(*job, stdin=b"A C\n", stdout=full, status=2).stderr


def test_a_closed_pipe_ends_it_quietly(hanoi, job):
    reader, writer = os.pipe()
    os.close(reader)
    result = hanoi(*job, stdin=b"A C\n", stdout=writer, status=CLOSED_PIPE)
    os.close(writer)
    assert not re.search("hanoi: (?!this system cannot confine)", result.stderr)


@pytest.mark.parametrize("path, cause", [(".", "directory"), ("absent", "No such file")])
@pytest.mark.parametrize("job", PUZZLE_JOBS, indirect=True)
def test_a_puzzle_file_that_is_not_one(hanoi, job, path, cause):
    message = hanoi.refusal(*job, "--puzzle", path)
    assert f"'{path}'" in message and cause in message


@pytest.mark.parametrize("option, value, limit",
                         [("--disks", 10001, "10,?000"), ("--pegs", 27, "26")])
@pytest.mark.parametrize("command", PUZZLE_COMMANDS)
def test_just_past_a_limit(hanoi, command, option, value, limit):
    extra = {"draw": ["steps"], "at": ["--move", 1], "export": ["--format", "asp"]}.get(command, [])
    assert re.search(limit, hanoi.refusal(command, *extra, option, value))


@pytest.mark.parametrize("job", ["solve", "batch", "mark", "report", "generate", "export", "draw"],
                         indirect=True)
@pytest.mark.parametrize("path", [".", "absent/out", "/dev/null/out"])
def test_an_output_that_cannot_be_made(hanoi, job, path):
    form = ["--format", "svg"] if job[0] == "draw" else []
    assert f"cannot write '{path}'" in hanoi.refusal(*job, *form, "-o", path)


@posix_only("there are no resource limits")
@pytest.mark.parametrize("mebibytes", [24, 40, 72, 200])
@pytest.mark.parametrize("command", [
    "solve 10000 --take 100000", "count --pegs 4 --from DBBDCBDDACCABBAD --to D --exact",
    "explore 15 --pegs 4", "count 3000 --pegs 6 --rules line", "generate 9 --pegs 4 --seed 1",
    pytest.param("draw animation 2 --format gif -o /dev/null", marks=needs("cgif")),
])
def test_a_cap_on_memory_gives_the_answer_or_status_3(hanoi, unsanitized, command, mebibytes):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (mebibytes << 20, mebibytes << 20))

    process = hanoi.start(*command.split(), preexec_fn=cap)
    out, err = process.communicate()
    if process.returncode == 0:
        assert out.decode() == hanoi(*command.split()).stdout
    else:
        assert process.returncode == 3 and b"memory" in err
