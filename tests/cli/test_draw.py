import json
import math
import re
import shlex
from pathlib import Path

import pytest
from conftest import needs
import textbook
from PIL import Image, ImageChops, ImageSequence
from pictures import (all_moves, animated_stacks, circle_centres, outlines, parse, parts, peg_xs,
                      points, still_stacks, texts, worded_lines)

ROOT = Path(__file__).resolve().parents[2]
KINDS = ["position", "steps", "animation", "fractal", "tree", "graph", "flowchart", "layers"]
PUZZLES = ["3", "0", "5 --pegs 4", "3 --rules cycle", "--from 3//2,1 --to 2,1//3",
           "--from ABDC --to CCAB --pegs 4 --rules line --labels ABCD",
           "2 --labels left,middle,right --from middle"]
GRAPHS = [(3, 3, "classic", lambda arc: True), (4, 3, "line", lambda arc: "B" in arc),
          (3, 3, "cycle", lambda arc: arc in "ABCA"), (3, 4, "star", lambda arc: "A" in arc),
          (2, 5, "classic", lambda arc: True),
          (2, 3, "AB,BA,BC,CA", lambda arc: arc in ("AB", "BA", "BC", "CA"))]
HOSTILE = ["</text><script>", "\"]]>&lt;' \\N\\", "\uffff塔 {0}"]


def draw(hanoi, arguments, *more):
    return parse(hanoi("draw", *arguments.split(), *more).stdout)


def solved(hanoi, puzzle, form="text"):
    lines = hanoi("solve", *puzzle.split(), "--format", form).stdout.splitlines()
    return [json.loads(line) for line in lines] if form == "states" else lines


def word(stacks):
    pegs = {disk: "ABCDE"[peg] for peg, stack in enumerate(stacks) for disk in stack}
    return "".join(pegs[disk] for disk in sorted(pegs, reverse=True))


def test_a_position_shows_its_stacks(hanoi):
    picture = parts(draw(hanoi, "position --from 5,2//4,1/3"), "picture")[0]
    assert still_stacks(picture) == [[5, 2], [], [4, 1], [3]]
    picture = parts(draw(hanoi, "position 64 --move 10^18"), "picture")[0]
    assert still_stacks(picture) == textbook.at(64, 10**18)[1]


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_the_steps_are_the_plan(hanoi, puzzle):
    steps = parts(draw(hanoi, f"steps {puzzle}"), "step")
    assert [texts(step)[0] for step in steps] == ["Start"] + [
        f"{number}. {move}" for number, move in enumerate(solved(hanoi, puzzle), 1)]
    assert [still_stacks(parts(step, "stand")[0]) for step in steps] == solved(
        hanoi, puzzle, "states")


def test_a_stretch_keeps_its_numbers_and_its_arrows_follow_the_moves(hanoi):
    steps = parts(draw(hanoi, "steps 40 --skip 1000 --take 4"), "step")
    assert [texts(step)[0][:6] for step in steps] == ["After "] + [f"1,00{i}." for i in range(1, 5)]
    for number, step in enumerate(steps[1:], 1001):
        (_, source, target), state = textbook.at(40, number)
        (stand,) = parts(step, "stand")
        shaft, head = (outlines(path)[0] for path in stand.findall("path"))
        assert (shaft[0][0], head[0][0]) == (peg_xs(stand)[source], peg_xs(stand)[target])
        assert still_stacks(stand) == state


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_the_animation_plays_the_plan(hanoi, puzzle):
    root = draw(hanoi, f"animation {puzzle} --rate 2")
    moves = solved(hanoi, puzzle)
    seconds = 3 + len(moves) / 2
    assert {e.get("dur") for e in root.iter() if e.get("dur")} == {f"{seconds:.3f}s"}
    for number, state in enumerate(solved(hanoi, puzzle, "states")):
        share = (0.98 + number / 2) / seconds  # The pause at the end of a move.
        assert animated_stacks(root, share) == state
        shown = []
        for line in parts(root, "ticker"):
            keys = zip(line[0].get("keyTimes").split(";"), line[0].get("values").split(";"))
            if [value for time, value in keys if float(time) <= share][-1] == "inline":
                shown.append(texts(line)[0])
        assert shown == [(["Start"] + moves)[number]]


