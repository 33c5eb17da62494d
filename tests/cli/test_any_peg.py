"""The goal `any`, against a breadth-first search that knows nothing of the library."""

import json
import random

import pytest

ALLOWS = {
    "classic": lambda a, b, pegs: True,
    "line": lambda a, b, pegs: abs(a - b) == 1,
    "cycle": lambda a, b, pegs: b == (a + 1) % pegs,
}


class Model:
    """A position is each disk's peg, largest disk first."""

    def __init__(self, rules, pegs, start):
        self.rules, self.pegs, self.start = rules, pegs, start
        self.goals = {(peg,) * len(start) for peg in range(pegs)} - {start}

    def moves(self, position):
        tops = {peg: index for index, peg in enumerate(position)}
        return {(a, b): position[:top] + (b,) + position[top + 1:]
                for a, top in sorted(tops.items()) for b in range(self.pegs)
                if tops.get(b, -1) < top and ALLOWS[self.rules](a, b, self.pegs)}

    def shortest(self, position):
        """The distance to the nearest goal, and the number of ways that are so short."""
        ways, seen, distance = {position: 1}, {position}, 0
        while not self.goals & ways.keys():
            further = {}
            for here, count in ways.items():
                for there in set(self.moves(here).values()) - seen:
                    further[there] = further.get(there, 0) + count
            ways, distance = further, distance + 1
            seen |= ways.keys()
        return distance, sum(ways.get(goal, 0) for goal in self.goals)

    def options(self):
        return ["--rules", self.rules, "--pegs", self.pegs, "--to", "any",
                "-n", len(self.start), "--from", word(self.start)]


def word(pegs):
    return "".join("ABCD"[peg] for peg in pegs)


MODELS = [Model(rules, pegs, start) for rules in ALLOWS
          for pegs, start in [(3, (0, 0, 0)), (3, (1, 1)), (3, (0, 2, 1)), (4, (3, 0, 1))]]


@pytest.mark.parametrize("model", MODELS, ids=lambda m: f"{m.rules}-{m.pegs}-{word(m.start)}")
def test_every_command_takes_the_nearest_peg(hanoi, model):
    minimum, ways = model.shortest(model.start)
    counted = hanoi.json("count", "--solutions", *model.options())
    assert (counted["moves"], counted["optimal"], counted["solutions"]) == (minimum, True, ways)
    best = [list(move) for move, after in model.moves(model.start).items()
            if model.shortest(after)[0] == minimum - 1]
    assert [move[1:] for move in hanoi.json("hint", *model.options())["best"]] == best
    solution = hanoi("solve", *model.options()).stdout.encode()
    assert hanoi.json("check", *model.options(), stdin=solution)["verdict"] == "optimal"
    exported = hanoi("export", *model.options()).stdout.encode()
    assert hanoi.json("count", "--puzzle", "-", stdin=exported)["moves"] == minimum


def test_a_batch_of_random_walks(hanoi):
    chance = random.Random(1)
    rows, expected = [], []
    for model in MODELS * 12:
        walk, answer = [model.start], ""
        for _ in range(chance.randint(1, 12)):
            choices = list(model.moves(walk[-1]).items())
            nearest = min(choices, key=lambda choice: model.shortest(choice[1])[0])
            move, after = nearest if chance.random() < 0.8 else chance.choice(choices)
            walk.append(after)
            answer += " to ".join(word(move)) + "\n"
        away = [model.shortest(position)[0] for position in walk]
        detours = [k for k in range(1, len(walk)) if away[k] != away[0] - k]
        rows.append({"rules": model.rules, "pegs": model.pegs, "from": word(model.start),
                     "to": "any", "answer": answer})
        expected.append({
            "verdict": "unfinished" if away[-1] else "solved" if detours else "optimal",
            "minimum": away[0], "remaining": away[-1], "first_detour": min(detours, default=None),
            "notes": ["moves_after_goal"] if 0 in away[:-1] else []})
    graded = hanoi("check", "--batch", "-", stdin="\n".join(map(json.dumps, rows)).encode())
    assert [{key: row[key] for key in expected[0]}
            for row in map(json.loads, graded.stdout.splitlines())] == expected


def test_the_shortest_way_to_a_farther_peg_is_not_optimal(hanoi):
    answer = hanoi("solve", 2, "--rules", "line").stdout.encode()
    report = hanoi.json("check", "-n", 2, "--rules", "line", "--to", "any", stdin=answer)
    assert (report["verdict"], report["minimum"], report["excess"]) == ("solved", 4, 4)


