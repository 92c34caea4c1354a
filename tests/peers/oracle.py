#!/usr/bin/env python3
"""Independent Minesweeper checker: standard library only, integers only.

    oracle.py < boards.jsonl               -> {"id","bbbv","openings","no_guess"} per line
    oracle.py --positions < positions.jsonl -> {"id","mine_probability"} per line

A board is {"id","rows":["*..",...],"first":[col,row]}; a position is
{"id","mines","rows":[".12",...]}. Other fields are ignored. no_guess: from the
first cell, every safe cell can be opened by only opening cells that are safe in
ALL layouts fitting the numbers and the total mine count. Nothing is capped or
approximated, so a wide frontier costs time and memory, never accuracy.
"""

import json
import sys
from collections import defaultdict
from functools import lru_cache
from math import comb


@lru_cache(None)
def neighbours(w, h):
    return [
        [
            b * w + a
            for b in range(max(0, y - 1), min(h, y + 2))
            for a in range(max(0, x - 1), min(w, x + 2))
            if (a, b) != (x, y)
        ]
        for y in range(h)
        for x in range(w)
    ]


def convolve(a, b):
    out = [0] * (len(a) + len(b) - 1)
    for i, x in enumerate(a):
        if x:
            for j, y in enumerate(b):
                out[i + j] += x * y
    return out


