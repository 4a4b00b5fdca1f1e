"""The case files in `data/`."""

import json
from pathlib import Path

from romi_engine.games.rummy.position import Position

DATA = Path(__file__).parent / "data"
RULE_KEYS = ("opened", "opening", "wait", "wrap", "frozen")


def load_cases(name):
    lines = (DATA / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def position_of(case):
    rules = {key: case[key] for key in RULE_KEYS if key in case}
    return Position.read(case["rack"], case.get("table", ()), **rules)
