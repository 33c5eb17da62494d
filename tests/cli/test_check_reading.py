"""Answers as they come. All were made up for these tests."""

import json
from pathlib import Path

import pytest

DATA = Path(__file__).resolve().parents[1] / "data"
SHARED = Path(__file__).resolve().parents[3] / "shared" / "answers"
MOVES = [(1, 0, 2), (2, 0, 1), (1, 2, 1), (3, 0, 2), (1, 1, 0), (2, 1, 2), (1, 0, 2)]


def lines(form, pegs="ABC", moves=MOVES):
    """Fills in k (the step), d, f, t, and the stacks after the move: s, or a, b and c."""
    stacks, result = [[3, 2, 1], [], []], []
    for k, (d, f, t) in enumerate(moves, 1):
        stacks[t].append(stacks[f].pop())
        a, b, c = (" ".join(map(str, stack)) for stack in stacks)
        result.append(form.format(k=k, d=d, f=pegs[f], t=pegs[t], s=stacks, a=a, b=b, c=c))
    return result


def listed(form, pegs="ABC", between="\n"):
    return between.join(lines(form, pegs))


PLAIN = lines("Move disk {d} from {f} to {t}")
NUMBERED = lines("{k}. Move disk {d} from {f} to {t}")
ROLES = ["source", "auxiliary", "destination"]
PLACES = ["left", "middle", "right"]


def joined(*parts):
    return "\n".join(part if isinstance(part, str) else "\n".join(part) for part in parts)


