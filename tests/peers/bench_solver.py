"""Times the engine beside the fastest peer for each piece of work, and prints Markdown tables."""

import json
import math
import os
import random
import shutil
import subprocess
import time
from collections.abc import Callable, Iterable

import ms_toollib
from engine import ROOT, engine

TATHAM = shutil.which("sgt-mines", path=os.environ["PATH"] + ":/usr/games")
PEER_SECONDS = 20
# Width, height, mines, boards. ms_toollib's plain deal gives up on the dense ones, and its other takes
# many seconds on the last.
LEVELS = [(9, 9, 10, 1000), (16, 16, 40, 1000), (30, 16, 99, 1000)]
DENSE = [(30, 16, 170, 300), (50, 50, 500, 300), (50, 50, 999, 100)]


def quantile(times: list[float], share: float) -> float:
    return sorted(times)[math.ceil(len(times) * share) - 1]


def within_budget(batches: Iterable[list[float]]) -> list[float]:
    times: list[float] = []
    for batch in batches:
        times += batch
        if sum(times) > PEER_SECONDS * 1000:
            break
    return times


def timed(call: Callable, *arguments: object) -> list[float]:
    start = time.perf_counter()
    call(*arguments)
    return [(time.perf_counter() - start) * 1000]


def tatham(width: int, height: int, mines: int, count: int) -> list[float]:
    """The program's own figures, which leave out its start-up."""
    size = 1 if mines == 999 else 50

    def batch(seed: int) -> list[float]:
        command = [TATHAM, "--time-generation", "--generate", str(size), f"{width}x{height}n{mines}#{seed}"]
        lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
        return [float(line.rsplit(":", 1)[1]) * 1000 for line in lines]

    return within_budget(map(batch, range(count // size)))


def toollib(deal: Callable, width: int, height: int, mines: int, count: int) -> list[float]:
    arguments = (height, width, mines, height // 2, width // 2)
    return within_budget(timed(deal, *arguments) for _ in range(count))


def row(work: str, items: list[dict], peers: dict[str, list[float]]) -> None:
    ours = [item["micros"] / 1000 for item in items]
    peer, theirs = min(((name, quantile(times, 0.5)) for name, times in peers.items()), key=lambda it: it[1])
    median = quantile(ours, 0.5)
    figures = f"{median:.4f} | {quantile(ours, 0.99):.3f} | {theirs:.3f} ({peer}) | {theirs / median:.0f}×"
    print(f"| {work} | {figures} |", flush=True)


def deals() -> None:
    for case in LEVELS + DENSE:
        peers = {"Tatham": tatham(*case)}
        if case in LEVELS:
            peers["ms_toollib"] = toollib(ms_toollib.laymine_solvable, *case)
        if case[2] < 999:
            peers["ms_toollib, adjusting"] = toollib(ms_toollib.laymine_solvable_adjust, *case)
        name = "{}x{}/{}".format(*case)
        row(f"No-guess {name}", engine(f"deal {name} --no-guess --count {case[3]}"), peers)


def probabilities() -> None:
    lines = (ROOT / "tests/data/bench-positions.jsonl").read_text().splitlines()
    for name, width in [("Expert", 30), ("50x50", 50)]:
        positions = [item for item in map(json.loads, lines) if item["width"] == width]
        grids = [
            ([[int(c) if c != "." else 10 for c in r] for r in p["rows"]], p["mines"]) for p in positions
        ]
        peer = within_budget(timed(ms_toollib.cal_probability_onboard, *grid) for grid in grids)
        ours = engine("probabilities", "\n".join(map(json.dumps, positions)))
        assert all(item["exact"] for item in ours)
        row(f"Exact probabilities, {name}", ours, {"ms_toollib": peer})


def scattered(seed: int) -> tuple[set[tuple[int, int]], dict]:
    """The mines of a 50x50/999 board, and a position that shows from 20% to 60% of its safe cells."""
    draw = random.Random(seed)
    mines = {divmod(index, 50) for index in draw.sample(range(2500), 999)}
    share = draw.uniform(0.2, 0.6)

    def symbol(y: int, x: int) -> str:
        if (y, x) in mines or draw.random() > share:
            return "."
        return str(sum((y + down, x + right) in mines for down in (-1, 0, 1) for right in (-1, 0, 1)))

    return mines, {"mines": 999, "rows": ["".join(symbol(y, x) for x in range(50)) for y in range(50)]}


def calibration() -> None:
    layouts, positions = zip(*map(scattered, range(1000)), strict=True)
    answers = engine("probabilities", "\n".join(map(json.dumps, positions)))
    estimates = [
        (chance, (y, x) in mines)
        for mines, answer in zip(layouts, answers, strict=True)
        if not answer["exact"]
        for y, chances in enumerate(answer["mine_probability"])
        for x, chance in enumerate(chances)
        if chance not in (None, 0, 1)
    ]
    print(f"\nScattered positions: {sum(not answer['exact'] for answer in answers)} pass the cap\n")
    print("| Estimate, % | Cells | Mean estimate, % | Mines, % |\n|---|---|---|---|")
    # The page shows the last two bands as 1% and 99%.
    for low, high in [(tenth, tenth + 10) for tenth in range(0, 100, 10)] + [(0, 1.5), (98.5, 100)]:
        band = [pair for pair in estimates if low <= 100 * pair[0] < high]
        mean, rate = (100 * sum(column) / len(band) for column in zip(*band, strict=True))
        print(f"| {low} to {high} | {len(band):,} | {mean:.1f} | {rate:.1f} |")


print("| Native | Median, ms | 99th, ms | Fastest peer's median, ms | Faster by |\n|---|---|---|---|---|")
deals()
probabilities()
hard = engine("probabilities", (ROOT / "tests/data/hard-positions.jsonl").read_text())
exact, slowest = sum(item["exact"] for item in hard), max(item["micros"] for item in hard) / 1000
print(f"\nHard positions: {exact} of {len(hard)} exact, the slowest in {slowest:.0f} ms")
[played] = engine("play 30x16/99 --first 3,3 --count 20000")
print(f"Ordinary Expert by the hints: {played['wins']} of {played['games']} won")
calibration()
