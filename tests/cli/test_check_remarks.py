"""What is said before or after a list of moves changes no verdict, but may raise a doubt."""

import json
from collections import Counter

import pytest
from conftest import ROOT

import textbook

REMARKS = list(map(json.loads, (ROOT / "tests/data/remarks.jsonl").read_text().splitlines()))
RIGHT = textbook.moves(4)
WRONG = RIGHT[:9] + RIGHT[10:]
FORMS = ["{k}. Move disk {d} from {f} to {t}", "Move disk {d} from {f} to {t}", "{k}. {f} → {t}",
         "- Disk {d}: {f} → {t}", "| {k} | {d} | {f} | {t} |", "[{d}, {a}, {b}],"]


def written(form, moves, first=1):
    return "\n".join(form.format(k=k, d=d, a=a, b=b, f="ABC"[a], t="ABC"[b])
                     for k, (d, a, b) in enumerate(moves, first))


def verdicts(hanoi, answers):
    rows = "".join(json.dumps({"answer": answer}) + "\n" for answer in answers)
    process = hanoi.start("check", "--batch", "-", "-n", 4, stdin=-1)
    results = process.communicate(rows.encode())[0].splitlines()
    return [json.loads(result)["verdict"] for result in results]


def with_remarks(text):
    return [f"{text}\n\n{remark}" for remark in REMARKS] + [
        f"{remark}\n\nSolution:\n\n{text}" for remark in REMARKS]


@pytest.mark.parametrize("form", FORMS)
def test_a_right_list_stays_right_or_is_seldom_ambiguous(hanoi, form):
    answers = with_remarks(written(form, RIGHT))
    found = zip(answers, verdicts(hanoi, answers), strict=True)
    others = [pair for pair in found if pair[1] != "optimal"]
    assert {verdict for _, verdict in others} <= {"ambiguous"} and len(others) <= 2, others


@pytest.mark.parametrize("form", FORMS)
def test_a_wrong_list_never_passes(hanoi, form):
    found = Counter(verdicts(hanoi, with_remarks(written(form, WRONG))))
    assert found["illegal"] and not found["optimal"] and not found["solved"]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("between", ["\n", "\n\n", "\n\nOne more:\n"])
def test_a_further_step_is_no_remark(hanoi, form, between):
    extras = [[1, 2, 0], [1, 1, 2], [4, 0, 2], [3, 2, 0]]
    answers = [written(form, RIGHT) + between + written(form, [move], 16) for move in extras]
    assert not {"optimal", "solved"} & set(verdicts(hanoi, answers))