RIGHT = [listed(form) for form in [
    "Move disk {d} to {t} from {f}", "To {t} from {f}, move disk {d}.", "{t} <- {f}",
    "- **Move {k}:** disk {d}, {f} → {t}", "* Disk {d}: {f} --> {t}", "Step {k}: {f} => {t}",
    "{k}) {f}-{t}", "({k}) {f} to {t}", "{f}{t}", "{d} {f} {t}", "{f} {t} {d}", "{k}: {f} -> {t}",
    "Move {k}: Disk #{d} from Tower {f} to Tower {t}", "{k}. {f} → {t} (disk {d})",
    "Move disk {d} to {t}", "{k}. Put disk {d} on peg {t}.", "Disk {d} -> {t}", "D{d}: {f}->{t}",
    "Take the top disk off {f} and place it on {t}.", "MOVE A DISK FROM {f} TO {t}",
    "Bewege Scheibe {d} von {f} nach {t}", "Lege Scheibe {d} nach {t} von {f}",
    "Déplacer le disque {d} de la tour {f} vers la tour {t}", "Sposta il disco {d} da {f} a {t}",
    "Mova o disco {d} do pino {f} para o pino {t}", "Przenieś krążek {d} z {f} na {t}",
    "Siirrä levy {d} tangosta {f} tankoon {t}", "円盤{d}を{f}から{t}へ移動",
    "원반 {d}을 {f}에서 {t}로 이동", "第{k}步：将盘{d}从{f}移到{t}", "Verplaats schijf {d} van {f} naar {t}",
    "move({d}, '{f}', '{t}')", "\\item Disk {d}: $\\text{{{f}}} \\rightarrow \\text{{{t}}}$",
    "<li>Move disk {d} from <b>{f}</b> to <b>{t}</b></li>", "Move disk {d} from {f} to {t}  # ok",
    "Move disk {d} from {f} (source) to {t} (target)", "### Step {k}\n\nMove {f} to {t}\n",
    "Move disk {d} from {f} to {t} so that disk 3 can go to C later.",
    "{k}. Move disk {d} from {f} to {t}\n   This keeps the larger disks where they are.",
    "Move disk {d} from {f} to {t}\nA: {a}\nB: {b}\nC: {c}\n", "{f} -> {t}   State: {s}",
    "{k}. Disk {d} from {f} to {t} (A: [{a}], B: [{b}], C: [{c}])",
    "Move disk {d} from {f} to {t}\n  |   |   |\n [1]  |   |\n=== === ===\n  A   B   C",
    '{{"to": "{t}", "disk": {d}, "from": "{f}"}}', "{s}", "{a}/{b}/{c}", "Step {k}: {s}",
]] + [
    listed("Move from {f} to {t}", ROLES), listed("{f} -> {t}", "SAD"), listed("{f} {t}", "XYZ"),
    listed("Move disk {d} from the {f} peg to the {t} peg", PLACES),
    listed("mover disco {d} de {f} a {t}", "abc"), listed("{f} {t} {d}", "123"),
    listed("{k} {f} {t}", "123"), listed("{k},{d},{f},{t}", "012"),
    listed("Siirrä levy {d} tangosta {f} tankoon {t}", "123"),
    listed("{k}. Move disk {d} from peg {f} to peg {t}: [{d}, {f}, {t}]", "012"),
    listed("{f}->{t}", between=", "), listed("{f}->{t}", between=" "),
    listed("{f}{t}", between=" "), listed("({f},{t})", "123", ", "),
    listed("{f} {t}", "123", ", "), listed("move disk {d} from {f} to {t}", between=", then "),
    listed("Move disk {d} from {f} to {t}.", between=" "), listed("{k}. {f} to {t}", between=" "),
    joined("To,From,Disk", lines("{t},{f},{d}")), joined("Disk\tTo", lines("{d}\t{t}")),
    joined("Step Disk From To", lines("{k}    {d}    {f}    {t}", "123")),
    joined("Zug;Scheibe;Nach;Von", lines("{k};{d};{t};{f}")),
    joined('"target","source","disk"', lines('"{t}","{f}","{d}"', "123")),
    joined("| # | Move | A | B | C |", "|--|--|--|--|--|", "| 0 | - | 3 2 1 | | |",
           lines("| {k} | {f} → {t} | {a} | {b} | {c} |")),
    joined("| Move | Action |", "|:-:|:--|", lines("| {k} | Disk {d} from {f} to {t} |")),
    json.dumps({"disks": 3, "moves": MOVES}, indent=2),
    json.dumps([{"step": k, "toPeg": t, "fromPeg": f} for k, (_, f, t) in enumerate(MOVES, 1)],
               indent=1),
    json.dumps({"solution": [{"disk": d, "source": f, "target": t} for d, f, t in MOVES]}),
    json.dumps({"moves": PLAIN}, indent=2), listed("- disk: {d}\n  from: {f}\n  to: {t}"),
    joined("**Phase 1: move 2 disks to B**", PLAIN[:3], "", "**Phase 2**", PLAIN[3], "",
           "Now bring the rest across:", PLAIN[4:]),
    joined("Part one:", NUMBERED[:3], "", "Part two:", [f"{k}. {m}" for k, m in
                                                        enumerate(PLAIN[3:], 1)]),
    joined(PLAIN[:3], "# the big one", "// goes now", PLAIN[3:]),
    joined("A first try:", "Move disk 1 from A to B", "Move disk 2 from A to B", "",
           "Wait, that is illegal. Again:", PLAIN),
    joined(NUMBERED, "", "In short:", listed("{f}->{t}", between=", ")),
    joined(PLAIN, "", "Das Ganze noch einmal:", "", PLAIN),
    joined("1. Move 2 disks from A to B", "2. Move disk 3 from A to C",
           "3. Move 2 disks from B to C", "", "In full:", NUMBERED),
    joined(PLAIN, "", "Note that the largest disk goes from A to C only once."),
    joined("Start: [[3,2,1],[],[]]", "Goal: [[],[],[3,2,1]]", PLAIN),
    joined("<think>moves = [[1,0,1]]</think>", PLAIN),
    joined("**Step 1: Move the top 2 disks to B**", PLAIN[:3], "",
           "**Step 2: Move the largest disk to C**", PLAIN[3], "", "**Step 3**", PLAIN[4:]),
    joined(NUMBERED, "", "Checks:", "- Move 4 takes disk 3 from A to C."),
    joined(NUMBERED, "", "The smallest disk follows the cycle A -> C -> B -> A."),
    joined(PLAIN, "", "For comparison, with 2 disks you would move A to B, A to C, then B to C."),
    joined("Pour déplacer la tour de A vers C :", listed("Déplacer de {f} vers {t}"), "",
           "La tour est passée de A à C en 7 coups."),
    joined(PLAIN[:6], "", "Finally, put the smallest disk on peg C to complete the tower."),
    joined(PLAIN, "```python", "def h(n, a, b, c):", "    out += [(n, a, c), (n, c, b)]", "```"),
    joined("Moves 1-3: A→C, A→B, C→B", "Move 4: A→C", "Moves 5-7: B→A, B→C, A→C"),
    "Answer: " + listed("{f}{t}", between=", "), "It is " + listed("{f}-{t}", between=", "),
    "X = [" + listed("move({f},{t})", PLACES, ", ") + "].", json.dumps(lines("{f} → {t}")),
    joined("Format: source -> destination", lines("{f} -> {t}")),
    "Here are the moves: " + listed("{f} -> {t}", between=", "), "Moves: " + listed("{f} -> {t}"),
    joined(NUMBERED[:2], "3. Move disk 1 from C to A - wait, that is wrong.", NUMBERED[2:]),
    joined("I will use <answer> tags.", "<ANSWER>", PLAIN, "</ANSWER>"),
    joined("Let me think. I could move disk 1 from A to B, but that fails for an odd tower.", "",
           PLAIN),
    joined("To get things started with the smallest one, move disk 1 from A to C.", "", PLAIN[1:]),
    listed("{d}{f}{t}", between=" "), listed("{f}{t}", "123", " "),
    "List(" + listed("({d},{f},{t})", between=", ") + ")", listed("{{{d} {f} {t}}}", between=" "),
    listed("({f} . {t})", "abc", " "), "[" + listed("{f}-{t}", "abc", ", ") + "]",
    listed("Move {f}Peg {t}Peg", ["Left", "Middle", "Right"], ","),
    "moves = \\[" + listed("\\[{d}, {f}, {t}\\]", "012", ", ") + "\\]",
    listed("Move disk {d} from {f}to {t}", between=""), listed("from: {f}, to: {t}", PLACES),
    listed("Move 1 disk from {f} to {t}"), listed("{d}: {f} -> {t}"),
    listed("Tower A: {a} 0 0 0\nTower B: {b} 0 0 0\nTower C: {c} 0 0 0\n"),
    "enter no of disks " + listed("move disk {d} from {f} to {t}"),
    "n=" + listed("Muta discul de pe tija {f} pe tija {t}", "abc"),
    listed("Thought: this lets disk 3 go to C.\nAction: move disk {d} from {f} to {t}"),
    listed("{k}. State: {s}. Move disk {d} from {f} to {t}"),
    joined("1. Move the top two disks from A to B", *("   - " + move for move in PLAIN[:3]),
           "2. " + PLAIN[3], "3. Move two disks to C", *("   - " + move for move in PLAIN[4:])),
    joined(NUMBERED[:3], "~~4. Move disk 3 from A to B~~", NUMBERED[3:]),
    listed("{f}&nbsp;&rarr; {t}", between="<br>"),
    "<table><tr><th>To</th><th>From</th></tr>"
    + listed("<tr><td>{t}</td><td>{f}</td></tr>", between="") + "</table>",
]