@pytest.mark.parametrize("size", [["-n", 16], []])
@pytest.mark.parametrize("peg", "BC")
def test_a_long_answer(hanoi, peg, size):
    answer = hanoi("solve", 16, "--to", peg).stdout.encode()
    assert hanoi.json("check", *size, "--to", "ANY", stdin=answer)["verdict"] == "optimal"


def test_a_trial(hanoi):
    rows = b"trial,state\n1,AA\n1,AC\n1,BC\n1,BB\n"
    report = json.loads(hanoi("check", "--batch", "-", "--state-field", "state", "--group", "trial",
                              "--to", "any", "--json", stdin=rows).stdout)
    assert (report["verdict"], report["performed"]["perfect"]) == ("optimal", True)


def test_a_games_log(hanoi):
    hanoi("play", 1, "--to", "B", "--log", "game.jsonl", stdin=b"A B\n")
    assert hanoi.json("check", "game.jsonl", "-n", 1, "--to", "any")["verdict"] == "optimal"
    assert "another puzzle" in hanoi.refusal("check", "game.jsonl", "-n", 2, "--to", "any")


def test_nothing_is_called_optimal_while_another_peg_may_be_nearer(hanoi):
    puzzle = ["--pegs", 4, "--rules", "line", "--method", "blocks", "-n", 30]
    each = [hanoi.json("count", *puzzle, "--to", peg) for peg in "BCD"]
    found = hanoi.json("count", *puzzle, "--to", "any")
    assert found["moves"] == min(one["moves"] for one in each)
    assert found["lower_bound"] == min(one["lower_bound"] for one in each)
    assert not found["optimal"]


def test_names_that_spell_any_keep_their_meaning(hanoi):
    assert hanoi("solve", 1, "--labels", "some,any,none", "--to", "any").stdout == (
        "Move disk 1 from some to any\n")
    assert hanoi.json("export", "--labels", "any", "--to", "any")["to"] == [[3], [2], [1]]


def test_a_random_start_is_refused(hanoi):
    assert "give a start" in hanoi.refusal("generate", 3, "--seed", 1, "--to", "any")


@pytest.mark.parametrize("rules, pegs", [("classic", 3), ("line", 3), ("cycle", 4), ("classic", 4)])
def test_hints_lead_to_a_goal(hanoi, rules, pegs):
    model = Model(rules, pegs, (0, 0, 0))
    position, goal = model.start, "any"
    for remaining in range(model.shortest(position)[0], 0, -1):
        word = "".join("ABCD"[peg] for peg in position)
        hint = hanoi.json("hint", "--rules", rules, "--pegs", pegs, "--from", word, "--to", goal)
        assert hint["remaining"] == remaining
        position, goal = model.moves(position)[tuple(hint["best"][-1][1:])], hint["to"]
    assert position in model.goals
    assert "give --to B+C" in hanoi("hint", 3, "--to", "any").stdout


@pytest.mark.parametrize("move", [b"A B\n", b"A C\n"])
def test_a_game_is_won_on_any_goal(hanoi, move):
    game = "play", 1, "--to", "any", "--log", "log"
    shown = hanoi(*game, stdin=move).stdout
    assert "to B or C" in shown and "Solved in 1 move, the proven minimum" in shown
    for puzzle in [], ["-n", 1, "--to", "B+C"]:
        assert hanoi.json("check", "log", *puzzle)["performed"]["perfect"]
    assert "another puzzle" in hanoi.refusal("check", "log", "--to", "C")
    assert "Solved in 1 move" in hanoi(*game).stdout


def test_a_log_with_one_of_the_goals_is_resumed(hanoi):
    hanoi("play", 2, "--log", "log", stdin=b"A B\nquit\n")
    assert "Solved in 3" in hanoi("play", 2, "--to", "any", "--log", "log",
                                  stdin=b"A C\nB C\n").stdout


@pytest.mark.parametrize("labels, goal", [("ABCD", "b + C"), ("1234", "2+3"), ("0+-x", "++-")])
def test_a_set_of_pegs_is_a_goal(hanoi, labels, goal):
    puzzle = "-n", 1, "--pegs", 4, "--labels", labels, "--to", goal
    exported = hanoi("export", *puzzle).stdout
    assert json.loads(exported)["to"] == f"{labels[1]}+{labels[2]}"
    assert hanoi.json("count", *puzzle, "--solutions")["solutions"] == 2
    assert hanoi.json("hint", "--puzzle", "-", stdin=exported.encode())["best"] == [
        [1, 0, 1], [1, 0, 2]]