@pytest.mark.parametrize("puzzle", PUZZLES + ["3 --pegs 4 --method search"])
def test_the_tree_lists_the_moves_in_order(hanoi, puzzle):
    moves = parts(draw(hanoi, f"tree {puzzle}"), "move")
    moves.sort(key=lambda move: float(move[0].get("y")))
    assert [texts(move)[1] for move in moves] == [
        f"{number}. {move}" for number, move in enumerate(solved(hanoi, puzzle), 1)]


def test_the_tree_has_a_column_of_calls_for_each_depth(hanoi):
    columns = {}
    for call in parts(draw(hanoi, "tree 3"), "call"):
        columns.setdefault(float(call[0].get("x")), []).extend(texts(call))
    assert [columns[x] for x in sorted(columns)] == [
        ["hanoi(3, A, C, B)"], ["hanoi(2, A, B, C)", "hanoi(2, B, C, A)"],
        [f"hanoi(1, {a}, {b}, {c})" for a, b, c in ("ACB", "CBA", "BAC", "ACB")]]


@pytest.mark.parametrize("disks", [1, 4, 5])
def test_the_fractal_spells_the_moves(hanoi, disks):
    root = draw(hanoi, f"fractal {disks} --from B --to A")
    moves = textbook.moves(disks, 1, 0)
    assert texts(parts(root, "order")[0]) == [str(disk) for disk, _, _ in moves]
    assert texts(parts(root, "pegs")[0]) == ["ABC"[peg] for move in moves for peg in move[1:]]
    heights = {line[0][0]: abs(line[0][1] - line[1][1])
               for path in parts(root, "figure")[0].findall("path[@fill='none']")
               if not path.get("stroke-dasharray")
               for line in outlines(path) if line[0][0] == line[1][0]}
    assert [round(heights[x] / min(heights.values())) for x in sorted(heights)] == [
        disk for disk, _, _ in moves]


@pytest.mark.parametrize("disks, pegs, rules, allowed", GRAPHS)
def test_the_graph_has_every_move_and_marks_the_solution(hanoi, disks, pegs, rules, allowed):
    puzzle = f"{disks} --pegs {pegs} --rules {rules}"
    moves = all_moves(disks, pegs, allowed)
    route = [word(state) for state in solved(hanoi, puzzle, "states")]
    root = draw(hanoi, f"graph {puzzle}")
    assert len(set(texts(parts(root, "positions")[0]))) == pegs**disks
    assert sorted(worded_lines(root, "edges")) == sorted(
        (a, b) for a, b in moves if a < b or (b, a) not in moves)
    assert worded_lines(root, "route") == list(zip(route, route[1:]))
    heads = [head for path in parts(root, "edges")[0][1:] for head in outlines(path)]
    assert len(heads) == sum((b, a) not in moves for a, b in moves)

    dot = hanoi("draw", "graph", *puzzle.split(), "--format", "dot").stdout
    words = dict(re.findall(r'^  (\d+) \[label="(\w+)"', dot, re.M))
    edges = [(words[a], words[b], style)
             for a, b, style in re.findall(r"^  (\d+) -[->] (\d+)(.*);", dot, re.M)]
    assert sorted(sorted(edge[:2]) for edge in edges) == sorted(
        map(sorted, {frozenset(move) for move in moves}))
    assert all((a, b) in moves for a, b, _ in edges)
    assert [(a, b) for a, b, style in edges if "label" in style] == list(zip(route, route[1:]))


