"""Equal disks, short pegs and balls by brute force, with no logic from the library."""

import itertools
import string
from collections import Counter
from dataclasses import dataclass, replace


def size(piece):
    return 1 if piece.isalpha() else int(piece.rstrip(string.ascii_lowercase))


def written(position):
    return "/".join(map(",".join, position))


def read(stacks):
    return tuple(tuple(map(str, stack)) for stack in stacks)


@dataclass(frozen=True)
class Puzzle:
    """A position is a tuple of stacks, and a piece is its name."""

    keys: dict
    arcs: tuple
    capacities: tuple
    start: tuple
    goal: tuple

    def row(self):
        return {**self.keys, "from": written(self.start), "to": written(self.goal)}

    def options(self):
        pairs = self.row().items()
        return [f"--{key}" if value is True else f"--{key}={value}" for key, value in pairs]

    def fault(self, position, source, target):
        if (source, target) not in self.arcs:
            return "move_not_allowed"
        if not position[source]:
            return "empty_source"
        if len(position[target]) == self.capacities[target]:
            return "peg_full"
        if position[target] and size(position[target][-1]) < size(position[source][-1]):
            return "larger_on_smaller"
        return None

    def moves(self, position):
        """Each legal move's pegs, with the position after it."""
        for source, target in self.arcs:
            if self.fault(position, source, target) is None:
                after = list(position)
                after[source], after[target] = (
                    after[source][:-1],
                    after[target] + after[source][-1:],
                )
                yield (source, target), tuple(after)

    def layers(self):
        """For each distance from the start, its positions with their numbers of shortest paths."""
        seen, layer = set(), Counter([self.start])
        while layer:
            yield layer
            seen.update(layer)
            following = Counter()
            for position, paths in layer.items():
                for _, after in self.moves(position):
                    if after not in seen:
                        following[after] += paths
            layer = following

    def shortest(self):
        """The minimum, or None, and the number of solutions of that length."""
        found = ((moves, layer[self.goal]) for moves, layer in enumerate(self.layers()))
        return next((each for each in found if each[1]), (None, 0))

    def minimum_from(self, position):
        return replace(self, start=position).shortest()[0]

    def play(self, moves):
        """The start, and the position after each move, which must be legal."""
        positions = [self.start]
        for piece, source, target in moves:
            assert positions[-1][source][-1] == str(piece)
            positions.append(dict(self.moves(positions[-1]))[source, target])
        return positions


def all_arcs(pegs):
    return tuple(itertools.permutations(range(pegs), 2))


def london(start, goal, capacities=(3, 2, 1)):
    keys = {"rules": "london", "capacities": ",".join(map(str, capacities))}
    return Puzzle(keys, all_arcs(len(capacities)), capacities, read(start), read(goal))


def scatter(random, pieces, capacities):
    stacks = [[] for _ in capacities]
    for piece in sorted(random.sample(pieces, len(pieces)), key=size, reverse=True):
        free = [stack for stack, most in zip(stacks, capacities) if len(stack) < most]
        random.choice(free).append(piece)
    return read(stacks)


def random_puzzle(random):
    """Any kind, with up to a few thousand positions. Some have no solution."""
    pegs = random.choice([3, 3, 3, 4])
    kind = random.choice(["balls", "equal", "distinct", "short"])
    arcs, keys = all_arcs(pegs), {}
    if kind == "balls":
        pieces = random.choices("RGBYPO", k=random.randint(2, 8 - pegs))
        keys["rules"] = "london"
    else:
        most = 1 if kind == "short" else 3
        copies = [random.randint(1, most) for _ in range(random.randint(2, 4))]
        while sum(copies) > (8 if kind == "distinct" else 10) - pegs:
            copies.pop()
        letters = "abc" if kind == "distinct" else [""] * 3
        pieces = [f"{i}{letter}" for i, n in enumerate(copies, 1) for letter in letters[:n]]
        keys["copies"] = ",".join(map(str, copies))
        if kind == "distinct":
            keys["distinct"] = True
        if random.random() < 0.25:
            arcs = tuple(sorted(random.sample(arcs, random.randint(pegs, len(arcs)))))
            keys["rules"] = ",".join("ABCD"[a] + "ABCD"[b] for a, b in arcs)
    capacities = (len(pieces),) * pegs
    if kind in ("balls", "short") or random.random() < 0.3:
        least = -(-len(pieces) // pegs)
        capacities = tuple(random.randint(least, len(pieces)) for _ in range(pegs))
        keys["capacities"] = ",".join(map(str, capacities))
    ends = (scatter(random, pieces, capacities) for _ in range(2))
    return Puzzle(keys, arcs, capacities, *ends)