WRONG = [
    (joined("<answer>", PLAIN[:3], "banana", PLAIN[3:], "</answer>"), "illegal", 3, "unreadable"),
    (joined(PLAIN[0], PLAIN[0], "Move disk 3 from ? to C", PLAIN[1:]), "illegal", 1,
     "disk_not_on_that_peg"),
    ("[[1,0,2],[2,0,1],[1,2],[3,0,2]]", "illegal", 2, "unreadable"),
    ("moves = [[1,0,2],[2,0,1],[1,?,1],[3,0,2]]", "illegal", 2, "unreadable"),
    (joined(PLAIN[:2], "Move disk 1.5 from C to B", PLAIN[3:]), "illegal", 2, "no_such_disk"),
    (joined(PLAIN[:2], "Move disk -1 from C to B", PLAIN[3:]), "illegal", 2, "no_such_disk"),
    (joined(PLAIN[:2], "Move disk x from C to B", PLAIN[3:]), "illegal", 2, "no_such_disk"),
    ("انقل القرص ١ من A إلى C\nانقل القرص ٣ من A إلى B", "illegal", 1, "disk_not_on_top"),
    ("[[1,0,2],[2,0,1], ..., [1,0,2]]", "unfinished", 2, "elided"),
    ("[[1,0,2],[2,0,-1]]", "illegal", 1, "no_such_peg"),
    ("Move disk 1 from A to C\nMove disk 2 from A to D", "illegal", 1, "no_such_peg"),
    ("Move disk 4 from A to C", "illegal", 0, "no_such_disk"),
    ("Move the largest disk from A to C", "illegal", 0, "disk_not_on_top"),
    ("Move disk 1 to C\nMove disk 3 to B", "illegal", 1, "disk_not_on_top"),
    ("A -> C\nA: 3 2\nB: 1\nC:", "unfinished", 1, "wrong_position"),
    ("AAA\nAAC\nABB", "illegal", 1, "state_mismatch"),
    ("[[3,2],[],[1]]\n[[3],[],[1,2]]", "illegal", 1, "larger_on_smaller"),
    (joined(PLAIN, "Move disk 3 from C to A"), "illegal", 7, "disk_not_on_top"),
    (joined(PLAIN, "", "Final answer:", "Move disk 2 from A to B", PLAIN), "illegal", 0,
     "disk_not_on_top"),
    (joined(PLAIN, "", "Final answer:", PLAIN[:5]), "unfinished", 5, None),
    (joined(PLAIN[:3], "...", PLAIN[6]), "unfinished", 3, "elided"),
    (joined(NUMBERED[:2], NUMBERED[5:]), "unfinished", 2, "elided"),
    ("moves = [\n[1,0,2],\n# ... and so on\n[1,0,2]]", "illegal", 1, "disk_not_on_that_peg"),
    (joined(PLAIN[:4], "Move disk 1 from B"), "unfinished", 4, "truncated"),
    (joined(PLAIN, "Move disk 1 from C to A"), "unfinished", 8, "moves_after_goal"),
    ("1. Move n-1 disks from A to B\n2. Move disk 3 from A to C\n3. Move n-1 disks from B to C",
     "no_answer", 0, None),
    ('def h(n, a, b, c):\n    h(n-1, a, c, b)\n    print(f"Move disk {n} from {a} to {c}")\n'
     '    h(n-1, b, a, c)\nh(3, "A", "B", "C")', "no_answer", 0, None),
    ("Initial state: [[3,2,1],[],[]]\nGoal state: [[],[],[3,2,1]]\nIt takes 7 moves.",
     "no_answer", 0, None),
    ("I am sorry, but I cannot list all 7 moves for 3 disks.", "no_answer", 0, None),
]