def test_three_pegs_make_the_sierpinski_triangle(hanoi):
    root = draw(hanoi, "graph 6")
    lengths = [math.dist(*line) for line in outlines(parts(root, "edges")[0][0])]
    assert len(lengths) == 3 * (3**6 - 1) // 2
    assert max(lengths) - min(lengths) < 0.05
    assert len({(round(x), round(y))
                for x, y in circle_centres(parts(root, "positions")[0])}) == 3**6
    assert len({y for _, y in points(parts(root, "route")[0][0].get("d"))}) == 1


def test_without_a_solution_only_the_graph_is_drawn(hanoi, tmp_path):
    assert "No solution exists." in texts(draw(hanoi, "graph 2 --rules AB,BA"))
    for kind in ("steps", "animation", "tree"):
        hanoi("draw", kind, 2, "--rules", "AB,BA", "-o", "x.svg", status=1)
    assert not list(tmp_path.iterdir())


def test_an_upper_bound_is_not_called_the_minimum(hanoi):
    root = draw(hanoi, "steps 12 --pegs 5 --method frame-stewart")
    assert "47 moves, not proven to be the minimum." in texts(root)


@pytest.mark.parametrize("source, goal", [(0, 2), (2, 1)])
def test_the_flowchart_sends_disk_1_the_right_way(hanoi, source, goal):
    root = draw(hanoi, f"flowchart --from {'ABC'[source]} --to {'ABC'[goal]}")
    rounds = [text.split(" → ") for text in texts(parts(root, "iterative")[0]) if "→" in text]
    assert rounds == [["ABC"[a] for disk, a, _ in textbook.moves(disks, source, goal)
                       if disk == 1][:4] for disks in (3, 4)]
    assert "hanoi(n − 1, from, spare, to)" in texts(parts(root, "recursive")[0])


@pytest.mark.parametrize("puzzle, per_bar", [("5 --pegs 4", 1), ("--from ABC --rules cycle", 1),
                                             ("11", 3)])
def test_the_bars_are_the_layers(hanoi, puzzle, per_bar):
    layers = hanoi.json("explore", *puzzle.split())["layers"]
    bars = outlines(parts(draw(hanoi, f"layers {puzzle}"), "bars")[0][0])
    heights = [bar[0][1] - bar[1][1] for bar in bars]
    assert [height * max(layers) / max(heights) for height in heights] == pytest.approx(
        [max(layers[i:i + per_bar]) for i in range(0, len(layers), per_bar)], abs=0.2)


