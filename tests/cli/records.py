"""Writes the records of a study, as docs/study.md describes them, and a survey's export of them."""

import base64
import csv
import io
import json
import zlib

# For a tower of two disks.
SOLUTION = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]
LONG_WAY = [[1, 0, 2], [1, 2, 1], [2, 0, 2], [1, 1, 2]]
DONE = {"event": "finish", "reason": "done"}
STOP = {"event": "stop"}


def study(problems=4, **keys):
    listed = [{"id": f"q{i}", "puzzle": {"disks": "2"}} for i in range(1, problems + 1)]
    return {"format": "hanoi-study", "version": 2, "title": "Planning", "problems": listed, **keys}


def trial(order, steps=SOLUTION, ended="solved", end_ms=None, pace=100, **keys):
    """A step is a move, or an event that comes with the next time unless it has its own."""
    opening = {"event": "trial", "order": order, "trial": order, "practice": False, "disks": 2}
    events = [{**opening, **keys}]
    for i, step in enumerate(steps, 1):
        event = step if isinstance(step, dict) else {"event": "move", "move": step}
        events.append({"ms": pace * i, **event})
    if ended:
        events.append({"ms": end_ms or events[-1].get("ms", 0), "event": "end", "ended": ended})
    return events


def failed(order, **keys):
    return trial(order, SOLUTION[:1], "gave_up", **keys)


def record(participant, events, definition=None, version=2, run=None):
    definition = definition or study()
    heading = {
        "format": "hanoi-study-record",
        "version": version,
        "participant": participant,
        "run": run or f"r{zlib.crc32(participant.encode())}",
        "trials": list(range(1, len(definition["problems"]) + 1)),
        "study": definition,
        **({"lock": None} if version > 1 else {}),
    }
    lines = (
        json.dumps(line, separators=(",", ":"), ensure_ascii=False) for line in [heading, *events]
    )
    return "".join(line + "\n" for line in lines)


def whole(participant, solved=4, definition=None, **keys):
    """Someone who solves the first problems, and gives up on the rest."""
    count = len((definition or study())["problems"])
    trials = (trial(i) if i <= solved else failed(i) for i in range(1, count + 1))
    return record(participant, [*sum(trials, []), DONE], definition, **keys)


def packed(text, level=-1):
    data = base64.urlsafe_b64encode(zlib.compress(text.encode(), level)).decode().rstrip("=")
    return f"hanoi-record:1:{len(data)}:{data}"


def export(cells, qualtrics=False, **dialect):
    rows = [["ResponseId", "state", "record"]]
    if qualtrics:
        rows.append(["Response ID", "Where do you live?", "record"])
        rows.append([json.dumps({"ImportId": name}, separators=(",", ":")) for name in rows[0]])
    rows += [[f"R_{i}", "Ohio", cell] for i, cell in enumerate(cells)]
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()
