"""Has the independent oracle confirm that no-guess boards need no guess."""

import sys

from engine import engine
from oracle import no_guess

CASES = [
    (9, 9, 10, 200),
    (16, 16, 40, 200),
    (30, 16, 99, 200),
    (30, 16, 170, 20),
    (50, 50, 500, 5),
    (50, 50, 999, 5),
]

wrong = 0
for width, height, mines, count in CASES:
    for column, row in [(0, 0), (width // 2, height - 1), (width // 2, height // 2)]:
        boards = engine(f"deal {width}x{height}/{mines} --no-guess --first {column},{row} --count {count}")
        right = sum(
            "".join(b["rows"]).count("*") == mines and no_guess(b["rows"], b["first"]) for b in boards
        )
        print(f"{width}x{height}/{mines} from {column},{row}: {right} of {count} confirmed", flush=True)
        wrong += count - right
sys.exit(1 if wrong else 0)