def gif_stacks(frame, colours):
    """The disks that show in each third of a frame, from the bottom up."""
    found = [[], [], []]
    for disk, colour in colours.items():
        distance = ImageChops.difference(frame, Image.new("RGB", frame.size, colour))
        left, top, right, _ = distance.convert("L").point(lambda v: v == 0 and 255).getbbox()
        found[3 * (left + right) // 2 // frame.width].append((-top, disk))
    return [[disk for _, disk in sorted(stack)] for stack in found]


@needs("cgif")
@pytest.mark.parametrize("theme, rate", [("light", 4), ("dark", 50)])
def test_the_gif_plays_the_plan(hanoi, tmp_path, theme, rate):
    hanoi("draw", "animation", 3, "--rate", rate, "--theme", theme, "-o", "a.GIF")
    still = draw(hanoi, f"position 3 --theme {theme}")
    disks = parts(still, "disks")[0]
    colours = {int(text): rect.get("fill") for rect, text in zip(disks.iter("rect"), texts(disks))}
    clock, states = 0, []
    with Image.open(tmp_path / "a.GIF") as gif:
        assert (gif.format, gif.info["loop"]) == ("GIF", 0)
        for frame in ImageSequence.Iterator(gif):
            assert frame.info["duration"] >= 20  # Browsers slow down anything shorter.
            clock += frame.info["duration"]
            if clock >= 1000 + len(states) * 1000 / rate:
                states.append(gif_stacks(frame.convert("RGB"), colours))
        corner = "#%02x%02x%02x" % gif.convert("RGB").getpixel((0, 0))
    assert states == solved(hanoi, "3", "states")
    assert clock == 3000 + 7000 / rate
    assert corner == still.find("rect").get("fill")


@needs("cgif")
def test_a_gif_shows_ascii_labels_and_says_when_it_cannot(hanoi, tmp_path):
    def gif(labels):
        result = hanoi("draw", "animation", 1, "--labels", labels, "--rate", 20, "-o", "a.gif")
        return (tmp_path / "a.gif").read_bytes(), result.stderr

    every = [chr(code) for code in range(33, 127) if chr(code) != ","]
    letters = gif("ABC")
    ascii_labels = gif(",".join("".join(every[i:i + 31]) for i in (0, 31, 62)))
    assert letters[1] == ascii_labels[1] == "" and letters[0] != ascii_labels[0]
    picture, note = gif("α,β,γ")
    assert picture == letters[0] and "by letters" in note


@pytest.mark.parametrize("kind", KINDS)
def test_labels_stay_text_and_pictures_keep_to_themselves(hanoi, kind):
    text = hanoi("draw", kind, 2, "--labels", ",".join(HOSTILE)).stdout
    root = parse(text)
    assert text.isascii()
    assert {element.tag for element in root.iter()} <= {
        "svg", "title", "desc", "style", "g", "rect", "path", "text", "animate", "animateTransform"}
    if kind != "layers":
        assert all(label.replace("\uffff", "\ufffd") in " ".join(texts(root)) for label in HOSTILE)
    assert not any(element.get("id") for element in root.iter())
    assert all(name.startswith("hanoi-")
               for element in root.iter() for name in element.get("class", "").split())
    assert re.fullmatch(r"@media \(prefers-color-scheme:dark\){(\.hanoi-\w+{\w+:#\w+})+}",
                        root.find("style").text)


def test_labels_stay_text_in_dot(hanoi):
    dot = hanoi("draw", "graph", 1, "--labels", ",".join(HOSTILE), "--format", "dot").stdout
    labels = re.findall(r'^  \d+ \[label="((?:[^"\\]|\\["\\])*)", pos=', dot, re.M)
    assert [re.sub(r"\\(.)", r"\1", label) for label in labels] == [
        label.replace("&", "&amp;") for label in HOSTILE]


@pytest.mark.parametrize("kind", KINDS)
def test_the_automatic_theme_is_light_and_turns_into_the_dark_one(hanoi, kind):
    auto, light, dark = (draw(hanoi, f"{kind} 2 --theme {name}")
                         for name in ("auto", "light", "dark"))
    rules = {name: (key, value) for name, key, value in
             re.findall(r"\.([\w-]+){(\w+):(#\w+)}", auto.find("style").text)}
    auto.remove(auto.find("style"))

    def paints(root):
        return [(element.get("fill"), element.get("stroke")) for element in root.iter()]

    assert light.find("style") is None and dark.find("style") is None
    assert paints(auto) == paints(light) != paints(dark)
    for element in auto.iter():
        element.attrib.update(rules[c] for c in element.get("class", "").split() if c in rules)
    assert paints(auto) == paints(dark)


@pytest.mark.parametrize("picture, largest", [
    ("position", 64), ("steps", 7), ("steps --pegs 4", 14), ("steps --rules line", 4),
    ("steps --take 3", 64), ("animation", 10),
    pytest.param("animation --format gif --rate 50", 8, marks=needs("cgif")),
    ("fractal", 7), ("tree", 6), ("tree --pegs 26", 28), ("graph", 7), ("graph --pegs 4", 4),
    ("graph --format dot", 8), ("graph --pegs 26 --format dot", 2), ("layers --pegs 10", 6)])
def test_a_refusal_names_the_largest_size_and_that_works(hanoi, tmp_path, picture, largest):
    (tmp_path / "old").write_text("kept")
    for disks in (largest + 1, 10_000):
        message = hanoi.refusal("draw", *picture.split(), "-n", disks, "-o", "old")
        assert f"the largest size that works is {largest} disks" in message
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]
    hanoi("draw", *picture.split(), "-n", largest, "-o", "old")
    assert (tmp_path / "old").stat().st_size > 1000