def count_component(groups, clues):
    """groups: [(clue ids, cells)] in sweep order. Returns (ways, tallies):
    ways[k] layouts use k mines; tallies[g][k] sums group g's mines over them.

    A forward and a backward sweep; a state is the mines given so far to each
    unfinished clue (4 bits a clue). A polynomial in k is packed in one integer."""
    size = sum(len(cells) for _, cells in groups)
    bits = size + 4
    room = {c: len(clues[c][0]) for ids, _ in groups for c in ids}
    slot = {c: 4 * i for i, c in enumerate(room)}
    layers, edges = [{0: 1}], []
    for ids, cells in groups:
        n = len(cells)
        for c in ids:
            room[c] -= n
        limits = [(slot[c], clues[c][1], room[c]) for c in ids]
        step = sum(1 << s for s, _, _ in limits)
        finished = sum(need << s for s, need, r in limits if r == 0)
        layer, moves = defaultdict(int), []
        for state, poly in layers[-1].items():
            lo, hi = 0, n
            for s, need, r in limits:
                need -= state >> s & 15
                lo, hi = max(lo, need - r), min(hi, need)
            for k in range(lo, hi + 1):
                to = state + k * step - finished
                layer[to] += poly * comb(n, k) << k * bits
                moves.append((state, k, to))
        layers.append(layer)
        edges.append(moves)
    after, tallies = {0: 1}, []
    for g in reversed(range(len(groups))):
        before, tally = defaultdict(int), 0
        for state, k, to in edges[g]:
            if to in after:
                poly = after[to] * comb(len(groups[g][1]), k) << k * bits
                before[state] += poly
                if k:
                    tally += k * poly * layers[g][state]
        after = before
        tallies.append(tally)

    def unpack(p):
        return [p >> k * bits & (1 << bits) - 1 for k in range(p.bit_length() // bits + 1)]

    return unpack(layers[-1].get(0, 0)), [unpack(t) for t in reversed(tallies)]


def components(clues):
    """Cells that touch the same clues form a group; groups linked by clues form
    a component, ordered greedily so that few clues are unfinished at once."""
    touch, groups, of_clue = defaultdict(list), defaultdict(list), defaultdict(list)
    for c, (cells, _) in enumerate(clues):
        for i in cells:
            touch[i].append(c)
    for i, ids in touch.items():
        groups[tuple(ids)].append(i)
    for ids in groups:
        for c in ids:
            of_clue[c].append(ids)
    left = {c: len(v) for c, v in of_clue.items()}
    todo = set(groups)
    while todo:
        order, begun, near = [], set(), {min(todo)}
        while near:
            ids = min(
                near,
                key=lambda g: (sum((c not in begun) - (left[c] == 1) for c in g), min(left[c] for c in g), g),
            )
            near.remove(ids)
            todo.remove(ids)
            order.append((ids, groups[ids]))
            for c in ids:
                left[c] -= 1
                begun.add(c)
                near.update(g for g in of_clue[c] if g in todo)
        yield order


def exact(clues, unknown, mines):
    """clues: [(cells, mines among them)]. Returns ({cell: layouts with a mine
    there}, all layouts). mines=None ignores the total mine count."""
    parts = [(g, *count_component(g, clues)) for g in components(clues)]
    free = set(unknown).difference(*(cells for cells, _ in clues))
    prefix = [[1]]
    for _, ways, _ in parts:
        prefix.append(convolve(prefix[-1], ways))
    used = range(len(prefix[-1]))

    def fill(n, k):
        return 1 << n if mines is None else comb(n, mines - k) if k <= mines else 0

    weight = [fill(len(free), k) for k in used]
    total = sum(a * b for a, b in zip(prefix[-1], weight))
    if not total:
        raise ValueError("no layout fits this position")
    out = dict.fromkeys(free, free and sum(prefix[-1][k] * fill(len(free) - 1, k + 1) for k in used))
    for (groups, ways, tallies), pre in zip(reversed(parts), reversed(prefix[:-1])):
        rest = [sum(p * weight[j + k] for j, p in enumerate(pre) if p) for k in range(len(ways))]
        for (_, cells), tally in zip(groups, tallies):
            out.update(dict.fromkeys(cells, sum(t * r for t, r in zip(tally, rest)) // len(cells)))
        weight = [sum(x * weight[j + k] for k, x in enumerate(ways) if x) for j in range(len(pre))]
    return out, total


def probabilities(rows, mines):
    """Mine probability per cell (None for open cells), every fitting layout equally likely."""
    w, flat = len(rows[0]), "".join(rows)
    nb = neighbours(w, len(rows))
    clues = {(tuple(j for j in nb[i] if flat[j] == "."), int(ch)) for i, ch in enumerate(flat) if ch != "."}
    if any(need > len(cells) for cells, need in clues):
        raise ValueError("no layout fits this position")
    count, total = exact(
        sorted(c for c in clues if c[0]), [i for i, ch in enumerate(flat) if ch == "."], mines
    )
    p = [count[i] / total if i in count else None for i in range(len(flat))]
    return [p[i : i + w] for i in range(0, len(p), w)]


class Game:
    def __init__(self, rows):
        self.w, self.h = len(rows[0]), len(rows)
        self.nb = neighbours(self.w, self.h)
        self.mine = [ch == "*" for ch in "".join(rows)]
        self.number = [0] * len(self.mine)
        for i, m in enumerate(self.mine):
            for j in self.nb[i] if m else ():
                self.number[j] += 1
        self.unknown = set(range(len(self.mine)))
        self.flags, self.active = set(), set()
        self.safe_left = self.mine.count(False)

    def open(self, i):
        stack = [i]
        while stack:
            i = stack.pop()
            if i in self.unknown:
                assert not self.mine[i], "opened a mine"
                self.unknown.remove(i)
                self.safe_left -= 1
                if self.number[i]:
                    self.active.add(i)
                else:
                    stack += self.nb[i]

    def flag(self, i):
        assert self.mine[i], "flagged a safe cell"
        self.unknown.discard(i)
        self.flags.add(i)

    def clue(self, i):
        return (
            tuple(j for j in self.nb[i] if j in self.unknown),
            self.number[i] - len(self.flags.intersection(self.nb[i])),
        )

    def trivial(self):
        """Applies the one-number rules until none fires."""
        moved = True
        while moved:
            moved = False
            for i in list(self.active):
                cells, need = self.clue(i)
                if need in (0, len(cells)):
                    self.active.remove(i)
                    moved = True
                    for j in cells:
                        (self.flag if need else self.open)(j)

    def counts(self, use_total=True):
        mines = sum(self.mine) - len(self.flags) if use_total else None
        return exact(sorted({self.clue(i) for i in self.active}), self.unknown, mines)

    def solve(self, use_total=True):
        """Plays every certain move; True if that wins."""
        while True:
            self.trivial()
            if not self.safe_left:
                return True
            count, total = self.counts(use_total)
            if all(count.values()):
                return False
            for i, c in count.items():
                if c in (0, total):
                    (self.flag if c else self.open)(i)


def bbbv_and_openings(rows):
    g, openings = Game(rows), 0
    for i, n in enumerate(g.number):
        if n == 0 and not g.mine[i] and i in g.unknown:
            g.open(i)
            openings += 1
    return openings + g.safe_left, openings


def no_guess(rows, first, use_total=True):
    g = Game(rows)
    i = first[1] * g.w + first[0]
    if g.mine[i]:
        return False
    g.open(i)
    return g.solve(use_total)


def answer(item, positions):
    rows = item["rows"]
    allowed = set(".012345678" if positions else ".*")
    if not rows or not rows[0] or any(len(r) != len(rows[0]) or set(r) - allowed for r in rows):
        raise ValueError("rows must be a rectangle of " + "".join(sorted(allowed)))
    if positions:
        return {
            "mine_probability": [
                [p if p is None else round(p, 9) for p in row] for row in probabilities(rows, item["mines"])
            ]
        }
    col, row = item["first"]
    if not (0 <= col < len(rows[0]) and 0 <= row < len(rows)):
        raise ValueError("first is off the board")
    bbbv, openings = bbbv_and_openings(rows)
    return {"bbbv": bbbv, "openings": openings, "no_guess": no_guess(rows, (col, row))}


def main():
    if sys.argv[1:] not in ([], ["--positions"]):
        sys.exit(__doc__)
    for n, line in enumerate(sys.stdin, 1):
        if line.strip():
            try:
                item = json.loads(line)
                result = answer(item, bool(sys.argv[1:]))
            except (ValueError, KeyError, TypeError) as e:
                sys.exit(f"line {n}: {e!r}")
            print(json.dumps({"id": item.get("id", n), **result}), flush=True)


if __name__ == "__main__":
    main()
