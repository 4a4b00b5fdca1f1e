"""How deeply JSON is nested, found before a parser can run out of stack on it."""

import re

_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def is_too_deep(data: bytes, deepest: int) -> bool:
    if data.count(b"[") + data.count(b"{") <= deepest:
        return False
    brackets = _STRING.sub(b"", data).translate(_AS_SQUARE, _NOT_BRACKETS)
    brackets += b"]" * (brackets.count(b"[") - brackets.count(b"]"))
    for _ in range(deepest):
        brackets = brackets.replace(b"[]", b"")  # Each pass peels off the innermost level.
    return b"[]" in brackets