def test_a_time_limit_allows_a_larger_search(hanoi):
    root = draw(hanoi, "layers 7 --pegs 8 --time-limit 50")
    assert any(text.startswith("2,097,152 positions") for text in texts(root))
    hanoi("draw", "layers", 16, "--pegs", 4, "--time-limit", 0.01, status=3)


@pytest.mark.parametrize("arguments, named", [
    ("", "kind of picture is missing"), ("3", "kind of picture is missing"),
    ("tre 3", "did you mean 'tree'"), ("steps", "disks is missing"),
    ("steps 3 -o a.png", "writes svg, not 'png'"), ("tree 3 -o a.gif", "writes svg, not 'gif'"),
    ("graph 3 --theme blue", "unknown theme"), ("tree 3 --take 2", "--take does not apply"),
    ("animation 3 --rate 51", "0.1 to 50"), ("steps 3 --skip 8", "7 moves"),
    ("position 3 --move 8", "7 moves"), ("fractal 3 --pegs 4", "needs three pegs"),
    ("flowchart --rules line", "classic rules"), ("flowchart --to A", "on its goal"),
    ("steps 3 --json", "give -o"), ("steps 3 -o missing/a.svg", "missing/a.svg"),
    ("steps 3 --labels a\x1b[2J,b,c", "control character")])
def test_bad_input_is_named(hanoi, tmp_path, arguments, named):
    message = hanoi.refusal("draw", *arguments.split())
    assert named in message and "\x1b" not in message
    assert not list(tmp_path.iterdir())


def test_a_terminal_is_not_sent_a_picture(hanoi):
    assert "give -o steps.svg" in hanoi.on_terminal("draw", "steps", 3).read()


def test_json_names_the_file(hanoi, tmp_path):
    assert hanoi.json("draw", "graph", 2, "-o", "g.gv") == {
        "kind": "graph", "format": "dot", "file": "g.gv"}
    assert (tmp_path / "g.gv").read_text().startswith("graph hanoi {")


def test_the_manuals_pictures_are_what_its_commands_make(hanoi, tmp_path):
    (tmp_path / "docs" / "pictures").mkdir(parents=True)
    manual = "".join(page.read_text() for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")])
    for command in re.findall(r"hanoi (draw [^`\n]* -o docs/pictures/[\w.]+)", manual):
        hanoi(*shlex.split(command))
    made, kept = ({path.name: path.read_text() for path in top.glob("docs/pictures/*.svg")}
                  for top in (tmp_path, ROOT))
    assert made.keys() == kept.keys()
    assert [name for name in kept if made[name] != kept[name]] == []


@pytest.mark.parametrize("picture", [
    "animation --pegs 26 --rules star", "steps --pegs 5 --rules line",
    "tree --pegs 4 --rules cycle"])
def test_the_size_that_a_refusal_names_works_under_any_rules(hanoi, picture):
    message = hanoi.refusal("draw", *picture.split(), "-n", 10_000)
    largest = re.search(r"the largest size that works is (\d+)", message)[1]
    hanoi("draw", *picture.split(), "-n", largest, "--time-limit", 500, "-o", "picture.svg")


def test_a_solution_that_is_far_too_long_is_refused_without_a_long_search(hanoi):
    # The full search would need more memory than this, and so end with another status.
    message = hanoi.refusal("draw", "steps", 20, "--pegs", 4, "--rules", "line", "--memory", "48M")
    assert "moves are too many" in message
