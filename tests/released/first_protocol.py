"""What a guest of protocol 1 knows, by the lists in `data/released-v1`."""

import json
import re
from functools import cache

from tests.cases import DATA


def unknown_to_release(received):
    """Each key, tag, word and code in the messages to one guest that the first release did not have."""
    found, game = [], ""
    for news in map(json.loads, received):
        if setup := news.get("setup"):
            game = setup["game"]
            found += [
                *_facts(f"{game}-view.options", setup.pop("options")),
                f"{game}-level = {setup['level']}",
            ]
        if news["type"] == "position":
            found += _facts(f"{game}-view", news.pop("view"))
        if record := news.pop("record", None):
            found += [*_facts(f"{game}-game", record), f"version = {record['version']}"]
            found += [f"{game}-level = {each['level']}" for each in record["players"] if each["level"]]
        for reason in news.get("reasons", ()):
            found.append(" ".join([reason["code"], *sorted(reason.pop("values"))]))
        found += [f"version = {news.get('protocol', 1)}", *_facts("news", news)]
    return sorted(set(found) - _known())


def _facts(path, value):
    """The path of each key, in the form of `outlines`, with its word where only some words are allowed."""
    if isinstance(value, dict):
        tag = "type" if path == "news" else "move" if path.endswith("moves[]") else None
        path += f"({tag}={value.pop(tag)})" if tag else ""
        yield path
        for key, each in value.items():
            yield from _facts(f"{path}.{key}", each)
    elif isinstance(value, list):
        for each in value:
            yield from _facts(f"{path}[]", each)
    else:
        yield f"{path} = {value}" if f"{path} = " in _known() else path


@cache
def _known():
    known = {"version = 1"}
    for part in "wire", "stored", "notices":
        for line in (DATA / "released-v1" / f"{part}.txt").read_text("utf-8").splitlines():
            path = re.sub(r"\[\d]", "[]", line)
            known |= {path, *(path[: mark.start()] for mark in re.finditer(r"[.:\[]|(?<= = )", path))}
    return known
