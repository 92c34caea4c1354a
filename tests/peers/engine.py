"""Runs the release build of examples/engine."""

import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release/examples/engine"


def engine(arguments: str, text: str = "") -> list[dict]:
    run = subprocess.run(
        [PROGRAM, *arguments.split()], input=text, stdout=subprocess.PIPE, text=True, check=True
    )
    return [json.loads(line) for line in run.stdout.splitlines()]