# The answer, and the reason and line of its doubt.
UNSURE = [
    (joined(PLAIN[:3], "Move disk 3 from ? to C", PLAIN[4:]), "unread_line", 4),
    (joined(PLAIN[:3], "Move disk 2 from ? to C", PLAIN[3:]), "unread_line", 4),
    (joined(NUMBERED[:3], "4. Now do the obvious thing.", NUMBERED[4:]), "unread_step", 4),
    ("1 3\n1 2\n3\n1 3\n2 1", "unread_line", 3),
    ("1 3\n1 2\n3 2 1 1\n1 3\n2 1", "unread_line", 3),
    ("from,to\nA,C\nA,\nC,B", "unread_line", 3),
    ("A -> C\nA -> B\nC ->\nA -> C", "unread_line", 3),
    (listed("{d} {f} {t}", between=" "), "unread_line", 1),
    (joined("Tower of Hanoi: A -> C", "", lines("{f} -> {t}")), "new_list", 3),
    (joined(PLAIN[:2], "Note that disk 3 must go from A to C.", PLAIN[2:]), "step_or_remark", 3),
    (joined(NUMBERED[:2], "   Move disk 3 from A to B", NUMBERED[2:]), "second_move", 3),
    (joined("Move disk 1 plus disk 2 from A to C", PLAIN[1:]), "second_disk", 1),
    (joined(NUMBERED[:3], "4. Move disk 3 from A to B", NUMBERED[4:], "", "So:", NUMBERED[3]),
     "step_twice", 10),
    (joined(PLAIN, "", "Or rather:", PLAIN[:5]), "other_list", 1),
    (joined(f"moves = {json.dumps(MOVES)}", "No.", "moves = []"), "empty_list", 3),
    (joined(PLAIN, "<answer>", "I give up.", "</answer>"), "empty_list", 8),
    (listed("{f} -> {t}", "KVW"), "peg_names", 1),
    (listed("Siirrä tankoon {t} tangosta {f}"), "column_order", 1),
    (" =|=  |  |\n==|== |  |\n" * 4, "drawing", 1),
]


