"""`hanoi check` on what `solve` writes, on long and awkward input, and for a person."""

import random

import pytest

FORMATS = ["text", "pairs", "json", "jsonl", "csv", "states"]


def solution(hanoi, *options):
    return hanoi("solve", *options).stdout.encode()


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("puzzle", [
    "-n 1", "-n 2", "-n 4 --from B --to A", "-n 3 --rules line", "-n 14 --pegs 12",
    "-n 30 --pegs 26", "--from 3,2//1 --to 1/3/2", "-n 3 --labels CAB", "-n 3 --labels 012",
    "-n 3 --labels red,green,blue", "-n 3 --labels 甲乙丙", "-n 3 --labels T1,T2,T3", "-n 16",
])
def test_every_format_reads_back(hanoi, form, puzzle):
    moves = hanoi.json("count", *puzzle.split())["moves"]
    text = solution(hanoi, *puzzle.split(), "--format", form)
    report = hanoi.json("check", *puzzle.split(), "--notation", form, "--strict", stdin=text)
    assert (report["legal_moves"], report["remaining"], report["format_ok"]) == (moves, 0, True)


@pytest.mark.parametrize("form", FORMATS[:-1])
@pytest.mark.parametrize("options", [["-n", 23], []])
def test_a_long_list_is_streamed(hanoi, form, options):
    writer = hanoi.start("solve", 23, "--format", form)
    out, err = hanoi.start("check", *options, stdin=writer.stdout).communicate()
    assert out.startswith(b"optimal: solved in 8,388,607 moves"), err


@pytest.mark.parametrize("disks", [14, 20])
def test_faults_and_detours_deep_in_a_list(hanoi, disks):
    moves = solution(hanoi, disks).splitlines(keepends=True)
    at = 2 ** (disks - 1)  # Disk 1 has just been put on B, and the largest on C.

    def check(extra, status):
        text = b"".join([*moves[:at], extra, *moves[at:]])
        return hanoi.json("check", "-n", disks, stdin=text, status=status)

    report = check(b"Move disk 1 from B to A\nMove disk 1 from A to B\n", 0)
    best_is_a = moves[at].endswith(b"A\n")
    assert (report["excess"], report["first_detour"]) == (2, at + 1 + best_is_a)
    report = check(b"Move disk 2 from B to A\n", 1)
    assert [report["error"][key] for key in ("move", "line", "reason")] == [at + 1, at + 1,
                                                                            "disk_not_on_top"]
    assert report["remaining"] == at - 1
    assert check(b"Move disk 1 from\n", 2)["doubt"]["line"] == at + 1


@pytest.mark.parametrize("piece", [b"[", b"{", b"(1 ", b"moves=[", b"<answer>", b"a ", b"[\n",
                                   b"f(", b"\n"])
def test_awkward_input_has_no_answer(hanoi, piece):
    text = piece * (1_000_000 // len(piece))
    assert hanoi.json("check", "-n", 3, stdin=text, status=1)["legal_moves"] == 0


def test_a_chain_of_hops_longer_than_the_scanner_holds(hanoi):
    text = b"Here:\n" + b"A -> B -> " * 50_000 + b"A"
    assert hanoi.json("check", "-n", 1, stdin=text, status=1)["legal_moves"] == 100_000


def test_junk_and_long_prose(hanoi, tmp_path):
    assert "binary" in hanoi.refusal("check", "-n", 9, stdin=random.Random(1).randbytes(1 << 20))
    (tmp_path / "long.txt").write_text("words\n" * 3_000_000)
    assert "16 MiB" in hanoi.refusal("check", "long.txt", "-n", 3)


def test_strict_tells_a_wrong_form_from_a_wrong_answer(hanoi):
    options = ["check", "-n", 2, "--notation", "json"]
    report = hanoi.json(*options, "--strict", stdin=solution(hanoi, 2), status=1)
    assert (report["verdict"], report["format_ok"]) == ("optimal", False)
    assert hanoi.json(*options, stdin=solution(hanoi, 2))["format_ok"] is False
    assert "--notation" in hanoi.refusal("check", "--strict")


def test_the_diagnosis(hanoi):
    shown = hanoi("check", stdin=b"Moves:\nA to C\nA to C\x1b\nA to B", status=1).stdout
    assert "\x1b" not in shown
    shown = hanoi("check", "-n", 3, stdin=b"Moves:\nA to C\nA to C\n", status=1).stdout
    for part in ["line 3: A to C", "smaller disk 1", "[==3==]", "disk 2 from A to B", "6 moves"]:
        assert part in shown
    assert "assuming 2 disks" in hanoi("check", stdin=solution(hanoi, 2)).stdout
    assert "A: 100-2" in hanoi("check", "-n", 100, stdin=b"A to C", status=1).stdout


@pytest.mark.parametrize("middle, end, verdict", [
    ("## Second half\n", "Total moves: 7\n", "optimal"),
    ("If needed, move disk 2 from A to B\n", "", "illegal"),
    ("...\n", "", "unfinished"),
    ("", "\nFinal answer:\nMove disk 1 from A to C\n", "unfinished"),
])
def test_size_never_changes_a_verdict(hanoi, middle, end, verdict):
    """10 disks are read whole, 15 are tried as a stream, and 20 are streamed or refused."""
    for disks in [10, 15, 20]:
        moves = solution(hanoi, disks)
        half = moves.index(b"Move disk %d " % disks)
        text = moves[:half] + middle.encode() + moves[half:] + end.encode()
        process = hanoi.start("check", "-n", disks, stdin=-1)
        out, err = process.communicate(text)
        refused = disks == 20 and verdict == "unfinished" and b"16 MiB" in err
        assert refused or out.startswith(verdict.encode()), (disks, err)