def check(hanoi, answer, *options):
    process = hanoi.start("check", "--json", *options, stdin=-1)
    out, err = process.communicate(answer if isinstance(answer, bytes) else answer.encode())
    assert out, err
    report = json.loads(out)
    status = {"optimal": 0, "solved": 0, "ambiguous": 2}.get(report["verdict"], 1)
    assert process.returncode == status
    return report


def name(value):
    return ascii(value)[:70]


@pytest.mark.parametrize("answer", RIGHT, ids=name)
def test_a_right_answer_is_optimal_with_or_without_its_number_of_disks(hanoi, answer):
    for options in (["-n", 3], []):
        report = check(hanoi, answer, *options)
        assert (report["verdict"], report["legal_moves"], report["disks"]) == ("optimal", 7, 3)


@pytest.mark.parametrize("answer, verdict, moves, why", WRONG, ids=name)
def test_a_wrong_answer_fails_where_and_why_it_should(hanoi, answer, verdict, moves, why):
    report = check(hanoi, answer, "-n", 3)
    assert (report["verdict"], report["legal_moves"]) == (verdict, moves)
    reasons = [report["error"]["reason"]] if report["error"] else report["notes"]
    assert [reason for reason in reasons if reason != "other_lists"] == ([why] if why else [])


@pytest.mark.parametrize("answer, reason, line", UNSURE, ids=name)
def test_a_doubt_names_its_line_and_a_way_out(hanoi, answer, reason, line):
    report = check(hanoi, answer, "-n", 3)
    doubt = report["doubt"]
    assert (report["verdict"], doubt["reason"], doubt["line"]) == ("ambiguous", reason, line)
    assert report["error"] is None and report["message"].startswith(f"line {line} ")
    assert report["message"].partition(doubt["message"] + ": ")[2]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_encodings(hanoi, encoding):
    text = listed("Déplacer le disque {d} de {f} à {t}", between="\r\n")
    assert check(hanoi, text.encode(encoding), "-n", 3)["verdict"] == "optimal"


@pytest.mark.parametrize("answer, options, way_out", [
    ("AB\nAC\nBC", ["-n", 2], ["--notation", "pairs"]),
    ("0 1\n0 2\n1 2", ["-n", 2, "--to", 2], ["--labels", "012"]),
    ("1 2", ["--from", "/1/"], ["--labels", "012"]),
    (joined(f"Disk {4 - d}: {'ABC'[f]} to {'ABC'[t]}" for d, f, t in MOVES), ["-n", 3],
     ["--disk-order", "largest-first"]),
    (joined(f"Move disk {d} to the {'right' if d == 2 else 'left'}" for d, _, _ in MOVES),
     ["-n", 3], ["--notation", "directions"]),
    ("A B\nA C\nA D\nC D\nB D", ["-n", 3], ["--pegs", 4]),
])
def test_two_readings_name_the_option_that_settles_them(hanoi, answer, options, way_out):
    report = check(hanoi, answer, *options)
    assert report["verdict"] == "ambiguous" and way_out[0] in report["message"]
    assert check(hanoi, answer, *options, *way_out)["verdict"] == "optimal"


def labelled_cases():
    for name in ["notations", "misread", "varied-answers"]:
        yield from map(json.loads, (DATA / f"{name}.jsonl").read_text().splitlines())


def require_label(hanoi, case, answer):
    keys = ["disks", "pegs", "labels", "from", "to", "rules", "disk-order"]
    report = check(hanoi, answer, *(f"--{key}={case[key]}" for key in keys if key in case))
    if report["verdict"] in case.get("also", []):
        return
    report["reason"] = report["error"] and report["error"]["reason"]
    fields = [f for f in ["verdict", "legal_moves", "remaining", "excess", "reason"] if f in case]
    assert [report[field] for field in fields] == [case[field] for field in fields]
    assert "note" not in case or case["note"] in report["notes"]


@pytest.mark.parametrize("case", labelled_cases(), ids=lambda case: name(case["name"]))
def test_labelled_answers(hanoi, case):
    require_label(hanoi, case, case["answer"])


@pytest.mark.skipif(not SHARED.is_dir(), reason="the recorded answers are not part of the project")
def test_recorded_answers(hanoi):
    for case in map(json.loads, (SHARED / "expected.jsonl").read_text().splitlines()):
        require_label(hanoi, case, (SHARED / case["file"]).read_bytes())


@pytest.mark.parametrize("hedge", ["If needed, move", "Do not move", "For example, move"])
def test_a_step_is_never_dropped_for_its_words(hanoi, hedge):
    answer = joined(PLAIN[0], f"{hedge} disk 2 from A to C", PLAIN[1:])
    assert check(hanoi, answer, "-n", 3)["verdict"] in ("illegal", "ambiguous")


@pytest.mark.parametrize("before, after, stated", [
    ("", "Total moves: 7", None), ("", "Total moves: 8", 8), ("", "Solved in 1,023 moves.", 1023),
    ("Input:\n2", "", None), ("3", "", None), ("", "Moves left: 0", None), ("", "8 moves", 8),
    ("", "Total disks: 3", None), ("Phase 1: 3 moves", "", None), ("", "Move count = 9", 9),
    ("The minimum is 6 moves.", "", None), ("Here are all 9 moves:", "", 9),
])
def test_a_stated_count_is_checked(hanoi, before, after, stated):
    report = check(hanoi, joined(before, PLAIN, after), "-n", 3)
    assert (report["verdict"], report["stated_count"]) == ("optimal", stated)
    assert ("wrong_count" in report["notes"]) == (stated is not None)


@pytest.mark.parametrize("first, options, stated", [
    ("7", [], None), ("8", [], 8), ("3", [], None), ("3", ["--notation", "judge"], 3),
])
def test_a_judges_first_line_is_a_count_unless_it_is_the_disks(hanoi, first, options, stated):
    answer = joined(first, lines("{f} {t}", "123"))
    assert check(hanoi, answer, "-n", 3, *options)["stated_count"] == stated


@pytest.mark.parametrize("form", [
    "{f} -> {t}   State: {s}", "Move disk {d} from {f} to {t}\nA: {a}\nB: {b}\nC: {c}\n",
    "move = [{d}, '{f}', '{t}']\nnext_state = {s}",
])
def test_a_wrong_position_beside_a_right_move_is_a_note(hanoi, form):
    steps = lines(form)
    assert check(hanoi, joined(steps), "-n", 3)["notes"] == []
    steps[3] = form.format(d=3, f="A", t="C", s=[[3], [2, 1], []], a="3", b="2 1", c="")
    report = check(hanoi, joined(steps), "-n", 3)
    assert (report["verdict"], report["notes"]) == ("optimal", ["wrong_position"])


def test_reasoning_is_read_only_on_request(hanoi):
    answer = joined("<think>", PLAIN, "</think>", "Done.")
    report = check(hanoi, answer, "-n", 3)
    assert (report["verdict"], report["notes"]) == ("no_answer", ["only_in_reasoning"])
    assert report["skipped_lines"] == list(range(2, 9))
    assert check(hanoi, answer, "-n", 3, "--read-reasoning")["lines"] == [2, 8]


@pytest.mark.parametrize("answer, options", [
    ("7\n" + listed("{f} {t}", "123"), ["--notation", "judge", "--strict"]),
    ("1 left\n2 right\n1 left\n3 left\n1 left\n2 right\n1 left", ["--notation", "directions"]),
    ("AAA\nCAA\nCBA\nBBA\nBBC\nABC\nACC\nCCC", ["--word-order", "smallest-first"]),
    (joined(f"Disk {4 - d}: {'ABC'[f]} to {'ABC'[t]}" for d, f, t in MOVES),
     ["--disk-order", "largest-first"]),
    (listed("Move disk {d} from {f} to {t}", ["oak", "elm", "ash"]), ["--labels", "oak,elm,ash"]),
])
def test_options_that_say_how_to_read(hanoi, answer, options):
    report = check(hanoi, answer, "-n", 3, *options)
    assert (report["verdict"], report["format_ok"] is not False) == ("optimal", True)


def test_unknown_names_are_not_guessed(hanoi):
    report = check(hanoi, listed("Move disk {d} from {f} to {t}", ["oak", "elm", "ash"]), "-n", 3)
    assert report["verdict"] == "ambiguous" and "--labels" in report["message"]


@pytest.mark.parametrize("puzzle", [["3"], ["5", "--pegs", "4"], ["--from", "3//2,1", "--to", "B"]])
def test_a_problem_is_no_answer_and_does_not_spoil_its_plan(hanoi, puzzle, tmp_path):
    problem = hanoi("export", *puzzle, "--format", "pddl").stdout
    plan = hanoi("solve", *puzzle, "--format", "pddl").stdout
    (tmp_path / "problem.pddl").write_text(problem)
    options = "--puzzle", tmp_path / "problem.pddl"
    assert check(hanoi, problem, *options)["verdict"] == "no_answer"
    assert check(hanoi, problem + plan, *options)["verdict"] == "optimal"


@pytest.mark.parametrize("answer", [
    "Vector(" + listed("Move({f},{t})", ["Left", "Middle", "Right"], ", ") + ")",
    listed("Disk {d} is moved from Source({f}) to Destination({t})"),
    joined("Solving for 3 disk(s) from A to C", "Solving for 2 disk(s) from A to B", PLAIN),
])
def test_brackets_beside_a_move(hanoi, answer):
    assert check(hanoi, answer, "-n", 3)["verdict"] == "optimal"


@pytest.mark.parametrize("between", ["\n{}\n", "\n\n{}\n\n"])
@pytest.mark.parametrize("words", ["Wait, that is not allowed.", "No, let me begin again:"])
def test_an_illegal_move_before_a_whole_solution_is_in_doubt(hanoi, between, words):
    answer = "Move disk 2 from A to C" + between.format(words) + joined(PLAIN)
    assert check(hanoi, answer, "-n", 3)["doubt"]["reason"] == "new_list"


DRAFT = "Move disk 1 from A to B\nMove disk 2 from A to C\n\nScrap that. Here it is again.\n\n"
TWO_DISKS = ["Move disk 1 from A to B", "Move disk 2 from A to C", "Move disk 1 from B to C"]


@pytest.mark.parametrize("answer", [
    DRAFT + "\n\n".join(["If needed, move disk 2 from C to A", *TWO_DISKS[1:]]),
    DRAFT + "moves = [[2, 2, 0], [2, 0, 2], [1, 1, 2]]",
    "".join(f"### Step {k}\n{move}\n\n" for k, move in enumerate(TWO_DISKS, 1))
    + "Maybe move disk 2 from C to A",
])
def test_an_illegal_step_at_either_end_of_a_list_is_not_lost(hanoi, answer):
    assert check(hanoi, answer, "-n", 2)["verdict"] in ("illegal", "ambiguous")


def test_a_smaller_puzzle_after_the_answer_may_be_the_prompts_example(hanoi):
    four, three = (hanoi("solve", n, "--format", "json").stdout.strip() for n in (4, 3))
    answer = f"moves = {four}\n\nThe example was\nmoves = {three}\n"
    assert check(hanoi, answer, "-n", 4)["doubt"]["reason"] == "other_list"
    assert check(hanoi, answer, "-n", 3)["verdict"] == "optimal"


@pytest.mark.parametrize("number", ["", "NaN", "extra"])
@pytest.mark.parametrize("row", ["{},{},{},{}", "| {} | {} | {} | {} |"])
@pytest.mark.parametrize("place", range(8))
def test_a_row_without_a_number_is_not_dropped(hanoi, number, row, place):
    rows = [row.format(k, d, "ABC"[f], "ABC"[t]) for k, (d, f, t) in enumerate(MOVES, 1)]
    rows.insert(place, row.format(number, 3, "B", "A"))
    report = check(hanoi, joined(row.format("Step", "Disk", "From", "To"), rows), "-n", 3)
    assert report["verdict"] == "ambiguous" or report["error"]["line"] == place + 2


@pytest.mark.parametrize("answer", [
    "enter n" + listed("move {f} to {t}", between=""),
    listed("Move disk {d} from {f} to {t}/n", between=""),
    listed("Pick disk {d} from {f} and place it in {t}", ["Src", "Help", "Dest"]),
    listed("{f}{t}") + "\n31",
])
def test_what_programs_print_by_mistake(hanoi, answer):
    assert check(hanoi, answer, "-n", 3)["verdict"] == "optimal"


@pytest.mark.parametrize("count", ["The total number of moves is 8.", "It took 8 moves"])
def test_a_count_in_a_sentence(hanoi, count):
    assert check(hanoi, joined(PLAIN, count), "-n", 3)["stated_count"] == 8
